//! One turn of one bot: all that it can know and do.

use crate::empire::{Action, BotConfig, Event, Game, PlayerId, StyleConfig, Unit, UnitId, UnitKind, View};

/// A bot at work. The game is private to this file, so the bot's plans can see only its [`View`].
pub struct Turn<'a> {
    game: &'a mut Game,
    player: PlayerId,
    events: Vec<Event>,
    pub skill: BotConfig,
    pub likes: StyleConfig,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a mut Game, skill: BotConfig, likes: StyleConfig) -> Self {
        Self { player: game.current(), game, events: Vec::new(), skill, likes }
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

    /// The factor by which it misjudges the thing that `subject` numbers.
    ///
    /// It is the same all game, so a bot does not waver, and games of one seed on two like maps stay alike.
    pub fn misjudgement(&self, subject: u64) -> f64 {
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bits = mix(mix(mix(self.game.seed()) ^ u64::from(self.player.0) << 48 ^ subject));
        let fraction = (mix(bits) >> 11) as f64 / (1_u64 << 53) as f64;
        1.0 + (2.0 * fraction - 1.0) * f64::from(self.skill.whim) / 100.0
    }

    /// The units that are `wanted`.
    pub fn muster(&self, wanted: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.view().own_units().filter(|unit| wanted(unit)).map(|unit| unit.id).collect()
    }

    pub fn count(&self, kind: UnitKind) -> usize {
        self.view().own_units().filter(|unit| unit.kind == kind).count()
    }

    pub fn into_events(self) -> Vec<Event> {
        self.events
    }
}
