//! The page as a player reads it.

use brickfall::internals::{Child, Element, Handler, Node, Property};

/// An element, with what it contains.
#[derive(Clone, Debug)]
pub struct Screen {
    element: Element,
    /// Its own text and its children's, with `|` between elements.
    pub text: String,
    children: Vec<Screen>,
}

impl Screen {
    pub fn of(node: Node) -> Self {
        let mut element = node.into_element();
        let (mut text, mut children) = (String::new(), Vec::new());
        for child in std::mem::take(&mut element.children) {
            match child {
                Child::Text(run) => text += &run,
                Child::Node(node) => {
                    let child = Self::of(node);
                    let is_inline = child.element.name.starts_with("kbd");
                    if !is_inline && !text.is_empty() && !child.text.is_empty() {
                        text += " | ";
                    }
                    text += &if is_inline {
                        format!("[{}]", child.text)
                    } else {
                        child.text.clone()
                    };
                    children.push(child);
                }
            }
        }
        Self {
            element,
            text,
            children,
        }
    }

    fn property(&self, wanted: Property) -> Option<&str> {
        let mut properties = self.element.properties.iter();
        properties
            .find(|(property, _)| *property == wanted)
            .map(|(_, value)| &**value)
    }

    pub fn attribute(&self, name: &'static str) -> Option<&str> {
        self.property(Property::Attribute(name))
    }

    pub fn style(&self, name: &'static str) -> i32 {
        self.property(Property::Style(name))
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn value(&self) -> &str {
        self.property(Property::Value).unwrap()
    }

    pub fn children(&self) -> &[Self] {
        &self.children
    }

    pub fn handler(&self) -> Option<&Handler> {
        self.element.handler.as_ref()
    }

    /// What a screen reader calls it.
    pub fn name(&self) -> &str {
        self.attribute("aria-label")
            .unwrap_or_else(|| self.text.split(" | ").next().unwrap())
    }

    /// The first element with this class.
    pub fn part(&self, class: &str) -> Option<&Self> {
        if self
            .element
            .name
            .split(['.', ' '])
            .skip(1)
            .any(|own| own == class)
        {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.part(class))
    }

    /// The controls that can be used, in the page's order.
    pub fn controls(&self) -> Vec<&Self> {
        if self
            .attribute("inert")
            .or(self.attribute("disabled"))
            .is_some()
        {
            return Vec::new();
        }
        let own = self.handler().map(|_| self);
        own.into_iter()
            .chain(self.children.iter().flat_map(Self::controls))
            .collect()
    }
}
