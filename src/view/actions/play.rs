//! Starting a game on its own.

use super::Action;
use crate::model::Model;
use crate::model::game::{GameCommand, Launch};
use crate::view::ViewContext;
use crate::world::Site;

/// An action for each game. They are not in the table, because only the model knows the games.
pub fn actions(model: &Model) -> impl Iterator<Item = Action> + use<> {
    model.games.iter().enumerate().map(|(index, game)| Action::for_row(game.title, index, start))
}

fn start(index: usize, cx: &mut ViewContext<'_>) {
    let site = cx.model.map().filter(|_| cx.model.games[index].takes_whole_map).map(Site::whole);
    cx.send(GameCommand::Start(index, Box::new(Launch { site, seed: None })));
}
