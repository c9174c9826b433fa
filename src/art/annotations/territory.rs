use super::{Figure, player_colour};
use crate::analysis::starts::{Claim, Territory};
use crate::art::Projection;
use crate::art::colour::{self, Pixel};
use crate::art::regions::inset;

/// The border of contested ground.
pub const CONTESTED: Pixel = colour::opaque(colour::WHITE);

const EDGE: Pixel = colour::translucent([16, 20, 28], 150);

/// The borders of `territory`, each inside its own land. `unit` is the size of a point.
pub fn borders(territory: &Territory, projection: &Projection, unit: f32) -> Vec<Figure> {
    let claims =
        projection.tile_regions(|tile| Some(territory.claim(tile)).filter(|&claim| claim != Claim::Nobody));
    let widest = (projection.tile_side() * 0.16).clamp(1.5 * unit, 3.5 * unit);
    let (mut edges, mut lines) = (Vec::new(), Vec::new());
    for (claim, border) in claims.borders() {
        let (width, colour) = match claim {
            Claim::Player(owner) => (widest, colour::opaque(player_colour(owner.into()))),
            _ => (widest / 2.0, CONTESTED),
        };
        let points = inset(&border, width / 2.0);
        edges.push(Figure::Loop { points: points.clone(), width: width + 1.2 * unit, colour: EDGE });
        lines.push(Figure::Loop { points, width, colour });
    }
    edges.extend(lines);
    edges
}
