use super::*;

fn refusal(map: &Map, players: usize) -> String {
    Setup::new(map, &vec![HARD; players], 1, trials::figures()).unwrap_err().to_string()
}

fn game_in_turn(turn: u32) -> Game {
    let map = trials::with_starts(
        world(&classic(), Recipe { land: Some(60), ..recipe(12, 18, WorldStyle::Pangaea, 4) }),
        2,
    );
    let mut game = Game::new(&setup(&map, &[HARD; 2], 3, &Config::default()));
    while game.turn() < turn {
        bot::play_turn(&mut game);
    }
    game
}

#[test]
fn unfit_maps_are_refused_with_the_cause() {
    let filled =
        |rows, columns, line| Map::filled(classic(), Size::new(rows, columns), tile(&classic(), line));
    assert!(refusal(&filled(9, 9, "ocean"), 2).contains("no land"));
    assert!(
        refusal(&filled(4, 5, "hills"), 2)
            .ends_with("it has 20 passable tiles, and 2 players need at least 24")
    );
    assert!(refusal(&filled(501, 500, "hills"), 2).ends_with("250,500 tiles are past the limit of 250,000"));
    assert_eq!(refusal(&filled(30, 30, "hills"), 17), "Empire is for 2 to 16 players, not 17");
    let mut sunk = drawn(&["1............", "............2"]);
    sunk.set(at(1, 12), tile(&classic(), "ocean"));
    assert!(refusal(&sunk, 2).starts_with("Blue at row 2, column 13 is on impassable ground"));
}

#[test]
fn the_players_take_the_first_starts_and_their_names() {
    let map = drawn(&["1..............4", "................", "................", "3.............2."]);
    let three = setup(&map, &[HARD; 3], 1, &Config::default());
    assert_eq!(three.map().markers().start_positions(), [at(0, 0), at(3, 14), at(3, 0)]);
    assert_eq!(Vec::from_iter(three.seats().iter().map(|seat| &seat.name)), ["Red", "Blue", "Player 3"]);
    assert_eq!(refusal(&map, 5), "the map has 4 starts for 5 players");
}

#[test]
fn every_faulty_figure_is_reported_on_its_line() {
    let config = figures(&[
        ("moves: 4, sight: 3", "moves: 4, sight: 9"),
        ("[Settler, Rider]", "[Rider]"),
        ("\"hills\": 50", "\"hills\": 5000"),
    ]);
    let report = EmpireConfig::load(&config).unwrap_err();
    let found = Vec::from_iter(
        report.problems().iter().map(|fault| (fault.message(), fault.excerpt().unwrap().trim())),
    );
    assert!(
        matches!(found[..], [
        ("first_units needs a Settler", first),
        ("sight is 9; expected 1 to 4", second),
        ("hills is 5000; expected 0 to 1000", third),
    ] if first.starts_with("first_units") && second.starts_with("rider") && third.starts_with("cover")),
        "{found:?}"
    );
}

#[test]
fn a_copy_of_the_first_figures_keeps_its_own_and_gets_the_rest() {
    let config =
        Config::with_file("empire.ron", include_str!("../../../tests/fixtures/empire-figures-1.ron"));
    let map = drawn(&["1...............", "................", "................", "..............2."]);
    let game = trials::play(&setup(&map, &[Controller::Bot(Strength::Easy); 2], 1, &config));
    assert_eq!((game.config().cities.growth_per_citizen, game.config().bot(Strength::Easy).cities), (4, 3));
    assert_eq!(game.config().learning, trials::figures().learning);
    assert!(game.player_ids().all(|player| game.history().chronicle(player).founded[0].0 == 1));
}

#[test]
fn a_misspelt_terrain_gets_a_warning() {
    let sets = crate::world::fixtures::shipped();
    assert!(EmpireConfig::check(&Config::default(), &sets).unwrap().is_empty());
    let report = EmpireConfig::check(&figures(&[("\"swamp\"", "\"swmap\"")]), &sets).unwrap();
    assert!(report.to_string().ends_with("has no effect; did you mean \"swamp\"?"), "{report}");
}

#[test]
fn a_saved_game_goes_on_exactly_as_the_game_itself() {
    let mut game = game_in_turn(25);
    let mut restored: Game = ron::from_str(&saved(&game)).unwrap();
    while game.ending().is_none() {
        assert_eq!(bot::play_turn(&mut restored), bot::play_turn(&mut game));
    }
    assert_eq!(saved(&restored), saved(&game));
}

#[test]
fn a_damaged_save_is_refused_or_still_plays() {
    let text = saved(&game_in_turn(20));
    let state = text.find("starts:").unwrap();
    let digits = Vec::from_iter(
        text.match_indices(char::is_numeric).map(|(place, _)| place).filter(|&place| place > state),
    );
    let mut chance = crate::base::Chance::new(1);
    let mut refused = 0;
    for _ in 0..120 {
        let (mut damaged, place) = (text.clone(), *chance.pick(&digits).unwrap());
        damaged.replace_range(place..=place, chance.pick(&["0", "3", "9", "77", "99999999999"]).unwrap());
        match ron::from_str::<Game>(&damaged) {
            Ok(mut game) => (0..4).for_each(|_| drop(bot::play_turn(&mut game))),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 30, "{refused}");
    let newer = ron::from_str::<Game>(&text.replacen("version:2", "version:3", 1)).unwrap_err();
    assert!(newer.to_string().contains("version 3; this map4x reads up to 2"));
}
