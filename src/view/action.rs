use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::model::Model;
use crate::view::view_context::Shown;
use crate::view::{ViewContext, widgets};

/// Actions in groups, which menus part with lines.
pub type Groups = &'static [&'static [Action]];

/// A question about the state of the app.
pub type Condition = fn(Shown, &Model) -> bool;

/// Something the user can do. The same entry feeds its menu, its key, its button and the help window.
#[derive(Clone, Copy)]
pub struct Action {
    pub label: &'static str,
    pub shortcut: Option<KeyboardShortcut>,
    enabled: Condition,
    checked: Option<Condition>,
    run: Run,
}

#[derive(Clone, Copy)]
enum Run {
    Plain(fn(&mut ViewContext<'_>)),
    Row(usize, fn(usize, &mut ViewContext<'_>)),
}

impl Action {
    /// An action that is always enabled and has no key.
    pub const fn new(label: &'static str, run: fn(&mut ViewContext<'_>)) -> Self {
        Self { label, shortcut: None, enabled: |_, _| true, checked: None, run: Run::Plain(run) }
    }

    /// An action for one row of a table, such as a format. `run` is given the row.
    pub const fn for_row(label: &'static str, row: usize, run: fn(usize, &mut ViewContext<'_>)) -> Self {
        Self { run: Run::Row(row, run), ..Self::new(label, |_| ()) }
    }

    /// Gives it a key. [`Modifiers::COMMAND`] is Ctrl, or Cmd on macOS.
    pub const fn key(self, modifiers: Modifiers, key: Key) -> Self {
        Self { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    /// Enables it only while `enabled` holds.
    pub const fn when(self, enabled: Condition) -> Self {
        Self { enabled, ..self }
    }

    /// Enables it only while a map is open.
    pub const fn with_map(self) -> Self {
        self.when(|_, model| model.open().is_some())
    }

    /// Shows it as switched on while `checked` holds.
    pub const fn checked(self, checked: Condition) -> Self {
        Self { checked: Some(checked), ..self }
    }

    /// Whether it can be done now.
    pub fn is_enabled(&self, cx: &ViewContext<'_>) -> bool {
        (self.enabled)(cx.shown, cx.model)
    }

    /// Whether it shows as switched on.
    pub fn is_checked(&self, cx: &ViewContext<'_>) -> bool {
        self.checked.is_some_and(|checked| checked(cx.shown, cx.model))
    }

    /// Does it.
    pub fn run(&self, cx: &mut ViewContext<'_>) {
        match self.run {
            Run::Plain(run) => run(cx),
            Run::Row(row, run) => run(row, cx),
        }
    }

    /// Shows it as a line of a menu.
    pub fn menu_entry(&self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let keys = self.shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
        let button = Button::new(widgets::menu_label(self.label)).shortcut_text(keys);
        let response = self.add(ui, button, cx).accessible_name(self.label);
        if self.checked.is_some() {
            widgets::menu_tick(ui, &response, self.label, self.is_checked(cx));
        }
    }

    /// Its label and its key.
    pub fn tooltip(&self, ui: &Ui) -> String {
        let keys = self.shortcut.map(|shortcut| format!("  ({})", ui.ctx().format_shortcut(&shortcut)));
        format!("{}{}", self.label, keys.unwrap_or_default())
    }

    /// Shows it as `button`, with its label and key in a tooltip.
    pub fn button(&self, ui: &mut Ui, button: Button<'_>, cx: &mut ViewContext<'_>) -> Response {
        let button = if self.checked.is_some() { button.selected(self.is_checked(cx)) } else { button };
        let tip = self.tooltip(ui);
        self.add(ui, button, cx).on_hover_text(&tip).on_disabled_hover_text(tip).accessible_name(self.label)
    }

    fn add(&self, ui: &mut Ui, button: Button<'_>, cx: &mut ViewContext<'_>) -> Response {
        let response = ui.add_enabled(self.is_enabled(cx), button);
        if response.clicked() {
            self.run(cx);
        }
        response
    }
}

/// The actions of `parts`, in order.
pub fn flattened(parts: &'static [Groups]) -> impl Iterator<Item = &'static Action> {
    parts.iter().copied().flatten().copied().flatten()
}
