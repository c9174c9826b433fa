//! Every action by name: type a few letters, and press Enter.

use eframe::egui::{
    Align2, Button, Frame, Id, Key, Modal, Modifiers, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::ViewContext;
use super::action::Action;
use super::actions::synonyms;

const WIDTH: f32 = 460.0;
const LIST_HEIGHT: f32 = 320.0;
const TOP_GAP: f32 = 40.0;

/// The palette, while it is open.
#[derive(Default)]
pub struct CommandPalette {
    typed: String,
    /// The place in the list of the action that Enter runs.
    chosen: usize,
}

/// An action on offer, with its menu's name.
struct Entry {
    heading: &'static str,
    action: Action,
    is_enabled: bool,
}

/// Shows the palette over `actions` and their headings, if it is open, and runs the one chosen.
pub fn show(
    ui: &Ui,
    actions: impl Iterator<Item = (&'static str, Action)>,
    open: &mut Option<CommandPalette>,
    cx: &mut ViewContext<'_>,
) {
    let Some(mut palette) = open.take() else { return };
    let entries =
        actions.map(|(heading, action)| Entry { heading, action, is_enabled: action.is_enabled(cx) });

    let (id, room) = (Id::unique("command palette"), ui.ctx().content_rect().size());
    let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, TOP_GAP));
    let modal = Modal::new(id).area(area).frame(Frame::window(ui.style())).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH.min(room.x - TOP_GAP));
        palette.show(ui, entries.collect(), LIST_HEIGHT.min(room.y - 3.0 * TOP_GAP))
    });
    match modal.inner {
        Some(action) => action.run(cx),
        None if modal.should_close() => {}
        None => *open = Some(palette),
    }
}

impl CommandPalette {
    /// Gives the action to run, once there is one.
    fn show(&mut self, ui: &mut Ui, mut entries: Vec<Entry>, height: f32) -> Option<Action> {
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize;
        let (steps, entered) = (presses(Key::ArrowDown) - presses(Key::ArrowUp), presses(Key::Enter) > 0);
        let field =
            TextEdit::singleline(&mut self.typed).hint_text("Type what you want to do").char_limit(100);
        let field = ui.add(field.margin(6).desired_width(f32::INFINITY)).accessible_name("Command");
        if !field.has_focus() {
            field.request_focus();
        }

        let typed = self.typed.to_lowercase();
        entries.retain(|entry| rank(entry, &typed).is_some());
        entries.sort_by_key(|entry| (!entry.is_enabled, rank(entry, &typed)));
        let usable = entries.iter().filter(|entry| entry.is_enabled).count().max(1);
        let from = if field.changed() { 0 } else { self.chosen as isize };
        self.chosen = (from + steps).rem_euclid(usable as isize) as usize;
        if entries.is_empty() {
            ui.weak("No command has those words in its name.");
        }

        let mut picked = entries.get(self.chosen).filter(|_| entered);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (place, entry) in entries.iter().enumerate() {
                let response = ui.add_enabled(entry.is_enabled, button(ui, entry, place == self.chosen));
                if place == self.chosen && (steps != 0 || field.changed()) {
                    response.scroll_to_me(None);
                }
                if response.accessible_name(format!("Run {}", entry.action.label)).clicked() {
                    picked = Some(entry);
                }
            }
        });
        picked.filter(|entry| entry.is_enabled).map(|entry| entry.action)
    }
}

fn button(ui: &Ui, Entry { heading, action, is_enabled }: &Entry, is_chosen: bool) -> Button<'static> {
    let keys = action.shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
    Button::selectable(is_chosen && *is_enabled, (action.label, RichText::new(*heading).small().weak()))
        .gap(8.0)
        .shortcut_text(keys)
        .min_size(vec2(ui.available_width(), 0.0))
}

/// How well `entry` matches the lower-case words `typed`, with 0 the best, unless it lacks one of them.
fn rank(entry: &Entry, typed: &str) -> Option<u8> {
    let label = entry.action.label.to_lowercase();
    let mut words = typed.split_whitespace();
    let is_in_name = |word: &str| label.contains(word) || entry.heading.to_lowercase().contains(word);
    if label.starts_with(typed.trim()) {
        Some(0)
    } else if words.clone().all(|word| label.split(' ').any(|own| own.starts_with(word))) {
        Some(1)
    } else if words.clone().all(is_in_name) {
        Some(2)
    } else {
        let is_synonym = |word| synonyms::of(&label).any(|synonym| synonym.starts_with(word));
        words.all(|word| is_in_name(word) || is_synonym(word)).then_some(3)
    }
}
