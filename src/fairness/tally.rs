use std::collections::BTreeMap;

use super::Story;
use crate::grid::Position;

/// The stories of one start, added up over many games. The sums are whole, so their order makes no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: u32,
    cities: u32,
    /// The turns of growing the first city and of founding the third. What never came counts as the last turn.
    grown: u32,
    third_city: u32,
    income: i64,
    /// For each start that attacked it: in how many games, and the turns of its first attacks.
    attackers: BTreeMap<usize, (u32, u32)>,
    attacks: BTreeMap<Position, u32>,
    /// For each place, how often it founded a city there, and the turns for which those stood.
    settled: BTreeMap<Position, (u32, u32)>,
    held: BTreeMap<Position, u32>,
}

impl Tally {
    pub(super) fn add(&mut self, story: &Story) {
        self.games += 1;
        self.cities += story.cities.len() as u32;
        self.grown += story.grown.unwrap_or(story.turns);
        self.third_city += story.cities.get(2).map_or(story.turns, |&(turn, _)| turn);
        self.income += story.income;
        for (index, &(turn, attacker, place)) in story.attacks.iter().enumerate() {
            *self.attacks.entry(place).or_default() += 1;
            if story.attacks[..index].iter().all(|&(_, earlier, _)| earlier != attacker) {
                let (games, turns) = self.attackers.entry(attacker).or_default();
                (*games, *turns) = (*games + 1, *turns + turn);
            }
        }
        for &(turn, place) in &story.cities {
            let (count, turns) = self.settled.entry(place).or_default();
            (*count, *turns) = (*count + 1, *turns + story.turns.saturating_sub(turn));
        }
        story.held.iter().for_each(|&place| *self.held.entry(place).or_default() += 1);
    }

    /// Whether the judge told of no game.
    pub(super) fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// How many cities it founds in a game.
    pub(super) fn cities(&self) -> f64 {
        self.per_game(self.cities)
    }

    /// How many of those are at the places that `is_counted` passes.
    pub(super) fn cities_at(&self, is_counted: impl Fn(Position) -> bool) -> f64 {
        self.per_game(
            self.settled.iter().filter(|&(&place, _)| is_counted(place)).map(|(_, (count, _))| count).sum(),
        )
    }

    /// The turn by which its first city has [`Story::GROWN`] citizens.
    pub(super) fn grown(&self) -> f64 {
        self.per_game(self.grown)
    }

    /// The turn in which it founds its third city.
    pub(super) fn third_city(&self) -> f64 {
        self.per_game(self.third_city)
    }

    /// [`Story::income`].
    pub(super) fn income(&self) -> f64 {
        self.income as f64 / f64::from(self.games.max(1))
    }

    /// Each start that attacks it, with the share of games in which it does and the turn of its first attack.
    pub(super) fn attackers(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        let attackers = self.attackers.iter();
        attackers.map(|(&start, &(games, turns))| {
            (start, self.per_game(games), f64::from(turns) / f64::from(games))
        })
    }

    /// Each place where it was attacked, and how often in all.
    pub fn attacks(&self) -> impl Iterator<Item = (Position, u32)> {
        self.attacks.iter().map(|(&place, &count)| (place, count))
    }

    /// Each place where it founds cities, and for how many turns of a game one stands there.
    pub(super) fn settled(&self) -> impl Iterator<Item = (Position, f64)> {
        self.settled.iter().map(|(&place, &(_, turns))| (place, self.per_game(turns)))
    }

    /// At the end of how many games it held `position`.
    pub(super) fn held(&self, position: Position) -> u32 {
        self.held.get(&position).copied().unwrap_or(0)
    }

    /// How many of the tiles that `is_counted` passes it holds at the end of a game.
    pub(super) fn tiles_held(&self, is_counted: impl Fn(Position) -> bool) -> f64 {
        self.per_game(self.held.iter().filter(|&(&place, _)| is_counted(place)).map(|(_, games)| games).sum())
    }

    /// The tiles that it holds at the end of at least this `share` of the games.
    pub fn usually_held(&self, share: f64) -> impl Iterator<Item = Position> {
        self.held.iter().filter(move |&(_, &games)| self.per_game(games) >= share).map(|(&place, _)| place)
    }

    fn per_game(&self, sum: u32) -> f64 {
        f64::from(sum) / f64::from(self.games.max(1))
    }
}
