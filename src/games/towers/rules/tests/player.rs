//! A scripted player. It sees what a person sees, and acts only through `Game::apply`.

use super::fight_wave;
use crate::games::towers::rules::{Action, Game, Point, Range};
use crate::grid::Position;

/// A bit of everything.
pub const MIXED: &[&str] = &["missile", "energy", "simple", "simple", "pulse", "simple", "energy", "storm"];

/// Two walls across the classic board, in the order of building.
const MAZE: [(usize, usize); 10] =
    [(3, 4), (1, 2), (0, 2), (2, 2), (3, 2), (4, 2), (4, 4), (5, 4), (2, 4), (1, 4)];

/// Buys the towers of its list in turn between waves, and upgrades once it has a few.
pub struct Player {
    list: &'static [&'static str],
    purchases: usize,
}

impl Player {
    const TOWERS_BEFORE_UPGRADES: usize = MAZE.len();

    pub fn new(list: &'static [&'static str]) -> Self {
        Self { list, purchases: 0 }
    }

    /// Plays to the end.
    pub fn play(&mut self, game: &mut Game) {
        while game.outcome().is_none() {
            self.shop(game);
            fight_wave(game);
        }
    }

    /// Spends until the next purchase is too dear.
    pub fn shop(&mut self, game: &mut Game) {
        while self.buy(game) {}
    }

    /// Makes the next purchase, and tells whether it could.
    pub fn buy(&mut self, game: &mut Game) -> bool {
        let bought = self.next_purchase(game).is_some_and(|purchase| game.apply(purchase).is_ok());
        self.purchases += usize::from(bought);
        bought
    }

    fn next_purchase(&self, game: &Game) -> Option<Action> {
        let builds = self.purchases < Self::TOWERS_BEFORE_UPGRADES || self.purchases.is_multiple_of(3);
        if builds {
            self.next_tower(game).or_else(|| next_upgrade(game))
        } else {
            next_upgrade(game).or_else(|| self.next_tower(game))
        }
    }

    /// The next tower of the list: in the maze, or else where all the towers then cover the most route.
    fn next_tower(&self, game: &Game) -> Option<Action> {
        let code = *self.list.get(game.towers().len().checked_rem(self.list.len())?)?;
        let kind = game.config().towers.iter().position(|kind| kind.code == code)?;
        if let Some(&(row, column)) = MAZE.get(game.towers().len()).filter(|_| game.setup().land().is_none())
        {
            return Some(Action::Build { kind, cell: Position::new(row, column) });
        }
        let (range, route) = (game.config().towers[kind].weapon.range, game.route());
        let worth = |cell: Position| {
            let route = if route.contains(&cell) { game.route_around(cell).ok()? } else { route.clone() };
            let others = game.towers().iter().map(|(&cell, tower)| cover(cell, tower.weapon().range, &route));
            Some((cover(cell, range, &route) + others.sum::<usize>(), cell))
        };
        let board = game.board();
        let free =
            board.size().positions().filter(|cell| board.is_open(*cell) && !game.towers().contains_key(cell));
        free.filter_map(worth).max().map(|(_, cell)| Action::Build { kind, cell })
    }
}

/// The first upgrade that the dearest unfinished tower lacks.
fn next_upgrade(game: &Game) -> Option<Action> {
    let lacking = game.towers().iter().filter_map(|(&cell, tower)| {
        let upgrade = (0..tower.kind().upgrades.len()).find(|&upgrade| !tower.has(upgrade))?;
        Some((tower.kind().price / (upgrade as u32 + 1), Action::Upgrade { cell, upgrade }))
    });
    lacking.max_by_key(|&(worth, _)| worth).map(|(_, action)| action)
}

fn cover(cell: Position, range: Range, route: &[Position]) -> usize {
    route.iter().filter(|&&step| range.covers(Point::middle_of(cell), Point::middle_of(step))).count()
}
