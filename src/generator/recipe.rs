use std::ops::RangeInclusive;

use super::settings::Settings;
use super::{Style, Symmetry};
use crate::base::{Config, Problem, text};
use crate::grid::Size;
use crate::world::{Map, Rules};

/// The file in a recorded command. It is not the map's own name, on which its bytes must not depend.
const RECORDED_FILE: &str = "world.map4x";

/// Everything that decides a map, beside the rules and the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub size: Size,
    pub style: Style,
    pub seed: u64,
    /// The percentage of tiles that are not water, or `None` for the style's own.
    pub land: Option<u8>,
    /// The percentage of tiles that hold any resource, or `None` for the style's own.
    pub resources: Option<u8>,
    pub symmetry: Symmetry,
    /// How many balanced starts to make room for, if any.
    pub players: Option<u8>,
}

impl Recipe {
    /// The range of [`Self::players`].
    pub const PLAYERS: RangeInclusive<u8> = 2..=16;

    /// Continents, with the usual shares and no symmetry.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            style: Style::default(),
            seed,
            land: None,
            resources: None,
            symmetry: Symmetry::None,
            players: None,
        }
    }

    /// `percent` as the share of `what`.
    pub fn share(what: &str, percent: i128) -> Result<u8, Problem> {
        let share = u8::try_from(percent).ok().filter(|&share| share <= 100);
        share.ok_or_else(|| {
            Problem::error(format!("{percent}% {what} is impossible: a share is from 0 to 100"))
        })
    }

    /// `count` as the number of players.
    pub fn players(count: i128) -> Result<u8, Problem> {
        u8::try_from(count).ok().filter(|count| Self::PLAYERS.contains(count)).ok_or_else(|| {
            let (least, most) = Self::PLAYERS.into_inner();
            Problem::error(format!("a world is made for {least} to {most} players, not {count}"))
        })
    }

    /// The comment for the map's file: the command that makes it again.
    ///
    /// `rules` is the argument of `--rules`, where the command needs one.
    pub fn comment(&self, rules: Option<&str>, config: &Config) -> String {
        let Self { size: Size { rows, columns }, style, seed, land, resources, symmetry, players } = *self;
        let rules = rules.map(|rules| {
            let rules = text::printable(rules);
            let joint = if rules.starts_with('-') { '=' } else { ' ' };
            // Only a NUL cannot be quoted, and that is escaped by now.
            format!(" --rules{joint}{}", shlex::try_quote(&rules).unwrap_or_default())
        });
        let options = [
            land.map(|land| format!(" --land {land}")),
            resources.map(|resources| format!(" --resources {resources}")),
            (symmetry != Symmetry::None).then(|| format!(" --symmetry {symmetry}")),
            players.map(|players| format!(" --players {players}")),
            rules,
            Settings::are_changed(config).then(|| format!(" # with a changed {}", Settings::FILE)),
        ];
        let options: String = options.into_iter().flatten().collect();
        format!("map4x generate {rows} {columns} {RECORDED_FILE} --style {style} --seed {seed}{options}")
    }

    /// Refuses what no map can be under `rules`.
    pub(super) fn check(&self, rules: &Rules) -> Result<(), Problem> {
        Map::check_size(self.size).map_err(Problem::error)?;
        if !self.symmetry.fits(self.size) {
            return Err(Problem::error(format!(
                "quarter turns need a square map, and this one is {}",
                self.size
            )));
        }
        let lacks = |water| rules.terrains().iter().all(|terrain| terrain.is_water() != water);
        let shares = [
            ("land", self.land, lacks(false), lacks(true)),
            ("resources", self.resources, rules.resources().is_empty(), false),
        ];
        for (what, share, nowhere, everywhere) in shares {
            let Some(share) = share else { continue };
            let lack = match Self::share(what, share.into())? {
                1.. if nowhere => what,
                ..100 if everywhere => "water terrain",
                _ => continue,
            };
            let name = text::quoted(rules.name());
            return Err(Problem::error(format!(
                "{share}% {what} is impossible: the rule set {name} has no {lack}"
            )));
        }
        Ok(())
    }
}
