use std::cmp::Reverse;

use super::*;
use crate::analysis::sites::ScoredSite;
use crate::world::Wealth;

/// Every passable tile, with the wealth within `radius` of it.
fn naive_sites(map: &Map, radius: usize) -> Vec<(ScoredSite, Wealth)> {
    let yields: Vec<_> = map.tiles().map(|(at, tile)| (at, map.rules().wealth_of(tile))).collect();
    let site = |position| {
        let near = yields.iter().filter(|&&(at, _)| map.topology().distance(at, position) <= radius);
        let wealth: Wealth = near.map(|&(_, wealth)| wealth).sum();
        (ScoredSite { position, score: wealth.total() }, wealth)
    };
    map.size().positions().filter(|&at| map.is_passable(at)).map(site).collect()
}

fn choose(map: &Map, count: usize, radius: usize) -> Sites {
    Sites::choose(map, count, radius, &Progress::default()).unwrap()
}

#[test]
fn sites_are_the_best_in_turn_that_overlap_none_taken() {
    for (map, mut chance) in maps().chain(maps_on_every_grid()) {
        for radius in [0, 1, 2, *chance.pick(&[5, 40, usize::MAX]).unwrap()] {
            let count = *chance.pick(&[0, 3, usize::MAX, usize::MAX]).unwrap();
            let mut left = naive_sites(&map, radius);
            left.sort_by_key(|(site, _)| Reverse(site.score));
            let mut taken = Vec::new();
            while let Some(&best) = left.first().filter(|_| taken.len() < count) {
                left.retain(|(site, _)| {
                    map.topology().distance(site.position, best.0.position) > radius.saturating_mul(2)
                });
                taken.push(best);
            }
            assert_eq!(
                Vec::from_iter(choose(&map, count, radius).with_wealth(&map)),
                taken,
                "radius {radius}"
            );
        }
    }
}

#[test]
fn each_lens_has_the_value_of_every_tile_and_their_range() {
    for (map, mut chance) in maps().chain(maps_on_every_grid()) {
        let radius = chance.below(7);
        for lens in Lens::all(map.rules()) {
            let expected: Vec<_> = match lens.key() {
                Some(key) => map.size().positions().map(|at| (at, naive_value(&map, key, at))).collect(),
                None => {
                    naive_sites(&map, radius).iter().map(|(site, _)| (site.position, site.score)).collect()
                }
            };
            let heat = Heat::measure(&map, lens, radius, &Progress::default()).unwrap();
            let found = map.tiles().filter_map(|(at, tile)| Some((at, heat.value(at, tile)?)));
            assert_eq!(Vec::from_iter(found), expected, "{lens:?}");
            let values = || expected.iter().map(|&(_, value)| value);
            assert_eq!(heat.range(), (values().min().unwrap_or(0), values().max().unwrap_or(0)));
        }
    }
}

#[test]
fn an_earlier_heat_never_changes_the_range_of_the_next() {
    let progress = Progress::default();
    for (mut map, mut chance) in maps() {
        let (lenses, positions) = (Lens::all(map.rules()), Vec::from_iter(map.size().positions()));
        let mut earlier = None;
        for _ in 0..30 {
            map.set(*chance.pick(&positions).unwrap(), map[*chance.pick(&positions).unwrap()]);
            let lens = *chance.pick(&lenses).unwrap();
            let heat = Heat::measure_after(earlier.as_ref(), &map, lens, 1, &progress).unwrap();
            assert_eq!(heat.range(), Heat::measure(&map, lens, 1, &progress).unwrap().range());
            earlier = Some(heat);
        }
    }
}

#[test]
fn rescoring_after_strokes_gives_the_same_scores_and_shares_the_rows_out_of_reach() {
    let (progress, mut chance) = (Progress::default(), crate::base::Chance::new(3));
    for radius in [0, 1, 3, 40] {
        let mut map = fixtures::noise(&fixtures::classic(), crate::grid::Size::new(24, 5), 4);
        let positions = Vec::from_iter(map.size().positions());
        let mut earlier = choose(&map, 4, radius);
        for _ in 0..20 {
            let touched = [0; 2].map(|_| *chance.pick(&positions).unwrap());
            for at in touched {
                map.set(at, map[*chance.pick(&positions).unwrap()]);
            }
            let sites = Sites::choose_after(Some(earlier.scores()), &map, 4, radius, &progress).unwrap();
            let fresh = choose(&map, 4, radius);
            assert_eq!(sites.list(), fresh.list());
            for (row, scored) in sites.scores().rows.iter().enumerate() {
                assert_eq!(scored.scores, fresh.scores().rows[row].scores);
                let is_shared = std::sync::Arc::ptr_eq(&scored.scores, &earlier.scores().rows[row].scores);
                assert_eq!(is_shared, touched.iter().all(|at| at.row.abs_diff(row) > radius));
            }
            earlier = sites;
        }
    }
}

#[test]
fn rescoring_follows_a_stroke_over_the_seam_and_a_change_of_grid() {
    let (mut map, mut chance) = (fixtures::noise(&fixtures::classic(), Size::new(12, 6), 4), Chance::new(5));
    let mut earlier = choose(&map, 1, 2);
    for tiling in Tiling::all().flat_map(|tiling| [tiling; 3]) {
        map.set_markers(Markers { tiling, ..Markers::default() });
        let [at, from] = [(); 2].map(|()| map.size().position(chance.below(map.size().cells())));
        map.set(at, map[from]);
        earlier = Sites::choose_after(Some(earlier.scores()), &map, 1, 2, &Progress::default()).unwrap();
        for (site, _) in naive_sites(&map, 2) {
            assert_eq!(earlier.scores().at(site.position), Some(site.score), "{tiling}");
        }
    }
}

#[test]
fn a_map_with_no_site_has_an_empty_range() {
    let sea = fixtures::map(&fixtures::classic(), 1, &["ocean"]);
    assert_eq!(Heat::measure(&sea, Lens::Sites, 2, &Progress::default()).unwrap().range(), (0, 0));
}
