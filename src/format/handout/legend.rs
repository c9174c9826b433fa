//! What a handout says below its map: the lens's scale, and what the pictures stand for.

use emath::{Align2, Rect, pos2, vec2};

use super::page::{FAINT_INK, Page, TEXT_SIZE};
use crate::analysis::{Heat, Lens, round_step};
use crate::art::annotations::{CONTESTED, Figure, LetterStyle, Sheet};
use crate::art::{Art, HeatScale, Overlay, Picture, Sprite};
use crate::base::text::{self, grouped};
use crate::format::ExportOptions;
use crate::world::{Map, Wealth};

const ICON_SIDE: f32 = 30.0;
const SCALE_WIDTH: f32 = 340.0;
const MOST_PATCHES: i64 = 64;

/// One thing that a legend explains.
pub struct Entry<'a> {
    pub name: &'a str,
    /// Its picture, and the mark that stands for it on the map if that is another.
    pub pictures: Vec<Picture>,
    yields: Option<Wealth>,
}

impl Entry<'_> {
    /// "+2 Food, -1 Gold", or nothing for what is no part of a tile.
    pub fn yields_in_words(&self, map: &Map) -> String {
        let Some(yields) = self.yields else { return String::new() };
        let kinds =
            map.rules().wealth_kinds().iter().enumerate().filter(|&(kind, _)| yields.amount(kind) != 0);
        let parts = Vec::from_iter(
            kinds.map(|(kind, wealth)| format!("{:+} {}", yields.amount(kind), wealth.name())),
        );
        if parts.is_empty() { "No yield".to_owned() } else { parts.join(", ") }
    }
}

/// Adds the parts that `options` call for.
pub fn add(
    page: &mut Page,
    map: &Map,
    art: &Art,
    overlay: &Overlay,
    options: &ExportOptions,
    has_ties: bool,
) {
    if let Some(heat) = &overlay.heat {
        add_scale(page, heat, &heat.lens().title(map.rules(), options.radius));
    }
    let side = (ICON_SIDE * page.unit()) as usize;
    let swatch = |name: &'static str, picture| Entry { name, pictures: vec![picture], yields: None };
    // A lens hides the art, so its pictures would explain nothing.
    let mut entries = match &overlay.heat {
        None if options.extras.legend => entries(map, art, page.whole.scale, side),
        Some(heat) if heat.lens() == Lens::Sites => {
            let [red, green, blue] = HeatScale::new(0, 0).colour(None);
            vec![swatch("Impassable", Picture::filled(side, side, [red, green, blue, 255]))]
        }
        _ => Vec::new(),
    };
    if has_ties {
        let (mut tie, land) = (Picture::clear(side, side), [96, 128, 72, 255]);
        for (inset, pixel) in [(0, land), (side / 8, CONTESTED), (side / 5, land)] {
            tie.lay(
                &Picture::filled(side - 2 * inset, side - 2 * inset, pixel),
                inset as isize,
                inset as isize,
            );
        }
        entries.push(swatch("Contested", tie));
    }
    add_entries(page, map, entries);
}

/// Each terrain and resource that is on `map`, for tiles of `scale` pixels, with pictures `side` pixels wide.
pub fn entries<'a>(map: &'a Map, art: &Art, scale: f64, side: usize) -> Vec<Entry<'a>> {
    let rules = map.rules();
    let (mut has_terrain, mut has_resource) =
        (vec![false; rules.terrains().len()], vec![false; rules.resources().len()]);
    for (_, tile) in map.tiles() {
        has_terrain[tile.terrain().index()] = true;
        for id in tile.resources() {
            has_resource[id.index()] = true;
        }
    }
    let entry = |name, yields, sprites: Vec<Sprite>| Entry {
        name,
        pictures: sprites.into_iter().map(|sprite| art.render(sprite, side)).collect(),
        yields: Some(yields),
    };
    let terrains = rules.terrain_ids().filter(|id| has_terrain[id.index()]);
    let terrains = terrains
        .map(|id| entry(rules.terrain(id).name(), rules.terrain(id).yields(), vec![Sprite::Terrain(id, 0)]));
    let resources = rules.resource_ids().filter(|id| has_resource[id.index()]).map(|id| {
        let sprites = [Sprite::Resource(id)].into_iter().chain(Sprite::mark(id, scale)).collect();
        entry(rules.resource(id).name(), rules.resource(id).yields(), sprites)
    });
    terrains.chain(resources).collect()
}

/// Sets `entries` in columns, each with its yields below its name.
fn add_entries(page: &mut Page, map: &Map, entries: Vec<Entry<'_>>) {
    let (unit, span) = (page.unit(), page.text_span());
    let (side, size) = ((ICON_SIDE * unit).floor(), TEXT_SIZE * unit);
    let words = |entry: &Entry<'_>| {
        [entry.name, &entry.yields_in_words(map)].map(|words| text::shortened(words, 44).into_owned())
    };
    let inset = |entry: &Entry<'_>| entry.pictures.len() as f32 * (side + 3.0 * unit) + 4.0 * unit;
    let width = |entry: &Entry<'_>| {
        let [name, yields] = words(entry);
        inset(entry) + page.measure(&name, size).x.max(page.measure(&yields, 0.8 * size).x) + 14.0 * unit
    };
    let columns = ((span.span() / entries.iter().map(width).fold(1.0, f32::max)) as usize).max(1);
    page.bottom += if entries.is_empty() { 0.0 } else { 8.0 * unit };
    for (place, entry) in entries.into_iter().enumerate() {
        if place % columns == 0 {
            page.bottom += side + 10.0 * unit;
        }
        let corner =
            pos2(span.min + (place % columns) as f32 * span.span() / columns as f32, page.bottom - side);
        let ([name, yields], middle) = (words(&entry), corner + vec2(inset(&entry), side / 2.0));
        if yields.is_empty() {
            page.write(&name, Align2::LEFT_CENTER, middle, size);
        } else {
            page.write(&name, Align2::LEFT_BOTTOM, middle + vec2(0.0, unit), size);
            page.write_in(
                LetterStyle::plain(FAINT_INK),
                &yields,
                Align2::LEFT_TOP,
                middle + vec2(0.0, unit),
                0.8 * size,
            );
        }
        let pictures = entry.pictures.into_iter().enumerate();
        page.icons.extend(
            pictures.map(|(at, picture)| (corner + vec2(at as f32 * (side + 3.0 * unit), 0.0), picture)),
        );
    }
}

fn add_scale(page: &mut Page, heat: &Heat, title: &str) {
    let (unit, (least, most)) = (page.unit(), heat.range());
    let size = TEXT_SIZE * unit;
    let heading =
        page.write(title, Align2::LEFT_TOP, pos2(page.text_span().min, page.bottom + 10.0 * unit), size);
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
