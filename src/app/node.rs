//! The page as a tree of plain data. Text in it can only ever become text.

use super::Command;
use crate::text::digits;

/// An element, or with an empty `name` a run of text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The tag, and after a dot its classes: `"button.chip wide"`. Nodes of different names never share an element.
    pub name: &'static str,
    /// Attributes. A key that starts with `--` is a CSS custom property, and one that starts with `.` a DOM property.
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Node>,
    /// What activating or changing it asks for.
    pub command: Option<Command>,
}

impl Node {
    /// Adds a child and gives it.
    pub fn add(&mut self, name: &'static str) -> &mut Self {
        let index = self.children.len();
        self.children.push(Self {
            name,
            ..Self::default()
        });
        &mut self.children[index]
    }

    /// Appends text.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.add("").text = text.into();
        self
    }

    pub fn set(&mut self, key: &'static str, value: &str) -> &mut Self {
        self.attributes.push((key, value.into()));
        self
    }

    pub fn number(&mut self, key: &'static str, value: i32) -> &mut Self {
        self.set(key, &digits(value.max(0) as u64))
    }

    pub fn flag(&mut self, key: &'static str, value: bool) -> &mut Self {
        self.set(key, if value { "true" } else { "false" })
    }

    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        if enabled {
            self
        } else {
            self.set("disabled", "")
        }
    }

    pub fn on(&mut self, command: Command) -> &mut Self {
        self.command = Some(command);
        self
    }
}
