use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::games::towers::rules::horde::SavedHorde;
use crate::games::towers::rules::tower::SavedTower;
use crate::games::towers::rules::{Bonus, Mode, Setup, Shot, Tower, Unfit};
use crate::grid::Position;

/// A game at any instant, without its board and figures. Towers and enemies go by their codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    mode: Mode,
    wave: usize,
    coins: u32,
    lives: u32,
    score: u64,
    promised: BTreeMap<usize, Bonus>,
    towers: Vec<SavedTower>,
    rubble: BTreeSet<Position>,
    horde: SavedHorde,
    shots: Vec<Shot>,
}

impl Game {
    /// No keep stands this long, and health takes a step to work out for each wave.
    const MOST_WAVES: usize = 100_000;

    /// All that [`Self::resume`] needs.
    pub fn save(&self) -> Save {
        Save {
            mode: self.mode,
            wave: self.wave,
            coins: self.coins,
            lives: self.lives,
            score: self.score,
            promised: self.promised.clone(),
            towers: self.towers.values().map(Tower::save).collect(),
            rubble: self.rubble.clone(),
            horde: self.horde.save(),
            shots: self.shots.clone(),
        }
    }

    /// The saved game on the board of `setup`, paused if enemies remain.
    pub fn resume(setup: Setup, save: &Save) -> Result<Self, Unfit> {
        let &Save { mode, wave, coins, lives, score, .. } = save;
        if wave > if mode.endless { Self::MOST_WAVES } else { setup.config.waves.len() } {
            return Err(Unfit::Wave);
        }
        let mut game = Self { wave, coins, lives, score, ..Self::in_mode(setup, mode) };
        game.promised = save.promised.clone();
        game.rubble = save.rubble.clone();
        game.shots = save.shots.clone();
        for saved in &save.towers {
            game.routes_around(saved.cell).map_err(|_| Unfit::Board)?;
            game.towers.insert(saved.cell, Tower::resume(saved, game.config())?);
        }
        game.find_routes();
        let board = &game.setup.board;
        if game.routes.steps(board.gate).is_none() || !game.rubble.iter().all(|&cell| board.is_open(cell)) {
            return Err(Unfit::Board);
        }
        game.horde.resume(&save.horde, wave, board.size(), &game.routes)?;
        game.clock.paused = game.enemies_left() > 0;
        Ok(game)
    }
}
