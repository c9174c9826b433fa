use std::collections::{HashMap, VecDeque};

use super::measure::StartFigures;
use super::*;
use crate::base::Chance;
use crate::grid::{Position, Size, Tiling};
use crate::world::fixtures::{classic, custom, freeciv, map, noise};
use crate::world::{Map, Marker, Markers};

fn with_starts(map: Map, starts: impl IntoIterator<Item = Position>) -> Map {
    let starts = starts.into_iter().map(|position| Marker::new(position, "")).collect();
    map.with_markers(Markers { starts, ..Markers::default() })
}

/// One row, with `h` for hills, `.` for ocean, and capitals for starts on hills or (`O`) on ocean.
fn strip(picture: &str) -> Map {
    let lines = Vec::from_iter(picture.chars().map(|c| if "hH".contains(c) { "hills" } else { "ocean" }));
    let starts = picture.match_indices(char::is_uppercase).map(|(column, _)| Position::new(0, column));
    with_starts(map(&classic(), lines.len(), &lines), starts)
}

fn steps_from(map: &Map, start: Position) -> HashMap<Position, i32> {
    let mut steps = HashMap::from_iter(map.is_passable(start).then_some((start, 0)));
    let mut queue = VecDeque::from_iter(steps.keys().copied());
    while let Some(here) = queue.pop_front() {
        for next in map.topology().steps(here, map.rules().diagonals()) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&here] + 1);
                queue.extend(map.is_passable(next).then_some(next));
            }
        }
    }
    steps
}

/// The measure as it is defined, with a walk for each start.
fn naive(map: &Map, own: usize) -> (StartFigures, Vec<Position>) {
    let starts = map.markers().start_positions();
    let mut walks = Vec::from_iter(starts.iter().map(|&start| steps_from(map, start)));
    let mine = walks.remove(own);
    let mut figures =
        StartFigures { wealth: vec![0.0; map.rules().wealth_kinds().len()], ..Default::default() };
    let mut tiles = Vec::new();
    for (&position, &steps) in &mine {
        if walks.iter().all(|other| other.get(&position).is_none_or(|&theirs| steps < theirs)) {
            let weight = 0.5_f64.powf(f64::from(steps) / 8.0);
            figures.land += usize::from(map.is_passable(position));
            figures.room += weight * f64::from(map.is_passable(position));
            for (kind, sum) in figures.wealth.iter_mut().enumerate() {
                *sum += weight * map.rules().wealth_of(map[position]).amount(kind) as f64;
            }
            tiles.push(position);
        }
    }
    let rivals = starts.iter().filter(|&&other| other != starts[own] && map.is_passable(other));
    figures.rival = rivals.filter_map(|other| mine.get(other)).min().map(|&steps| steps as usize);
    tiles.sort();
    (figures, tiles)
}

#[test]
fn one_walk_agrees_with_a_walk_for_each_start() {
    let mut chance = Chance::new(1);
    for (seed, tiling) in Vec::from_iter(Tiling::all()).into_iter().cycle().take(168).enumerate() {
        let size = Size::new(1 + chance.below(12), 1 + chance.below(14));
        let mut map = noise(&[classic(), custom(), freeciv()][seed % 3], size, seed as u64);
        let open = map.tiles().find(|&(position, _)| map.is_passable(position)).map(|(_, tile)| tile);
        for position in size.positions().filter(|_| chance.happens(seed as f64 / 150.0)) {
            map.set(position, open.unwrap_or(map[position]));
        }
        let mut places = Vec::from_iter(size.positions());
        chance.shuffle(&mut places);
        let map = with_starts(map, places.into_iter().take(chance.below(7))).with_tiling(tiling);

        let mut walk = Walk::new(&map);
        walk.spread(&[Position::default()], 3);
        walk.spread(&map.markers().start_positions(), u32::MAX);
        let territory = Territory::after(&walk, size);
        for (own, found) in Standings::after(&walk, &map).starts.iter().enumerate() {
            let (expected, tiles) = naive(&map, own);
            assert_eq!((found.land, found.rival), (expected.land, expected.rival), "seed {seed}");
            for measure in Measure::all(expected.wealth.len()) {
                assert!((measure.of(found) - measure.of(&expected)).abs() < 1e-9, "seed {seed}");
            }
            let claimed = size.positions().filter(|&at| territory.claim(at) == Claim::Player(own as u8));
            assert_eq!(Vec::from_iter(claimed), tiles, "seed {seed}");
        }
    }
}

#[test]
fn the_longest_row_is_walked_to_its_ends() {
    let standings = Standings::of(&strip(&format!("H{}H", "h".repeat(Map::LONGEST_SIDE - 2))));
    assert_eq!((standings.starts[1].land, standings.starts[1].rival), (32_767, Some(65_534)));
}

#[test]
fn evenness_is_the_worst_over_the_best_and_needs_two_starts() {
    let evenness = |picture| Standings::of(&strip(picture)).evenness(Measure::Room);
    assert_eq!(["hHhhhHh", "hHh", "O..O"].map(evenness), [Some(1.0), None, None]);
    assert!((evenness("H...Hh").unwrap() - 1.0 / (1.0 + weight(1))).abs() < 1e-12);
}

#[test]
fn starts_that_are_cramped_crowded_alone_or_stuck_are_warned_of() {
    let warnings =
        |picture: &str| Standings::of(&strip(picture)).warnings(strip(picture).markers()).join(" ");
    let land = "h".repeat(20);
    assert_eq!(warnings(&format!("{land}H{land}{land}H{land}")), "");
    assert_eq!(
        warnings(&format!("{land}HH{land}")),
        "Player 1 and Player 2 are crowded: another start is fewer than 3 steps away."
    );
    assert_eq!(
        warnings("H.O"),
        "Player 1 is cramped: it has only 1 tile of land. Player 2 is on impassable ground, and reaches nothing."
    );
    assert_eq!(warnings(&format!("H{land}.{land}H")), "");
    assert!(
        warnings(&format!("H{land}.{land}H{land}{land}H{land}"))
            .ends_with("Player 1 is alone: no other start can be reached on foot.")
    );
    assert!(warnings(&format!("H{land}{land}{land}H{land}")).contains("Player 1 is cramped: it has 5"));
}
