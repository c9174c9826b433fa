use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::model::Model;
use crate::view::{ViewContext, ViewState};

/// Actions in groups, which menus part with lines.
pub type Groups = &'static [&'static [Action]];

/// A question about the state of the app.
pub type Condition = fn(&ViewState, &Model) -> bool;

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
    Plain(fn(&mut ViewState, &mut ViewContext<'_>)),
    Row(usize, fn(usize, &mut ViewState, &mut ViewContext<'_>)),
}

impl Action {
    /// An action that is always enabled and has no key.
    pub const fn new(label: &'static str, run: fn(&mut ViewState, &mut ViewContext<'_>)) -> Self {
        Self { label, shortcut: None, enabled: |_, _| true, checked: None, run: Run::Plain(run) }
    }

    /// An action for one row of a table, such as a format. `run` is given the row.
    pub const fn for_row(
        label: &'static str,
        row: usize,
        run: fn(usize, &mut ViewState, &mut ViewContext<'_>),
    ) -> Self {
        Self { run: Run::Row(row, run), ..Self::new(label, |_, _| ()) }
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
    pub fn is_enabled(&self, view: &ViewState, model: &Model) -> bool {
        (self.enabled)(view, model)
    }

    /// Does it.
    pub fn run(&self, view: &mut ViewState, cx: &mut ViewContext<'_>) {
        match self.run {
            Run::Plain(run) => run(view, cx),
            Run::Row(row, run) => run(row, view, cx),
        }
    }

    /// Shows it as a line of a menu.
    pub fn menu_entry(&self, ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
        let keys = self.shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut)).unwrap_or_default();
        let response = self.add(ui, Button::new(self.label).shortcut_text(keys), view, cx);
        response.accessible_name(self.label);
    }

    /// Shows it as `button`, with its label and key in a tooltip.
    pub fn button(
        &self,
        ui: &mut Ui,
        button: Button<'_>,
        view: &mut ViewState,
        cx: &mut ViewContext<'_>,
    ) -> Response {
        let keys = self.shortcut.map(|shortcut| format!("  ({})", ui.ctx().format_shortcut(&shortcut)));
        let tip = format!("{}{}", self.label, keys.unwrap_or_default());
        self.add(ui, button, view, cx).on_hover_text(tip).accessible_name(self.label)
    }

    fn add(
        &self,
        ui: &mut Ui,
        mut button: Button<'_>,
        view: &mut ViewState,
        cx: &mut ViewContext<'_>,
    ) -> Response {
        if let Some(checked) = self.checked {
            button = button.selected(checked(view, cx.model));
        }
        let response = ui.add_enabled(self.is_enabled(view, cx.model), button);
        if response.clicked() {
            self.run(view, cx);
        }
        response
    }
}

/// The actions of `parts`, in order.
pub fn flattened(parts: &'static [Groups]) -> impl Iterator<Item = &'static Action> {
    parts.iter().copied().flatten().copied().flatten()
}
