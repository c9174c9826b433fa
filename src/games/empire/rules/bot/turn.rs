//! One turn of one bot: all that it can know and do.

use crate::base::Chance;
use crate::games::empire::rules::{Action, BotConfig, Event, Game, PlayerId, Unit, UnitId, View};

/// A bot at work. The game is private to this file, so the bot's plans can see only its [`View`].
pub struct Turn<'a> {
    game: &'a mut Game,
    player: PlayerId,
    events: Vec<Event>,
    pub style: BotConfig,
    /// From 0 to 1, and the same for a whole game: how early and eagerly it goes to war.
    pub temper: f64,
    pub chance: Chance,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a mut Game, style: BotConfig) -> Self {
        let player = game.current();
        let mut character = Chance::new(game.seed() ^ u64::from(player.0 + 1) << 56);
        let temper = character.fraction();
        let chance = Chance::new(character.bits() ^ u64::from(game.turn()));
        Self { game, player, events: Vec::new(), style, temper, chance }
    }

    pub fn view(&self) -> View<'_> {
        self.game.view(self.player)
    }

    /// The turn that is being played, from 1.
    pub fn number(&self) -> u32 {
        self.game.turn()
    }

    /// Tries `action`, and tells whether it was taken.
    pub fn act(&mut self, action: Action) -> bool {
        let outcome = (self.game.current() == self.player).then(|| self.game.apply(action));
        outcome.and_then(Result::ok).map(|events| self.events.extend(events)).is_some()
    }

    /// Whether it overlooks the next thing that it could do.
    pub fn dozes(&mut self) -> bool {
        self.style.idleness > 0 && self.chance.below(100) < self.style.idleness as usize
    }

    /// The units that are `wanted`, but for those that it overlooks this turn.
    pub fn muster(&mut self, wanted: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        let mut units =
            Vec::from_iter(self.view().own_units().filter(|unit| wanted(unit)).map(|unit| unit.id));
        units.retain(|_| !self.dozes());
        units
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
