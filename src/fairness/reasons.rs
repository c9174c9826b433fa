//! Why a start fares as it does, told from the games.

use super::luck::median;
use super::{Results, Story, Tally};
use crate::analysis::starts::{Standings, Walk};
use crate::base::text::listed;
use crate::empire::Currencies;
use crate::grid::{Grid, Position};
use crate::world::Map;

/// A start whose score is within this share of the others' needs no reason.
const LEAST_GAP: f64 = 0.05;

/// A figure that is within this share of the others' explains nothing.
const LEAST_DIFFERENCE: f64 = 0.1;

/// A start that attacks in at least this share of the games is named.
const USUALLY: f64 = 0.3;

/// A first city that is this many turns late is as telling as a lack of half the income.
const TELLING_DELAY: f64 = 5.0;

/// How far round a start its land is lit.
const LIT_STEPS: u32 = 10;

/// What sets a start apart. Whether for better or worse, its [`Reason`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// How soon its first city grows.
    Growth,
    /// How many cities its land has room for.
    Room,
    Income,
    /// How early, and by how many, it is attacked.
    Attacks,
    /// The wealth of its land, where nothing else stands out.
    Land,
}

/// One thing to say of a start.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// There is none if the start fares as the others do.
    pub cause: Option<Cause>,
    /// Whether it holds the start back.
    pub is_handicap: bool,
    /// A sentence.
    pub text: String,
    /// The tiles that it speaks of.
    pub places: Vec<Position>,
}

/// One or two reasons for each start of `map`, on which `results` were played. The weightier comes first.
pub fn reasons(map: &Map, results: &Results) -> Vec<Vec<Reason>> {
    let mut walk = Walk::new(map);
    walk.spread(&map.markers().start_positions(), u32::MAX);
    let standings = Standings::after(&walk, map);
    let mut owners = Grid::filled(map.size(), None);
    walk.reached().for_each(|tile| owners[tile.position] = tile.owner.map(|owner| owner as u8));
    let at_home =
        |(start, tally): (usize, &Tally)| tally.cities_at(|place| owners[place] == Some(start as u8));
    let home_cities = Vec::from_iter(results.tallies().iter().enumerate().map(at_home));
    let explain = |start| {
        Case { map, results, walk: &walk, standings: &standings, home_cities: &home_cities, start }.reasons()
    };
    (0..map.markers().starts.len()).map(explain).collect()
}

/// By what share the score of `start` is above the middle one, or above the other if there are two.
pub fn lead(results: &Results, start: usize) -> f64 {
    let scores = Vec::from_iter(results.starts().iter().map(|record| record.score));
    let own = scores[start];
    Beside { own, others: if scores.len() == 2 { scores[1 - start] } else { median(scores) } }.lead()
}

/// One start, among the others.
struct Case<'a> {
    map: &'a Map,
    results: &'a Results,
    walk: &'a Walk,
    standings: &'a Standings,
    /// How many cities each start founds on the land that it is nearest to.
    home_cities: &'a [f64],
    start: usize,
}

/// A figure of one start, and its median among the others, which one hopeless start does not move.
#[derive(Clone, Copy)]
struct Beside {
    own: f64,
    others: f64,
}

impl Beside {
    fn of(start: usize, figures: impl Iterator<Item = f64>) -> Self {
        let mut others = Vec::from_iter(figures);
        let own = others.remove(start);
        Self { own, others: median(others) }
    }

    /// By what share of the two it is above the others.
    fn lead(self) -> f64 {
        (self.own - self.others) / f64::midpoint(self.own.abs(), self.others.abs()).max(f64::EPSILON)
    }
}

impl Case<'_> {
    fn reasons(&self) -> Vec<Reason> {
        let lead = lead(self.results, self.start);
        if lead.abs() < LEAST_GAP.max(2.5 * self.results.error()) {
            return vec![Reason {
                cause: None,
                is_handicap: false,
                text: self.as_usual(),
                places: self.land(),
            }];
        }
        let (is_handicap, sign) = (lead < 0.0, lead.signum());
        let mut causes =
            Vec::from_iter(self.leads().into_iter().filter(|(_, lead)| lead * sign >= LEAST_DIFFERENCE));
        causes.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let weightiest = causes.first().map_or(0.0, |(_, lead)| lead.abs());
        let mut causes = Vec::from_iter(
            causes
                .into_iter()
                .filter(|(_, lead)| lead.abs() >= weightiest / 2.0)
                .map(|(cause, _)| cause)
                .take(2),
        );
        causes.extend(causes.is_empty().then_some(Cause::Land));
        causes.into_iter().map(|cause| self.reason(cause, is_handicap)).collect()
    }

    /// How far it is ahead of the others in each thing, scaled so that they compare.
    fn leads(&self) -> Vec<(Cause, f64)> {
        let room = self.beside(|start| self.standings.starts[start].room).lead();
        if self.tally().is_empty() {
            return vec![(Cause::Room, if room.abs() > 2.0 * LEAST_DIFFERENCE { room } else { 0.0 })];
        }
        // Few cities may come of little money too, so the land and the games must agree.
        let (cities, held) = (self.beside(|start| self.home_cities[start]).lead(), self.land_held().lead());
        let room =
            room.signum() * room.abs().min((room.signum() * cities).max(room.signum() * held)).max(0.0);
        let danger = self.tallied(|tally| tally.attackers().map(|(_, share, _)| share).sum());
        let grown = self.tallied(Tally::grown);
        vec![
            (Cause::Growth, 0.5 * (grown.others - grown.own) / TELLING_DELAY),
            (Cause::Room, room),
            (Cause::Income, 0.7 * self.tallied(Tally::income).lead()),
            (Cause::Attacks, 0.25 * (danger.others - danger.own)),
        ]
    }

    fn reason(&self, cause: Cause, is_handicap: bool) -> Reason {
        let either = |worse, better| if is_handicap { worse } else { better };
        let (text, places) = match cause {
            Cause::Growth => {
                let Beside { own, others } = self.tallied(Tally::grown);
                let (pace, size) = (either("slowly", "fast"), Story::GROWN);
                let text = format!(
                    "Its first city grows {pace}: {size} citizens by turn {own:.0}, and the others' by turn {others:.0}."
                );
                (text, self.first_city())
            }
            Cause::Room if self.tally().is_empty() => {
                let Beside { own, others } = self.beside(|start| self.standings.starts[start].room);
                (
                    format!(
                        "It has {:.0}% of the land that the others have nearby.",
                        100.0 * own / others.max(1.0)
                    ),
                    self.land(),
                )
            }
            Cause::Room => (self.room(is_handicap), self.land()),
            Cause::Income => {
                let (Beside { own, others }, rules) = (self.tallied(Tally::income), self.map.rules());
                let money = rules.wealth_kinds()[Currencies::of(rules).money].name().to_lowercase();
                let text = format!(
                    "It earns {} {money} early on: {own:.0} a turn, and the others {others:.0}.",
                    either("little", "much")
                );
                (text, self.land())
            }
            Cause::Attacks if is_handicap => self.attacks(),
            Cause::Attacks => ("It is attacked less than the others are.".to_owned(), self.land()),
            Cause::Land => (
                format!("Its cities find {} land than the others' do.", either("poorer", "richer")),
                self.land(),
            ),
        };
        Reason { cause: Some(cause), is_handicap, text, places }
    }

    fn room(&self, is_handicap: bool) -> String {
        let (Beside { own, others }, third) =
            (self.beside(|start| self.home_cities[start]), self.tallied(Tally::third_city));
        let delay = match self.tally().cities() {
            ..2.5 => String::new(),
            _ if third.own - third.others < 2.0 => String::new(),
            _ => {
                format!(" Its third comes by turn {:.0}, and theirs by turn {:.0}.", third.own, third.others)
            }
        };
        let (held, sign) = (self.land_held(), if is_handicap { -1.0 } else { 1.0 });
        match is_handicap {
            _ if sign * held.lead() > 2.0 * sign * (Beside { own, others }).lead() => format!(
                "Its cities have {} room: they hold {:.0} tiles of land, and the others' {:.0}.",
                if is_handicap { "little" } else { "much" },
                held.own,
                held.others
            ),
            true if own < 2.5 => format!(
                "Its own land has no room for a third city, and the others' holds {others:.1}.{delay}"
            ),
            true => format!(
                "Its own land has room for only {own:.1} cities, and the others' for {others:.1}.{delay}"
            ),
            false => format!("Its own land has room for {own:.1} cities, and the others' for {others:.1}."),
        }
    }

    fn attacks(&self) -> (String, Vec<Position>) {
        let most = self.tally().attackers().map(|(_, share, _)| share).fold(0.0, f64::max);
        let usual =
            Vec::from_iter(self.tally().attackers().filter(|&(_, share, _)| share >= USUALLY.min(most)));
        let names = Vec::from_iter(usual.iter().map(|&(start, ..)| self.map.markers().start_name(start)));
        let turn = usual.iter().map(|&(.., turn)| turn).fold(0.0, f64::max);
        let sides = if usual.len() > 1 { format!("from {} sides, ", usual.len()) } else { String::new() };
        let worst = self.tally().attacks().map(|(_, count)| count).max().unwrap_or(0);
        let places = self.tally().attacks().filter(|&(_, count)| 6 * count >= worst).map(|(place, _)| place);
        (
            format!("It is attacked {sides}by {}, by about turn {turn:.0}.", listed(&names, "and")),
            places.collect(),
        )
    }

    fn as_usual(&self) -> String {
        match self.tally().cities() {
            _ if self.tally().is_empty() && lead(self.results, self.start).abs() >= LEAST_GAP => {
                "Its gap to the others may be luck.".to_owned()
            }
            _ if self.tally().is_empty() => "It scores about as the others do.".to_owned(),
            cities => format!("It scores about as the others do, with {cities:.1} cities."),
        }
    }

    /// The tiles round the place where its first city usually stands.
    fn first_city(&self) -> Vec<Position> {
        let longest = self.tally().settled().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place);
        self.map
            .topology()
            .within(longest.unwrap_or(self.map.markers().starts[self.start].position), 2)
            .collect()
    }

    /// The tiles that it is nearest to, as far as its first cities reach.
    fn land(&self) -> Vec<Position> {
        let near = self.walk.reached().take_while(|tile| tile.steps <= LIT_STEPS);
        near.filter(|tile| tile.owner == Some(self.start)).map(|tile| tile.position).collect()
    }

    fn land_held(&self) -> Beside {
        self.tallied(|tally| tally.tiles_held(|place| self.map.is_passable(place)))
    }

    fn tally(&self) -> &Tally {
        &self.results.tallies()[self.start]
    }

    fn tallied(&self, figure: impl Fn(&Tally) -> f64) -> Beside {
        self.beside(|start| figure(&self.results.tallies()[start]))
    }

    fn beside(&self, figure: impl Fn(usize) -> f64) -> Beside {
        Beside::of(self.start, (0..self.standings.starts.len()).map(figure))
    }
}
