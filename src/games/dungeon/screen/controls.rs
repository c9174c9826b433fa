use eframe::egui::{Align2, Button, Color32, Rect, Sense, TextStyle, Ui, Vec2, vec2};

use super::pieces;
use super::travel::heading;
use crate::games::dungeon::command::Input;
use crate::games::dungeon::rules::Action;
use crate::games::dungeon::session::DungeonSession;
use crate::grid::Direction;
use crate::view::ViewContext;

const BUTTON: Vec2 = vec2(38.0, 28.0);
const GAP: Vec2 = Vec2::splat(2.0);

/// The buttons that walk and shoot.
#[derive(Default)]
pub struct Controls {
    /// The range last chosen with the mouse.
    range: usize,
}

impl Controls {
    /// How many caves a shot with the mouse flies.
    pub fn range(&self, session: &DungeonSession) -> usize {
        session.digit.unwrap_or(self.range.max(1))
    }

    pub fn show(&mut self, ui: &mut Ui, session: &DungeonSession, cx: &mut ViewContext<'_>) {
        let caves = self.range(session);
        ui.columns_const(|[walk, shoot]| {
            show_pad(walk, "Walk", session, cx, Action::Move);
            show_pad(shoot, "Shoot", session, cx, |direction| Action::Shoot { direction, caves });
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.weak("Range in caves  ");
            for range in 1..=session.game.setup().longest_shot() {
                let button = Button::new(range.to_string()).selected(range == caves);
                if ui.add(button).accessible_name(format!("Range {range}")).clicked() {
                    self.range = range;
                    cx.send(Input::Cancel);
                }
            }
        });
    }
}

/// A button for each direction, round `verb`.
fn show_pad(
    ui: &mut Ui,
    verb: &str,
    session: &DungeonSession,
    cx: &mut ViewContext<'_>,
    action: impl Fn(Direction) -> Action,
) {
    let (pad, _) = ui.allocate_exact_size(vec2(ui.available_width(), 3.0 * (BUTTON + GAP).y), Sense::hover());
    let font = TextStyle::Small.resolve(ui.style());
    ui.painter().text(pad.center(), Align2::CENTER_CENTER, verb, font, ui.visuals().weak_text_color());
    for direction in Direction::ALL {
        let action = action(direction);
        let shoots = matches!(action, Action::Shoot { .. });
        let possible =
            session.game.passage(direction).is_ok() && !(shoots && session.game.pack().arrows == 0);
        let (name, tint) =
            if shoots { ("arrow", Color32::WHITE) } else { ("step", ui.visuals().text_color()) };
        let rect = Rect::from_center_size(pad.center() + heading(direction) * (BUTTON + GAP), BUTTON);
        let response =
            ui.place(rect, |ui: &mut Ui| ui.add_enabled(possible, Button::new("").min_size(BUTTON)));
        let icon = Rect::from_center_size(rect.center(), Vec2::splat(22.0));
        let tint = tint.gamma_multiply(if possible { 1.0 } else { 0.2 });
        cx.sprites.paint_picture(ui.painter(), &pieces::art(name), icon, tint, heading(direction).angle());
        if response.accessible_name(format!("{verb} {direction}")).clicked() {
            cx.send(Input::Act(action));
        }
    }
}
