//! `localStorage` as the app's store.

use super::js;
use crate::app::Store;
use js_sys::Object;
use web_sys::Storage;

/// Merely asking for it throws in a sandboxed frame.
pub fn local() -> Option<Box<dyn Store>> {
    Some(Box::new(js::window().local_storage().ok()??))
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        js::strings(&Object::keys(self.as_ref() as &Object))
    }
}
