//! Events in words, so that the window and the console tell the same story.

use super::state::Game;
use crate::base::text::{listed, printable};
use crate::empire::{Advance, CityId, Ending, Event, Find, Happening, Item, PlayerId, Yield};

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
            Happening::Bought(id, Item::Festival) => format!("{} held a festival.", city(id)?),
            Happening::Bought(id, item) => format!("{} bought {}.", city(id)?, item.with_article()),
            Happening::Fought {
                attacker, enemy, defender, won, both_stand, harm: (dealt, taken), ..
            } => {
                let (attacker, enemy) = (attacker.name(), name(enemy)?);
                let defender = defender.map_or("militia", |kind| kind.name());
                if won {
                    format!("{player}'s {attacker} defeated {enemy}'s {defender}.")
                } else if both_stand {
                    let back = if taken > 0 { format!(", and took {taken}") } else { String::new() };
                    format!("{player}'s {attacker} hit {enemy}'s {defender} for {dealt}{back}.")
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
            Happening::Learnt(id) => {
                format!("{player} learnt {}.", printable(&self.config().advance(id)?.name))
            }
            Happening::Found(find) => {
                format!("{player} searched ruins and found {}.", self.describe_find(find))
            }
            Happening::Met(rival) => format!("{player} met {}.", self.players.get(rival.index())?.titled()),
            Happening::TruceEnded => "The truce is over: rivals may attack from now on.".to_owned(),
            Happening::PeaceOffered(rival) => format!("{player} offered {} peace.", name(rival)?),
            Happening::PeaceRefused(rival) => format!("{player} turned down peace with {}.", name(rival)?),
            Happening::PeaceMade { with, until } => {
                format!("{player} and {} are at peace until the end of turn {until}.", name(with)?)
            }
            Happening::PeaceEnded(rival) => format!("The peace of {player} and {} is over.", name(rival)?),
            Happening::Cleaned => format!("{player}'s worker cleaned a tile."),
            Happening::Stripped { resource: stripped, gain, danger } => {
                let gain = self.describe_yield(gain);
                let left = danger.and_then(resource).map(|danger| format!(", and left {danger} behind"));
                format!(
                    "{player}'s worker stripped {} for {gain}{}.",
                    resource(stripped)?,
                    left.unwrap_or_default()
                )
            }
            Happening::Deserted(kind) => format!("{player}'s {} went unpaid and left.", kind.name()),
            Happening::Eliminated => format!("{player} is out of the game."),
            Happening::Ended(_) => format!("{}.", self.describe_ending()?),
        })
    }

    /// Who won and how, once the game is over.
    pub fn describe_ending(&self) -> Option<String> {
        let names = Vec::from_iter(self.winners().into_iter().map(|winner| &self.player(winner).name));
        let winners = format!("{} {}", listed(&names, "and"), if names.len() == 1 { "wins" } else { "win" });
        Some(match self.ending? {
            Ending::Conquest(_) => format!("{winners} as the last left in the game"),
            Ending::Score(_) => format!("{winners} with the best score"),
            Ending::Draw => "The game is a draw: the best scores are equal".to_owned(),
        })
    }

    /// "20 gold", or "a citizen".
    pub fn describe_find(&self, find: Find) -> String {
        match find {
            Find::Money(money) => self.describe_yield(Yield { money, ..Yield::default() }),
            Find::Citizen => "a citizen".to_owned(),
            Find::Learning => "a free advance".to_owned(),
        }
    }

    /// "3 food, 2 gold", in the words of the map's rules.
    pub fn describe_yield(&self, amounts: Yield) -> String {
        self.board.currencies.describe(amounts, self.board.map.rules())
    }

    /// What `advance` gives, with the terrains of this map by name.
    pub fn describe_advance(&self, advance: &Advance) -> String {
        let mut gifts = Vec::new();
        if let Some(land) = advance.land {
            let terrains = self.board.map.rules().terrains().iter().zip(&self.board.lands);
            let names =
                terrains.filter(|&(_, &sort)| sort == land).map(|(terrain, _)| terrain.name().to_lowercase());
            let names = Vec::from_iter(names);
            let place = if names.is_empty() { land.name().to_owned() } else { listed(&names, "and") };
            gifts.push(format!("{} more on {place}.", self.describe_yield(advance.tile_bonus())));
        }
        for &item in &advance.unlocks {
            gifts.push(format!("Cities can buy {}.", item.with_article()));
        }
        gifts.extend((advance.strength > 0).then(|| format!("+{}% in every fight.", advance.strength)));
        gifts.extend(advance.free_boats.then(|| "Boats are free.".to_owned()));
        gifts.join(" ")
    }
}
