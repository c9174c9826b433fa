use eframe::egui::{
    Color32, CursorIcon, Painter, Pos2, Rect, Response, Role, Sense, TextStyle, Ui, WidgetInfo, vec2,
};

use super::cavern;
use super::overview::Overview;
use super::pieces::Pieces;
use super::travel;
use crate::base::text::counted;
use crate::games::dungeon::command::Input;
use crate::games::dungeon::rules::{Action, Gem};
use crate::games::dungeon::session::{DungeonSession, Motion};
use crate::grid::{Area, Cell, Direction, Tiling, Topology};
use crate::model::Tone;
use crate::view::canvas::{Camera, Projection};
use crate::view::{ViewContext, theme, widgets};

/// A dungeon whose places would be smaller than this, in points, scrolls and is not fitted.
const SMALLEST_FITTED: f32 = 48.0;
const SCROLLING_SIDE: f32 = 76.0;
/// Places smaller than this are left to the overview.
const SMALLEST_DRAWN: f32 = 22.0;
/// The room round a fitted dungeon, and above it for the caption.
const MARGIN: f32 = 22.0;
const CAPTION_HEIGHT: f32 = 32.0;

const FIRST_HINT: &str = "Click or press W, A, S, D to walk. A digit, then an arrow key, shoots.";

/// The map of the dungeon.
#[derive(Default)]
pub struct Board {
    camera: Camera,
    overview: Overview,
    /// The latest turn, and when it was first shown.
    turn: Option<(u64, f64)>,
}

impl Board {
    /// Fills `ui`. A shot with the mouse flies `range` caves.
    pub fn show(&mut self, ui: &mut Ui, session: &DungeonSession, range: usize, cx: &mut ViewContext<'_>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Map of the dungeon"));
        let mut stage = response.rect.shrink(MARGIN);
        stage.min.y += CAPTION_HEIGHT;
        stage.max = stage.max.max(stage.min);
        self.camera.update(Topology::new(session.game.maze().size(), Tiling::default()), stage, 0.0);
        self.camera.steer(ui, &response, false);
        let seconds = self.follow(ui, session);

        let projection = self.camera.projection(ui.pixels_per_point());
        self.paint(&painter, &projection, session, seconds, cx);
        paint_caption(ui, &painter, session);
        if session.game.ending().is_none()
            && !session.game.is_trading()
            && let Some(input) = point(&response, &painter, &projection, session, range)
        {
            cx.send(input);
        }
    }

    /// Keeps the player in view, and the frames coming while something moves. Gives the turn's age.
    fn follow(&mut self, ui: &Ui, session: &DungeonSession) -> f32 {
        let now = ui.input(|input| input.time);
        if self.turn.is_none() {
            self.frame_start(session);
        }
        let is_new = self.turn.is_none_or(|(turn, _)| turn != session.turn);
        if is_new {
            self.turn = Some((session.turn, now));
        }
        let seconds = self.turn.map_or(0.0, |(_, began)| (now - began) as f32);
        let is_moving = session.motion.as_ref().is_some_and(|(Motion::Walk(trail) | Motion::Shot(trail))| {
            travel::steps_done(trail, seconds) < trail.steps.len() as f32
        });
        if is_moving {
            ui.ctx().request_repaint();
        }
        if session.reveals_all() {
            if is_new {
                self.camera.fit();
            }
        } else if is_new || is_moving {
            self.keep_in_view(session, seconds);
        }
        seconds
    }

    fn frame_start(&mut self, session: &DungeonSession) {
        let projection = self.camera.projection(1.0);
        if projection.tile_side() < SMALLEST_FITTED {
            let player = projection.tile_rect(session.game.player()).center();
            self.camera.pan(self.camera.canvas().center() - player);
            self.camera.zoom_about(
                self.camera.canvas().center(),
                f64::from(SCROLLING_SIDE / projection.tile_side()),
            );
        }
    }

    fn keep_in_view(&mut self, session: &DungeonSession, seconds: f32) {
        let (projection, stage) = (self.camera.projection(1.0), self.camera.canvas());
        if !stage.contains_rect(projection.map_rect()) {
            let player = player_point(&projection, session, seconds);
            self.camera
                .pan(Rect::from_center_size(stage.center(), stage.size() * 0.4).clamp(player) - player);
        }
    }

    fn paint(
        &mut self,
        painter: &Painter,
        projection: &Projection,
        session: &DungeonSession,
        seconds: f32,
        cx: &ViewContext<'_>,
    ) {
        let pieces = Pieces { painter, projection, sprites: cx.sprites, session };
        let clip = painter.clip_rect();
        painter.rect_filled(
            projection.map_rect().expand(MARGIN).intersect(clip.expand(MARGIN)),
            14,
            cavern::ROCK,
        );
        if projection.tile_side() < SMALLEST_DRAWN {
            self.overview.paint(painter, projection, session);
        } else {
            let area = Area::spanning(projection.nearest_tile(clip.min), projection.nearest_tile(clip.max));
            cavern::paint(painter, projection, area, session);
            pieces.paint_contents(area);
            pieces.paint_openings();
        }
        if let Some(Motion::Shot(trail)) = &session.motion {
            pieces.paint_flight(trail, travel::steps_done(trail, seconds));
        }
        pieces.paint_landmarks(player_point(projection, session, seconds));
    }
}

fn player_point(projection: &Projection, session: &DungeonSession, seconds: f32) -> Pos2 {
    let walking = match &session.motion {
        Some(Motion::Walk(trail)) => travel::spot(trail, travel::steps_done(trail, seconds), projection),
        _ => None,
    };
    walking.map_or_else(|| projection.tile_rect(session.game.player()).center(), |spot| spot.point)
}

/// Lights up the place under the pointer if a click can lead there, and says what a click asks for.
fn point(
    response: &Response,
    painter: &Painter,
    projection: &Projection,
    session: &DungeonSession,
    caves: usize,
) -> Option<Input> {
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    let (game, Cell { row, column }) = (&session.game, projection.cell_at(pointer));
    let offset = (row - game.player().row as isize, column - game.player().column as isize);
    let place = projection.tile_at(pointer);
    // A passage across the edge can be clicked at either of its ends.
    let neighbour = Direction::ALL.into_iter().find(|&direction| {
        game.passage(direction).is_ok_and(|next| direction.offset() == offset || place == Some(next))
    });
    if (neighbour.is_some() || place.is_some_and(|place| session.reveals(place))) && !response.dragged() {
        let side = projection.tile_side();
        let cell =
            projection.tile_rect(game.player()).translate(vec2(offset.1 as f32, offset.0 as f32) * side);
        painter.rect_filled(cell, side * 0.15, Color32::from_white_alpha(14));
        response.ctx.set_cursor_icon(CursorIcon::PointingHand);
    }
    match neighbour {
        Some(direction) if response.secondary_clicked() => {
            Some(Input::Act(Action::Shoot { direction, caves }))
        }
        Some(direction) if response.clicked() => Some(Input::Act(Action::Move(direction))),
        _ => place.filter(|_| response.clicked()).map(Input::WalkTo),
    }
}

/// What the waiting digit can do, or else the gist of the latest turn.
fn paint_caption(ui: &Ui, painter: &Painter, session: &DungeonSession) {
    let (colour, words) = match (session.digit, &session.headline) {
        (Some(digit), _) => {
            let gem =
                Gem::of_digit(digit).map(|gem| format!(", T takes a {}", gem.name())).unwrap_or_default();
            (
                theme::accent(ui),
                format!("An arrow key shoots {}{gem}, Escape cancels", counted(digit, "cave")),
            )
        }
        (None, Some((Tone::Good, words))) => (theme::good(ui), words.clone()),
        (None, Some((Tone::Bad, words))) => (theme::bad(ui), words.clone()),
        (None, Some((_, words))) => (ui.visuals().text_color(), words.clone()),
        (None, None) if session.turn == 0 => (ui.visuals().text_color(), FIRST_HINT.to_owned()),
        (None, None) => return,
    };
    let board = painter.clip_rect();
    let galley = painter.layout(words, TextStyle::Heading.resolve(ui.style()), colour, board.width() - 48.0);
    let text = Rect::from_min_size(board.center_top() + vec2(-galley.size().x / 2.0, 11.0), galley.size());
    painter.add(widgets::card(ui).inner_margin(vec2(12.0, 4.0)).paint(text));
    painter.galley(text.min, galley, colour);
}
