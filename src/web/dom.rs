//! Keeps real elements equal to the app's tree of nodes, changing only what differs.

use super::js::{self, OrLog};
use crate::ui::{Child, Element, Handler, Property};
use std::borrow::Cow;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, Node, ShadowRoot, Text};

/// An element as it stands on the page.
pub struct Mounted {
    pub dom: HtmlElement,
    name: &'static str,
    properties: Vec<(Property, Cow<'static, str>)>,
    handler: Option<Handler>,
    children: Vec<MountedChild>,
}

enum MountedChild {
    Element(Mounted),
    Text(Text, String),
}

/// A field that the player can type in.
pub const TEXT_FIELD: &str = ":is(input,textarea):not([type=range],[readonly])";

/// Unlike `:focus`, this stays true while the player looks at another window.
fn is_being_typed_in(field: &web_sys::Element) -> bool {
    let root = field.get_root_node();
    let focused = root.dyn_ref().and_then(ShadowRoot::active_element);
    focused.as_ref() == Some(field) && matches(field, TEXT_FIELD)
}

pub fn matches(element: &web_sys::Element, selector: &str) -> bool {
    element.matches(selector).or_log() == Some(true)
}

impl MountedChild {
    fn new(child: Child) -> Self {
        match child {
            Child::Node(node) => Self::Element(Mounted::new(node.into_element())),
            Child::Text(text) => Self::Text(js::document().create_text_node(&text), text),
        }
    }

    fn dom(&self) -> &Node {
        match self {
            Self::Element(mounted) => &mounted.dom,
            Self::Text(dom, _) => dom,
        }
    }

    fn update(&mut self, child: Child, parent: &Node) -> bool {
        match (&mut *self, child) {
            (Self::Element(old), Child::Node(node)) if old.name == node.name() => {
                old.update(node.into_element())
            }
            (Self::Text(dom, old), Child::Text(text)) => {
                let differs = *old != text;
                if differs {
                    dom.set_text_content(Some(&text));
                    *old = text;
                }
                differs
            }
            (_, child) => {
                let old = std::mem::replace(self, Self::new(child));
                parent.replace_child(self.dom(), old.dom()).or_log();
                true
            }
        }
    }
}

impl Mounted {
    pub fn new(element: Element) -> Self {
        let (tag, classes) = element.name.split_once('.').unwrap_or((element.name, ""));
        let dom: HtmlElement = js::create(tag);
        if !classes.is_empty() {
            dom.set_attribute("class", classes).or_log();
        }
        let mut mounted = Self {
            dom,
            name: element.name,
            properties: Vec::new(),
            handler: None,
            children: Vec::new(),
        };
        mounted.update(element);
        mounted
    }

    /// Gives whether anything changed.
    pub fn update(
        &mut self,
        Element {
            properties,
            children,
            handler,
            ..
        }: Element,
    ) -> bool {
        let mut changed = children.len() != self.children.len() || properties != self.properties;
        for old in self
            .children
            .drain(children.len().min(self.children.len())..)
        {
            self.dom.remove_child(old.dom()).or_log();
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old) => changed |= old.update(child, &self.dom),
                None => {
                    let new = MountedChild::new(child);
                    self.dom.append_child(new.dom()).or_log();
                    self.children.push(new);
                }
            }
        }
        for (old, _) in &self.properties {
            if let Property::Attribute(name) = old
                && properties.iter().all(|(new, _)| new != old)
            {
                self.dom.remove_attribute(name).or_log();
            }
        }
        for entry @ (property, value) in &properties {
            match property {
                // A field holds whatever is typed, until the player leaves it.
                Property::Value => {
                    let field: &HtmlInputElement = self.dom.unchecked_ref();
                    if field.value() != **value && !is_being_typed_in(field) {
                        field.set_value(value);
                    }
                }
                _ if self.properties.contains(entry) => {}
                Property::Attribute(name) => _ = self.dom.set_attribute(name, value).or_log(),
                Property::Style(name) => _ = self.dom.style().set_property(name, value).or_log(),
            }
        }
        (self.properties, self.handler) = (properties, handler);
        changed
    }

    /// The handler of the innermost element around `target` that has one.
    pub fn handler_at(&self, target: &Node) -> Option<&Handler> {
        let inner = self.children.iter().find_map(|child| match child {
            MountedChild::Element(child) if child.dom.contains(Some(target)) => {
                child.handler_at(target)
            }
            _ => None,
        });
        inner.or(self.handler.as_ref())
    }
}
