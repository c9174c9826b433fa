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
    assert_eq!(
        (city.harvest.yields, city.harvest.spare_food),
        (Yield { food: 11, money: 3, other: 0 }, 7),
        "2 of 9 are wasted"
    );
    assert_eq!(game.score(RED), Score { citizens: 3, land: 19, ..Score::default() }, "no sea, no pollution");
}

#[test]
fn under_any_rules_a_city_gathers_what_its_tiles_yield_and_what_it_makes_itself() {
    for rules in shipped().into_iter().chain([custom()]) {
        let map = trials::with_starts(world(&rules, recipe(16, 22, WorldStyle::Pangaea, 2)), 2);
        let mut game = Game::new(&setup(&map, &[HARD; 2], 1, &Config::default()));
        while game.turn() < 25 {
            let (skill, likes) = (game.config().bot(Strength::Hard), game.config().style(Style::Expander));
            bot::play_turn_as(&mut game, skill, StyleConfig { advances: 0, ..likes });
        }
        let map = game.map();
        let yield_at = |tile: Position| game.currencies().split(rules.wealth_of(map[tile]));
        assert!(game.cities().len() >= 2);
        for city in game.cities() {
            let (own, worked) =
                (yield_at(city.position), city.harvest.worked.iter().map(|&tile| yield_at(tile)));
            let food = own.food.max(0) + if city.is_capital { 4 } else { 2 };
            assert_eq!(
                city.harvest.yields,
                Yield { food, money: own.money.max(0) + 1, ..own } + worked.sum()
            );
            assert!(city.harvest.worked.len() <= city.size);
        }
    }
}

#[test]
fn food_grows_a_city_when_it_said_and_money_comes_in_as_budgeted() {
    let mut game = settled_game(&VALE, &[("growth: 8", "growth: 12")]);
    let (money, budget) = (game.view(RED).money(), game.view(RED).budget());
    assert_eq!((budget.tiles, budget.stipend), (3, 4));
    assert_eq!(game.city(HOME).turns_to_grow(game.config()), Some(2));
    assert!(next_turn(&mut game).is_empty());
    assert_eq!(game.view(RED).money(), money + budget.net());
    assert_eq!(next_turn(&mut game), ["Ashford grew to 2."]);
    let chronicle = game.history().chronicle(RED);
    assert_eq!((&chronicle.founded[..], &chronicle.capital_sizes[..]), (&[(1, at(3, 3))][..], &[1, 3][..]));
}

#[test]
fn a_first_city_grows_and_buys_a_settler_on_the_worst_land_of_which_it_was_warned() {
    let rows = ["ddddd.........", "ddddd.........", "dd1dd......2..", "ddddd.........", "ddddd........."];
    let mut map = drawn(&rows);
    map.set(at(2, 2), tile(&classic(), "desert pollution"));
    let mut game = rich_game_on(&map, &[]);
    let [poor, good] =
        [(RED, at(2, 2)), (BLUE, at(2, 11))].map(|(id, at)| game.view(id).preview_city(at).unwrap());
    assert_eq!(
        [(poor.largest_size, poor.is_poor), (good.largest_size, good.is_poor)],
        [(2, true), (20, false)]
    );
    assert_eq!(
        [at(2, 2), at(2, 11)].map(|site| opening::first_city_size(&map, game.config(), site)),
        [2, 20]
    );
    assert_eq!([at(2, 2), at(2, 11)].map(|site| can_grow(&map, game.config(), site)), [false, true]);

    game = settled(game);
    (0..6).for_each(|_| drop(next_turn(&mut game)));
    assert_eq!(game.city(HOME).size, 2);
    game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Settler))).unwrap();
}

#[test]
fn each_festival_is_dearer_and_scores() {
    let mut game = settled_game(&VALE, &[]);
    let money = game.view(RED).money();
    game.apply(Action::Buy(HOME, Item::Festival)).unwrap();
    assert_eq!((money - game.view(RED).money(), game.view(RED).price(Item::Festival)), (30, 40));
    assert_eq!(game.score(RED).festivals, 5);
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
    next_turn(&mut game);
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
    assert_eq!((gained, game.score(RED)), (16, Score { land: before.land + 16, temples: 12, ..before }));
    next_turn(&mut game);
    assert_eq!(game.apply(Action::Buy(HOME, Item::Building(Building::Temple))), Err(Refusal::AlreadyBuilt));
    assert_eq!(game.city(HOME).food_to_grow(game.config()), 20);
    game.apply(Action::Buy(HOME, Item::Building(Building::Granary))).unwrap();
    assert_eq!(game.city(HOME).food_to_grow(game.config()), 10);
}

#[test]
fn a_unit_that_cannot_be_paid_leaves() {
    let changes = [
        ("first_money: 1000", "first_money: 40"),
        ("stipend: 4", "stipend: 0"),
        ("price: 40, upkeep: 3", "price: 40, upkeep: 4"),
    ];
    let mut game = settled_game(&["1..........2", "............"], &changes);
    game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Rider))).unwrap();
    assert_eq!(next_turn(&mut game), ["Red's rider went unpaid and left."]);
    let refusal = game.apply(Action::Buy(HOME, Item::Unit(UnitKind::Rider))).unwrap_err();
    assert_eq!(refusal.to_string(), "That costs 40, and you have 0.");
}

#[test]
fn at_the_turn_limit_the_best_score_wins_and_equal_scores_draw() {
    for (rows, ending) in [
        ([".a1a.......2..", ".............."], Ending::Score(RED)),
        (["..1........2..", ".............."], Ending::Draw),
    ] {
        let mut game = settled_game(&rows, &[("turns: 60", "turns: 6")]);
        (0..5).for_each(|_| drop(next_turn(&mut game)));
        assert_eq!((game.ending(), game.turn(), game.history().standings.len()), (Some(ending), 6, 6));
        assert_eq!(game.apply(Action::EndTurn), Err(Refusal::Over));
    }
}
