//! Walks of many steps, and the landmarks on the way.

use super::sites::{rooms, world};
use super::{BEGIN, begun};
use crate::base::Config;
use crate::games::rpg::rules::{Event, Game, Landmark, Refusal, Setup, Sight, WildsConfig, WorldAction};
use crate::grid::{Position, Size};
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Site};

fn in_the_middle_of(line: &str) -> Game {
    let map = Map::filled(classic(), Size::new(29, 29), tile(&classic(), line));
    let mut game = Game::new(world(&map, Position::new(14, 14)).unwrap(), 1, None);
    game.press(BEGIN);
    game
}

#[test]
fn one_command_crosses_empty_land_and_never_starts_a_fight() {
    let wilds = Config::default().file("rpg/wilds.ron").unwrap().text().replace("percent: 6,", "percent: 0,");
    let wilds = WildsConfig::load(&Config::with_file("rpg/wilds.ron", &wilds)).unwrap();
    let map = Map::filled(classic(), Size::new(1, 33), tile(&classic(), "desert"));
    let setup = Setup::from_site(&Site::new(&map, Position::new(0, 0), None), &wilds).unwrap();
    let mut game = Game::new(setup, 1, None);
    game.press(BEGIN);
    let mut commands = 0;
    while let Ok(events) = game.try_typing(["far east", "G E"][commands % 2]) {
        let has_reason = events.iter().any(|event| matches!(event, Event::Halted(_) | Event::Sighted(_)));
        assert!(!game.is_fighting() && (has_reason || game.room().is_notable()), "{events:?}");
        commands += 1;
    }
    let steps = game.room().place.column;
    assert_eq!(game.state().record.turns as usize, steps);
    assert!(steps == 31 && commands <= 10, "{steps} steps in {commands} commands");
    assert_eq!(game.try_typing("Your Camp").unwrap()[1], Event::Walked(steps));
}

#[test]
fn the_way_to_the_lair_goes_round_hostiles_and_stops_at_its_door() {
    let mut game = in_the_middle_of("desert");
    let halt = game.try_typing("lair").unwrap().pop().unwrap();
    assert_eq!(halt.to_string().split(':').next(), Some("A deadly fight bars the way"));
    assert!(game.state().visited().all(|room| room.foes.is_empty()));
    assert_eq!(game.try_typing("lair"), Err(Refusal::Barred(halt.to_string())));
    let exits = game.room().exits.clone();
    let setup = game.state().save().setup().clone();
    assert!(exits.iter().any(|exit| setup.room(exit.to).unwrap().title.to_string() == "The Lair"));
}

#[test]
fn a_walk_through_hostiles_is_refused() {
    let mut game = in_the_middle_of("desert pollution");
    game.press("lair");
    let before = game.state().record;
    assert!(matches!(game.try_typing("lair"), Err(Refusal::Barred(_))));
    assert_eq!(game.state().record, before);
}

#[test]
fn visited_shops_of_a_written_world_are_listed() {
    let mut game = begun(1);
    game.press("e w w g");
    assert_eq!(game.menu(), "1. Bank, r. Return");
    game.press("1");
    assert_eq!(game.screen().page.title, "Bank");
}

#[test]
fn a_shelter_gives_rest_a_lookout_a_view_and_a_monument_directions() {
    let mut game = in_the_middle_of("desert");
    let world = rooms(game.state().save().setup());
    let visit = |game: &mut Game, kind| {
        let room = world.iter().find(|room| room.landmark == Some(kind)).unwrap();
        let next_door = world.iter().find(|other| other.place == room.exits[0].to).unwrap();
        *game.room() = next_door.clone();
        game.apply(WorldAction::Travel(room.place).into()).unwrap();
        room.place
    };
    let lookout = visit(&mut game, Landmark::Lookout);
    let sight = game.state().explored_map().land.unwrap().1;
    assert!(sight.iter().all(|(place, sight)| place.steps_to(lookout) > 7 || *sight == Sight::Near));

    game.fighter().hit_points = 1;
    assert!(!game.menu().contains("Rest"));
    visit(&mut game, Landmark::Shelter);
    assert_eq!(game.press("z"), [Event::Rested]);

    visit(&mut game, Landmark::Monument);
    game.press("x 1");
    assert!(game.text().contains("Bank: ") && game.text().contains("Lair: "));
}
