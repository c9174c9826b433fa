use std::time::Duration;

use super::rules::{Event, Game};

/// An event that is still shown.
pub struct VisualEffect {
    pub event: Event,
    age: Duration,
}

impl VisualEffect {
    /// An event that has just happened.
    pub fn new(event: Event) -> Self {
        Self { event, age: Duration::ZERO }
    }

    /// How much of its time is over, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.div_duration_f32(self.lifetime())
    }

    /// A tower shows one beam, however many updates a frame holds, and the board announces one wave.
    pub fn is_outdated_by(&self, newer: Event) -> bool {
        match (self.event, newer) {
            (Event::Struck { tower, .. }, Event::Struck { tower: other, .. }) => tower == other,
            (Event::WaveSent(_), Event::WaveSent(_)) => true,
            _ => false,
        }
    }

    fn lifetime(&self) -> Duration {
        Duration::from_millis(match self.event {
            Event::Struck { .. } => 45,
            Event::Arced { .. } => 220,
            Event::Bought(_) | Event::Exploded { .. } => 320,
            Event::Killed { .. } | Event::Sold { .. } | Event::Escaped { .. } => 800,
            Event::WaveSent(_) | Event::Ended(_) => 1400,
        })
    }

    /// Shots keep the game's time and so stand still in a pause. Notices keep real time, to be legible.
    pub fn speed_in(&self, game: &Game) -> u32 {
        let is_shot =
            matches!(self.event, Event::Struck { .. } | Event::Arced { .. } | Event::Exploded { .. });
        if is_shot { u32::from(!game.is_paused()) * game.speed().factor() } else { 1 }
    }

    /// Ages it by `time`, and says whether it is still shown.
    pub fn advance(&mut self, time: Duration, game: &Game) -> bool {
        self.age += time.min(self.lifetime()) * self.speed_in(game);
        self.age < self.lifetime()
    }
}
