//! A player who tries anything, against bots.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use super::*;
use crate::base::Chance;
use crate::grid::{Shape, Tiling, Wrap};
use crate::world::fixtures::{custom, shipped};

fn any_action(game: &Game, chance: &mut Chance) -> Action {
    let view = game.view(game.current());
    let own = Vec::from_iter(view.own_units());
    let (id, here) = match chance.pick(&own).filter(|_| chance.happens(0.95)) {
        Some(unit) => (unit.id, unit.position),
        None => (UnitId(chance.below(40) as u32), at(0, 0)),
    };
    let mut near = |middle: usize| (middle + chance.below(11)).saturating_sub(5);
    let tile = at(near(here.row), near(here.column));
    let cities = view.known_cities().map(|city| city.position);
    let targets = Vec::from_iter(view.foreign_units().map(|unit| unit.position).chain(cities));
    let target = chance.pick(&targets).copied().unwrap_or(tile);
    let city = CityId(chance.below(game.cities().len() + 1) as u32);
    let order = |order| Action::Order(id, order);
    match chance.below(212) {
        0..20 => order(Order::Go(tile)),
        20..35 => order(Order::Go(target)),
        35..55 => order(Order::Settle(tile)),
        55..60 => order(*chance.pick(&[Order::Explore, Order::Rest, Order::Skip]).unwrap()),
        60..70 => order(*chance.pick(&[Order::AutoWork, Order::Work(Job::Clean)]).unwrap()),
        70..85 => order(Order::Work(view.jobs_at(here).pop().unwrap_or(Job::Strip(chance.below(256) as u8)))),
        85..100 => Action::Found(id),
        100..135 => Action::Attack(id, target),
        135..170 => Action::Buy(city, *chance.pick(&Vec::from_iter(Item::all())).unwrap()),
        170..175 => Action::SetFocus(city, *chance.pick(&Focus::ALL).unwrap()),
        175..178 => Action::Wake(id),
        178 => Action::Disband(id),
        179..182 => Action::FollowOrders,
        182..190 => Action::Learn(AdvanceId(chance.below(14) as u8)),
        190..193 => Action::MakePeace(PlayerId(chance.below(20) as u8)),
        _ => Action::EndTurn,
    }
}

/// Loading checks the state, and builds every player's sight afresh.
fn reloaded(game: &Game) -> Game {
    let text = saved(game);
    let loaded: Game = ron::from_str(&text).unwrap();
    assert_eq!(saved(&loaded), text);
    assert_eq!(loaded.cities(), game.cities());
    for player in game.player_ids() {
        let known = |game: &Game, tile| {
            let view = game.view(player);
            (
                view.sees(tile),
                view.tile(tile),
                view.owner(tile),
                view.city_at(tile),
                view.unit_at(tile).cloned(),
            )
        };
        assert!(game.view(player).ruins().eq(loaded.view(player).ruins()));
        assert!(game.size().positions().all(|tile| known(game, tile) == known(&loaded, tile)));
    }
    loaded
}

/// Plays a game of four to its end, and gives the sorts of event that came about.
fn play_at_random(rules: &Arc<Rules>, tiling: Tiling, seed: u64) -> HashSet<Discriminant<Happening>> {
    let config = figures(&[
        ("first_money: 30", "first_money: 300"),
        ("turns: 60", "turns: 24"),
        ("truce: 12", "truce: 3"),
    ]);
    let style = [WorldStyle::Pangaea, WorldStyle::Islands, WorldStyle::Continents][seed as usize % 3];
    let map = trials::with_starts(
        world(rules, Recipe { land: Some(60), tiling, ..recipe(14, 18, style, seed) }),
        4,
    );
    let bot = Controller::Bot(Strength::ALL[seed as usize % 3]);
    let mut setup = setup(&map, &[Controller::Person, bot, Controller::Person, HARD], seed, &config);
    setup.seats_mut()[2..].iter_mut().for_each(|seat| seat.team = seed.is_multiple_of(2).then_some(0));
    let (mut game, mut chance, mut sorts) = (Game::new(&setup), Chance::new(seed), HashSet::new());
    while game.ending().is_none() {
        let (player, turn) = (game.current(), game.turn());
        let events = if game.player(player).controller == Controller::Person {
            let (action, before) = (any_action(&game, &mut chance), game.clone());
            game.apply(action).unwrap_or_else(|_| {
                assert!(game.units().eq(before.units()) && game.cities() == before.cities(), "{action:?}");
                assert_eq!(game.player(player), before.player(player));
                Vec::new()
            })
        } else {
            let events = bot::play_turn(&mut game);
            assert!(game.current() != player || game.ending().is_some(), "the bot is stuck");
            events
        };
        sorts.extend(events.iter().map(|event| discriminant(&event.what)));
        assert!(game.player_ids().all(|player| game.player(player).money >= 0));
        if game.turn() != turn && turn % 8 == 0 {
            game = reloaded(&game);
        }
    }
    assert_eq!(reloaded(&game).history().standings.len(), game.turn() as usize);
    sorts
}

fn play_every_rule_set_on(shape: Shape) {
    let (mut sorts, sets) = (HashSet::new(), Vec::from_iter(shipped().into_iter().chain([custom()])));
    for (index, rules) in sets.iter().enumerate() {
        let turn = index + shape as usize;
        let tiling = Tiling::new(shape, Wrap { x: turn % 2 == 1, y: turn % 4 >= 2 });
        sorts.extend(play_at_random(rules, tiling, (7 * shape as usize + index) as u64));
    }
    assert!(sorts.len() >= 16, "only {} sorts of event came about", sorts.len());
}

#[test]
fn no_action_panics_sticks_or_breaks_a_save_on_squares() {
    play_every_rule_set_on(Shape::Square);
}

#[test]
fn nor_on_columns_of_hexagons() {
    play_every_rule_set_on(Shape::HexColumns);
}

#[test]
fn nor_on_rows_of_hexagons() {
    play_every_rule_set_on(Shape::HexRows);
}

#[test]
fn nor_on_diamonds() {
    play_every_rule_set_on(Shape::Diamond);
}
