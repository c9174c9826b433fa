use super::element::Element;
use crate::base::text::quoted;
use crate::base::{Problem, Report};

const MOST_LISTED: usize = 20;

/// What an import leaves out or changes.
#[derive(Default)]
pub struct Warnings(Report);

impl Warnings {
    /// Notes `message` at `element`.
    pub fn add(&mut self, element: Element, message: String) {
        if self.0.problems().len() < MOST_LISTED {
            self.0.push(element.place(Problem::warning(message)));
        } else {
            self.0.omit(1);
        }
    }

    /// Notes `remark` after the name of `layer`.
    pub fn about(&mut self, layer: Element, remark: &str) {
        self.add(layer, format!("{} {remark}", title(layer)));
    }

    /// The first twenty, and a count of the rest.
    pub fn into_report(self) -> Report {
        self.0
    }
}

/// The name of `layer` in a message.
pub fn title(layer: Element) -> String {
    format!("layer {}", quoted(&layer.attribute("name").unwrap_or_default()))
}
