//! Figures of the game, as the screen words them.

use crate::empire::{CityPreview, Force, Game, Odds, Score, Yield};

/// What the game's rules call money, in lower case.
pub fn money(game: &Game) -> String {
    game.rules().wealth_kinds()[game.currencies().money].name().to_lowercase()
}

/// "+3 food, -2 gold".
pub fn change(amounts: Yield, game: &Game) -> String {
    let signed =
        |part: &str| if part.starts_with(char::is_numeric) { format!("+{part}") } else { part.to_owned() };
    Vec::from_iter(game.describe_yield(amounts).split(", ").map(signed)).join(", ")
}

/// "Team A", or "Alone".
pub fn team(number: Option<u8>) -> String {
    number.map_or("Alone".to_owned(), |number| format!("Team {}", char::from(b'A' + number % 26)))
}

/// What a fight would come to, and why.
pub fn fight(Odds { attack, defence, defender, .. }: &Odds) -> String {
    let foe = defender.map_or("militia", |kind| kind.name());
    let theirs = match (defence.falls(), defender) {
        (true, None) => "you take the city".to_owned(),
        (true, Some(_)) => format!("their {foe} falls"),
        (false, _) => format!("their {foe} loses {} of {} health", defence.harm, defence.health),
    };
    let ours = match attack.harm {
        0 => "you are unhurt".to_owned(),
        _ if attack.falls() => "your unit falls".to_owned(),
        harm => format!("you lose {harm} of {}", attack.health),
    };
    format!("Attack: {theirs}, and {ours}. Strength {} against {}.", force(attack), force(defence))
}

/// "6 (4, city +50%)".
fn force(force: &Force) -> String {
    let bonuses =
        String::from_iter(force.bonuses.iter().map(|(cause, percent)| format!(", {cause} {percent:+}%")));
    if bonuses.is_empty() {
        force.base.to_string()
    } else {
        format!("{} ({}{bonuses})", force.total(), force.base)
    }
}

/// How a city on a site would begin, and how far it could grow.
pub fn site(city: &CityPreview, game: &Game) -> String {
    let (harvest, size) = (game.describe_yield(city.first_harvest.yields), city.largest_size);
    let unseen = if city.hidden > 0 { ", as far as you have seen" } else { "" };
    if city.is_poor {
        format!(
            "A poor site: a city would start on {harvest} a turn, and stop growing at size {size}{unseen}."
        )
    } else {
        format!("A city would start on {harvest} a turn, and could grow to size {size}{unseen}.")
    }
}

/// "12 for citizens, 40 for land".
pub fn score(score: &Score) -> String {
    let parts = score.parts().into_iter().filter(|&(_, points)| points != 0);
    let parts = Vec::from_iter(parts.map(|(cause, points)| format!("{points} for {cause}")));
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}
