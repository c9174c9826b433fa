use super::Key;
use super::key::choose;
use crate::base::{Problem, text};
use crate::world::Rules;

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lens {
    /// The rule set's kind of wealth at this place.
    Wealth(usize),
    /// All the kinds of wealth added up.
    Total,
    /// Each tile's score as a place to settle.
    Sites,
}

impl Lens {
    /// Every lens under `rules`.
    pub fn all(rules: &Rules) -> Vec<Self> {
        (0..rules.wealth_kinds().len()).map(Self::Wealth).chain([Self::Total, Self::Sites]).collect()
    }

    /// The lens called `name`, in any letter case.
    pub fn from_name(name: &str, rules: &Rules) -> Result<Self, Problem> {
        choose(name, "lens", Self::all(rules).into_iter().map(|lens| (lens.name(rules), lens)).collect())
    }

    /// The word on the command line.
    pub fn name(self, rules: &Rules) -> &str {
        self.key().map_or("sites", |key| key.name(rules))
    }

    /// The name shown to people.
    pub fn label(self, rules: &Rules) -> &str {
        self.key().map_or("Site score", |key| key.label(rules))
    }

    /// The heading of its scale. `radius` is that of a site.
    pub fn title(self, rules: &Rules, radius: usize) -> String {
        match self {
            Self::Sites => format!("{}, radius {}", self.label(rules), text::grouped(radius)),
            Self::Wealth(_) | Self::Total => format!("{} per turn", self.label(rules)),
        }
    }

    /// The key that it reads from each tile, or `None` if it also depends on the neighbours.
    pub(super) fn key(self) -> Option<Key> {
        match self {
            Self::Wealth(kind) => Some(Key::Wealth(kind)),
            Self::Total => Some(Key::Total),
            Self::Sites => None,
        }
    }
}
