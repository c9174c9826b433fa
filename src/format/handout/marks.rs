//! The coordinates and the sites of a handout.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::page::{INK, Page, TEXT_SIZE};
use crate::analysis::{Sites, round_step};
use crate::art::annotations::{Figure, Sheet};
use crate::grid::{Position, Size};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Numbers the rows and columns along the left and the top, as closely as is readable.
pub fn add_coordinates(page: &mut Page, size: Size) {
    let (unit, map) = (page.unit(), page.map_rect);
    let text_size = TEXT_SIZE * unit * 0.85;
    let longest = size.rows.max(size.columns);
    let room = page.measure(&longest.to_string(), text_size).x + 16.0 * unit;
    let step = round_step(0..=longest as i64, ((longest * page.tile_size) as f32 / room).max(2.0) as i64 + 1)
        as usize;
    let numbers = |count: usize| (step..=count).step_by(step).chain((step > count).then_some(1));
    let tick = |page: &mut Page, rect| {
        page.figures.push(Figure::Plate { rect, radius: 0.0, colour: [INK[0], INK[1], INK[2], 255] });
    };
    for row in numbers(size.rows) {
        let at = pos2(map.left(), page.tile_rect(Position::new(row - 1, 0)).center().y);
        tick(page, Align2::RIGHT_CENTER.anchor_size(at, vec2(4.0, 1.0) * unit));
        page.write(&row.to_string(), Align2::RIGHT_CENTER, at - vec2(6.0 * unit, 0.0), text_size);
    }
    for column in numbers(size.columns) {
        let at = pos2(page.tile_rect(Position::new(0, column - 1)).center().x, map.top());
        tick(page, Align2::CENTER_BOTTOM.anchor_size(at, vec2(1.0, 4.0) * unit));
        page.write(&column.to_string(), Align2::CENTER_BOTTOM, at - vec2(0.0, 5.0 * unit), text_size);
    }
}

/// Outlines the square of each site, with its rank in the corner.
pub fn add_sites(page: &mut Page, sites: &Sites) {
    let unit = page.unit();
    for (rank, &site) in (1_usize..).zip(sites.list()) {
        let square = page.area_rect(sites.square(site));
        for (width, colour) in [(2.5 * unit, BLACK), (1.25 * unit, WHITE)] {
            let corners =
                [square.left_top(), square.right_top(), square.right_bottom(), square.left_bottom()];
            let sides =
                (0..4).map(|side| Rect::from_two_pos(corners[side], corners[(side + 1) % 4]).expand(width));
            page.figures.extend(sides.map(|rect| Figure::Plate { rect, radius: 0.0, colour }));
        }
        let (rank, size) = (rank.to_string(), TEXT_SIZE * unit);
        let rect = Rect::from_min_size(square.min, page.measure(&rank, size) + Vec2::X * 8.0 * unit);
        page.figures.push(Figure::Plate { rect, radius: 0.0, colour: WHITE });
        page.write(&rank, Align2::CENTER_CENTER, rect.center(), size);
    }
}
