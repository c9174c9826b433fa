//! The distinct tiles of a table, and the rule set that they follow.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::heading::Heading;
use crate::base::text::{self, quoted};
use crate::world::{Resource, Rules, Terrain, Tile};

/// Parts the terrain from the resources in a key.
const JOINT: char = '\0';

/// A message about a code, and where the first row that has the code starts.
type Refusal = (String, usize);

/// Each pair of a terrain's and a resources' cell, with where the first row that has it starts.
#[derive(Default)]
pub struct Kinds {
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
    /// The number of the kind with these cells, whose row starts at `offset`.
    pub fn number(&mut self, terrain: &str, resources: &str, offset: usize) -> usize {
        self.key.clear();
        self.key.push_str(terrain);
        self.key.push(JOINT);
        self.key.push_str(resources);
        let known = self.offsets.get_index_of(&self.key);
        known.unwrap_or_else(|| self.offsets.insert_full(self.key.clone(), offset).0)
    }

    /// The first of `candidates` that lacks the fewest codes and has the most of `heading`'s kinds of wealth,
    /// and a refusal of each code that it lacks.
    pub fn best_rules<'a>(
        &self,
        candidates: &'a [Arc<Rules>],
        heading: &Heading,
    ) -> Option<(&'a Arc<Rules>, Vec<Refusal>)> {
        let mut codes = IndexMap::<Code, usize>::new();
        for (key, &offset) in &self.offsets {
            let (terrain, resources) = words(key);
            for code in
                std::iter::once(Code::Terrain(terrain)).chain(resources.into_iter().map(Code::Resource))
            {
                codes.entry(code).or_insert(offset);
            }
        }
        let rules = candidates.iter().min_by_key(|rules| {
            let wealth = heading.others().filter(|name| rules.find_wealth(name).is_some()).count();
            (codes.keys().filter(|code| !code.is_in(rules)).count(), Reverse(wealth))
        })?;
        let lacking = codes.iter().filter(|(code, _)| !code.is_in(rules));
        Some((rules, lacking.map(|(code, &offset)| (code.refusal(rules), offset)).collect()))
    }

    /// The tile of each kind in turn, if `rules` have all their codes.
    pub fn tiles(&self, rules: &Rules) -> Option<Vec<Tile>> {
        let tile = |(terrain, resources): (String, Vec<String>)| {
            rules.tile(&terrain, resources.iter().map(String::as_str))
        };
        self.offsets.keys().map(|key| tile(words(key))).collect()
    }
}

fn words(key: &str) -> (String, Vec<String>) {
    let (terrain, resources) = key.split_once(JOINT).unwrap_or((key, ""));
    let resources = resources.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '+'));
    (terrain.to_lowercase(), resources.filter(|word| !word.is_empty()).map(str::to_lowercase).collect())
}
