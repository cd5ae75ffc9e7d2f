//! Keeps real elements equal to the app's tree of nodes, changing only what differs.

use super::js;
use crate::app::{Command, Node};
use crate::text::cut;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A node as it stands on the page.
pub struct Mounted {
    /// Without its children, which are in `children`.
    node: Node,
    pub dom: web_sys::Node,
    children: Vec<Mounted>,
}

/// Whether a field holds something other than its node's value, as it does after input that was clamped.
fn is_overtyped(element: &HtmlElement, (key, value): &(&str, String)) -> bool {
    *key == ".value" && js::text(element, "value") != *value
}

impl Mounted {
    pub fn new(node: Node) -> Self {
        let dom = if node.name.is_empty() {
            js::document().create_text_node("").unchecked_into()
        } else {
            let (tag, class) = cut(node.name, b'.');
            let element = js::create(tag);
            if !class.is_empty() {
                element.set_class_name(class);
            }
            element.into()
        };
        let mut mounted = Self {
            node: Node {
                name: node.name,
                ..Node::default()
            },
            dom,
            children: Vec::new(),
        };
        mounted.update(node);
        mounted
    }

    pub fn update(&mut self, mut node: Node) {
        if node.text != self.node.text {
            self.dom.set_text_content(Some(&node.text));
        }
        let children = std::mem::take(&mut node.children);
        while self.children.len() > children.len() {
            self.children
                .pop()
                .map(|old| self.dom.remove_child(&old.dom));
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old) if old.node.name == child.name => old.update(child),
                Some(old) => {
                    let replaced = std::mem::replace(old, Self::new(child));
                    _ = self.dom.replace_child(&old.dom, &replaced.dom);
                }
                None => {
                    let new = Self::new(child);
                    _ = self.dom.append_child(&new.dom);
                    self.children.push(new);
                }
            }
        }
        // Attributes come after children, because a select can take its value only once it has its options.
        let element: &HtmlElement = self.dom.unchecked_ref();
        for (key, _) in self
            .node
            .attributes
            .iter()
            .filter(|old| node.attributes.iter().all(|new| new.0 != old.0))
        {
            _ = element.remove_attribute(key);
        }
        for (key, value) in node
            .attributes
            .iter()
            .filter(|new| !self.node.attributes.contains(new) || is_overtyped(element, new))
        {
            match key.as_bytes()[0] {
                b'-' => _ = element.style().set_property(key, value),
                b'.' => js::set(element, key.get(1..).unwrap_or_default(), &value.into()),
                _ => _ = element.set_attribute(key, value),
            }
        }
        self.node = node;
    }

    /// The command of the innermost node around `target` that has one.
    pub fn command_at(&self, target: &web_sys::Node) -> Option<Command> {
        let child = self
            .children
            .iter()
            .find(|child| child.dom.contains(Some(target)));
        child
            .and_then(|child| child.command_at(target))
            .or(self.node.command)
    }
}
