//! Wealth as the game counts it.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use crate::world::{Role, Rules, Wealth};

/// An amount of wealth, by what it is good for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Yield {
    pub food: i64,
    pub money: i64,
    /// All the other kinds together. They add to the score.
    pub other: i64,
}

impl Add for Yield {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { food: self.food + more.food, money: self.money + more.money, other: self.other + more.other }
    }
}

impl Sub for Yield {
    type Output = Self;

    fn sub(self, less: Self) -> Self {
        Self { food: self.food - less.food, money: self.money - less.money, other: self.other - less.other }
    }
}

impl AddAssign for Yield {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

impl Sum for Yield {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// Which of a rule set's kinds of wealth are money and food, as places in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Currencies {
    pub money: usize,
    pub food: usize,
}

impl Currencies {
    /// A role that `rules` give to no kind falls to the first that is free. A lone kind plays both.
    pub fn of(rules: &Rules) -> Self {
        let first_but =
            |taken| (0..rules.wealth_kinds().len()).find(|&kind| Some(kind) != taken).unwrap_or(0);
        let food = rules.wealth_with_role(Role::Food);
        let money = rules.wealth_with_role(Role::Money).unwrap_or_else(|| first_but(food));
        Self { money, food: food.unwrap_or_else(|| first_but(Some(money))) }
    }

    /// `wealth` by what it is good for.
    pub fn split(self, wealth: Wealth) -> Yield {
        let (food, money) = (wealth.amount(self.food), wealth.amount(self.money));
        let counted = if self.food == self.money { food } else { food + money };
        Yield { food, money, other: wealth.total() - counted }
    }

    /// "3 food, 2 gold", in the words of `rules`. Amounts of 0 are left out.
    pub fn describe(self, amounts: Yield, rules: &Rules) -> String {
        let name = |kind: usize| rules.wealth_kinds()[kind].name().to_lowercase();
        let others = (0..rules.wealth_kinds().len()).filter(|&kind| kind != self.food && kind != self.money);
        let other = match Vec::from_iter(others)[..] {
            [only] => name(only),
            _ => "other wealth".to_owned(),
        };
        let parts =
            [(amounts.food, name(self.food)), (amounts.money, name(self.money)), (amounts.other, other)];
        let parts = parts.iter().filter(|(amount, _)| *amount != 0);
        let parts = Vec::from_iter(parts.map(|(amount, name)| format!("{amount} {name}")));
        if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
    }
}
