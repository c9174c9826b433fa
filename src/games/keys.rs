//! Keys that mean the same on every keyboard layout.

use eframe::egui::{Event, Key, Ui};

/// The keys that are known by their place on the keyboard, whatever is printed on them.
const CLUSTER: [Key; 4] = [Key::W, Key::A, Key::S, Key::D];

/// What the number pad gives without Num Lock. Its keys are then no digits.
const NAVIGATION: [Key; 10] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Insert,
    Key::Delete,
];

/// A key that went down without Ctrl or Alt.
#[derive(Clone, Copy)]
pub struct Press {
    /// What is printed on it, which suits a key that stands for a word.
    pub key: Key,
    /// The key in its place on a US keyboard.
    place: Key,
    /// Whether it is being held.
    pub repeat: bool,
}

impl Press {
    /// The presses of this frame, in order.
    pub fn all(ui: &Ui) -> Vec<Self> {
        let press = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers }
                if !modifiers.command && !modifiers.alt =>
            {
                Some(Self { key, place: physical_key.unwrap_or(key), repeat })
            }
            _ => None,
        };
        ui.input(|input| input.events.iter().filter_map(press).collect())
    }

    /// Its digit, even on a layout that needs Shift to type one.
    pub fn digit(self) -> Option<usize> {
        let digit = |key: Key| key.name().parse().ok();
        digit(self.key).or_else(|| digit(self.place)).filter(|_| !NAVIGATION.contains(&self.key))
    }

    /// W, A, S or D, if it is in the place that a US keyboard has for one of them.
    pub fn in_cluster(self) -> Option<Key> {
        CLUSTER.contains(&self.place).then_some(self.place)
    }
}
