use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::{Layout, Quest};
use crate::base::{Chance, Config, Progress};
use crate::games::adventure::rules::fixtures::{Player, config};
use crate::games::adventure::rules::words::is_direction;
use crate::games::adventure::rules::{Action, AdventureConfig, Game, Part, Setup};
use crate::generator::{Recipe, generate};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, coin, custom, example, map, noise};
use crate::world::{Map, Site};

/// How far a player has come: what they carry, and how much they have read.
fn progress(game: &Game) -> (usize, usize) {
    (game.carried().count(), game.found())
}

/// Whether `word` is a direction, has worked before, or is spelt out in the rooms visited, whole or in syllables.
fn knows(game: &Game, word: &str) -> bool {
    let texts = || game.visited.iter().map(|&room| &game.setup.rooms[room].description);
    let syllable = |ordinal| {
        let opening = format!("the {ordinal} syllable is ");
        texts().find_map(|text| text.split_once(&opening)?.1.split('.').next()).unwrap_or_default()
    };
    is_direction(word)
        || game.secrets.contains(word)
        || texts().any(|text| text.contains(&format!(" is {word}.")))
        || ["first", "second", "third"].map(syllable).concat() == word
}

/// `game` after each of `actions` that is allowed, with any troll beaten.
fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut player = Player { game: game.clone() };
    for action in actions {
        player.game.apply(action).ok();
        player.beats_troll();
    }
    player.game
}

/// The nearest state in which the game is over, or the player has got further.
fn advance(game: &Game) -> Option<Game> {
    let (mut ahead, mut seen) = (VecDeque::from([game.clone()]), BTreeSet::from([game.room]));
    let go = |word: &str| Action::Go(word.to_owned());
    while let Some(from) = ahead.pop_front() {
        let motions = BTreeSet::from_iter(from.here().passages.iter().map(|passage| passage.motion.as_str()));
        let steps = motions.into_iter().filter(|word| knows(&from, word)).map(|word| vec![go(word)]);
        let squeeze = [Action::DropAll, go("IN"), Action::TakeAll, go("OUT"), Action::TakeAll];
        for actions in
            steps.chain([vec![Action::TakeAll]]).chain(from.here().offers("IN").then(|| squeeze.into()))
        {
            let next = after(&from, actions);
            if next.is_over() || progress(&next) > progress(game) {
                return Some(next);
            } else if seen.insert(next.room) {
                ahead.push_back(next);
            }
        }
    }
    None
}

/// Wanders about dropping things, and then wins with only the words that the game has given.
fn play_out(map: &Map, seed: u64, config: &AdventureConfig) {
    let mut chance = Chance::new(seed);
    let site = Site::new(map, map.size().position(chance.below(map.size().cells())), Some(seed));
    let (setup, script) = Setup::from_site(&site, config).unwrap();
    assert_eq!(setup.review(&script).to_string(), "", "seed {seed}");
    let mut game = Game::start(Arc::new(setup), seed).0;
    for _ in 0..60 {
        let motion = chance.pick(&game.here().passages).unwrap().motion.clone();
        let handling = chance.pick(&[Action::TakeAll, Action::TakeAll, Action::DropAll]).unwrap().clone();
        game = after(&game, [Action::Go(motion), handling]);
    }
    while !game.is_over() {
        game = advance(&game)
            .unwrap_or_else(|| panic!("seed {seed} cannot be won:\n{}", script.text(Part::Rooms)));
    }
    assert!(game.here().description.ends_with("You win!"), "seed {seed}");
}

fn world() -> Map {
    generate(&Recipe::new(Size::new(40, 60), 1), &classic(), &Config::default(), &Progress::default())
        .unwrap()
}

#[test]
fn thirty_two_sites_give_every_goal_and_hardly_two_the_same_errand() {
    let (config, world) = (config(), world());
    let (mut goals, mut stories, mut errands) =
        (std::collections::HashSet::new(), BTreeSet::new(), BTreeSet::new());
    for index in 0..32 {
        let site = Site::new(&world, world.size().position(index * 73), None);
        let mut chance = Chance::new(site.seed);
        let layout = Layout::new(&site, config.land.rooms, &mut chance);
        let quest = Quest::new(&layout, &config, &mut chance).unwrap();
        assert!(quest.vaults.len() >= 2);
        goals.insert(std::mem::discriminant(&quest.story.goal));
        stories.insert(&quest.story.place);
        errands.insert((
            &quest.story.place,
            BTreeSet::from_iter(quest.vaults.iter().map(|vault| &vault.puzzle.name)),
        ));
    }
    let counts = (goals.len(), stories.len(), errands.len());
    assert!(counts.0 == 4 && counts.1 >= 7 && counts.2 >= 30, "{counts:?}");
}

#[test]
fn any_land_can_be_won_whatever_was_dropped_where() {
    let config = config();
    let sizes = [Size::new(14, 14), Size::new(1, 40), Size::new(2, 2), Size::new(5, 3)];
    for seed in 0..48 {
        let rules = [classic, coin, custom][seed as usize % 3]();
        play_out(&noise(&rules, sizes[seed as usize % 4], seed), seed, &config);
    }
}

#[test]
fn the_land_of_a_generated_world_can_be_won() {
    let (config, world) = (config(), world());
    (0..24).for_each(|seed| play_out(&world, seed, &config));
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
    assert!(player.types("take pitons, e").contains("This is 3 east of the start, at row 1, column 4."));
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
