use std::sync::Arc;

use pathfinding::prelude::bfs;

use crate::base::{Chance, Config, Progress};
use crate::games::Site;
use crate::games::adventure::rules::fixtures::{Player, config};
use crate::games::adventure::rules::setup::{Destination, Lock};
use crate::games::adventure::rules::{AdventureConfig, Game, Part, Setup};
use crate::generator::{Recipe, generate};
use crate::grid::{Position, Size};
use crate::world::Map;
use crate::world::fixtures::{classic, coin, custom, example, map, noise};

/// The motions to the nearest room that holds an object, or if none does, through the tower.
fn plan(game: &Game) -> Vec<String> {
    let rooms = &game.setup.rooms;
    let opens =
        |lock: &Lock| !matches!(lock, Lock::Key(key) if game.carried().all(|object| object.name != *key));
    let ways = |from: usize| {
        let open =
            rooms[from].passages.iter().filter(|passage| opens(&passage.lock) && passage.motion != "IN");
        open.filter_map(|passage| match passage.to {
            Destination::Room(to) => Some((to, passage.motion.clone())),
            Destination::End => None,
        })
    };
    let fetching = game.places.iter().any(Option::is_some);
    let is_goal =
        |&room: &usize| if fetching { game.places.contains(&Some(room)) } else { rooms[room].offers("IN") };
    let path = bfs(&game.room, |&room| ways(room).map(|(to, _)| to), is_goal).expect("the goal is in reach");
    let steps = path.windows(2).map(|step| ways(step[0]).find(|(to, _)| *to == step[1]).unwrap().1);
    steps.chain([if fetching { "take all" } else { "in" }.to_owned()]).collect()
}

/// Wanders about dropping things, and then plays to the ending.
fn play_out(map: &Map, seed: u64, config: &AdventureConfig) {
    let mut chance = Chance::new(seed);
    let site = Site::new(map, map.size().position(chance.below(map.size().cells())), Some(seed));
    let (setup, script) = Setup::from_site(&site, config).unwrap();
    assert_eq!(setup.review(&script).to_string(), "", "seed {seed}");
    let mut player = Player { game: Game::start(Arc::new(setup), seed).0 };
    for _ in 0..80 {
        player.types(chance.pick(&["n", "e", "s", "w", "d, TROLL", "u", "take all", "drop all"]).unwrap());
    }
    let mut reply = String::new();
    while !player.game.is_over() {
        for line in plan(&player.game) {
            reply = player.types(&line);
            player.beats_troll();
            assert!(line != "in" || player.game.is_over(), "seed {seed}: {reply}");
        }
    }
    assert!(reply.contains("You win!"), "seed {seed}: {reply}");
}

#[test]
fn any_land_can_be_won_whatever_was_dropped_where() {
    let config = config();
    let sizes = [Size::new(14, 14), Size::new(1, 40), Size::new(2, 2), Size::new(5, 3)];
    for seed in 0..120 {
        let rules = [classic, coin, custom][seed as usize % 3]();
        play_out(&noise(&rules, sizes[seed as usize % 4], seed), seed, &config);
    }
}

#[test]
fn the_land_of_a_generated_world_can_be_won() {
    let config = config();
    let world =
        generate(&Recipe::new(Size::new(40, 60), 1), &classic(), &Config::default(), &Progress::default());
    let world = world.unwrap();
    (0..60).for_each(|seed| play_out(&world, seed, &config));
}

#[test]
fn barren_and_impassable_land_can_be_won() {
    let config = config();
    let lands: [&[&str]; 5] =
        [&["ocean"], &["mountain"], &["desert"], &["ocean", "mountain"], &["hills pollution"]];
    for (tiles, seed) in lands.into_iter().zip(0..) {
        play_out(&map(&classic(), 7, &tiles.repeat(49)), seed, &config);
    }
}

#[test]
fn rooms_follow_the_map_and_resources_open_the_way() {
    let strip = map(&classic(), 4, &["desert fossilfuel", "ocean", "hills metals", "mountain luxury"]);
    let mut config = config();
    config.land.resources.values_mut().for_each(|finds| finds.things.truncate(1));
    let mut player =
        Player::new(&Setup::from_site(&Site::new(&strip, Position::new(0, 0), None), &config).unwrap().1);
    let start = player.types("look");
    assert!(start.to_lowercase().contains("desert") && start.contains("floats, you can go east"), "{start}");
    assert!(player.types("e").starts_with("You cannot go that way without"));
    assert!(player.types("take coracle, e").contains("cean"));
    assert!(player.types("e, e").starts_with("You cannot go that way without"));
    assert!(player.types("take pitons, e").contains("(PEARL)"));
}

#[test]
fn a_danger_brings_a_troll_and_a_seed_gives_one_adventure() {
    let script =
        |map: &Map, seed| Setup::from_site(&Site::new(map, Position::new(0, 0), Some(seed)), &config());
    let rooms = |map: &Map, seed| script(map, seed).unwrap().1.text(Part::Rooms).to_owned();
    assert!(rooms(&map(&custom(), 2, &["meadow", "lake", "tundra blight", "meadow"]), 1).contains("TROLL"));
    assert!(!rooms(&example(), 1).contains("TROLL"));
    assert_eq!(rooms(&example(), 1), rooms(&example(), 1));
    assert_ne!(rooms(&example(), 1), rooms(&example(), 2));
    assert!(script(&map(&classic(), 1, &["hills"]), 1).unwrap_err().0.contains("at least 4 tiles"));
}
