//! The dialog that runs the generator over a drawn map, or over its selection.

use eframe::egui::{Checkbox, Ui};

use super::parts::{Verdict, choose_grid, verdict};
use crate::base::text::{counted, grouped};
use crate::editor::{Dress, Selection};
use crate::generator::Layers;
use crate::grid::Tiling;
use crate::model::OpenMap;
use crate::model::editing::{EditCommand, EditTask};
use crate::view::map_preview::{DIALOG_WIDTH, MapPreview, Outcome};
use crate::view::seed_box::SeedBox;
use crate::view::{ViewContext, widgets};
use crate::world::{Map, Snapshot};

const FORM_WIDTH: f32 = 310.0;

/// The dialog's choices and its preview.
pub struct DressDialog {
    layers: Layers,
    only_selection: bool,
    tiling: Tiling,
    seed: SeedBox,
    preview: MapPreview<(Snapshot, Dress)>,
}

impl DressDialog {
    /// A dialog that starts with the grid of `map`.
    pub fn new(map: &Map) -> Self {
        Self {
            layers: Layers::Land,
            only_selection: true,
            tiling: map.markers().tiling,
            seed: SeedBox::default(),
            preview: MapPreview::default(),
        }
    }

    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, open: &OpenMap, cx: &mut ViewContext<'_>) -> bool {
        let mut done = false;
        let escaped = widgets::dialog(ui, "Dress the map", DIALOG_WIDTH, |ui| {
            let Self { layers, only_selection, tiling, seed, preview } = self;
            // A selection is of the tiles as they lie now.
            let own_shape = open.map().markers().tiling.shape;
            let selection = open.toolbox.selection();
            preview.show_with(ui, cx, FORM_WIDTH, |ui| {
                show_form(ui, layers, only_selection, selection.filter(|_| tiling.shape == own_shape));
                seed.show(ui);
                choose_grid(ui, &mut tiling.shape, &mut tiling.wrap);
            });
            let selection = selection.filter(|_| *only_selection && tiling.shape == own_shape).cloned();
            let grid = Some((tiling.shape, tiling.wrap));
            let dress =
                Dress { layers: *layers, seed: seed.seed, selection, grid, config: cx.model.config.clone() };
            preview.follow(cx, &(open.map().snapshot(), dress.clone()), |(map, dress), progress| {
                let (dressed, changed) = dress.applied_to(map, progress)?;
                let caption =
                    format!("Changes {} of {}.", grouped(changed), counted(dressed.size().cells(), "tile"));
                Ok(Outcome { map: dressed, caption, warnings: Vec::new() })
            });
            let answer = verdict(ui, "Dress", !preview.has_failed() && !open.is_being_edited);
            if answer == Some(Verdict::Confirmed) {
                cx.send(EditCommand::Run(EditTask::Dress(dress)));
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
