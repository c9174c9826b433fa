//! The dialog that runs the generator over a drawn map, or over its selection.

use eframe::egui::{Checkbox, Ui};

use super::parts::{Verdict, verdict};
use crate::base::text::{counted, grouped};
use crate::base::{Config, Progress, Report};
use crate::editor::{self, Anchor, Selection};
use crate::generator::{self, Dressing, Layers};
use crate::model::OpenMap;
use crate::model::editing::{EditCommand, EditOutcome, EditTask};
use crate::view::map_preview::{DIALOG_WIDTH, MapPreview, Outcome};
use crate::view::seed_box::SeedBox;
use crate::view::{ViewContext, widgets};
use crate::world::{Map, Snapshot};

const FORM_WIDTH: f32 = 310.0;

/// The dialog's choices and its preview.
pub struct DressDialog {
    layers: Layers,
    only_selection: bool,
    seed: SeedBox,
    preview: MapPreview<(Snapshot, Order)>,
}

impl Default for DressDialog {
    fn default() -> Self {
        Self {
            layers: Layers::Land,
            only_selection: true,
            seed: SeedBox::default(),
            preview: MapPreview::default(),
        }
    }
}

/// All that decides the outcome, beside the map.
#[derive(Clone, PartialEq)]
struct Order {
    layers: Layers,
    seed: u64,
    selection: Option<Selection>,
    config: Config,
}

impl Order {
    /// `map` dressed, and how many of its tiles that changes.
    fn run(&self, map: &Map, progress: &Progress) -> Result<(Map, usize), Report> {
        let dressing = Dressing {
            within: self.selection.as_ref().map(Selection::mask),
            ..Dressing::new(self.layers, self.seed)
        };
        let dressed = generator::dress(map, dressing, &self.config, progress)?;
        let changed = editor::changed_tiles(map, &dressed).count();
        Ok((dressed, changed))
    }

    fn into_task(self) -> EditTask {
        EditTask::new("dressing", move |document, progress| {
            let (dressed, changed) = self.run(document.map(), progress)?;
            document.replace("dressing", dressed, Anchor::default());
            Ok(EditOutcome::Say(format!(
                "Dressed with seed {}: {} changed.",
                self.seed,
                counted(changed, "tile")
            )))
        })
    }
}

impl DressDialog {
    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
        let mut done = false;
        let escaped = widgets::dialog(ui, "Dress the map", DIALOG_WIDTH, |ui| {
            let Self { layers, only_selection, seed, preview } = self;
            let selection = open.toolbox.selection();
            preview.show_with(ui, cx, FORM_WIDTH, |ui| {
                show_form(ui, layers, only_selection, selection);
                seed.show(ui);
            });
            let selection = selection.filter(|_| *only_selection).cloned();
            let order =
                Order { layers: *layers, seed: seed.seed, selection, config: cx.model.config.clone() };
            preview.follow(cx, &(open.map().snapshot(), order.clone()), |(map, order), progress| {
                let (dressed, changed) = order.run(map, progress)?;
                let caption =
                    format!("Changes {} of {}.", grouped(changed), counted(map.size().cells(), "tile"));
                Ok(Outcome { map: dressed, caption, warnings: Vec::new() })
            });
            // An edit under way may yet change the size that the selection is for.
            let answer = verdict(ui, "Dress", !preview.has_failed() && !open.is_being_edited);
            if answer == Some(Verdict::Confirmed) {
                cx.send(EditCommand::Run(order.into_task()));
            }
            done = answer.is_some();
        });
        done || escaped
    }
}

fn show_form(ui: &mut Ui, layers: &mut Layers, only_selection: &mut bool, selection: Option<&Selection>) {
    widgets::section(ui, "Make afresh");
    ui.radio_value(layers, Layers::Land, "Relief, climate and resources");
    ui.radio_value(layers, Layers::Resources, "Only resources");
    ui.weak(match layers {
        Layers::Land => "The coast, starts and labels stay. No new range covers a start or cuts land off.",
        Layers::Resources => "All terrain, starts and labels stay.",
    });
    ui.add_space(8.0);
    match selection {
        Some(selection) => {
            ui.checkbox(only_selection, format!("Only the selection, {}", counted(selection.count(), "tile")))
        }
        None => ui.add_enabled(false, Checkbox::new(&mut false, "Only the selection")),
    };
    ui.add_space(8.0);
}
