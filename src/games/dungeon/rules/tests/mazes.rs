//! What holds for every dungeon that is dug.

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;

use crate::games::dungeon::rules::fixtures::{config, play_safely};
use crate::games::dungeon::rules::layout::Layout;
use crate::games::dungeon::rules::{Ending, Event, Game, Impossible, Settings, Setup};
use crate::grid::Size;

fn settings(rows: usize, columns: usize, interconnectivity: usize, wrapping: bool) -> Settings {
    Settings { rows, columns, interconnectivity, wrapping, treasure: 30, otyughs: 1 }
}

fn assert_passages(settings: Settings, Layout { maze, start, end, .. }: &Layout) {
    let Settings { rows, columns, wrapping, .. } = settings;
    let size = settings.size();
    let distances = maze.distances(*start);
    assert!(distances.cells().iter().all(|&moves| moves < size.cells()), "every place is reachable");
    assert!(distances[*end] >= 5 && maze.exits(*start).is_cave() && maze.exits(*end).is_cave());

    let along = |side: usize| if wrapping && side > 1 { side } else { side - 1 };
    let possible = rows * along(columns) + columns * along(rows);
    let exits: usize = size.positions().map(|place| maze.passages(place).count()).sum();
    assert_eq!(exits, 2 * possible.min(size.cells() - 1 + settings.interconnectivity));
    for place in size.positions() {
        for (direction, next) in maze.passages(place) {
            assert_eq!(maze.step(next, direction.opposite()), Some(place));
            assert!(wrapping || size.step(place, direction) == Some(next));
        }
    }
}

fn assert_contents(settings: Settings, Layout { maze, rooms, start, end }: &Layout) {
    let (mut hoards, mut arrows, mut lairs) = (0, 0, 0);
    for (place, room) in rooms.iter() {
        let has_treasure = room.gems != [0; 3];
        assert!(maze.exits(place).is_cave() || !has_treasure && room.otyugh.is_none());
        assert!(room.gems.iter().all(|&worth| worth <= 300));
        hoards += usize::from(has_treasure);
        arrows += usize::from(room.arrow);
        lairs += usize::from(room.is_lair());
    }
    assert_eq!(hoards, (maze.caves().len() * settings.treasure).div_ceil(100));
    assert_eq!(arrows, (settings.size().cells() * settings.treasure).div_ceil(100));
    assert_eq!(lairs, settings.otyughs);
    assert!(rooms[*end].is_lair() && !rooms[*start].is_lair());
}

fn assert_winnable(setup: Setup) {
    let mut game = Game::new(setup);
    play_safely(&mut game);
    assert_eq!(game.ending(), Some(Ending::Won));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn every_dungeon_keeps_the_rules(
        rows in 6..14_usize, columns in 6..14_usize, loops in 0..200_usize, wrapping in any::<bool>(),
        treasure in 0..=100_usize, otyughs in 1..16_usize, seed in any::<u64>(),
    ) {
        let settings = Settings { treasure, otyughs, ..settings(rows, columns, loops * loops / 200, wrapping) };
        let setup = Setup::new(settings, seed, &config()).unwrap();
        assert_passages(settings, &setup.layout);
        assert_contents(settings, &setup.layout);
        if setup.fair {
            assert_winnable(setup);
        }
    }
}

#[test]
fn thin_and_large_dungeons_keep_the_rules() {
    let shapes =
        [(1, 11, 0, true), (11, 1, 9, false), (2, 12, 99, true), (4, 4, 0, false), (200, 400, 50, true)];
    for (rows, columns, loops, wrapping) in shapes {
        let settings = settings(rows, columns, loops, wrapping);
        let setup = Setup::new(settings, 1, &config()).unwrap();
        assert_passages(settings, &setup.layout);
        assert_contents(settings, &setup.layout);
    }
}

#[test]
fn the_default_dungeon_can_always_be_won_without_luck() {
    let config = config();
    assert_eq!(config.settings, Settings { otyughs: 3, ..settings(6, 8, 4, false) });
    let mut barred = 0;
    for seed in 0..1000 {
        let setup = Setup::new(config.settings, seed, &config).unwrap();
        let Layout { maze, rooms, start, end } = &*setup.layout;
        barred += usize::from(maze.route(*start, *end).iter().filter(|&&at| rooms[at].is_lair()).count() > 1);
        assert!(setup.fair);
        assert_winnable(setup);
    }
    assert!(barred > 100, "only {barred} routes have an Otyugh before the last");
}

#[test]
fn a_seed_gives_one_dungeon() {
    let config = config();
    let layout = |seed| Setup::new(config.settings, seed, &config).unwrap().layout;
    assert_eq!(layout(5), layout(5));
    assert_ne!(layout(5), layout(6));
}

#[test]
fn impossible_settings_are_refused() {
    let usual = settings(6, 8, 4, false);
    let (flat, wrapped, ring) =
        (settings(4, 4, 99, false), settings(5, 5, 99, true), settings(1, 20, 1, true));
    for (settings, reason) in [
        (Settings { rows: 0, ..usual }, Impossible::Side("rows")),
        (Settings { columns: usize::MAX, ..usual }, Impossible::Side("columns")),
        (Settings { rows: 501, ..usual }, Impossible::Side("rows")),
        (settings(2, 5, 0, false), Impossible::TooSmall(Size::new(2, 5))),
        (Settings { treasure: 101, ..usual }, Impossible::Treasure),
        (Settings { otyughs: 0, ..usual }, Impossible::NoOtyugh),
        (flat, Impossible::NoRoute(flat)),
        (wrapped, Impossible::NoRoute(wrapped)),
        (ring, Impossible::NoRoute(ring)),
    ] {
        assert_eq!(Setup::new(settings, 1, &config()).unwrap_err(), reason);
    }
}

#[test]
fn the_advised_number_of_otyughs_fits_and_comes_with_a_warning() {
    let crowd =
        |otyughs| Setup::new(Settings { otyughs, treasure: 0, ..settings(6, 8, 4, false) }, 3, &config());
    let Err(Impossible::Crowded { room_for }) = crowd(usize::MAX) else { panic!("not crowded") };
    assert_eq!(crowd(room_for + 1), Err(Impossible::Crowded { room_for }));
    assert_eq!(Game::new(crowd(room_for).unwrap()).opening()[0], Event::Descended { fair: false });
}
