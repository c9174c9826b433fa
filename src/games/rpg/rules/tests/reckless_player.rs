//! A scripted player who walks to the final foe with the first dagger, and only ever attacks.

use pathfinding::prelude::bfs;

use super::BEGIN;
use super::sites::rooms;
use crate::base::Config;
use crate::games::rpg::rules::{Game, Setup, WorldAction};
use crate::grid::Position;

#[test]
fn attacking_and_entering_the_body_again_does_not_win() {
    let setup = Setup::load(&Config::default()).unwrap();
    let world = rooms(&setup);
    let exits = |place: Position| world.iter().find(|room| room.place == place).unwrap().exits.iter();
    let lair = world.iter().find(|room| room.foes.iter().any(|foe| foe.is_final)).unwrap().place;
    for seed in 0..3 {
        let mut game = Game::new(setup.clone(), seed, None);
        game.press(BEGIN);
        while game.state().record.deaths < 500 {
            let here = game.room().place;
            if game.is_fighting() {
                game.press("a");
            } else if game.room().has_body() {
                game.press("b");
            } else {
                assert_ne!(here, lair, "seed {seed} won");
                let way =
                    bfs(&here, |&place| exits(place).map(|exit| exit.to), |&place| place == lair).unwrap();
                game.apply(WorldAction::Go(exits(here).position(|exit| exit.to == way[1]).unwrap()).into())
                    .unwrap();
            }
        }
        assert!(game.state().visited_room(lair).is_none());
    }
}
