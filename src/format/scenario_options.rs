//! What a host chooses for a Freeciv scenario.

use clap::ValueEnum;

use crate::fairness::{JudgeKind, Verdict};
use crate::world::{Map, Rules};

/// The rulesets of Freeciv that a scenario can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum GameRuleset {
    Classic,
    #[value(name = "civ2civ3")]
    Civ2Civ3,
}

impl GameRuleset {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Civ2Civ3];

    /// The one whose yields are nearest to those of `rules`.
    pub fn nearest(rules: &Rules) -> Self {
        if rules.is_like(Self::Civ2Civ3.rule_set()) { Self::Civ2Civ3 } else { Self::Classic }
    }

    /// Freeciv's name for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Civ2Civ3 => "civ2civ3",
        }
    }

    /// The name of our rule set that has its yields.
    pub fn rule_set(self) -> &'static str {
        match self {
            Self::Classic => "freeciv",
            Self::Civ2Civ3 => "civ2civ3",
        }
    }

    /// Whether a map under `rules` yields in this ruleset what it yields here.
    pub fn matches(self, rules: &Rules) -> bool {
        rules.is_like(self.rule_set()) && Self::nearest(rules) == self
    }
}

/// Who may begin at a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Nations {
    /// Anyone: the server deals the starts at random
    Any,
    /// The nations that the start's name lists
    Named,
    /// One nation, chosen for it, so that picking a nation picks a start
    Fixed,
}

/// The choices for one scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScenarioOptions {
    pub ruleset: GameRuleset,
    pub nations: Nations,
    /// Whether a script seats the map's teams. Every start then has one nation.
    pub teams: bool,
    /// Whether the server adds huts to those on the map.
    pub scatters_huts: bool,
    /// Whether resources change so that the starts are even in Freeciv, if tiles yield other amounts there.
    pub rebalances: bool,
}

impl ScenarioOptions {
    /// What `map` itself asks for.
    pub fn of(map: &Map) -> Self {
        let markers = map.markers();
        Self {
            ruleset: GameRuleset::nearest(map.rules()),
            nations: if markers.freeciv.names_are_nations { Nations::Named } else { Nations::Any },
            teams: markers.sides().len() < markers.starts.len(),
            scatters_huts: markers.freeciv.scatters_huts,
            // What Freeciv's own games have balanced, a forecast could only spoil.
            rebalances: Verdict::stored(map)
                .is_some_and(|verdict| verdict.is_balanced && verdict.judge != JudgeKind::Freeciv),
        }
    }

    /// Whether `map` has starts to balance, and yields other amounts in the chosen ruleset.
    pub fn could_rebalance(self, map: &Map) -> bool {
        map.markers().sides().len() > 1 && !self.ruleset.matches(map.rules())
    }
}
