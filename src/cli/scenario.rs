//! The options of `map4x convert` for a Freeciv scenario.

use crate::format::{GameRuleset, Nations, ScenarioOptions};
use crate::world::Map;

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(id = "scenario")]
#[command(next_help_heading = "Freeciv scenarios (.sav)")]
pub struct Arguments {
    /// Freeciv's ruleset [default: civ2civ3 for a map under those rules, or else classic]
    #[arg(long, value_name = "NAME")]
    ruleset: Option<GameRuleset>,

    /// Who may begin at each start [default: named with "#@freeciv nations", or else any]
    #[arg(long, value_name = "WHICH")]
    nations: Option<Nations>,

    /// Leave out the map's teams, which NAME.teams.serv would seat
    #[arg(long)]
    no_teams: bool,

    /// Have the server scatter huts [default: only with "#@freeciv huts"]
    #[arg(long, overrides_with = "no_huts")]
    huts: bool,

    /// Have no huts but those on the map
    #[arg(long)]
    no_huts: bool,

    /// Even out the starts for Freeciv, if the map has other rules [default: only if it was balanced]
    #[arg(long, overrides_with = "as_drawn")]
    rebalance: bool,

    /// Change no resource for the sake of the starts
    #[arg(long)]
    as_drawn: bool,
}

impl Arguments {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// What the flags ask for, and otherwise what `map` does.
    pub fn options(&self, map: &Map) -> ScenarioOptions {
        let usual = ScenarioOptions::of(map);
        ScenarioOptions {
            ruleset: self.ruleset.unwrap_or(usual.ruleset),
            nations: self.nations.unwrap_or(usual.nations),
            teams: usual.teams && !self.no_teams,
            scatters_huts: (usual.scatters_huts || self.huts) && !self.no_huts,
            rebalances: (usual.rebalances || self.rebalance) && !self.as_drawn,
        }
    }
}
