//! The settings in the store.
//!
//! A browser shows one tab's writes to another a little late, so two that rewrite one document at once would lose a
//! change. Each change is therefore also written under a key of its own, as a patch that outranks the document.

use super::Store;
use crate::formats::{Unreadable, patch};
use crate::settings::Settings;

/// The second key is for when a newer release holds the first.
const KEYS: [&str; 2] = ["settings", "settings:1"];

fn patch_keys(store: &Store, key: &str) -> Vec<String> {
    store.keys(&format!("{key}/"))
}

fn read(store: &Store, key: &str, document: &str) -> Result<Settings, Unreadable> {
    let keys = patch_keys(store, key);
    let patches: Vec<_> = keys.iter().filter_map(|key| store.get(key)).collect();
    Settings::read(&patch::apply(document, &patches)?)
}

/// Reads the stored settings, if there are any, and gives the key to write them to.
pub fn load(store: &mut Store, settings: &mut Settings) -> &'static str {
    for key in KEYS {
        match store.get(key).map(|document| read(store, key, &document)) {
            Some(Ok(stored)) => *settings = stored,
            Some(Err(why)) => {
                store.keep_aside(key, why);
                if why == Unreadable::Newer {
                    continue;
                }
            }
            None => {}
        }
        return key;
    }
    KEYS[1]
}

/// Reads before it writes, so that what another tab has changed stays changed.
pub fn change<T>(
    store: &mut Store,
    settings: &mut Settings,
    change: impl FnOnce(&mut Settings) -> T,
) -> T {
    let key = load(store, settings);
    let before = settings.write();
    let result = change(settings);
    save(store, key, &before, &settings.write());
    result
}

fn save(store: &mut Store, key: &str, before: &str, after: &str) {
    if !store
        .get(key)
        .is_some_and(|stored| patch::are_taken(&stored))
    {
        for stale in patch_keys(store, key) {
            store.remove(&stale);
        }
    }
    store.set(key, &patch::inviting(after));
    for (name, patch) in patch::between(before, after) {
        store.set(&format!("{key}/{name}"), &patch);
    }
}
