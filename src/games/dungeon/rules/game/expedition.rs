//! What an expedition adds to a game: stirring Otyughs, stairs, the trader and saves.

use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::games::dungeon::rules::{
    Action, DungeonConfig, Event, Impact, Pack, Refusal, Setup, Trail, Wanted, Ware,
};
use crate::grid::Position;

/// What the player takes from level to level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub pack: Pack,
    pub moves: usize,
    pub kills: usize,
}

/// An expedition under way: how it reached its level, and what has been done there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The seed of the expedition.
    pub seed: u64,
    /// The level, from 1.
    pub depth: usize,
    arrival: Progress,
    actions: Vec<Action>,
    /// Where those actions led. If they lead elsewhere now, the figures have been edited.
    player: Position,
    now: Progress,
}

impl Game {
    /// Whether it is an expedition rather than a single dungeon.
    pub fn is_expedition(&self) -> bool {
        self.setup.level.is_some()
    }

    /// Whether the player is with the trader between two levels.
    pub fn is_trading(&self) -> bool {
        self.phase == Phase::Trading
    }

    /// The trader's price for `ware`.
    pub fn price(&self, ware: Ware) -> Result<usize, Refusal> {
        let level = self.setup.level.filter(|_| self.is_trading()).ok_or(Refusal::NoTrader)?;
        Ok(level.figures.price(ware, level.depth))
    }

    /// The price of `ware`, if it can be bought now.
    pub fn afford(&self, ware: Ware) -> Result<usize, Refusal> {
        let (price, purse) = (self.price(ware)?, self.pack.purse());
        if self.pack.is_full_of(ware) {
            Err(Refusal::Carried(ware))
        } else if price > purse {
            Err(Refusal::TooDear { price, purse })
        } else {
            Ok(price)
        }
    }

    /// What [`Self::resume`] needs, if this is an expedition that is under way.
    pub fn save(&self) -> Option<Save> {
        Some(Save {
            seed: self.setup.seed,
            depth: self.setup.depth().filter(|_| self.is_under_way())?,
            arrival: self.arrival,
            actions: self.actions.clone(),
            player: self.player,
            now: self.progress(),
        })
    }

    /// The saved expedition, unless its numbers are absurd. If its level has changed, that starts afresh.
    pub fn resume(save: &Save, config: &DungeonConfig) -> Option<Self> {
        let Progress { pack, moves, kills } = save.arrival;
        let counts = [save.depth, moves, kills, pack.arrows, pack.worth, pack.spent];
        if save.depth == 0 || counts.iter().chain(&pack.gems).any(|&count| count > 1_000_000_000) {
            return None;
        }
        let fresh =
            Self::arriving(Setup::expedition(save.seed, config).ok()?.at_depth(save.depth)?, save.arrival);
        let mut game = fresh.clone();
        let replays = save.actions.iter().all(|&action| game.apply(action).is_ok());
        Some(if replays && game.save().as_ref() == Some(save) { game } else { fresh })
    }

    fn progress(&self) -> Progress {
        Progress { pack: self.pack, moves: self.moves, kills: self.kills }
    }

    /// What follows from a shot on an expedition: a hit from afar spares the arrow, and a miss is heard.
    pub(super) fn aftermath(&mut self, trail: &Trail, impact: Impact) -> Vec<Event> {
        let (Some(level), Some(&(_, place))) = (self.setup.level, trail.steps.last()) else {
            return Vec::new();
        };
        if matches!(impact, Impact::Wound | Impact::Kill) {
            let room = &mut self.layout.rooms[place];
            let lodges = trail.steps.len() >= level.figures.far_shot && !room.arrow;
            room.arrow |= lodges;
            return Vec::from_iter(lodges.then_some(Event::Lodged));
        }
        let entered = self.layout.stir(place, level.figures.earshot, self.player);
        if entered.is_empty() {
            return Vec::new();
        }
        self.explored.mark_smells_stale();
        let seen = entered.into_iter().filter(|&cave| self.visit(cave).is_some());
        std::iter::once(Event::Stirred).chain(seen.map(Event::Sighted)).collect()
    }

    pub(super) fn take_stairs(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.is_at_exit() {
            return Err(Refusal::NoStairs);
        }
        // There is no way back, so nothing is left lying at the player's feet.
        let mut events = self.take(Wanted::Everything);
        self.phase = Phase::Trading;
        self.pack.map = false;
        events.extend(self.look());
        Ok(events)
    }

    pub(super) fn buy(&mut self, ware: Ware) -> Result<Vec<Event>, Refusal> {
        let price = self.afford(ware)?;
        self.pack.buy(ware, price);
        Ok(vec![Event::Bought { ware, price }])
    }

    pub(super) fn descend(&mut self) -> Result<Vec<Event>, Refusal> {
        let depth = self.setup.depth().filter(|_| self.is_trading()).ok_or(Refusal::NoTrader)?;
        *self = Self::arriving(self.setup.at_depth(depth + 1).ok_or(Refusal::Bedrock)?, self.progress());
        Ok(self.opening())
    }
}
