use std::f32::consts::{PI, TAU};

/// The way something faces, in radians clockwise from east, and how it turned in the last update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bearing {
    angle: f32,
    turned: f32,
}

impl Bearing {
    /// At rest at `angle`.
    pub fn new(angle: f32) -> Self {
        Self { angle, turned: 0.0 }
    }

    /// Turns the short way round, by at most `degrees`, and tells whether that was enough.
    pub fn turn_to(&mut self, wanted: f32, degrees: f32) -> bool {
        let gap = (wanted - self.angle + PI).rem_euclid(TAU) - PI;
        self.turned = gap.clamp(-degrees.to_radians(), degrees.to_radians());
        self.angle = (self.angle + self.turned).rem_euclid(TAU);
        (gap - self.turned).abs() < 1e-4
    }

    /// Spends an update without turning.
    pub fn rest(&mut self) {
        self.turned = 0.0;
    }

    /// The angle `blend` of the way through the last update.
    pub fn angle(self, blend: f32) -> f32 {
        self.angle - self.turned * (1.0 - blend)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_turns_the_short_way_and_no_faster_than_allowed() {
        let mut bearing = Bearing::new(40_f32.to_radians());
        let aimed = [(); 3].map(|()| bearing.turn_to(310_f32.to_radians(), 30.0));
        assert_eq!(aimed, [false, false, true]);
        assert_eq!(
            [0.0, 0.5, 1.0].map(|blend| bearing.angle(blend).to_degrees().round()),
            [340.0, 325.0, 310.0]
        );
    }
}
