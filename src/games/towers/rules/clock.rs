use std::time::Duration;

/// How fast the clock runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Normal = 1,
    Double = 2,
    Quadruple = 4,
}

impl Speed {
    /// From slowest to fastest.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Double, Self::Quadruple];

    /// The seconds of play in a real second.
    pub fn factor(self) -> u32 {
        self as u32
    }
}

/// Cuts real time into equal updates, so that the frame rate has no say in the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub speed: Speed,
    pub paused: bool,
    step: Duration,
    unspent: Duration,
}

impl Clock {
    /// After a longer stall, such as the computer's sleep, the game goes on from where the player saw it.
    const LONGEST_FRAME: Duration = Duration::from_secs(1);

    /// A running clock. `updates_per_second` is at least 1.
    pub fn new(updates_per_second: u32) -> Self {
        let step = Duration::from_secs(1) / updates_per_second;
        Self { speed: Speed::default(), paused: false, step, unspent: Duration::ZERO }
    }

    /// Counts `elapsed` real time towards the next updates.
    pub fn wind(&mut self, elapsed: Duration) {
        if !self.paused {
            self.unspent += elapsed.min(Self::LONGEST_FRAME) * self.speed.factor();
        }
    }

    /// Spends the time of one update, if there is that much.
    pub fn take_update(&mut self) -> bool {
        self.unspent.checked_sub(self.step).inspect(|&left| self.unspent = left).is_some()
    }

    /// How much of the wait for the next update is over, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.unspent.div_duration_f32(self.step).min(1.0)
    }
}
