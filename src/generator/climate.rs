use super::context::GeneratorContext;
use super::field::Field;
use super::frame::Frame;
use super::noise::Noise;
use super::point::{Point, ease, mix};
use super::settings::{Likes, Weather};
use crate::grid::{Grid, Position};

/// How many samples the radius of a landmass spans when the wind is followed.
const WIND_SAMPLES: f32 = 10.0;

/// How far the coast's influence reaches, in radii and at least in tiles.
const COAST: (f32, f32) = (0.09, 2.0);

/// What each tile is like, which decides the terrain and resources that belong there.
pub struct Climate {
    frame: Frame,
    /// The radius of an average landmass.
    pub radius: f32,
    height: Field,
    /// About 0 in the wettest places and 1 in the driest.
    dryness: Field,
    /// The part of each tile's surroundings that is land.
    land_nearby: Field,
}

impl Climate {
    /// Works out the weather over `land`.
    pub fn new(context: &mut GeneratorContext<'_>, land: &Grid<bool>, height: Field, radius: f32) -> Self {
        let (frame, weather) = (context.frame, &context.settings.weather);
        let coarse = frame.coarsened(radius / WIND_SAMPLES);
        let from_west = context.chance.happens(0.5);
        let parched = parched_air(coarse, radius, from_west, weather, |position| {
            let tile = frame.nearest(coarse.point(position));
            land[tile].then(|| height[tile])
        });
        let mut broad = parched.blurred(0.07 * radius);
        let drift = Noise::new(&mut context.chance, coarse, 0.6, 0.5).limited(3);
        broad.update(|_, point, parched| {
            let latitude = frame.latitude(point) + 0.17 * drift.at(point);
            let belt = 1.0 - ease((latitude - *weather.belt_latitude).abs() / *weather.belt_width);
            parched + *weather.belts * belt
        });

        let fine = frame.coarsened(coarse.spacing().min(2.0 * frame.tile));
        let mut dryness = Noise::new(&mut context.chance, fine, 0.8 * radius, 0.62).field(fine);
        dryness.update(|_, point, noise| broad.at(point) + *weather.whims * noise);
        let dryness = dryness.folded(context.recipe.symmetry, 1.0);

        let land_nearby = Field::from_fn(frame, |position, _| f32::from(land[position]));
        let land_nearby = land_nearby.blurred((COAST.0 * radius).max(COAST.1 * frame.tile));
        Self { frame, radius, height, dryness, land_nearby }
    }

    /// 0 in the lowlands, 1 on the highest crests, and down to -1 at sea.
    pub fn height(&self, position: Position) -> f32 {
        self.height[position]
    }

    /// 1 on an even shore, and 0 far inland or far out at sea.
    pub fn coast(&self, position: Position) -> f32 {
        1.0 - (2.0 * self.land_nearby[position] - 1.0).abs()
    }

    /// How well the tile suits whatever has `likes`, and whose patches are given by `patches`.
    pub fn appeal(&self, position: Position, likes: &Likes, patches: impl Fn(Point) -> f32) -> f32 {
        let point = self.frame.point(position);
        let dryness = if *likes.dryness == 0.0 { 0.0 } else { self.dryness.at(point) };
        let patch = if *likes.patches == 0.0 { 0.0 } else { patches(point) };
        *likes.height * self.height[position]
            + *likes.dryness * dryness
            + *likes.cold * self.frame.latitude(point)
            + *likes.coast * self.coast(position)
            + *likes.patches * patch
    }
}

/// How dry the wind is, from 0 to 1. It takes up water at sea, and loses it inland and over ranges.
///
/// `ground` gives the height of a sample that is land.
fn parched_air(
    frame: Frame,
    radius: f32,
    from_west: bool,
    weather: &Weather,
    ground: impl Fn(Position) -> Option<f32>,
) -> Field {
    let mut field = Field::level(frame, 0.0);
    let (columns, stride) = (frame.size.columns, frame.step.x / radius);
    for row in 0..frame.size.rows {
        let (mut inland, mut shadow) = (0.0_f32, 0.0_f32);
        // Round a world that wraps, the second lap starts with the air that the first brought.
        for travelled in (0..1 + usize::from(frame.wrap().x)).flat_map(|_| 0..columns) {
            let position = Position::new(row, if from_west { travelled } else { columns - 1 - travelled });
            let height = ground(position);
            let (towards, pace) = if height.is_some() { (1.0, 0.8) } else { (0.0, 3.0) };
            inland = mix(inland, towards, (pace * stride).min(1.0));
            shadow = (shadow - pace * stride).max(0.0);
            field[position] = *weather.interiors * inland + *weather.rain_shadows * shadow;
            shadow = shadow.max(height.unwrap_or(0.0).min(1.0));
        }
    }
    field
}
