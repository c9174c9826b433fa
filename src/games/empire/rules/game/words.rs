//! Events in words, so that the window and the console tell the same story.

use super::state::Game;
use crate::games::empire::rules::{CityId, Ending, Event, Happening, PlayerId};

impl Game {
    /// A line for the log. Steps, sightings and the start of a turn have none.
    pub fn describe(&self, event: &Event) -> Option<String> {
        // A stored log may have been damaged, so nothing that it names is taken on trust.
        let name = |player: PlayerId| Some(self.players.get(player.index())?.name.as_str());
        let city = |city: CityId| Some(self.cities.get(city.index())?.name.as_str());
        let rules = self.board.map.rules();
        let resource = |id: u8| Some(rules.resources().get(usize::from(id))?.name().to_lowercase());
        let player = name(event.player)?;
        Some(match event.what {
            Happening::Moved { .. } | Happening::Revealed | Happening::TurnBegan => return None,
            Happening::Halted(kind) => {
                format!("{player}'s {} has stopped and needs new orders.", kind.name())
            }
            Happening::Founded(id) => format!("{player} founded {}.", city(id)?),
            Happening::Bought(id, item) => format!("{} bought {}.", city(id)?, item.with_article()),
            Happening::Fought { attacker, enemy, defender, won, .. } => {
                let (attacker, enemy) = (attacker.name(), name(enemy)?);
                let defender = defender.map_or("militia", |kind| kind.name());
                if won {
                    format!("{player}'s {attacker} defeated {enemy}'s {defender}.")
                } else {
                    format!("{player}'s {attacker} fell attacking {enemy}'s {defender}.")
                }
            }
            Happening::Captured { city: id, from } => {
                format!("{player} took {} from {}.", city(id)?, name(from)?)
            }
            Happening::Grew { city: id, size } => format!("{} grew to {size}.", city(id)?),
            Happening::Starved { city: id, size } => {
                format!("{} lacks food and shrank to {size}.", city(id)?)
            }
            Happening::Cleaned => format!("{player}'s worker cleaned a tile."),
            Happening::Stripped { resource: stripped, gain, danger } => {
                let gain = self.board.currencies.describe(gain, rules);
                let left = danger.and_then(resource).map(|danger| format!(", and left {danger} behind"));
                format!(
                    "{player}'s worker stripped {} for {gain}{}.",
                    resource(stripped)?,
                    left.unwrap_or_default()
                )
            }
            Happening::Deserted(kind) => format!("{player}'s {} went unpaid and left.", kind.name()),
            Happening::Eliminated => format!("{player} is out of the game."),
            Happening::Ended(Ending::Conquest(_)) => format!("{player} wins as the last player left."),
            Happening::Ended(Ending::Score(_)) => format!("{player} wins with the best score."),
            Happening::Ended(Ending::Draw) => "The game is a draw: the best scores are equal.".to_owned(),
        })
    }
}
