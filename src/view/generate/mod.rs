//! The dialog that generates a world.

mod close_up;
mod figure;
mod form;
mod gallery;
mod picks;
mod worlds;

use eframe::egui::{Key, Modifiers, Ui};

use super::action::Action;
use super::canvas::MapPicture;
use super::view_command::ViewCommand;
use super::{ViewContext, widgets};
use crate::base::Report;
use crate::generator::Survey;
use crate::model::Command;
use form::Form;
use gallery::Gallery;
use picks::{COUNT, Picks};
use worlds::{Made, Wish, Worlds};

/// Opens the dialog.
pub const GENERATE: Action = Action::new("Generate a world…", |cx| cx.tell_view(ViewCommand::Generate))
    .key(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::N);

const WIDTH: f32 = 1160.0;
const FORM_WIDTH: f32 = 385.0;

/// Where the worlds would be narrower than this beside the form, they go below.
const NARROWEST_WORLDS: f32 = 330.0;

/// The height of the chosen world's picture, and that of all else in the dialog.
const HEIGHTS: (f32, f32) = (320.0, 480.0);

/// The dialog. It keeps its choices while closed, so that a world can be tried again with a change.
#[derive(Default)]
pub struct GenerateDialog {
    form: Form,
    picks: Picks,
    /// There is one while the dialog is open.
    showcase: Option<Showcase>,
}

impl GenerateDialog {
    /// Opens it with the rules in use.
    pub fn open(&mut self, cx: &ViewContext<'_>) {
        self.form.rules = cx.model.rules().name().to_owned();
        self.showcase = Some(Showcase::default());
    }
}

/// The worlds and their pictures.
#[derive(Default)]
struct Showcase {
    worlds: Worlds,
    close_up: MapPicture,
    gallery: Gallery,
    /// The figures of the last world that was chosen and could be made.
    survey: Survey,
}

impl Showcase {
    /// Shows the worlds of `wishes`, and says whether the chosen one may be created.
    fn show(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, wishes: &[Wish; COUNT], picks: &mut Picks) -> bool {
        self.worlds.follow(wishes, picks.place(), cx.workers);
        let made = self.worlds.at(picks.place());
        let outcome = made.map(|made| made.outcome.as_ref());
        if let Some(Ok(world)) = outcome {
            self.survey.clone_from(&world.survey);
        }
        let fault = picks.check().err().map(Report::from).or_else(|| outcome?.err().cloned());
        let height = widgets::picture_height(ui, HEIGHTS.0, HEIGHTS.1);
        if let Some(fault) = &fault {
            close_up::show_fault(ui, fault, height);
        } else {
            let is_ready = |made: &Made| made.wish == wishes[picks.place()];
            close_up::show(ui, cx, &mut self.close_up, made, !made.is_some_and(is_ready), height);
        }
        self.gallery.show(ui, cx, wishes, &self.worlds, picks);
        fault.is_none()
    }
}

/// Shows the dialog, if it is open.
pub fn show_dialog(ui: &Ui, dialog: &mut GenerateDialog, cx: &mut ViewContext<'_>) {
    let GenerateDialog { form, picks, showcase: Some(showcase) } = dialog else { return };
    let (mut can_create, mut done) = (false, false);
    let escaped = widgets::dialog(ui, "Generate a world", WIDTH, |ui| {
        let beside = ui.available_width() >= FORM_WIDTH + NARROWEST_WORLDS;
        let mut parts = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH.min(ui.available_width()));
                form.show(ui, cx.model, &showcase.survey, picks);
            });
            let wishes = picks.all().map(|pick| form.wish(pick, cx.model));
            ui.vertical(|ui| can_create = showcase.show(ui, cx, &wishes, picks));
        };
        if beside {
            ui.horizontal_top(parts);
        } else {
            parts(ui);
        }
        let wish = can_create.then(|| form.wish(picks.chosen(), cx.model));
        done = show_buttons(ui, wish, showcase.worlds.at(picks.place()), cx);
    });
    if done || escaped {
        dialog.showcase = None;
    }
}

/// Says whether the dialog is done.
fn show_buttons(ui: &mut Ui, wish: Option<Wish>, made: Option<&Made>, cx: &mut ViewContext<'_>) -> bool {
    widgets::dialog_buttons(ui, |ui| {
        let create = ui.add_enabled(wish.is_some(), widgets::primary_button(ui, "Create"));
        widgets::focus_by_default(&create);
        if let Some(wish) = wish.filter(|_| create.clicked()) {
            let finished = made.and_then(|made| made.finished(&wish)).map(Box::new);
            cx.send(Command::Generate(wish.recipe, wish.rules, finished));
        }
        create.clicked() | ui.button("Cancel").clicked()
    })
}
