use emath::Rect;

use super::{Sheet, player_colour};
use crate::analysis::starts::{Claim, Territory};
use crate::art::colour::{self, Pixel};
use crate::grid::{Area, Direction, Position};

/// What lies over contested ground.
pub const CONTESTED: Pixel = colour::translucent(colour::WHITE, 150);

const EDGE: Pixel = colour::translucent(colour::BLACK, 170);
const WASH_ALPHA: u8 = 46;

/// Smaller tiles are drawn in blocks of this many points, so that the cost follows the sheet and not the map.
const SMALLEST_BLOCK: f32 = 3.0;

/// Has `fill` draw the washes and borders of `territory` within `visible`.
pub fn draw_territory(
    territory: &Territory,
    visible: Area,
    sheet: &impl Sheet,
    mut fill: impl FnMut(Rect, Pixel),
) {
    let (size, unit) = (territory.0.size(), sheet.unit());
    let tile_side = sheet.area_rect(size.area()).width() / size.columns as f32;
    let step = (SMALLEST_BLOCK * unit / tile_side).ceil().max(1.0) as usize;
    let width = (tile_side * step as f32 * 0.3).clamp(1.5 * unit, 4.0 * unit);
    let visible = visible.intersection(size.area());
    let blocks = |tiles: std::ops::Range<usize>| (tiles.start / step * step..tiles.end).step_by(step);
    let columns = Vec::from_iter(blocks(visible.columns()));
    for row in blocks(visible.rows()) {
        let claim = |column: usize| territory.claim(Position::new(row, column));
        let rect_of = |first: usize, last: usize| {
            sheet.area_rect(Area::from_ranges(row..row + step, first..last + step).intersection(size.area()))
        };
        for run in columns.chunk_by(|&a, &b| claim(a) == claim(b)) {
            let rect = rect_of(run[0], run[run.len() - 1]);
            let owner = match claim(run[0]) {
                Claim::Nobody => continue,
                Claim::Contested => {
                    fill(rect, CONTESTED);
                    continue;
                }
                Claim::Player(owner) => owner,
            };
            let tint = player_colour(owner.into());
            fill(rect, colour::translucent(tint, WASH_ALPHA));
            for (&column, direction) in run.iter().flat_map(|column| Direction::ALL.map(|way| (column, way)))
            {
                let (down, across) = direction.offset();
                let beyond =
                    size.shift(Position::new(row, column), (down * step as isize, across * step as isize));
                if beyond.map(|beyond| territory.claim(beyond)) != Some(Claim::Player(owner)) {
                    let block = rect_of(column, column);
                    fill(strip(block, direction, width), colour::opaque(tint));
                    fill(strip(block, direction, width / 4.0), EDGE);
                }
            }
        }
    }
}

/// The part of `rect` within `width` of one side.
fn strip(rect: Rect, side: Direction, width: f32) -> Rect {
    match side {
        Direction::North => rect.with_max_y(rect.top() + width),
        Direction::East => rect.with_min_x(rect.right() - width),
        Direction::South => rect.with_min_y(rect.bottom() - width),
        Direction::West => rect.with_max_x(rect.left() + width),
    }
}
