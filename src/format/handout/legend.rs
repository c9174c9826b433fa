//! What a handout says below its map: the lens's scale, and what the pictures stand for.

use emath::{Align2, Rect, pos2, vec2};

use super::page::{MARGIN, Page, TEXT_SIZE};
use crate::analysis::{Heat, Lens, round_step};
use crate::art::annotations::{CONTESTED, Figure, Sheet};
use crate::art::{Art, HeatScale, Overlay, Picture, Sprite};
use crate::base::text::{self, grouped};
use crate::format::ExportOptions;
use crate::world::Map;

const ICON_SIDE: f32 = 24.0;
const SCALE_WIDTH: f32 = 340.0;
const MOST_PATCHES: i64 = 64;

/// Adds the parts that `options` call for.
pub fn add(
    page: &mut Page,
    map: &Map,
    art: &Art,
    overlay: &Overlay,
    options: &ExportOptions,
    has_territory: bool,
) {
    if let Some(heat) = &overlay.heat {
        add_scale(page, heat, &heat.lens().title(map.rules(), options.radius));
    }
    if !options.extras.legend {
        return;
    }
    let side = (ICON_SIDE * page.unit()) as usize;
    let swatch = |[red, green, blue]: [u8; 3]| Picture::filled(side, side, [red, green, blue, 255]);
    // A lens hides the art, so its pictures would explain nothing.
    let mut entries = match &overlay.heat {
        None => pictures_in_use(map, art, page.tile_size, side),
        Some(heat) if heat.lens() == Lens::Sites => {
            vec![("Impassable", swatch(HeatScale::new(0, 0).colour(None)))]
        }
        Some(_) => Vec::new(),
    };
    if has_territory {
        let mut tie = swatch([96, 128, 72]);
        tie.lay(&Picture::filled(side, side, CONTESTED), 0, 0);
        entries.push(("Contested", tie));
    }
    add_entries(page, entries);
}

/// Each terrain and resource that is on `map`, as tiles of `tile_size` show it.
fn pictures_in_use<'a>(map: &'a Map, art: &Art, tile_size: usize, side: usize) -> Vec<(&'a str, Picture)> {
    let rules = map.rules();
    let (mut has_terrain, mut has_resource) =
        (vec![false; rules.terrains().len()], vec![false; rules.resources().len()]);
    for (_, tile) in map.tiles() {
        has_terrain[tile.terrain().index()] = true;
        for id in tile.resources() {
            has_resource[id.index()] = true;
        }
    }
    let terrains = rules.terrain_ids().filter(|id| has_terrain[id.index()]);
    let terrains = terrains.map(|id| (rules.terrain(id).name(), Sprite::Terrain(id, 0)));
    let resources = rules.resource_ids().filter(|id| has_resource[id.index()]);
    let resources =
        resources.map(|id| (rules.resource(id).name(), Sprite::of_resource(id, tile_size as f64)));
    terrains.chain(resources).map(|(name, sprite)| (name, art.render(sprite, side))).collect()
}

/// Sets `entries` in lines, like words.
fn add_entries(page: &mut Page, entries: Vec<(&str, Picture)>) {
    let (unit, right) = (page.unit(), page.size().x - MARGIN * page.unit());
    let (side, size, mut x) = (ICON_SIDE * unit, TEXT_SIZE * unit, f32::INFINITY);
    for (name, icon) in entries {
        let name = text::shortened(name, 40);
        if x + side + 6.0 * unit + page.measure(&name, size).x > right {
            x = MARGIN * unit;
            page.bottom += side + 10.0 * unit;
        }
        page.icons.push((pos2(x, page.bottom - side), icon));
        let place = pos2(x + side + 6.0 * unit, page.bottom - side / 2.0);
        x = page.write(&name, Align2::LEFT_CENTER, place, size).right() + 18.0 * unit;
    }
}

fn add_scale(page: &mut Page, heat: &Heat, title: &str) {
    let (unit, (least, most)) = (page.unit(), heat.range());
    let size = TEXT_SIZE * unit;
    let heading = page.write(title, Align2::LEFT_TOP, pos2(MARGIN * unit, page.bottom + 10.0 * unit), size);
    let bar =
        Rect::from_min_size(heading.left_bottom() + vec2(0.0, 4.0 * unit), vec2(SCALE_WIDTH, 14.0) * unit);
    let values = most - least + 1;
    let patches = values.min(MOST_PATCHES);
    let edge = |patch: i64| bar.left() + bar.width() * patch as f32 / patches as f32;
    for patch in 0..patches {
        let [red, green, blue] =
            HeatScale::new(least, most).colour(least + values * (2 * patch + 1) / (2 * patches));
        let rect = Rect::from_x_y_ranges(edge(patch)..=edge(patch + 1), bar.y_range());
        page.figures.push(Figure::Plate { rect, radius: 0.0, colour: [red, green, blue, 255] });
    }
    let step = round_step(least..=most, 6);
    let round = (least.div_euclid(step)..=most.div_euclid(step)).map(|multiple| multiple * step);
    let mut taken: Vec<Rect> = Vec::new();
    for value in [least, most].into_iter().chain(round).filter(|value| (least..=most).contains(value)) {
        let x = bar.left() + bar.width() * (((value - least) as f64 + 0.5) / values as f64) as f32;
        let (number, place) = (grouped(value), pos2(x, bar.bottom() + 2.0 * unit));
        let rect = Align2::CENTER_TOP.anchor_size(place, page.measure(&number, size));
        if !taken.iter().any(|other| other.intersects(rect.expand(3.0 * unit))) {
            page.bottom = page.write(&number, Align2::CENTER_TOP, place, size).bottom();
            taken.push(rect);
        }
    }
}
