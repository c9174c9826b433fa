//! Dungeons below a map.

use crate::games::dungeon::rules::fixtures::{config, play_safely};
use crate::games::dungeon::rules::{Ending, Game, Settings, Setup};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, coin, custom, map, noise, tile};
use crate::world::{Map, Site};

const CENTRE: Position = Position::new(2, 2);

/// The dungeon below a grassland tile among tiles of `line`.
fn among(line: &str) -> Setup {
    let rules = classic();
    let mut map = Map::filled(rules.clone(), Size::new(5, 5), tile(&rules, line));
    map.set(CENTRE, tile(&rules, "grassland"));
    Setup::from_site(&Site::new(&map, CENTRE, None), &config()).unwrap()
}

#[test]
fn every_land_tile_has_a_dungeon_that_can_be_won() {
    let config = config();
    for rules in [classic(), coin(), custom()] {
        let map = noise(&rules, Size::new(12, 12), 4);
        for (position, tile) in map.tiles() {
            let setup = Setup::from_site(&Site::new(&map, position, None), &config);
            assert_eq!(setup.is_err(), rules.terrain_of(tile).is_water(), "{position}");
            if let Ok(mut game) = setup.map(Game::new) {
                play_safely(&mut game);
                assert_eq!(game.ending(), Some(Ending::Won));
            }
        }
    }
}

#[test]
fn terrain_sets_the_size_and_the_loops() {
    let [desert, grassland, mountain, ocean] = ["desert", "grassland", "mountain", "ocean"].map(among);
    let [desert, grassland, mountain, ocean] =
        [desert, grassland, mountain, ocean].map(|setup| setup.settings);
    assert!(mountain.rows > desert.rows && mountain.columns > desert.columns);
    assert!(desert.interconnectivity < grassland.interconnectivity);
    assert!(grassland.interconnectivity < ocean.interconnectivity);
    assert!(ocean.wrapping && !grassland.wrapping);
}

#[test]
fn resources_set_the_treasure_and_pollution_breeds_otyughs() {
    let bare = among("hills").settings;
    assert_eq!((bare.treasure, bare.otyughs), (15, 2));
    assert_eq!(among("hills plants").settings, Settings { treasure: 39, ..bare });
    assert_eq!(among("hills luxury metals").settings, Settings { treasure: 80, ..bare });
    assert_eq!(among("hills pollution").settings, Settings { otyughs: 9, ..bare });
}

#[test]
fn a_site_always_gives_the_dungeon_that_its_settings_and_seed_give() {
    let setup = among("hills pollution metals");
    assert_eq!(setup, among("hills pollution metals"));
    assert_eq!(setup.layout, Setup::new(setup.settings, setup.seed, &config()).unwrap().layout);
}

#[test]
fn the_player_is_told_how_unknown_codes_shaped_the_dungeon() {
    let map = map(&custom(), 3, &["meadow crystal", "lake", "lake blight"]);
    let setup = Setup::from_site(&Site::new(&map, Position::new(0, 0), None), &config()).unwrap();
    let told = setup.influences().iter().map(|how| format!("{}: {}", how.cause, how.effect).to_lowercase());
    let expected = [
        "lake ×2 and meadow ×1: 7 × 8 places with 9 loops",
        "66% water: edges that wrap",
        "crystal ×1: treasure in 17% of the caves",
        "blight ×1: 3 otyughs",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}
