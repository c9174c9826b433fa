use std::time::Duration;

use super::rules::{Event, Game};

/// An event that is still shown.
pub struct VisualEffect {
    pub event: Event,
    age: Duration,
}

impl VisualEffect {
    /// The most labels of kills at a time. More would hide the enemies.
    const MOST_LABELS: usize = 3;
    /// Kills within so many cells of a label are added to it.
    const LABEL_REACH: f32 = 2.0;

    /// Adds an event that has just happened to the `effects` that are shown.
    pub fn add(effects: &mut Vec<Self>, event: Event) {
        match event {
            Event::Killed { at, coins } => {
                let labels = effects.iter_mut().filter_map(|effect| match &mut effect.event {
                    Event::Killed { at: place, coins } => Some((place.squared_distance(at), coins)),
                    _ => None,
                });
                let labels: Vec<_> = labels.collect();
                let is_full = labels.len() >= Self::MOST_LABELS;
                if let Some((distance, sum)) = labels.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
                    && (is_full || distance.sqrt() <= Self::LABEL_REACH)
                {
                    *sum = sum.saturating_add(coins);
                    return;
                }
            }
            Event::Escaped { lives } => {
                for effect in effects.iter_mut() {
                    if let Event::Escaped { lives: sum } = &mut effect.event {
                        *sum = sum.saturating_add(lives);
                        return;
                    }
                }
            }
            _ => effects.retain(|effect| !effect.is_outdated_by(event)),
        }
        effects.push(Self { event, age: Duration::ZERO });
    }

    /// How much of its time is over, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.div_duration_f32(self.lifetime())
    }

    /// A tower shows one beam, however many updates a frame holds, and the board announces one wave.
    fn is_outdated_by(&self, newer: Event) -> bool {
        match (self.event, newer) {
            (Event::Struck { tower, .. }, Event::Struck { tower: other, .. }) => tower == other,
            (Event::WaveSent(_), Event::WaveSent(_)) | (Event::Rewarded(_), Event::Rewarded(_)) => true,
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
            Event::Rewarded(_) => 2200,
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
