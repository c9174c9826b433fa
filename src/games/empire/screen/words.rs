//! Figures of the game, as the screen words them.

use crate::games::empire::rules::{Force, Game, Score, Yield};
use crate::world::Rules;

/// "3 food, 2 gold".
pub fn yields(amounts: Yield, game: &Game, rules: &Rules) -> String {
    game.currencies().describe(amounts, rules)
}

/// What `rules` call money, in lower case.
pub fn money(game: &Game, rules: &Rules) -> String {
    rules.wealth_kinds()[game.currencies().money].name().to_lowercase()
}

/// "6 (4, city +50%)".
pub fn force(force: &Force) -> String {
    let bonuses =
        String::from_iter(force.bonuses.iter().map(|(cause, percent)| format!(", {cause} {percent:+}%")));
    if bonuses.is_empty() {
        force.base.to_string()
    } else {
        format!("{} ({}{bonuses})", force.total(), force.base)
    }
}

/// "12 for citizens, 40 for land".
pub fn score(&Score { citizens, land, temples, other_wealth }: &Score) -> String {
    let extras = [(temples, "temples"), (other_wealth, "other wealth")];
    let extras = extras.iter().filter(|(points, _)| *points != 0);
    let extras = String::from_iter(extras.map(|(points, cause)| format!(", {points} for {cause}")));
    format!("{citizens} for citizens, {land} for land{extras}")
}

/// A chance as a whole percentage, which is 0 or 100 only if it is certain.
pub fn chance(share: f64) -> String {
    let percent =
        if share > 0.0 && share < 1.0 { (share * 100.0).round().clamp(1.0, 99.0) } else { share * 100.0 };
    format!("{percent}%")
}
