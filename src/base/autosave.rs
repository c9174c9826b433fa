use std::time::Duration;

/// Says when to save: a pause after the first unsaved change. Later changes do not put it off.
///
/// It reads no clock. Each `now` is the time since any one moment, such as the program's start.
#[derive(Clone, Copy, Debug)]
pub struct AutosaveTimer {
    pause: Duration,
    due: Option<Duration>,
}

impl AutosaveTimer {
    /// A timer that is not running.
    pub const fn new(pause: Duration) -> Self {
        Self { pause, due: None }
    }

    /// Call regularly. Returns true when it is time to save, and then waits for unsaved changes again.
    pub fn tick(&mut self, now: Duration, is_unsaved: bool) -> bool {
        self.due = is_unsaved.then(|| self.due.unwrap_or(now + self.pause));
        self.due.take_if(|due| *due <= now).is_some()
    }

    /// How long until the next [`Self::tick`] is needed, if a save is waiting.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        self.due.map(|due| due.saturating_sub(now))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_save_is_due_a_pause_after_the_first_unsaved_change() {
        let mut timer = AutosaveTimer::new(2 * SECOND);
        let due = [0, 1, 2, 3, 4, 5, 6].map(|seconds| timer.tick(seconds * SECOND, seconds > 0));
        assert_eq!(due, [false, false, false, true, false, false, true]);
    }

    #[test]
    fn saving_in_another_way_stops_the_timer() {
        let mut timer = AutosaveTimer::new(2 * SECOND);
        timer.tick(Duration::ZERO, true);
        assert_eq!(timer.time_left(SECOND), Some(SECOND));
        assert!(!timer.tick(5 * SECOND, false));
        assert_eq!(timer.time_left(5 * SECOND), None);
    }
}
