use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::analysis::statistics::spread::Extreme;
use crate::grid::Mask;

/// Statistics of whole maps, rectangles and matches, each with the tiles it should have counted.
fn cases() -> impl Iterator<Item = (Map, Vec<Position>, Statistics)> {
    maps().chain(maps_on_every_grid()).flat_map(|(map, mut chance)| {
        let progress = Progress::default();
        let of_area = |area: Area| {
            let inside = map.size().positions().filter(|&at| area.contains(at)).collect();
            (inside, Matches::from(Mask::of_area(map.size(), area)))
        };
        let of_query = |text| (listed(&search(&map, text)), search(&map, text));
        [
            of_area(map.size().area()),
            of_area(any_area(&map, &mut chance)),
            of_query("resources != 1"),
            of_query("not all"),
        ]
        .map(|(tiles, among)| (map.clone(), tiles, Statistics::of(&map, &among, &progress).unwrap()))
    })
}

#[test]
fn tiles_are_counted_by_terrain_resource_and_kind() {
    for (map, positions, found) in cases() {
        let tiles: Vec<_> = positions.iter().map(|&at| map[at]).collect();
        let terrains =
            map.rules().terrain_ids().map(|id| tiles.iter().filter(|tile| tile.terrain() == id).count());
        let resources = map.rules().resource_ids().map(|id| tiles.iter().filter(|tile| tile.has(id)).count());
        assert_eq!((found.tiles, found.kinds), (tiles.len(), tiles.iter().collect::<HashSet<_>>().len()));
        assert_eq!((found.terrains, found.resources), (terrains.collect(), resources.collect()));
    }
}

#[test]
fn wealth_is_summed_and_its_first_extremes_found() {
    for (map, positions, found) in cases() {
        let kinds = found.wealth.into_iter().enumerate().map(|(kind, spread)| (Key::Wealth(kind), spread));
        for (key, spread) in kinds.chain([(Key::Total, found.total)]) {
            assert_eq!(spread.is_none(), positions.is_empty());
            let Some(spread) = spread else { continue };
            let tiles: Vec<_> = positions
                .iter()
                .map(|&position| Extreme { value: naive_value(&map, key, position), position })
                .collect();
            let total: i64 = tiles.iter().map(|tile| tile.value).sum();
            assert_eq!((spread.total, spread.mean), (total, total as f64 / tiles.len() as f64));
            assert_eq!(Some(&spread.least), tiles.iter().min_by_key(|tile| tile.value));
            assert_eq!(Some(&spread.most), tiles.iter().min_by_key(|tile| -tile.value));

            assert_eq!(spread.histogram.bars().map(|(_, count)| count).sum::<usize>(), tiles.len());
            assert!(spread.histogram.bars().count() <= 32);
            for (values, count) in spread.histogram.bars() {
                assert_eq!(count, tiles.iter().filter(|tile| values.contains(&tile.value)).count());
                assert_eq!(*values.start() < 0, *values.end() < 0);
            }
        }
    }
}

#[test]
fn land_masses_are_those_that_a_flood_finds() {
    for (map, positions, found) in cases() {
        let is_land = |at: &Position| !map.rules().terrain_of(map[*at]).is_water();
        let mut dry: BTreeSet<_> = positions.into_iter().filter(is_land).collect();
        assert_eq!(found.land.tiles, dry.len());
        let mut masses = Vec::new();
        while let Some(first) = dry.pop_first() {
            let (mut front, mut tiles) = (vec![first], 0);
            while let Some(at) = front.pop() {
                tiles += 1;
                front.extend(
                    map.topology().steps(at, map.rules().diagonals()).filter(|next| dry.remove(next)),
                );
            }
            masses.push((tiles, first));
        }
        assert_eq!(found.land.masses, masses.len());
        masses.sort_by_key(|&(tiles, _)| Reverse(tiles));
        masses.truncate(3);
        assert_eq!(Vec::from_iter(found.land.largest.iter().map(|mass| (mass.tiles, mass.first))), masses);
    }
}
