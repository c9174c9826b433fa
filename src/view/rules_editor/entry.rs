//! What is done to one entry as a whole: moving it, removing it, and listing its earlier codes.

use eframe::egui::{Button, Shape, Stroke, Ui, Vec2};

use super::fields;
use crate::base::ron_edit::written;
use crate::world::{EntryEdit, Names, code_of};

/// Shows the buttons, from the right, of the entry with `code` at `place` among `count`.
pub fn buttons(ui: &mut Ui, code: &str, place: usize, count: usize) -> Option<EntryEdit> {
    let remove = ui.button("Remove").accessible_name(format!("Remove {code}")).clicked();
    let down = arrow(ui, &format!("Move {code} down"), Vec2::Y, place + 1 < count);
    let up = arrow(ui, &format!("Move {code} up"), -Vec2::Y, place > 0);
    let edits = [(remove, EntryEdit::Remove), (down, EntryEdit::MoveDown), (up, EntryEdit::MoveUp)];
    edits.into_iter().find_map(|(is_clicked, edit)| is_clicked.then_some(edit))
}

/// Shows the earlier codes in a box.
pub fn earlier_codes(ui: &mut Ui, Names { code, was, .. }: &Names) -> Option<EntryEdit> {
    let shown = ui.horizontal(|ui| {
        ui.label("Earlier codes").on_hover_text("Maps with these words still open");
        fields::text(ui, &format!("Earlier codes of {code}"), &was.join(", "), 160.0)
    });
    let codes = Vec::from_iter(shown.inner?.split(',').map(code_of).filter(|code| !code.is_empty()));
    Some(EntryEdit::Set("was".into(), (!codes.is_empty()).then(|| written(&codes))))
}

/// A small button with a triangle, which the fonts lack, that points the `way`. Says whether it was clicked.
fn arrow(ui: &mut Ui, name: &str, way: Vec2, is_on: bool) -> bool {
    let response =
        ui.add_enabled(is_on, Button::new("").min_size(Vec2::splat(18.0)).frame_when_inactive(false));
    let colour = ui.visuals().text_color().gamma_multiply(if is_on { 1.0 } else { 0.25 });
    let base = response.rect.center() - 2.5 * way;
    let corners = vec![base + 5.0 * way, base + 4.0 * way.rot90(), base - 4.0 * way.rot90()];
    ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    response.on_hover_text(name).accessible_name(name).clicked()
}
