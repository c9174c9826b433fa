//! The dialog that generates a world.

mod form;
mod preview;

use eframe::egui::{Button, Key, Modifiers, Ui, vec2};

use super::action::Action;
use super::{ViewContext, ViewState, widgets};
use crate::model::Command;
use form::Form;
use preview::Preview;

/// Opens the dialog.
pub const GENERATE: Action = Action::new("Generate a world…", |view, cx| view.generate.open(cx))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::N);

const WIDTH: f32 = 900.0;
const FORM_WIDTH: f32 = 385.0;

/// Where the preview would be narrower than this beside the form, it goes below.
const NARROWEST_PREVIEW: f32 = 150.0;

/// The dialog. It keeps its choices while closed, so that a world can be tried again with a change.
#[derive(Default)]
pub struct GenerateDialog {
    form: Form,
    /// There is one while the dialog is open.
    preview: Option<Preview>,
}

impl GenerateDialog {
    fn open(&mut self, cx: &ViewContext<'_>) {
        self.form.rules = cx.model.rules().name().to_owned();
        self.preview = Some(Preview::default());
    }
}

/// Shows the dialog, if it is open.
pub fn show_dialog(ui: &Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let GenerateDialog { form, preview: Some(preview) } = &mut view.generate else { return };
    let mut done = false;
    let escaped = widgets::dialog(ui, "Generate a world", WIDTH, |ui| {
        let beside = ui.available_width() >= FORM_WIDTH + NARROWEST_PREVIEW;
        let mut parts = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH.min(ui.available_width()));
                form.show(ui, cx.model, preview.census());
            });
            ui.vertical(|ui| {
                let width = ui.available_width();
                preview.show(ui, cx, form.order(cx.model), vec2(width, width * 0.6));
            });
        };
        if beside {
            ui.horizontal_top(parts);
        } else {
            parts(ui);
        }
        done = show_buttons(ui, form, preview, cx);
    });
    if done || escaped {
        view.generate.preview = None;
    }
}

/// Says whether the dialog is done.
fn show_buttons(ui: &mut Ui, form: &mut Form, preview: &Preview, cx: &mut ViewContext<'_>) -> bool {
    widgets::dialog_buttons(ui, |ui| {
        let create = ui.add_enabled(!preview.has_failed(), widgets::primary_button(ui, "Create"));
        widgets::focus_by_default(&create);
        if create.clicked()
            && let Ok((recipe, rules)) = form.order(cx.model)
        {
            cx.send(Command::Generate(recipe, rules));
        }
        let cancel = ui.button("Cancel");
        ui.add_space(24.0);
        if ui.button("Another one").on_hover_text("The same choices with a new seed").clicked() {
            form.reseed();
        }
        let back = ui.add_enabled(form.can_go_back(), Button::new("The one before"));
        if back.clicked() {
            form.go_back();
        }
        create.clicked() || cancel.clicked()
    })
}
