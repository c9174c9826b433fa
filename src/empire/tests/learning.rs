use super::*;

const FIELD: [&str; 3] = ["...h..........", "..1~.......2..", ".............."];

fn named(game: &Game, name: &str) -> AdvanceId {
    game.config().advances().find(|(_, advance, _)| advance.name == name).unwrap().0
}

#[test]
fn an_advance_brings_the_gain_that_was_shown_and_makes_the_next_dearer() {
    let mut game = settled_game(&FIELD, &[]);
    let [farming, ploughs] = ["Farming", "Ploughs"].map(|name| named(&game, name));
    assert_eq!(game.apply(Action::Learn(ploughs)), Err(Refusal::Unlearnt(farming)));
    let view = game.view(RED);
    let (gain, money, income) = (view.advance_gain(farming), view.money(), view.budget().income());
    let events = game.apply(Action::Learn(farming)).unwrap();
    assert_eq!(log(&game, &events), ["Red learnt Farming."]);
    let view = game.view(RED);
    assert_eq!((gain.money, view.budget().income() - income), (2, 2));
    assert_eq!((money - view.money(), view.advance_price()), (20, 45));
    assert_eq!(view.yield_at(at(0, 2)), Some(Yield { food: 2, money: 1, other: 0 }));
    assert_eq!(game.view(BLUE).yield_at(at(0, 11)), Some(Yield { food: 2, money: 0, other: 0 }));
    assert_eq!(game.apply(Action::Learn(farming)), Err(Refusal::NothingToLearn));
}

#[test]
fn advances_unlock_things_and_say_what_they_do_in_the_words_of_the_rules() {
    let config = figures(&[("first_money: 30", "first_money: 300")]);
    let mut game = settled(Game::new(&setup(&drawn(&FIELD), &[Controller::Person; 2], 1, &config)));
    let (pottery, granary) =
        (named(&game, "Pottery"), Action::Buy(CityId(0), Item::Building(Building::Granary)));
    assert_eq!(game.apply(granary), Err(Refusal::Unlearnt(pottery)));
    game.apply(Action::Learn(pottery)).unwrap();
    game.apply(granary).unwrap();
    let masonry = game.config().advance(named(&game, "Masonry")).unwrap();
    assert_eq!(game.describe_advance(masonry), "1 food more on hills and mountain. Cities can buy walls.");
}

#[test]
fn every_start_has_as_many_ruins_as_far_away_even_on_an_islet() {
    let mut rows = vec!["~".repeat(20) + &".".repeat(20); 21];
    rows[10].replace_range(9..10, "1");
    rows[10].replace_range(30..31, "2");
    let map = drawn(&Vec::from_iter(rows.iter().map(String::as_str)));
    let places = |seed| {
        let game = Game::new(&setup(&map, &[HARD; 2], seed, &Config::default()));
        for start in map.markers().start_positions() {
            let steps = game.ruins().map(|ruins| game.view(RED).steps(start, ruins));
            assert_eq!(Vec::from_iter(steps.filter(|&steps| steps < 10)), [5, 7, 9]);
        }
        Vec::from_iter(game.ruins())
    };
    assert_ne!(places(1), places(2));
}

#[test]
fn an_explorer_searches_ruins_which_hold_the_same_for_everyone() {
    let row = |middle: &str| format!("{0}{middle}{0}^^^^{1}", ".".repeat(9), ".".repeat(3));
    let rows = [row("."), row("1").replace("^...", "^.2."), row("."), row(".")];
    let changes = [("steps: []", "steps: [2, 2, 2]")];
    let mut game = settled_game(&Vec::from_iter(rows.iter().map(String::as_str)), &changes);
    let own = Vec::from_iter(game.view(RED).ruins());
    let rider = station(&mut game, UnitKind::Rider, at(1, 9));
    let events = game.apply(Action::Order(rider, Order::Explore)).unwrap();
    let mut told = log(&game, &events);
    told.extend((0..3).flat_map(|_| next_turn(&mut game)));
    let found =
        Vec::from_iter(told.iter().filter_map(|line| line.strip_prefix("Red searched ruins and found ")));
    assert_eq!(found, ["a free advance.", "15 gold.", "a citizen."][..own.len()]);
    assert_eq!((own.len(), game.view(RED).advance_price(), game.score(RED).ruins), (3, 0, 9));
    assert!(game.ruins().all(|ruins| !own.contains(&ruins)));
}
