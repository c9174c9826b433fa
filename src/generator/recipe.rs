use std::ops::RangeInclusive;

use super::settings::Settings;
use super::{Style, Symmetry};
use crate::base::{Config, Problem, text};
use crate::grid::{Shape, Size, Tiling, Topology, Wrap};
use crate::world::{Map, Rules};

/// The file in a recorded command. It is not the map's own name, on which its bytes must not depend.
const RECORDED_FILE: &str = "world.map4x";

/// Everything that decides a map, beside the rules and the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub size: Size,
    /// The grid and its wrapping, with the usual lines shifted.
    pub tiling: Tiling,
    pub style: Style,
    pub seed: u64,
    /// 0 for the seed's own world. Any other has its land in the same places, with other coasts and climate.
    pub variant: u32,
    /// How many continents there are, or `None` for as many as fall.
    pub continents: Option<u8>,
    /// The percentage of the land that is mountains, or `None` for the usual one.
    pub mountains: Option<u8>,
    /// The percentage of the land that is desert, or `None` for the usual one.
    pub desert: Option<u8>,
    /// The percentage of tiles that are not water, or `None` for the style's own.
    pub land: Option<u8>,
    /// The percentage of tiles that hold any resource, or `None` for the style's own.
    pub resources: Option<u8>,
    pub symmetry: Symmetry,
    /// How many balanced starts to make room for, if any.
    pub players: Option<u8>,
    /// How many equal teams they form, if any.
    pub teams: Option<u8>,
}

impl Recipe {
    /// The range of [`Self::players`].
    pub const PLAYERS: RangeInclusive<u8> = 2..=16;

    /// The range of [`Self::continents`].
    pub const CONTINENTS: RangeInclusive<u8> = 1..=12;

    /// Continents on squares, with the usual shares and no symmetry.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            tiling: Tiling::default(),
            style: Style::default(),
            seed,
            variant: 0,
            continents: None,
            mountains: None,
            desert: None,
            land: None,
            resources: None,
            symmetry: Symmetry::None,
            players: None,
            teams: None,
        }
    }

    /// The neighbours and distances of its map.
    pub fn topology(&self) -> Topology {
        Topology::new(self.size, self.tiling)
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

    /// `count` as the number of continents.
    pub fn continents(count: i128) -> Result<u8, Problem> {
        u8::try_from(count).ok().filter(|count| Self::CONTINENTS.contains(count)).ok_or_else(|| {
            let (least, most) = Self::CONTINENTS.into_inner();
            Problem::error(format!(
                "a world has {least} to {most} continents, not {count}; for more, try islands"
            ))
        })
    }

    /// `number` as a variant.
    pub fn variant(number: i128) -> Result<u32, Problem> {
        let beyond = |_| Problem::error(format!("a variant is from 0 to {}, not {number}", u32::MAX));
        u32::try_from(number).map_err(beyond)
    }

    /// The comment for the map's file: the command that makes it again.
    ///
    /// `rules` is the name of the rule set, where the command needs one. A path would give away the user's folders.
    pub fn comment(&self, rules: Option<&str>, config: &Config) -> String {
        let Self {
            size: Size { rows, columns },
            tiling,
            style,
            seed,
            land,
            resources,
            symmetry,
            players,
            ..
        } = *self;
        let rules = rules.map(|rules| {
            let rules = text::printable(rules);
            let joint = if rules.starts_with('-') { '=' } else { ' ' };
            // Only a NUL cannot be quoted, and that is escaped by now.
            format!(" --rules{joint}{}", shlex::try_quote(&rules).unwrap_or_default())
        });
        let options = [
            (tiling.shape != Shape::Square).then(|| format!(" --grid {}", tiling.shape.word())),
            (tiling.wrap != Wrap::default()).then(|| format!(" --wrap {}", tiling.wrap.word())),
            (self.variant != 0).then(|| format!(" --variant {}", self.variant)),
            self.continents.map(|count| format!(" --continents {count}")),
            self.mountains.map(|percent| format!(" --mountains {percent}")),
            self.desert.map(|percent| format!(" --desert {percent}")),
            land.map(|land| format!(" --land {land}")),
            resources.map(|resources| format!(" --resources {resources}")),
            (symmetry != Symmetry::None).then(|| format!(" --symmetry {symmetry}")),
            players.map(|players| format!(" --players {players}")),
            self.teams.map(|teams| format!(" --teams {teams}")),
            rules,
            Settings::are_changed(config).then(|| format!(" # with a changed {}", Settings::FILE)),
        ];
        let options: String = options.into_iter().flatten().collect();
        format!("map4x generate {rows} {columns} {RECORDED_FILE} --style {style} --seed {seed}{options}")
    }

    /// Refuses what no map can be under `rules`.
    pub(super) fn check(&self, rules: &Rules) -> Result<(), Problem> {
        Map::check_size(self.size).map_err(Problem::error)?;
        self.tiling.check(self.size).map_err(Problem::error)?;
        self.symmetry.check(self.topology())?;
        self.check_land()?;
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

    fn check_land(&self) -> Result<(), Problem> {
        let [mountains, desert] = [self.mountains, self.desert].map(|percent| percent.map_or(0, u16::from));
        let (style, symmetry, copies) = (self.style, self.symmetry, self.symmetry.copies());
        let refusal = match self.continents.map(usize::from) {
            _ if mountains + desert > 100 => {
                format!("{mountains}% mountains and {desert}% desert are more than all the land")
            }
            _ if style == Style::Random && self.mountains.or(self.desert).is_some() => {
                "the style random has every terrain equally often, so mountains and desert cannot be set"
                    .to_owned()
            }
            Some(_) if style != Style::Continents => {
                format!("a number of continents needs the style continents, not {style}")
            }
            Some(count) if count % copies > 1 => format!(
                "{count} continents cannot have the symmetry {symmetry}: they come in fours, with at most one more in the middle"
            ),
            _ => return Ok(()),
        };
        Err(Problem::error(refusal))
    }
}
