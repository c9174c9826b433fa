//! Writes a map as a scenario, in the format of Freeciv 3.0, which the later versions load too.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::conversion::{self, FreecivTile};
use super::counterparts::Counterparts;
use super::grid::NativeGrid;
use super::layers::EXTRAS_IN_A_LAYER;
use super::markers;
use super::ruleset::{Ground, Ruleset};
use super::seats::{self, Seat};
use super::settings::SettingsTable;
use super::syntax::{quote, quote_lines};
use crate::base::text::{grouped, quoted};
use crate::base::{Chance, Config, Problem, Progress, Report};
use crate::format::{Nations, ScenarioOptions};
use crate::grid::Position;
use crate::world::{Map, Tile};

// The server's limits. It cuts a longer row short as it reads it.
const MOST_COLUMNS: usize = 4094;
const MOST_TILES: usize = 2_048_000;

// The bytes that the server keeps of each text.
const LONGEST_NAME: usize = 255;
const LONGEST_AUTHORS: usize = 1300;
const LONGEST_DESCRIPTION: usize = 4000;

/// The server crashes, or plays another map, without some of these entries.
const SAVEFILE: &str = r#"[savefile]
options=" +version3"
version=40
reason="Scenario"
action_size=1
action_vector="Establish Embassy"
action_decision_size=1
action_decision_vector="nothing"
city_options_size=3
city_options_vector="Disband","Sci_Specialists","Tax_Specialists""#;

const GAME: &str = r#"[game]
server_state="S_S_INITIAL"
level="Normal"
phase_mode="Concurrent"
phase_mode_stored="Concurrent"
turn=0
year=-4000
save_players=FALSE
save_known=FALSE"#;

/// A map that is ready to be written.
pub struct Scenario {
    map: Map,
    options: ScenarioOptions,
    ruleset: Ruleset,
    grid: NativeGrid,
    tiles: FxHashMap<Tile, FreecivTile>,
    margin: FreecivTile,
    credit_lines: String,
    marker_lines: Vec<String>,
    /// How many starts are on land.
    pub starts: usize,
    /// One for each of those, or none if the starts are not each for one nation.
    pub seats: Vec<Seat>,
    /// With a seed, every game on the scenario has the same luck.
    pub seed: Option<u64>,
}

impl Scenario {
    /// The scenario of `map`, and warnings of how it differs. A map that the server cannot load is refused.
    ///
    /// It is called `name` unless the map has a title.
    pub fn new(
        map: &Map,
        name: &str,
        options: ScenarioOptions,
        config: &Config,
    ) -> Result<(Self, Report), Report> {
        let grid = NativeGrid::of_map(map.topology());
        if grid.native_size().columns > MOST_COLUMNS || grid.native_size().cells() > MOST_TILES {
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
        let markers = markers::on_land(map.markers(), is_land, &mut warnings);

        let mut seats = Vec::new();
        let nations = if options.teams || options.nations == Nations::Fixed {
            seats = seats::deal(&markers, options.nations, &ruleset.nations)?;
            Vec::from_iter(seats.iter().map(|seat| seat.nation.as_str()))
        } else {
            let is_named = options.nations == Nations::Named;
            markers.starts.iter().map(|start| if is_named { start.text() } else { "" }).collect()
        };
        let marker_lines = markers::lines(&markers, &nations, grid, &mut warnings);
        let scenario = Self {
            margin: FreecivTile {
                terrain: ruleset.find_terrain(&ruleset.margin).unwrap_or_default(),
                extras: 0,
            },
            credit_lines: credit_lines(map, name, &mut warnings),
            starts: markers.starts.len(),
            seed: None,
            map: map.clone(),
            options,
            ruleset,
            grid,
            tiles,
            marker_lines,
            seats,
        };
        scenario.warn(&mut warnings);
        Ok((scenario, warnings))
    }

    fn warn(&self, warnings: &mut Report) {
        let mut warn = |message: String| warnings.push(Problem::warning(message));
        if self.grid.padded_size() != self.map.size() {
            let (margin, size) = (&self.ruleset.margin, self.grid.padded_size());
            warn(format!(
                "Freeciv has no such grid of {}, so {margin} fills it out to {size}",
                self.map.size()
            ));
        }
        if !self.has_resources() {
            warn("the scenario has no resources, so Freeciv scatters its own when play starts".to_owned());
        }
        if self.starts > 1 && !self.options.ruleset.matches(self.map.rules()) {
            let rules = quoted(self.map.rules().name());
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
        writeln!(
            out,
            "[scenario]\ngame_version=3000000\nis_scenario=TRUE\n{}players=FALSE",
            self.credit_lines
        )?;
        writeln!(out, "save_random={}", flag(self.seed.is_some()))?;
        writeln!(out, "startpos_nations={}\n", flag(!self.seats.is_empty()))?;
        writeln!(out, "{SAVEFILE}\nrulesetdir={}", quote(self.options.ruleset.name()))?;
        let extras = Vec::from_iter(self.ruleset.extras().map(quote));
        writeln!(out, "extras_size={}\nextras_vector={}", extras.len(), extras.join(","))?;
        writeln!(out, "terrident={{\"name\",\"identifier\"")?;
        for terrain in &self.ruleset.terrains {
            writeln!(out, "{},\"{}\"", quote(&terrain.name), terrain.letter)?;
        }
        writeln!(out, "}}\n\n{GAME}\n\n[random]\nsaved={}", flag(self.seed.is_some()))?;
        if let Some(seed) = self.seed {
            write_random_state(seed, out)?;
        }
        writeln!(out, "\n{}", self.settings().section())?;
        self.write_map(extras.len().div_ceil(EXTRAS_IN_A_LAYER), out, progress)
    }

    fn settings(&self) -> SettingsTable {
        let mut table = SettingsTable::new(self.grid);
        let is_named = self.options.nations == Nations::Named;
        if !self.seats.is_empty() {
            table.add("aifill", self.starts);
            table.add("maxplayers", self.starts);
        }
        table.add_carried(&self.map.markers().freeciv.settings);
        // Starts are fair only if all are taken. Those of nations are a choice, and may be very many.
        if is_named {
            table.add("nationset", quote("all"));
        } else if self.starts > 0 {
            table.add("aifill", self.starts);
        }
        if self.extras().any(|extra| Some(extra) == self.ruleset.find_extra(&self.ruleset.warming)) {
            table.add("globalwarming", flag(false));
        }
        table
    }

    fn write_map(&self, layers: usize, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        writeln!(out, "[map]\nhave_huts={}", flag(!self.options.scatters_huts))?;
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
        let size = self.grid.native_size();
        for row in 0..size.rows {
            let tile = |column| {
                let position = self.grid.position(Position::new(row, column));
                position.map_or(self.margin, |position| self.tiles[&self.map[position]])
            };
            let characters = String::from_iter((0..size.columns).map(tile).map(&character));
            writeln!(out, "{prefix}{row:04}=\"{characters}\"")?;
        }
        Ok(())
    }
}

fn flag(is_true: bool) -> &'static str {
    if is_true { "TRUE" } else { "FALSE" }
}

/// The entries for the name, the authors and the description.
fn credit_lines(map: &Map, name: &str, warnings: &mut Report) -> String {
    let about = &map.markers().about;
    let name = if about.title().is_empty() { name } else { about.title() };
    let entries = [
        ("name", name.replace('\n', " "), LONGEST_NAME),
        ("authors", about.authors().join("\n"), LONGEST_AUTHORS),
        ("description", about.description().join("\n"), LONGEST_DESCRIPTION),
    ];
    let mut lines = String::new();
    for (key, text, longest) in entries.into_iter().filter(|(_, text, _)| !text.is_empty()) {
        if text.len() > longest {
            let longest = grouped(longest);
            warnings.push(Problem::warning(format!("Freeciv keeps only {longest} bytes of the {key}")));
        }
        let kept = Vec::from_iter(text[..text.floor_char_boundary(longest)].lines());
        lines += &format!("{key}={}\n", quote_lines(&kept));
    }
    lines
}

/// The state of the server's generator: 56 words, and three places among them. `gameseed` does not reach a scenario.
fn write_random_state(seed: u64, out: &mut dyn Write) -> io::Result<()> {
    let mut chance = Chance::new(seed);
    writeln!(out, "index_J=0\nindex_K=31\nindex_X=55")?;
    for table in 0..8 {
        let words = [(); 7].map(|()| format!("{:8x}", chance.bits() as u32));
        writeln!(out, "table{table}=\"{}\"", words.join(" "))?;
    }
    Ok(())
}
