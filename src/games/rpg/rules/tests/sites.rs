//! Worlds made of a map's tiles.

use std::collections::BTreeSet;
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;

use super::BEGIN;
use crate::base::Config;
use crate::games::rpg::rules::room::{Room, Service};
use crate::games::rpg::rules::{Game, Save, Setup, WildsConfig};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, coin, custom, noise, tile};
use crate::world::{Map, Site, Unplayable};

/// Every room that exits lead to from the start, the nearest first.
pub fn rooms(setup: &Setup) -> Vec<Room> {
    let onward = |&place: &Position| setup.room(place).unwrap().exits.into_iter().map(|exit| exit.to);
    bfs_reach(setup.start().place, onward).map(|place| setup.room(place).unwrap()).collect()
}

pub fn world(map: &Map, at: Position) -> Result<Setup, Unplayable> {
    Setup::from_site(&Site::new(map, at, None), &WildsConfig::load(&Config::default()).unwrap())
}

fn strip(line: &str, columns: usize) -> Map {
    Map::filled(classic(), Size::new(2, columns), tile(&classic(), line))
}

#[test]
fn many_sites_under_any_rules_have_a_safe_start_every_service_and_a_final_foe() {
    let wilds = WildsConfig::load(&Config::default()).unwrap();
    for rules in [classic(), coin(), custom()] {
        let mut slots = BTreeSet::new();
        for seed in 0..40 {
            let map = noise(&rules, Size::new(12, 14), seed);
            let at = map.size().position(seed as usize * 37 % map.size().cells());
            let Ok(setup) = Setup::from_site(&Site::new(&map, at, None), &wilds) else { continue };
            let rooms = rooms(&setup);
            let near = rooms.iter().filter(|room| room.place.steps_to(at) <= 4 && room.foes.is_empty());
            assert_eq!(BTreeSet::from_iter(near.filter_map(|room| room.service)), Service::ALL.into());
            assert!(rooms[0].place == at && rooms[0].foes.is_empty());
            assert!(rooms.iter().all(|room| map.is_passable(room.place)));
            assert_eq!(rooms.iter().flat_map(|room| &room.foes).filter(|foe| foe.is_final).count(), 1);
            assert!(slots.insert(setup.slot()));
        }
        assert!(slots.len() >= 12, "only {} sites are playable under {}", slots.len(), rules.name());
    }
}

#[test]
fn the_wealthiest_tiles_hold_the_services() {
    let mut map = strip("desert", 30);
    let plain = world(&map, Position::new(0, 0)).unwrap();
    let rich = [(0, 2), (0, 4), (1, 1), (1, 3), (1, 15)].map(|(row, column)| Position::new(row, column));
    for place in rich {
        map.set(place, tile(&classic(), "hills luxury"));
    }
    let changed = world(&map, Position::new(0, 0)).unwrap();
    let served = rooms(&changed).into_iter().filter(|room| room.service.is_some()).map(|room| room.place);
    assert_eq!(BTreeSet::from_iter(served), rich.into());
    assert_ne!(plain.slot(), changed.slot());
}

#[test]
fn animals_and_pollution_bring_monsters_that_grow_with_distance() {
    let levels = |line| -> Vec<u8> {
        let rooms = rooms(&world(&strip(line, 90), Position::new(0, 0)).unwrap());
        assert_eq!(rooms.len(), 2 * 33, "the world ends 32 tiles away");
        rooms
            .iter()
            .flat_map(|room| &room.foes)
            .filter(|foe| !foe.is_final)
            .map(|foe| foe.fighter.level)
            .collect()
    };
    assert!(levels("grassland").len() < 10);
    for line in ["grassland animals", "grassland pollution"] {
        let levels = levels(line);
        assert!(levels.len() > 30 && levels.is_sorted(), "{levels:?}");
        assert_eq!(levels.last(), Some(&7));
        assert_eq!(levels[0], 1);
    }
}

#[test]
fn a_site_without_room_says_why() {
    let reason = |map| world(&map, Position::new(0, 0)).map(drop).unwrap_err().0;
    assert!(reason(strip("ocean", 20)).starts_with("Ocean cannot be walked on"));
    assert_eq!(reason(strip("hills", 5)), "Only 10 tiles can be walked here, and a world needs 12.");
    assert!(world(&strip("hills", 6), Position::new(1, 3)).is_ok());
}

#[test]
fn a_save_holds_its_tiles_and_their_rules() {
    let odd =
        Arc::new(crate::world::fixtures::CUSTOM.replace("Tundra", r#"Zoë's \"Waste\""#).parse().unwrap());
    for rules in [classic(), odd] {
        let map = noise(&rules, Size::new(9, 9), 3);
        let setup = map.size().positions().find_map(|at| world(&map, at).ok()).unwrap();
        let mut game = Game::new(setup.clone(), 1, None);
        game.press(BEGIN);
        let save: Save = ron::from_str(&ron::to_string(&game.unsaved().unwrap()).unwrap()).unwrap();
        assert_eq!((rooms(save.setup()), save.setup().slot()), (rooms(&setup), setup.slot()));
    }
}

#[test]
fn every_room_of_the_largest_desert_has_a_name_of_its_own() {
    let map = Map::filled(classic(), Size::new(65, 65), tile(&classic(), "desert"));
    let rooms = rooms(&world(&map, Position::new(32, 32)).unwrap());
    let plain = || rooms.iter().filter(|room| room.landmark.is_none());
    assert_eq!(BTreeSet::from_iter(plain().map(|room| room.title.to_string())).len(), plain().count());
    assert!((150..250).contains(&(rooms.len() - plain().count())), "about one in twenty is a landmark");
}
