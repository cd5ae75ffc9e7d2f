//! `localStorage` as the app's store.

use super::js::{self, OrLog};
use crate::storage::Backend;
use js_sys::Object;
use web_sys::Storage;

/// Merely asking for it throws in a sandboxed frame. The app tells the player when it has none.
pub fn local() -> Option<Box<dyn Backend>> {
    Some(Box::new(js::window().local_storage().ok()??))
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).or_log()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        self.remove_item(key).or_log();
    }

    fn keys(&self) -> Vec<String> {
        let keys = Object::keys(self.as_ref() as &Object);
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}
