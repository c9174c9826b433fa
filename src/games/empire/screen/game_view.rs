//! What the screen remembers of a game: the camera, what is chosen, and what follows from that.

use super::advances;
use super::intent::{Chosen, Forecast, Intent, Prospects};
use super::scene::{Past, Scene};
use crate::empire::{Happening, View};
use crate::games::empire::play::{Eyes, Play};
use crate::games::empire::session::EmpireCommand;
use crate::grid::Position;
use crate::view::ViewContext;
use crate::view::canvas::Canvas;

/// The state of the game's screen.
#[derive(Default)]
pub struct GameView {
    /// Its selected tile is the keyboard's cursor.
    pub canvas: Canvas,
    pub scene: Option<Scene>,
    /// When the scene last changed, in the window's seconds.
    pub changed_at: f64,
    pub prospects: Prospects,
    pub forecast: Option<Forecast>,
    /// Whether the arrows were used since the pointer last moved.
    pub is_on_keys: bool,
    pub tile_window: bool,
    /// Whether the camera has yet to be set for the eyes at the screen.
    pub needs_aim: bool,
    pub replay: Replay,
    chosen: Chosen,
    eyes: Option<Eyes>,
}

/// Looking back on a game that is over.
#[derive(Default)]
pub struct Replay {
    /// Without one, the end shows.
    pub shown: Option<Past>,
    /// When the next turn is due, while it plays.
    pub next_at: Option<f64>,
    /// Which figure the graph shows.
    pub graph: usize,
}

impl GameView {
    /// The unit or city that the panel is about.
    pub fn chosen(&self) -> Chosen {
        self.chosen
    }

    /// Catches up with `play`, if that has changed.
    pub fn update(&mut self, play: &Play, now: f64) {
        if self.scene.as_ref().is_some_and(|scene| scene.version == play.version) {
            return;
        }
        self.scene = Some(Scene::of(play, self.scene.take()));
        self.changed_at = now;
        self.forecast = None;
        self.tile_window &= play.view().is_none();
        if self.eyes.replace(play.eyes) != Some(play.eyes) {
            self.needs_aim = true;
            self.chosen = Chosen::Nothing;
            self.canvas.selected = None;
        }
        match play.mover() {
            Some(view) => self.choose(self.next_to_choose(play, view), view),
            None => self.prospects = Prospects::default(),
        }
    }

    /// A new city, or what was chosen while there is more to do with it, or else the next unit without orders.
    fn next_to_choose(&self, play: &Play, view: View<'_>) -> Chosen {
        let is_new_turn = play.news.iter().any(|event| event.what == Happening::TurnBegan);
        let founded = play.news.iter().find_map(|event| match event.what {
            Happening::Founded(city) if event.player == view.player() && !is_new_turn => {
                Some(Chosen::City(city))
            }
            _ => None,
        });
        founded.unwrap_or_else(|| match self.chosen {
            Chosen::City(id) if !is_new_turn && view.own_city(id).is_ok_and(|city| !city.has_bought) => {
                self.chosen
            }
            Chosen::Advances if !is_new_turn && advances::can_learn(view) => self.chosen,
            Chosen::Unit(id) if view.own_unit(id).is_ok_and(|unit| unit.needs_orders()) => self.chosen,
            _ => self.next_unit(view).unwrap_or_default(),
        })
    }

    /// The next unit without orders.
    pub fn next_unit(&self, view: View<'_>) -> Option<Chosen> {
        let after = if let Chosen::Unit(id) = self.chosen { Some(id) } else { None };
        view.next_idle_unit(after).map(|unit| Chosen::Unit(unit.id))
    }

    /// Chooses a unit or city, and brings it into view.
    pub fn choose(&mut self, chosen: Chosen, view: View<'_>) {
        self.chosen = chosen;
        self.prospects = Prospects::of(chosen, view);
        self.forecast = None;
        if let Some(position) = chosen.position(view) {
            self.tile_window = false;
            self.look_at(position);
        }
    }

    /// Puts the cursor on `position`, and glides there unless it is well in view.
    pub fn look_at(&mut self, position: Position) {
        let (camera, tile) = (&self.canvas.camera, self.canvas.camera.projection(1.0).tile_rect(position));
        if self.needs_aim || camera.canvas().contains_rect(tile.expand(tile.width())) {
            self.canvas.selected = Some(position);
        } else {
            self.canvas.fly_to(position);
        }
    }

    /// The tile under the pointer, or the cursor if the keys moved last.
    pub fn pointed(&self) -> Option<Position> {
        if self.is_on_keys { self.canvas.selected } else { self.canvas.hovered }
    }

    /// Works out what a click on `tile` would do.
    pub fn point_at(&mut self, tile: Option<Position>, play: &Play) {
        if self.forecast.as_ref().map(|forecast| forecast.tile) != tile {
            self.forecast = tile
                .zip(play.mover())
                .map(|(tile, view)| Forecast::at(tile, self.chosen, &self.prospects, view));
        }
    }

    /// Does what a click on `tile` means.
    pub fn click(&mut self, tile: Position, play: &Play, cx: &mut ViewContext<'_>) {
        let Some(view) = play.mover() else { return self.inspect(tile, play) };
        match Forecast::at(tile, self.chosen, &self.prospects, view).intent {
            Intent::Choose(chosen) => self.choose(chosen, view),
            Intent::Inspect => self.inspect(tile, play),
            Intent::Travel(action, _) | Intent::Attack(action, _) => cx.send(EmpireCommand::Act(action)),
            Intent::Refused(_) => {}
        }
    }

    /// Opens the window of `tile`, unless it is hidden.
    pub fn inspect(&mut self, tile: Position, play: &Play) {
        self.canvas.selected = Some(tile);
        self.tile_window = play.view().is_none_or(|view| view.is_explored(tile));
    }
}
