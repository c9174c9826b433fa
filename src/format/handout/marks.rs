//! The coordinates and the sites of a handout.

use emath::{Align2, Vec2, pos2, vec2};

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
    let pitch = page.projection.topology().tiling().layout().pitch();
    let length = longest as f32 * (pitch.x.min(pitch.y) * page.whole.scale) as f32;
    let step = round_step(0..=longest as i64, (length / room).max(2.0) as i64 + 1) as usize;
    let numbers = |count: usize| (step..=count).step_by(step).chain((step > count).then_some(1));
    let tick = |page: &mut Page, rect| {
        page.figures.push(Figure::Plate { rect, radius: 0.0, colour: [INK[0], INK[1], INK[2], 255] });
    };
    for row in numbers(size.rows) {
        let at = pos2(map.left(), page.projection.centre(Position::new(row - 1, 0)).y);
        tick(page, Align2::RIGHT_CENTER.anchor_size(at, vec2(4.0, 1.0) * unit));
        page.write(&row.to_string(), Align2::RIGHT_CENTER, at - vec2(6.0 * unit, 0.0), text_size);
    }
    for column in numbers(size.columns) {
        let at = pos2(page.projection.centre(Position::new(0, column - 1)).x, map.top());
        tick(page, Align2::CENTER_BOTTOM.anchor_size(at, vec2(1.0, 4.0) * unit));
        page.write(&column.to_string(), Align2::CENTER_BOTTOM, at - vec2(0.0, 5.0 * unit), text_size);
    }
}

/// Outlines the tiles of each site, with its rank at their top.
pub fn add_sites(page: &mut Page, sites: &Sites) {
    let unit = page.unit();
    for (rank, &site) in (1_usize..).zip(sites.list()) {
        let square = page.projection.surroundings_rect(site.position, sites.radius());
        let borders = page.projection.surroundings(site.position, sites.radius());
        for (width, colour) in [(5.0 * unit, BLACK), (2.5 * unit, WHITE)] {
            page.on_the_map.extend(borders.iter().map(|points| Figure::Loop {
                points: points.clone(),
                width,
                colour,
            }));
        }
        let (rank, size) = (rank.to_string(), TEXT_SIZE * unit);
        let rect = Align2::CENTER_TOP
            .anchor_size(square.center_top(), page.measure(&rank, size) + Vec2::X * 8.0 * unit);
        page.figures.push(Figure::Plate { rect, radius: 0.0, colour: WHITE });
        page.write(&rank, Align2::CENTER_CENTER, rect.center(), size);
    }
}
