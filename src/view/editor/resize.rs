use eframe::egui::{Button, Grid, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::parts::{self, BUTTON, GAP, Verdict};
use super::size_boxes::SizeBoxes;
use crate::art::Overlay;
use crate::base::text;
use crate::editor::{Anchor, Edit, Resize, Side};
use crate::grid::{Area, Size};
use crate::model::editing::EditCommand;
use crate::view::canvas::MapPicture;
use crate::view::{ViewContext, theme, widgets};
use crate::world::{Map, TerrainId, Tile};

const ANCHORS: [[&str; 3]; 3] = [
    ["Top left", "Top", "Top right"],
    ["Left", "Middle", "Right"],
    ["Bottom left", "Bottom", "Bottom right"],
];

const DIAGRAM: Vec2 = vec2(210.0, 3.0 * BUTTON + 2.0 * GAP);

/// Asks for a new size, the part of the map that stays, and the terrain of new tiles.
pub struct ResizeDialog {
    boxes: SizeBoxes,
    anchor: Anchor,
    terrain: Option<TerrainId>,
    picture: MapPicture,
}

impl ResizeDialog {
    /// A dialog that starts at the size of `map`.
    pub fn new(map: &Map) -> Self {
        Self {
            boxes: SizeBoxes::new(map.size()),
            anchor: Anchor::default(),
            terrain: None,
            picture: MapPicture::default(),
        }
    }

    /// Says whether the dialog is over.
    pub fn show(&mut self, ui: &Ui, map: &Map, cx: &mut ViewContext<'_>) -> bool {
        let mut verdict = None;
        let escaped = widgets::dialog(ui, "Resize the map", 330.0, |ui| {
            self.boxes.show(ui);
            let fit = map.topology().tiling().check(self.boxes.size);
            let fit = fit.inspect_err(|odd| parts::refusal(ui, &odd.to_string()));
            widgets::section(ui, "The part that stays");
            ui.horizontal(|ui| {
                self.anchors(ui);
                self.diagram(ui, map, cx);
            });
            ui.weak(self.summary(map.size()));
            let terrain = parts::choose_terrain(ui, cx, map.rules(), &mut self.terrain);
            let resize = Resize::new(self.boxes.size, self.anchor, Tile::new(terrain))
                .ok()
                .filter(|_| fit.is_ok() && self.boxes.size != map.size());
            verdict = parts::verdict(ui, "Resize", resize.is_some());
            if let (Some(Verdict::Confirmed), Some(resize)) = (&verdict, resize) {
                cx.send(EditCommand::Reframe(Edit::Resize(resize)));
            }
        });
        escaped || verdict.is_some()
    }

    fn anchors(&mut self, ui: &mut Ui) {
        Grid::new("anchors").spacing(Vec2::splat(GAP)).min_col_width(BUTTON).show(ui, |ui| {
            for (rows, names) in Side::ALL.into_iter().zip(ANCHORS) {
                for (columns, name) in Side::ALL.into_iter().zip(names) {
                    let anchor = Anchor { rows, columns };
                    let button =
                        Button::new("").selected(self.anchor == anchor).min_size(Vec2::splat(BUTTON));
                    let response = ui.add(button).on_hover_text(name).accessible_name(name);
                    if self.anchor == anchor {
                        ui.painter().circle_filled(
                            response.rect.center(),
                            5.0,
                            ui.visuals().selection.stroke.color,
                        );
                    } else if response.clicked() {
                        self.anchor = anchor;
                    }
                }
                ui.end_row();
            }
        });
    }

    /// The map under the outline of its new size, with what is cut off faded.
    fn diagram(&mut self, ui: &mut Ui, map: &Map, cx: &ViewContext<'_>) {
        let (room, _) = ui.allocate_exact_size(DIAGRAM, Sense::hover());
        let both =
            Size::new(map.rows().max(self.boxes.size.rows), map.columns().max(self.boxes.size.columns));
        let pitch = map.topology().tiling().layout().pitch();
        let tiles =
            |columns: usize, rows: usize| vec2(columns as f32 * pitch.x as f32, rows as f32 * pitch.y as f32);
        let scale = (room.shrink(2.0).size() / tiles(both.columns, both.rows)).min_elem();
        let origin = room.center() - tiles(both.columns, both.rows) * scale / 2.0;
        let [old, new] = [map.size(), self.boxes.size].map(|size| {
            let Area { corner, size } = self.anchor.shared(both, size);
            Rect::from_min_size(
                origin + tiles(corner.column, corner.row) * scale,
                tiles(size.columns, size.rows) * scale,
            )
        });
        self.picture.request_whole(ui.ctx(), cx, map, &Overlay::default(), DIAGRAM);
        let (painter, mut faded) = (ui.painter(), ui.painter().clone());
        faded.set_opacity(0.25);
        self.picture.paint(&faded, old);
        painter.rect_filled(new, 0, theme::accent(ui).gamma_multiply(0.25));
        self.picture.paint(&painter.with_clip_rect(new), old);
        painter.rect_stroke(new, 0, Stroke::new(1.5, theme::accent(ui)), StrokeKind::Outside);
    }

    fn summary(&self, old: Size) -> String {
        let kept = self.anchor.shared(old, self.boxes.size).size.cells();
        let (cut, added) =
            (text::counted(old.cells() - kept, "tile"), text::grouped(self.boxes.size.cells() - kept));
        format!("From {old}: {cut} cut off, {added} added")
    }
}
