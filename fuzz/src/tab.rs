//! The whole app without a browser, to show that what a parser accepts can also be drawn and played.

use brickfall::engine::{Action, Millis, SplitMix64};
use brickfall::internals::{App, Command, Language, Node, Platform, Room, Store};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// A `localStorage`. Its clones share their contents.
#[derive(Clone, Default)]
pub struct Storage(Rc<RefCell<BTreeMap<String, String>>>);

impl Storage {
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().clone()
    }
}

impl Store for Storage {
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

pub struct Tab {
    pub app: App,
    random: SplitMix64,
}

impl Tab {
    /// The game's own page, loaded on `storage`. All that is random in it follows from `input`.
    pub fn open(storage: &Storage, input: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        let mut random = SplitMix64::new(hasher.finish());
        let platform = Platform {
            language: Language::English,
            reduced_motion: false,
            focused: true,
            visible: true,
            room: Room {
                width: 800,
                height: 600,
                ratio: 1_000_000,
            },
            date: || 1_805_025_600_000,
            utc_offset_minutes: 0,
        };
        let mut app = App::new(
            platform,
            Some(Box::new(storage.clone())),
            random.next_u64(),
            0,
        );
        app.set_attribute("remember", Some(""));
        app.open();
        Self { app, random }
    }

    /// Uses a few of the controls on show, with presses and waits between them, and draws each screen.
    pub fn wander(&mut self) {
        let Self { app, random } = self;
        for _ in 0..8 {
            app.settle();
            app.pictures();
            let mut commands = Vec::new();
            collect_commands(&app.page(), &mut commands);
            // The later of two draws, because the bar comes first and its buttons leave what was opened.
            let count = commands.len() as u32;
            let command = commands[random.below(count).max(random.below(count)) as usize];
            app.command(command, &random.below(20_000).to_string());
            app.press("key", Action::ALL[random.below(9) as usize]);
            app.tick(app.now() + Millis::from(random.below(900)));
            app.release("key");
        }
    }
}

fn collect_commands(node: &Node, commands: &mut Vec<Command>) {
    if !node
        .attributes
        .iter()
        .any(|(key, _)| matches!(*key, "inert" | "disabled"))
    {
        commands.extend(node.command);
        for child in &node.children {
            collect_commands(child, commands);
        }
    }
}
