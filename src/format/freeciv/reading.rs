//! Reads a scenario or saved game as a map, and says what it left out.

use std::sync::Arc;

use super::markers;
use super::ruleset::Ruleset;
use super::syntax::{SectionFile, Value};
use super::tiles::Tiles;
use crate::base::text::{counted, grouped, listed, quoted};
use crate::base::{Problem, Progress, Report};
use crate::grid::Size;
use crate::world::{FreecivOptions, Map, Rules};

const SECTIONS: [&str; 4] = ["savefile", "settings", "script", "map"];

// The keys in each player's section.
const CITIES: &str = "ncities";
const UNITS: &str = "nunits";

/// The most kinds of extra that a warning names.
const MOST_NAMED: usize = 16;

/// The map in `text`, under the first of `candidates` that has its terrains, and any warnings.
pub fn read(text: &str, candidates: &[Arc<Rules>], progress: &Progress) -> Result<(Map, Report), Report> {
    let wanted = |section: &str, key: &str| SECTIONS.contains(&section) || [CITIES, UNITS].contains(&key);
    let file = SectionFile::parse(text, wanted)?;
    check_version(&file)?;
    let Some(first_row) = file.value("map", "t0000")? else {
        let message =
            "has no map: Freeciv makes one when play starts. Start the game, save it, and import that";
        return Err(Problem::error(message).into());
    };
    let settings = Settings::of(&file)?;
    let mut options = settings.wrapping()?;
    options.scatters_huts = file.value("map", "have_huts")?.is_some_and(|value| !value.is_true());
    let size = settings.size(&file, &first_row)?;

    let (map, lacking) = Tiles::new(&file, size, &Ruleset::load()?, progress)?.into_map(candidates)?;
    let mut warnings = left_out(&file, &lacking)?;
    if let Some(ruleset) = file.value("savefile", "rulesetdir")?.filter(|ruleset| ruleset.text != "classic") {
        warnings.push(Problem::warning(format!(
            "the file is for Freeciv's ruleset {}, whose yields may differ from those of the rules {}",
            quoted(&ruleset.text),
            quoted(map.rules().name())
        )));
    }
    let markers = markers::read(&file, size, options, &mut warnings)?;
    Ok((map.with_markers(markers), warnings))
}

fn check_version(file: &SectionFile<'_>) -> Result<(), Problem> {
    let Some(options) = file.value("savefile", "options")? else {
        return Err(Problem::error(
            "is not a Freeciv scenario or saved game, or is damaged: [savefile] has no options",
        ));
    };
    if options.text.split_whitespace().any(|option| option.trim_start_matches('+') == "version3") {
        return Ok(());
    }
    Err(options.place(Problem::error(format!(
        "has the format {}; expected \"+version3\", which Freeciv writes from 3.0 on. Load it there and save it again",
        quoted(options.text.trim())
    ))))
}

/// The server's settings, each with its value.
struct Settings<'a>(Vec<(Value<'a>, Value<'a>)>);

impl<'a> Settings<'a> {
    fn of(file: &SectionFile<'a>) -> Result<Self, Problem> {
        let rows = file.table("settings", "set")?.into_iter();
        Ok(Self(rows.filter_map(|mut row| row.remove("name").zip(row.remove("value"))).collect()))
    }

    fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.0.iter().find(|(own, _)| own.text == name).map(|(_, value)| value)
    }

    /// Which edges meet. Any grid but one of plain squares is refused.
    fn wrapping(&self) -> Result<FreecivOptions, Problem> {
        let refusal = |grid: &str| {
            Problem::error(format!(
                "{grid}, and map4x has plain squares. In Freeciv, type /set topology \"\" before starting a game, \
                 or turn off Isometric and Hexagonal in its map settings"
            ))
        };
        let Some(topology) = self.get("topology") else {
            return Err(refusal("the file sets no topology, so its map is isometric and hexagonal"));
        };
        // From Freeciv 3.2 on, wrapping is a setting of its own.
        let flags =
            [Some(topology), self.get("wrap")].into_iter().flatten().flat_map(|value| value.text.split('|'));
        let has = |wanted: &str| flags.clone().any(|flag| flag.trim().eq_ignore_ascii_case(wanted));
        let grid = match (has("ISO"), has("HEX")) {
            (false, false) => {
                return Ok(FreecivOptions {
                    wraps_x: has("WRAPX"),
                    wraps_y: has("WRAPY"),
                    ..FreecivOptions::default()
                });
            }
            (true, false) => "isometric (ISO)",
            (false, true) => "hexagonal (HEX)",
            (true, true) => "isometric and hexagonal (ISO|HEX)",
        };
        Err(topology.place(refusal(&format!("the map is {grid}"))))
    }

    /// The size that is set, or else that of the rows.
    fn size(&self, file: &SectionFile<'_>, first_row: &Value<'_>) -> Result<Size, Problem> {
        let rows = file.keys("map", "t").filter(|key| key[1..].parse::<usize>().is_ok()).count();
        let side = |name, found| self.get(name).map_or(Ok(found), Value::number);
        let size = Size::new(side("ysize", rows)?, side("xsize", first_row.text.len())?);
        if size.rows != rows {
            let found = counted(rows, "row");
            return Err(Problem::error(format!(
                "is damaged: the map has {found}, and ysize is {}",
                size.rows
            )));
        }
        Map::check_size(Size::new(rows, size.columns.min(u32::MAX as usize))).map_err(Problem::error)
    }
}

/// One warning of all that a map has no place for. `extras` has each with the number of its tiles.
fn left_out(file: &SectionFile<'_>, extras: &[(String, usize)]) -> Result<Report, Problem> {
    let total = |key| {
        file.sections_with(key).try_fold(0_usize, |sum, player| {
            let own = file.value(player, key)?.map_or(Ok(0), |count| count.number())?;
            Ok::<_, Problem>(sum.saturating_add(own))
        })
    };
    let (players, cities, units) = (file.sections_with(CITIES).count(), total(CITIES)?, total(UNITS)?);
    let has_script = file.value("script", "code")?.is_some_and(|code| !code.text.trim().is_empty());
    let parts = [
        (players > 0).then(|| counted(players, "player")),
        (cities > 0).then(|| format!("{} {}", grouped(cities), if cities == 1 { "city" } else { "cities" })),
        (units > 0).then(|| counted(units, "unit")),
        has_script.then(|| "the script".to_owned()),
    ];
    let named = extras
        .iter()
        .take(MOST_NAMED)
        .map(|(name, tiles)| format!("{} on {}", quoted(name), counted(*tiles, "tile")));
    let others = (extras.len() > MOST_NAMED).then(|| counted(extras.len() - MOST_NAMED, "other extra"));
    let parts = Vec::from_iter(parts.into_iter().flatten().chain(named).chain(others));
    if parts.is_empty() {
        return Ok(Report::default());
    }
    Ok(Problem::warning(format!("the import leaves out {}", listed(parts, "and"))).into())
}
