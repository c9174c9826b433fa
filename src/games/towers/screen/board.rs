//! The board, and the line of advice below it.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, EventFilter, FontSelection, Id, Label, Layout, PointerButton, Rect, Response, RichText, Role,
    Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::board_painter::{BoardPainter, PAPER};
use super::preview::Preview;
use super::{Scene, effects, ground, pieces};
use crate::games::towers::effect::VisualEffect;
use crate::games::towers::rules::{Action, Game, Outcome};
use crate::view::{theme, widgets};

/// The advice has two lines, or four below a narrow board.
const ADVICE_HEIGHT: f32 = 40.0;
const NARROW: f32 = 560.0;

/// The board's id as a widget.
pub fn id() -> Id {
    Id::unique("towers board")
}

/// Fills the room that is left.
pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, effects: &[VisualEffect]) {
    let Scene { game, pictures, selection, actions } = scene;
    let whole = ui.available_rect_before_wrap();
    let height = if whole.width() < NARROW { 2.0 * ADVICE_HEIGHT } else { ADVICE_HEIGHT };
    let (room, below) = whole.split_top_bottom_at_y(whole.bottom() - height);
    let stage = BoardPainter::new(ui, room, game.board().size(), pictures);
    let response = interact(ui, stage.rect);

    let pointed = response.hover_pos().or(response.interact_pointer_pos()).map(|place| stage.cell_at(place));
    selection.hovered = pointed.filter(|&cell| game.board().size().contains(cell));
    if response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
        selection.cursor = None;
    }
    match selection.hovered {
        Some(cell) if response.clicked_by(PointerButton::Primary) => {
            actions.extend(selection.press(game, cell));
        }
        Some(cell) if response.secondary_clicked() => actions.push(Action::Sell(cell)),
        _ => {}
    }

    let target = selection.target().filter(|_| game.outcome().is_none());
    let preview = target.map(|cell| Preview::new(game, selection.kind, cell));
    ground::paint(&stage, game);
    pieces::paint_buildings(&stage, game);
    if let Some(cell) = selection.selected {
        pieces::paint_selection(&stage, game, cell);
    }
    pieces::paint_movers(&stage, game);
    // A cross would hide what the selected tower's upgrades do.
    if let Some(preview) = preview.as_ref().filter(|_| target != selection.selected) {
        preview.paint(&stage, game);
    }
    effects.iter().for_each(|effect| effects::paint(&stage, game, effect));
    if let Some(cell) = selection.cursor {
        widgets::outline(&stage.painter, stage.tile(cell).shrink(2.0), PAPER);
    }
    if game.is_paused() {
        widgets::outline(ui.painter(), stage.rect.expand(3.0), ui.visuals().warn_fg_color);
    }
    let advice = advice(ui, game, preview.as_ref());
    let mut line = LayoutJob::default();
    let paused = game.is_paused().then(|| RichText::new("Paused. ").color(ui.visuals().warn_fg_color));
    for part in paused.into_iter().chain([advice]) {
        part.append_to(&mut line, ui.style(), FontSelection::Default, Align::Center);
    }
    let place =
        UiBuilder::new().max_rect(below.translate(vec2(0.0, 10.0))).layout(Layout::top_down(Align::Center));
    ui.new_child(place).add(Label::new(line).wrap());
}

fn interact(ui: &Ui, rect: Rect) -> Response {
    let response = ui.interact(rect, id(), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
    if response.has_focus() {
        widgets::outline(ui.painter(), rect.expand(3.0), theme::accent(ui));
    }
    response
}

fn advice(ui: &Ui, game: &Game, preview: Option<&Preview<'_>>) -> RichText {
    if let Some(preview) = preview {
        return preview.advice(ui, game);
    }
    if let Some(kind) = game.unanswered_threat().filter(|_| game.outcome().is_none()) {
        let warning =
            format!("None of your towers can hurt the {} in the next wave. {}", kind.name, kind.about);
        return RichText::new(warning).color(theme::bad(ui));
    }
    let general = match game.outcome() {
        Some(Outcome::Won) => "You won. New Game is in the File menu.".to_owned(),
        Some(Outcome::Lost) => "You lost. New Game is in the File menu.".to_owned(),
        None if game.wave() == 0 => {
            let note = game.setup().explanation().unwrap_or_else(|| game.difficulty().about.clone());
            format!("Click the board to build towers, then press Next Wave. {note}")
        }
        None => "Click a tower to upgrade it, or right-click to sell it.".to_owned(),
    };
    RichText::new(general).weak()
}
