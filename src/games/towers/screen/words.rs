//! Amounts in words, where several parts of the screen tell of them.

use crate::base::text::{counted, grouped, listed};
use crate::games::towers::rules::{Bonus, Sale};

/// `1 life` or `13 lives`.
pub fn lives(count: u32) -> String {
    format!("{} {}", grouped(count), if count == 1 { "life" } else { "lives" })
}

/// `10 coins and 25 score`, without a part that is nought.
pub fn bonus_words(Bonus { coins, score }: Bonus) -> String {
    let coins = (coins > 0).then(|| counted(coins as usize, "coin"));
    let score = (score > 0).then(|| format!("{} score", grouped(score)));
    listed(coins.into_iter().chain(score), "and")
}

/// What a sale in mid-wave costs beyond its lower refund, if anything.
pub fn sale_warning(sale: Sale) -> Option<String> {
    let penalty = (sale.penalty > 0).then(|| format!("costs {} score", grouped(sale.penalty)));
    let rubble = sale.rubble.then(|| "leaves rubble".to_owned());
    let costs = listed(penalty.into_iter().chain(rubble), "and");
    (!costs.is_empty()).then(|| format!("In mid-wave that {costs}."))
}
