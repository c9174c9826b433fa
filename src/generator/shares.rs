//! Meeting a share exactly, by ranking the tiles and not by guessing a threshold.

use super::Symmetry;
use crate::grid::{Grid, Position, Size};

/// Marks the tiles of highest score and their twins, `wanted` in all to within one tile, or two in a map of quarters.
///
/// `score` is asked about the originals in reading order. A tile without a score is never marked.
pub fn best(
    size: Size,
    symmetry: Symmetry,
    mut wanted: f64,
    mut score: impl FnMut(Position) -> Option<f32>,
) -> Grid<bool> {
    let mut ranks = Vec::new();
    symmetry.originals(size).for_each(|at| ranks.extend(score(at).map(|score| rank(score, size.index(at)))));
    let most_each = symmetry.copies() as f64;
    let tiles_of = |rank: u64| {
        let position = size.position(index(rank));
        most_each / (1 + symmetry.twins(size, position).filter(|&twin| twin == position).count()) as f64
    };

    let mut marked = Grid::filled(size, false);
    let mut left = ranks.as_mut_slice();
    // Tiles on an axis have no twin, so a round may fall short and leave some for the next.
    while wanted >= most_each && !left.is_empty() {
        let count = ((wanted / most_each) as usize).min(left.len());
        left.select_nth_unstable(count - 1);
        let (taken, rest) = left.split_at_mut(count);
        for &rank in taken.iter() {
            marked.cells_mut()[index(rank)] = true;
            wanted -= tiles_of(rank);
        }
        left = rest;
    }
    let fits = |tiles: f64| left.iter().copied().filter(|&rank| tiles_of(rank) == tiles).min();
    let last = match wanted {
        2.0.. => fits(4.0).or_else(|| fits(2.0)),
        1.5.. => fits(2.0).or_else(|| fits(1.0)),
        1.0.. => fits(1.0).or_else(|| fits(2.0)),
        0.5.. => fits(1.0),
        _ => None,
    };
    if let Some(rank) = last {
        marked.cells_mut()[index(rank)] = true;
    }
    symmetry.complete(&mut marked);
    marked
}

/// A number that sorts the highest score first, and equal scores in reading order.
fn rank(score: f32, index: usize) -> u64 {
    let bits = score.to_bits();
    let descending = if score.is_sign_negative() { bits } else { !bits & (u32::MAX >> 1) };
    u64::from(descending) << 32 | index as u64
}

fn index(rank: u64) -> usize {
    rank as u32 as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_scores_are_taken_whatever_their_sign() {
        let scores = [Some(-3.0), Some(0.5), None, Some(-0.25), Some(7.0), Some(-1.0)];
        let marked = best(Size::new(1, 6), Symmetry::None, 3.0, |at| scores[at.column]);
        assert_eq!(marked.cells(), [false, true, false, true, true, false]);
    }

    #[test]
    fn the_tile_on_the_axis_makes_up_an_odd_number() {
        let marked = best(Size::new(1, 5), Symmetry::LeftRight, 3.0, |at| Some(-(at.column as f32)));
        assert_eq!(marked.cells(), [true, false, true, false, true]);
    }
}
