//! A `localStorage` in memory.

use brickfall::internals::Backend;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Its clones share their contents, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Storage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage {
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().clone()
    }
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.into(), value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}
