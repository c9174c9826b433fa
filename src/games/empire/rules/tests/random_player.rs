//! A player who tries anything, against a bot.

use super::*;
use crate::base::Chance;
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
    match chance.below(200) {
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
        assert!(game.size().positions().all(|tile| known(game, tile) == known(&loaded, tile)));
    }
    loaded
}

#[test]
fn no_action_panics_sticks_or_breaks_a_save_under_any_rules() {
    let config = figures(&[("first_money: 30", "first_money: 300"), ("turns: 60", "turns: 40")]);
    let mut sorts = std::collections::HashSet::new();
    for rules in shipped().iter().chain([&custom()]) {
        for (seed, style) in [Style::Pangaea, Style::Islands, Style::Random].into_iter().enumerate() {
            let map = world(rules, Recipe { land: Some(55), ..recipe(14, 18, style, seed as u64) });
            let seats = [Controller::Person, Controller::Bot(Strength::ALL[seed]), Controller::Person];
            let (mut game, mut chance) =
                (Game::new(&setup(&map, &seats, seed as u64, &config)), Chance::new(seed as u64));
            while game.ending().is_none() {
                let (player, turn) = (game.current(), game.turn());
                let events = if player == BLUE {
                    let events = bot::play_turn(&mut game);
                    assert!(game.current() != player || game.ending().is_some(), "the bot is stuck");
                    events
                } else {
                    let (action, before) = (any_action(&game, &mut chance), game.clone());
                    game.apply(action).unwrap_or_else(|_| {
                        assert!(
                            game.units().eq(before.units()) && game.cities() == before.cities(),
                            "{action:?}"
                        );
                        assert_eq!(game.player(player), before.player(player));
                        Vec::new()
                    })
                };
                sorts.extend(events.iter().map(|event| std::mem::discriminant(&event.what)));
                assert!(game.player_ids().all(|player| game.player(player).money >= 0));
                if game.turn() != turn && turn % 8 == 0 {
                    game = reloaded(&game);
                }
            }
            assert_eq!(reloaded(&game).history().standings.len(), game.turn() as usize);
        }
    }
    assert!(sorts.len() >= 13, "only {} sorts of event came about", sorts.len());
}
