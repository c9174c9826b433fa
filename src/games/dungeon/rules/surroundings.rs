//! How the land around a tile shapes the dungeon below it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Settings;
use crate::base::text::{counted, listed};
use crate::base::{Checker, RonPath};
use crate::grid::Size;
use crate::world::{Resource, Site, Terrain, Tile};

/// The `site` part of `config/dungeon.ron`, which explains each figure.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "SiteFigures", deny_unknown_fields)]
pub(super) struct SiteConfig {
    radius: usize,
    smallest: Size,
    largest: Size,
    terrains: BTreeMap<String, Rock>,
    other_water: Rock,
    other_impassable: Rock,
    other_terrain: Rock,
    wrapping_water: usize,
    treasure: Bounds,
    resources: BTreeMap<String, usize>,
    other_resource: usize,
    otyughs: Bounds,
}

/// What lies under a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rock {
    depth: usize,
    loops: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bounds {
    least: usize,
    most: usize,
}

impl Bounds {
    fn raised_by(self, more: usize) -> usize {
        (self.least + more).min(self.most)
    }
}

impl SiteConfig {
    /// Holds the figures to dungeons that are playable, and quick enough to dig for a menu.
    pub fn check(&self, check: &mut Checker<'_>) {
        let at = |key: &str| RonPath::from("site").join(key);
        check.within(at("radius"), "radius", self.radius, 0..=Site::REACH);
        check.ranges(&[
            ("smallest.* largest.*", 5.0..=40.0),
            ("depth resources.* other_resource wrapping_water", 0.0..=100.0),
            ("loops", 0.0..=30.0),
        ]);
        for (key, bounds, allowed) in
            [("treasure", self.treasure, 0..=100), ("otyughs", self.otyughs, 1..=40)]
        {
            check.span(
                key,
                [(at(key).join("least"), bounds.least), (at(key).join("most"), bounds.most)],
                allowed,
            );
        }
    }

    fn rock_under(&self, terrain: &Terrain) -> Rock {
        match terrain.names().look_up(&self.terrains) {
            Some(&rock) => rock,
            None if terrain.is_water() => self.other_water,
            None if terrain.is_passable() => self.other_terrain,
            None => self.other_impassable,
        }
    }

    fn treasure_from(&self, resource: &Resource) -> usize {
        let fallback = if resource.is_danger() { 0 } else { self.other_resource };
        resource.names().look_up(&self.resources).copied().unwrap_or(fallback)
    }
}

/// One way in which a site shapes its dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Influence {
    /// What is on the map, such as `Hills ×12 and Desert ×13`.
    pub cause: String,
    /// What follows underground, such as `8 × 11 places with 3 loops`.
    pub effect: String,
}

/// A count of the terrains and resources around a site, the commonest first.
pub(super) struct Surroundings<'a> {
    figures: &'a SiteConfig,
    tiles: usize,
    terrains: Vec<(&'a Terrain, usize)>,
    resources: Vec<(&'a Resource, usize)>,
}

impl<'a> Surroundings<'a> {
    pub fn new(site: &'a Site, figures: &'a SiteConfig) -> Self {
        let rules = site.rules();
        let tiles: Vec<Tile> = site.tiles_within(figures.radius).collect();
        let terrains = tally(tiles.iter().map(|tile| tile.terrain()));
        let resources = tally(tiles.iter().flat_map(|tile| tile.resources()));
        Self {
            figures,
            tiles: tiles.len(),
            terrains: terrains.map(|(id, count)| (rules.terrain(id), count)).collect(),
            resources: resources.map(|(id, count)| (rules.resource(id), count)).collect(),
        }
    }

    /// The settings that the land asks for.
    pub fn settings(&self) -> Settings {
        let figures = self.figures;
        let depth = self.mean(|terrain| figures.rock_under(terrain).depth);
        let side = |least: usize, most: usize| (least * (100 - depth) + most * depth + 50) / 100;
        let rows = side(figures.smallest.rows, figures.largest.rows);
        let columns = side(figures.smallest.columns, figures.largest.columns);
        let riches = self.resources.iter().map(|&(resource, count)| figures.treasure_from(resource) * count);
        let dangers = self.resources.iter().filter(|(resource, _)| resource.is_danger());
        Settings {
            rows,
            columns,
            interconnectivity: self.mean(|terrain| figures.rock_under(terrain).loops * rows * columns) / 100,
            wrapping: self.water() >= figures.wrapping_water,
            treasure: figures.treasure.raised_by(riches.sum()),
            otyughs: figures.otyughs.raised_by(dangers.map(|(_, count)| count).sum()),
        }
    }

    /// How the land led to `settings`.
    pub fn influences(&self, settings: Settings) -> Vec<Influence> {
        let terrains = self.terrains.iter().map(|&(terrain, count)| (terrain.name(), count));
        let loops = counted(settings.interconnectivity, "loop");
        let riches = self.named(|resource| self.figures.treasure_from(resource) > 0);
        let all = [
            Some((enumerated(terrains, "No land"), format!("{} places with {loops}", settings.size()))),
            settings.wrapping.then(|| (format!("{}% water", self.water()), "edges that wrap".to_owned())),
            Some((
                enumerated(riches, "No riches"),
                format!("treasure in {}% of the caves", settings.treasure),
            )),
            Some((
                enumerated(self.named(Resource::is_danger), "Clean land"),
                counted(settings.otyughs, "Otyugh"),
            )),
        ];
        all.into_iter().flatten().map(|(cause, effect)| Influence { cause, effect }).collect()
    }

    /// The percentage of the tiles that are water.
    fn water(&self) -> usize {
        self.mean(|terrain| if terrain.is_water() { 100 } else { 0 })
    }

    fn mean(&self, figure: impl Fn(&Terrain) -> usize) -> usize {
        self.terrains.iter().map(|&(terrain, count)| figure(terrain) * count).sum::<usize>() / self.tiles
    }

    fn named(&self, wanted: impl Fn(&Resource) -> bool) -> impl Iterator<Item = (&str, usize)> {
        let found = self.resources.iter().filter(move |(resource, _)| wanted(resource));
        found.map(|&(resource, count)| (resource.name(), count))
    }
}

/// Each distinct item and how often it comes, the commonest first.
fn tally<T: Ord>(items: impl Iterator<Item = T>) -> impl Iterator<Item = (T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts.into_iter()
}

/// `Hills ×12 and Desert ×3`, or `otherwise` if there is nothing to list.
fn enumerated<'a>(counts: impl Iterator<Item = (&'a str, usize)>, otherwise: &str) -> String {
    let list = listed(counts.map(|(name, count)| format!("{name} ×{count}")), "and");
    if list.is_empty() { otherwise.to_owned() } else { list }
}
