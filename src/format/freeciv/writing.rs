//! Writes a map as a scenario for Freeciv's `classic` ruleset.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::conversion::{self, FreecivTile};
use super::counterparts::Counterparts;
use super::ruleset::{Ground, Ruleset};
use super::syntax::quote;
use super::tiles::EXTRAS_IN_A_LAYER;
use super::{RULES, markers};
use crate::base::text::{grouped, quoted, shortened};
use crate::base::{Config, Problem, Progress, Report};
use crate::grid::{Position, Size};
use crate::world::{Map, Tile};

// The server's limits. It cuts a longer row short as it reads it.
const SHORTEST_SIDE: usize = 16;
const MOST_COLUMNS: usize = 4094;
const MOST_TILES: usize = 2_048_000;

/// In characters. The server keeps 255 bytes.
const LONGEST_NAME: usize = 60;

/// The server crashes, or plays another map, without some of these entries.
const SAVEFILE: &str = r#"[savefile]
options=" +version3"
version=40
reason="Scenario"
rulesetdir="classic"
action_size=1
action_vector="Establish Embassy"
action_decision_size=1
action_decision_vector="nothing""#;

const GAME: &str = r#"[game]
server_state="S_S_INITIAL"
phase_mode="Concurrent"
phase_mode_stored="Concurrent"
turn=0
year=-4000
save_players=FALSE
save_known=FALSE

[random]
saved=FALSE"#;

/// A map that is ready to be written.
pub struct Scenario<'a> {
    map: &'a Map,
    name: &'a str,
    ruleset: Ruleset,
    /// The map's size, with any margin.
    size: Size,
    tiles: FxHashMap<Tile, FreecivTile>,
    margin: FreecivTile,
    marker_lines: Vec<String>,
    starts: usize,
}

impl<'a> Scenario<'a> {
    /// The scenario of `map`, and warnings of how it differs. A map that the server cannot load is refused.
    pub fn new(map: &'a Map, name: &'a str, config: &Config) -> Result<(Self, Report), Report> {
        let size = Size::new(map.rows().max(SHORTEST_SIDE), map.columns().max(SHORTEST_SIDE));
        if size.columns > MOST_COLUMNS || size.cells() > MOST_TILES {
            let (columns, tiles) = (grouped(MOST_COLUMNS), grouped(MOST_TILES));
            let message = format!(
                "a map of {} is past Freeciv's limit of {columns} columns and {tiles} tiles",
                map.size()
            );
            return Err(Problem::error(message).into());
        }
        let (ruleset, mut warnings) = (Ruleset::load()?, Report::default());
        let counterparts = Counterparts::load(config, map.rules(), &ruleset)?;
        let tiles = conversion::convert(map, &counterparts, &ruleset, &mut warnings);
        let is_land = |position| ruleset.terrains[tiles[&map[position]].terrain].ground == Ground::Land;
        let (marker_lines, starts) = markers::lines(map.markers(), is_land, &mut warnings);
        let margin =
            FreecivTile { terrain: ruleset.find_terrain(&ruleset.margin).unwrap_or_default(), extras: 0 };
        let scenario = Self { map, name, ruleset, size, tiles, margin, marker_lines, starts };
        scenario.warn(&mut warnings);
        Ok((scenario, warnings))
    }

    fn warn(&self, warnings: &mut Report) {
        let mut warn = |message: String| warnings.push(Problem::warning(message));
        if self.size != self.map.size() {
            let (margin, size) = (&self.ruleset.margin, self.size);
            warn(format!(
                "Freeciv needs {SHORTEST_SIDE} tiles a side, so {margin} fills the map out to {size}"
            ));
        }
        if !self.has_resources() {
            warn("the scenario has no resources, so Freeciv scatters its own when play starts".to_owned());
        }
        let rules = self.map.rules().name();
        if self.starts > 1 && !rules.eq_ignore_ascii_case(RULES) {
            let rules = quoted(rules);
            warn(format!(
                "tiles yield other amounts in Freeciv, so starts that are fair under {rules} may not be there"
            ));
        }
    }

    /// The extras that are anywhere on the map.
    fn extras(&self) -> impl Iterator<Item = usize> {
        let bits = self.tiles.values().fold(0, |bits, tile| bits | tile.extras);
        (0..u32::BITS as usize).filter(move |extra| bits >> extra & 1 == 1)
    }

    fn has_resources(&self) -> bool {
        self.extras().any(|extra| self.ruleset.is_resource(extra))
    }

    /// Writes the file. It has no `[script]`, and all of the user's text in it has passed through [`quote`].
    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        writeln!(out, "[scenario]\ngame_version=3000000\nis_scenario=TRUE")?;
        writeln!(out, "name={}", quote(&shortened(self.name, LONGEST_NAME)))?;
        writeln!(
            out,
            "description=\"A map of {} by {} tiles, from map4x.\"",
            self.size.columns, self.size.rows
        )?;
        writeln!(out, "save_random=FALSE\nplayers=FALSE\nstartpos_nations=FALSE\n\n{SAVEFILE}")?;
        let extras = Vec::from_iter(self.ruleset.extras().map(quote));
        writeln!(out, "extras_size={}\nextras_vector={}", extras.len(), extras.join(","))?;
        writeln!(out, "terrident={{\"name\",\"identifier\"")?;
        for terrain in &self.ruleset.terrains {
            writeln!(out, "{},\"{}\"", quote(&terrain.name), terrain.letter)?;
        }
        writeln!(out, "}}\n\n{GAME}\n")?;
        self.write_settings(out)?;
        self.write_map(extras.len().div_ceil(EXTRAS_IN_A_LAYER), out, progress)
    }

    fn write_settings(&self, out: &mut dyn Write) -> io::Result<()> {
        let options = self.map.markers().freeciv;
        let wraps = [options.wraps_x.then_some("WRAPX"), options.wraps_y.then_some("WRAPY")];
        let mut settings = vec![
            ("generator", quote("SCENARIO")),
            ("mapsize", quote("XYSIZE")),
            ("topology", quote(&Vec::from_iter(wraps.into_iter().flatten()).join("|"))),
            ("xsize", self.size.columns.to_string()),
            ("ysize", self.size.rows.to_string()),
        ];
        // Starts are fair only if all are taken. Those of nations are a choice, and may be very many.
        if self.starts > 0 && !options.names_are_nations {
            settings.push(("aifill", self.starts.to_string()));
        }
        if self.extras().any(|extra| Some(extra) == self.ruleset.find_extra(&self.ruleset.warming)) {
            settings.push(("globalwarming", "FALSE".to_owned()));
        }
        writeln!(out, "[settings]\nset={{\"name\",\"value\"")?;
        for (name, value) in &settings {
            writeln!(out, "\"{name}\",{value}")?;
        }
        writeln!(out, "}}\nset_count={}\n", settings.len())
    }

    fn write_map(&self, layers: usize, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let flag = |is_true| if is_true { "TRUE" } else { "FALSE" };
        writeln!(out, "[map]\nhave_huts={}", flag(!self.map.markers().freeciv.scatters_huts))?;
        writeln!(out, "have_resources={}", flag(self.has_resources()))?;
        self.write_rows("t", out, |tile| self.ruleset.terrains[tile.terrain].letter)?;
        writeln!(out, "{}", self.marker_lines.join("\n"))?;
        for layer in 0..layers {
            progress.report(layer, layers).map_err(io::Error::other)?;
            let digit = |tile: FreecivTile| {
                b"0123456789abcdef"[tile.extras as usize >> (layer * EXTRAS_IN_A_LAYER) & 0xf]
            };
            self.write_rows(&format!("e{layer:02}_"), out, |tile| digit(tile).into())?;
        }
        Ok(())
    }

    fn write_rows(
        &self,
        prefix: &str,
        out: &mut dyn Write,
        character: impl Fn(FreecivTile) -> char,
    ) -> io::Result<()> {
        for row in 0..self.size.rows {
            let tile = |column| {
                self.map.tile(Position::new(row, column)).map_or(self.margin, |tile| self.tiles[&tile])
            };
            let characters = String::from_iter((0..self.size.columns).map(tile).map(&character));
            writeln!(out, "{prefix}{row:04}=\"{characters}\"")?;
        }
        Ok(())
    }
}
