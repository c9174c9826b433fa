//! The distinct tiles of a table, and the rule set that they follow.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::base::text::{self, quoted};
use crate::world::{Resource, Rules, Terrain, Tile};

/// Follows each cell in a key.
const JOINT: char = '\0';

/// A message, and where the first line that it applies to starts.
type Finding = (String, usize);

/// Each set of a terrain's, a resources' and the wealth cells, with where the first line that has it starts.
#[derive(Default)]
pub struct Kinds {
    /// The kind of wealth in each cell after the resources.
    pub wealth: Vec<String>,
    offsets: IndexMap<String, usize, FxBuildHasher>,
    key: String,
}

/// A word in a table, in lower case.
#[derive(PartialEq, Eq, Hash)]
enum Code {
    Terrain(String),
    Resource(String),
}

impl Code {
    fn is_in(&self, rules: &Rules) -> bool {
        match self {
            Self::Terrain(code) => rules.find_terrain(code).is_some(),
            Self::Resource(code) => rules.find_resource(code).is_some(),
        }
    }

    fn refusal(&self, rules: &Rules) -> String {
        let (noun, code, hint) = match self {
            Self::Terrain(code) => {
                ("terrain", code, text::suggestion(code, rules.terrains().iter().map(Terrain::code)))
            }
            Self::Resource(code) => {
                ("resource", code, text::suggestion(code, rules.resources().iter().map(Resource::code)))
            }
        };
        format!("the rule set {} has no {noun} {}{hint}", quoted(rules.name()), quoted(code))
    }
}

impl Kinds {
    /// The number of the kind with these cells, whose line starts at `offset`.
    pub fn number<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>, offset: usize) -> usize {
        self.key.clear();
        for cell in cells {
            self.key.push_str(cell);
            self.key.push(JOINT);
        }
        let known = self.offsets.get_index_of(&self.key);
        known.unwrap_or_else(|| self.offsets.insert_full(self.key.clone(), offset).0)
    }

    /// The first of `candidates` that lacks the fewest codes, has the most of the kinds of wealth and agrees best with
    /// their amounts, and a refusal of each code that it lacks.
    pub fn best_rules<'a>(&self, candidates: &'a [Arc<Rules>]) -> Option<(&'a Arc<Rules>, Vec<Finding>)> {
        let mut codes = IndexMap::<Code, usize>::new();
        for (key, &offset) in &self.offsets {
            let (terrain, resources) = self::codes(key);
            codes.entry(Code::Terrain(terrain)).or_insert(offset);
            for resource in words(&resources) {
                codes.entry(Code::Resource(resource.to_owned())).or_insert(offset);
            }
        }
        let rules = candidates.iter().min_by_key(|rules| {
            let kinds = self.wealth.iter().filter(|name| rules.find_wealth(name).is_some()).count();
            (
                codes.keys().filter(|code| !code.is_in(rules)).count(),
                Reverse(kinds),
                self.misfits(rules).count(),
            )
        })?;
        let lacking = codes.iter().filter(|(code, _)| !code.is_in(rules));
        Some((rules, lacking.map(|(code, &offset)| (code.refusal(rules), offset)).collect()))
    }

    /// The tile of each kind in turn, if `rules` have all their codes.
    pub fn tiles(&self, rules: &Rules) -> Option<Vec<Tile>> {
        self.offsets.keys().map(|key| tile(key, rules)).collect()
    }

    /// A remark on each kind that shows an amount which its tile does not yield under `rules`.
    pub fn misfits(&self, rules: &Rules) -> impl Iterator<Item = Finding> {
        self.offsets.iter().filter_map(move |(key, &offset)| {
            let yields = rules.wealth_of(tile(key, rules)?);
            self.wealth.iter().zip(key.split(JOINT).skip(2)).find_map(|(name, cell)| {
                let (shown, real) = (amount(cell)?, yields.amount(rules.find_wealth(name)?));
                let remark = || {
                    let set = quoted(rules.name());
                    format!("this tile yields {real} {name} under the rules {set}, not {shown}; wealth is not imported")
                };
                (shown != real as f64).then(|| (remark(), offset))
            })
        })
    }
}

/// Whether `character` parts the codes in a cell.
pub fn parts_words(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|' | '+')
}

/// The codes in `cell`.
pub fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(parts_words).filter(|word| !word.is_empty())
}

/// The terrain's and the resources' cell, in lower case.
fn codes(key: &str) -> (String, String) {
    let mut cells = key.split(JOINT).map(str::to_lowercase);
    (cells.next().unwrap_or_default(), cells.next().unwrap_or_default())
}

fn tile(key: &str, rules: &Rules) -> Option<Tile> {
    let (terrain, resources) = codes(key);
    rules.tile(&terrain, words(&resources))
}

/// The number in a cell of wealth, if it has one.
fn amount(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace('−', "-").parse().ok().filter(|amount: &f64| amount.is_finite())
}
