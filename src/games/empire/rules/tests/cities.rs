use super::*;
use crate::world::fixtures::{custom, shipped};

const VALE: [&str; 7] = [
    "................",
    "................",
    "..a.m...........",
    "...1........2...",
    "..x.~...........",
    "................",
    "................",
];
const HOME: CityId = CityId(0);

#[test]
fn a_city_claims_and_gathers_what_its_preview_said() {
    let mut game = rich_game(&VALE, &[]);
    let preview = game.view(RED).preview_city(at(3, 3)).unwrap();
    let events = game.apply(Action::Found(UnitId(0))).unwrap();
    assert_eq!(log(&game, &events), ["Red founded Ashford."]);
    assert!(events.iter().all(|event| !event.is_known_to(BLUE)));
    let city = game.city(HOME);
    assert_eq!((&city.tiles, &city.harvest, preview.hidden), (&preview.tiles, &preview.first_harvest, 0));
    assert_eq!((city.tiles.len(), &city.harvest.worked[..]), (20, &[at(2, 2)][..]));
    assert_eq!((city.harvest.yields, city.harvest.spare_food), (Yield { food: 7, money: 2, other: 0 }, 5));
    assert_eq!(game.score(RED), Score { citizens: 3, land: 20, temples: 0, other_wealth: 0 });
}

#[test]
fn under_any_rules_a_city_gathers_exactly_what_its_tiles_yield() {
    for rules in shipped().into_iter().chain([custom()]) {
        let map = world(&rules, recipe(16, 22, Style::Pangaea, 2));
        let mut game = Game::new(&setup(&map, &[HARD; 2], 1, &Config::default()));
        while game.turn() < 25 {
            bot::play_turn(&mut game);
        }
        let (map, Currencies { money, food }) = (game.map(), game.currencies());
        assert!(game.cities().len() >= 2);
        for city in game.cities() {
            let tiles = city.harvest.worked.iter().chain([&city.position]);
            let wealth: crate::world::Wealth = tiles.map(|&tile| rules.wealth_of(map[tile])).sum();
            let Yield { food: eaten, money: earned, other } = city.harvest.yields;
            assert_eq!((eaten, earned), (wealth.amount(food), wealth.amount(money)));
            assert_eq!(eaten + earned + other, wealth.total());
            assert!(city.harvest.worked.len() <= city.size);
        }
    }
}

#[test]
fn food_grows_a_city_when_it_said_and_money_comes_in_as_budgeted() {
    let mut game = settled_game(&VALE, &[]);
    let (money, budget) = (game.view(RED).money(), game.view(RED).budget());
    assert_eq!((budget.tiles, budget.stipend), (2, 4));
    assert_eq!(game.city(HOME).turns_to_grow(game.config()), Some(2));
    assert!(next_turn(&mut game).is_empty());
    assert_eq!(game.view(RED).money(), money + budget.net());
    assert_eq!(next_turn(&mut game), ["Ashford grew to 2."]);
}

#[test]
fn the_focus_moves_citizens_but_starves_nobody() {
    let mut game = settled_game(&VALE, &[]);
    let mut worked = |focus| {
        game.apply(Action::SetFocus(HOME, focus)).unwrap();
        game.city(HOME).harvest.worked.clone()
    };
    assert_eq!([worked(Focus::Growth), worked(Focus::Money)], [[at(2, 2)], [at(2, 4)]]);
    let mut game = settled_game(&["dmd.........", "d1d.......2.", "dmd........."], &[]);
    game.apply(Action::SetFocus(HOME, Focus::Money)).unwrap();
    assert!((0..30).flat_map(|_| next_turn(&mut game)).all(|line| !line.contains("shrank")));
}

#[test]
fn a_settler_takes_a_citizen_costs_more_each_time_and_keeps_its_distance() {
    let mut game = settled_game(&VALE, &[]);
    let settler = Item::Unit(UnitKind::Settler);
    assert_eq!(game.apply(Action::Buy(HOME, settler)), Err(Refusal::TooSmall));
    (0..2).for_each(|_| drop(next_turn(&mut game)));
    let price = game.view(RED).price(settler);
    game.apply(Action::Buy(HOME, settler)).unwrap();
    assert_eq!(game.view(RED).price(settler), price + game.config().cities.settler_surcharge);
    assert_eq!(game.city(HOME).size, 1);
    assert_eq!(game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Rider))), Err(Refusal::HasBought));

    let id = game.units().last().unwrap().id;
    for (site, refusal) in
        [(at(3, 6), Refusal::TooNear(4)), (at(4, 4), Refusal::NotLand), (at(0, 15), Refusal::Unexplored)]
    {
        assert_eq!(game.apply(Action::Order(id, Order::Settle(site))), Err(refusal));
    }
    game.apply(Action::Order(id, Order::Settle(at(5, 5)))).unwrap();
    assert!((0..3).flat_map(|_| next_turn(&mut game)).any(|line| line == "Red founded Coldharbour."));
    assert_eq!(game.history().borders(game.size(), 2)[at(6, 6)], None);
    assert_eq!(game.history().borders(game.size(), game.turn())[at(6, 6)], Some(RED));
}

#[test]
fn a_temple_widens_the_borders_and_a_granary_speeds_growth() {
    let mut game = settled_game(&VALE, &[]);
    let (before, gained) = (game.score(RED), game.view(RED).temple_land(HOME));
    game.apply(Action::Buy(HOME, Item::Building(Building::Temple))).unwrap();
    assert_eq!((gained, game.score(RED)), (16, Score { land: before.land + 16, temples: 10, ..before }));
    next_turn(&mut game);
    assert_eq!(game.apply(Action::Buy(HOME, Item::Building(Building::Temple))), Err(Refusal::AlreadyBuilt));
    assert_eq!(game.city(HOME).food_to_grow(game.config()), 12);
    game.apply(Action::Buy(HOME, Item::Building(Building::Granary))).unwrap();
    assert_eq!(game.city(HOME).food_to_grow(game.config()), 6);
}

#[test]
fn a_unit_that_cannot_be_paid_leaves() {
    let changes = [("first_money: 1000", "first_money: 40"), ("stipend: 4", "stipend: 0")];
    let mut game = settled_game(&["1..........2", "............"], &changes);
    game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Rider))).unwrap();
    assert_eq!(next_turn(&mut game), ["Red's rider went unpaid and left."]);
    let refusal = game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Rider))).unwrap_err();
    assert_eq!(refusal.to_string(), "That costs 40, and you have 0.");
}

#[test]
fn at_the_turn_limit_the_best_score_wins_and_equal_scores_draw() {
    for (rows, ending) in [
        (["..1a.......2..", ".............."], Ending::Score(RED)),
        (["..1........2..", ".............."], Ending::Draw),
    ] {
        let mut game = settled_game(&rows, &[("turns: 60", "turns: 5")]);
        (0..4).for_each(|_| drop(next_turn(&mut game)));
        assert_eq!((game.ending(), game.turn(), game.history().standings.len()), (Some(ending), 5, 5));
        assert_eq!(game.apply(Action::EndTurn), Err(Refusal::Over));
    }
}
