use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::config::Blow;
use super::horde::Horde;
use super::{Event, Point};

/// A missile or a pulse in flight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    flight: Flight,
    blow: Blow,
    point: Point,
    last_point: Point,
    angle: f32,
    speed: f32,
    /// The distance that it may still fly.
    fuel: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Flight {
    Homing { target: u64, splash: f32 },
    Straight { struck: FxHashSet<u64> },
}

impl Shot {
    /// How near a pulse must pass to hit.
    const PULSE_RADIUS: f32 = 0.45;
    /// How far a missile looks for another target when its own is gone.
    const SEEKING_REACH: f32 = 2.5;
    const MISSILE_FUEL: f32 = 40.0;

    /// A missile that follows the enemy whose id is `target`.
    pub(super) fn missile(
        point: Point,
        angle: f32,
        speed: f32,
        blow: Blow,
        target: u64,
        splash: f32,
    ) -> Self {
        let flight = Flight::Homing { target, splash };
        Self { flight, blow, point, last_point: point, angle, speed, fuel: Self::MISSILE_FUEL }
    }

    /// A pulse that flies straight until its front is `reach` away.
    pub(super) fn pulse(point: Point, angle: f32, speed: f32, blow: Blow, reach: f32) -> Self {
        let flight = Flight::Straight { struck: FxHashSet::default() };
        Self { flight, blow, point, last_point: point, angle, speed, fuel: reach - Self::PULSE_RADIUS / 2.0 }
    }

    /// Whether it is a missile rather than a pulse.
    pub fn is_missile(&self) -> bool {
        matches!(self.flight, Flight::Homing { .. })
    }

    /// Where it is and its angle, `blend` of the way through the last update.
    pub fn pose(&self, blend: f32) -> (Point, f32) {
        (self.last_point.towards(self.point, blend), self.angle)
    }

    /// Flies for an update, and tells whether it flies on.
    pub(super) fn fly(&mut self, horde: &mut Horde, events: &mut Vec<Event>) -> bool {
        self.last_point = self.point;
        self.fuel -= self.speed;
        match &mut self.flight {
            Flight::Straight { struck } => {
                self.point = self.point + Point::along(self.angle) * self.speed;
                horde.blast(self.point, Self::PULSE_RADIUS, self.blow, |enemy| struck.insert(enemy.id));
                self.fuel > 0.0
            }
            &mut Flight::Homing { target, splash } => {
                let flies_on = self.home(target, splash, horde);
                if !flies_on {
                    events.push(Event::Exploded { at: self.point, radius: splash });
                }
                flies_on
            }
        }
    }

    fn home(&mut self, target: u64, splash: f32, horde: &mut Horde) -> bool {
        let own = horde.enemies.iter().position(|enemy| enemy.id == target && enemy.is_alive());
        let other = || horde.nearest(self.point, Self::SEEKING_REACH, self.blow.harm, &[]);
        let Some(prey) = own.or_else(other).map(|index| &horde.enemies[index]) else { return false };
        let (target, aim) = (prey.id, prey.point);
        if self.point.is_within(self.speed, aim) {
            self.point = aim;
            horde.blast(aim, splash, self.blow, |enemy| splash > 0.0 || enemy.id == target);
            return false;
        }
        self.flight = Flight::Homing { target, splash };
        self.angle = self.point.angle_to(aim);
        self.point = self.point + Point::along(self.angle) * self.speed;
        self.fuel > 0.0
    }
}
