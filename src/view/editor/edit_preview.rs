//! What an edit would make of the whole map, for the dialog that sets it up.

use std::sync::Arc;

use eframe::egui::{Rect, Sense, Ui, Vec2, vec2};

use crate::analysis::Matches;
use crate::art::Overlay;
use crate::base::{Latest, Progress, Report};
use crate::editor::{Change, Edit, changed_tiles, stranded_starts};
use crate::view::canvas::MapPicture;
use crate::view::{ViewContext, theme};
use crate::world::{Map, Snapshot};

/// The room for the picture, in points.
pub const ROOM: Vec2 = vec2(360.0, 270.0);

/// A picture that a worker keeps in step with an edit.
#[derive(Default)]
pub struct EditPreview {
    work: Latest<(Snapshot, Edit), Result<Trial, Report>>,
    trial: Option<Trial>,
    picture: MapPicture,
}

/// An edit, tried on a copy of the map.
pub struct Trial {
    map: Map,
    /// The tiles that change, or those that a bulk edit has chosen while it has nothing to do to them.
    lit: Option<Arc<Matches>>,
    /// How many tiles change, unless the whole map moves.
    pub changed: Option<usize>,
    /// How many tiles a bulk edit draws its share from.
    pub candidates: usize,
    warnings: Vec<String>,
}

impl Trial {
    fn new((before, edit): &(Snapshot, Edit), progress: &Progress) -> Result<Self, Report> {
        let map = edit.applied_to(before, progress)?;
        let mut lit =
            matches!(edit, Edit::Bulk(_) | Edit::Symmetrise(..)).then(|| changed_tiles(before, &map));
        let (changed, mut candidates) = (lit.as_ref().map(|tiles| tiles.count()), 0);
        let mut warnings = Vec::from_iter(lit.as_ref().and_then(|_| stranded_starts(before, &map)));
        if let Edit::Bulk(bulk) = edit {
            let tiles = bulk.candidates(before, progress)?;
            candidates = tiles.count();
            let drawn = bulk.drawn_from(before, tiles);
            warnings.extend(bulk.left_out(before, &drawn));
            if bulk.change == Change::default() {
                lit = Some(drawn);
            }
        }
        Ok(Self { map, lit: lit.map(|tiles| Arc::new(tiles.into())), changed, candidates, warnings })
    }
}

impl EditPreview {
    /// Shows `map` after `edit`. With `dims`, only the tiles that change stay bright.
    pub fn show(&mut self, ui: &mut Ui, map: &Map, edit: &Edit, dims: bool, cx: &ViewContext<'_>) {
        if let Some(Ok(trial)) = self.work.update(cx.workers, &(map.snapshot(), edit.clone()), Trial::new) {
            self.trial = Some(trial);
        }
        let (room, _) = ui.allocate_exact_size(ROOM, Sense::hover());
        ui.painter().rect_filled(room, 4, theme::backdrop(ui));
        let Some(trial) = &self.trial else { return };
        let overlay = Overlay { matches: trial.lit.clone().filter(|_| dims), ..Overlay::default() };
        self.picture.request_whole(ui.ctx(), cx, &trial.map, &overlay, ROOM);
        if let Some(shown) = self.picture.shown() {
            let size = vec2(shown.width as f32, shown.height as f32) / ui.pixels_per_point();
            self.picture.paint(ui.painter(), Rect::from_center_size(room.center(), size));
        }
        for warning in &trial.warnings {
            ui.colored_label(ui.visuals().warn_fg_color, warning);
        }
    }

    /// The edit last tried, which may be a moment older than the one shown in the form.
    pub fn trial(&self) -> Option<&Trial> {
        self.trial.as_ref()
    }
}
