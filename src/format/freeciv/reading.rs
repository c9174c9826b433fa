//! Reads a scenario or saved game as a map, and says what it left out.

use std::sync::Arc;

use super::markers;
use super::ruleset::Ruleset;
use super::settings::Settings;
use super::syntax::SectionFile;
use super::tiles::{Lacking, Tiles};
use crate::base::text::{counted, grouped, listed, quoted};
use crate::base::{Problem, Progress, Report};
use crate::format::GameRuleset;
use crate::world::{About, Map, Rules};

const SECTIONS: [&str; 5] = ["scenario", "savefile", "settings", "script", "map"];

// The keys in each player's section.
const CITIES: &str = "ncities";
const UNITS: &str = "nunits";

/// The most kinds of extra that a warning names.
const MOST_NAMED: usize = 16;

/// The map in `text`, under the one of `candidates` that suits its ruleset and terrains, and any warnings.
pub fn read(text: &str, candidates: &[Arc<Rules>], progress: &Progress) -> Result<(Map, Report), Report> {
    let wanted = |section: &str, key: &str| SECTIONS.contains(&section) || [CITIES, UNITS].contains(&key);
    let file = SectionFile::parse(text, wanted)?;
    let is_old = is_from_version_2(&file)?;
    let Some(first_row) = file.value("map", "t0000")? else {
        let message =
            "has no map: Freeciv makes one when play starts. Start the game, save it, and import that";
        return Err(Problem::error(message).into());
    };
    let settings = Settings::of(&file)?;
    let grid = settings.grid(&file, &first_row)?;

    // Freeciv 2.3 called the classic ruleset "default".
    let named = file.value("savefile", "rulesetdir")?.map(|ruleset| ruleset.text);
    let named = named.as_deref().filter(|&name| name != "default").unwrap_or(GameRuleset::Classic.name());
    let known = GameRuleset::ALL.into_iter().find(|ruleset| ruleset.name() == named);
    let rule_set = known.unwrap_or(GameRuleset::Classic).rule_set();
    let (map, lacking) =
        Tiles::new(&file, grid, is_old, &Ruleset::load()?, progress)?.into_map(candidates, rule_set)?;

    let mut warnings = left_out(&file, &lacking)?;
    if known.is_none() {
        warnings.push(Problem::warning(format!(
            "the file is for Freeciv's ruleset {}, whose yields may differ from those of the rules {}",
            quoted(named),
            quoted(map.rules().name())
        )));
    }
    let mut markers = markers::read(&file, grid, &mut warnings)?;
    let text =
        |key| Ok::<_, Problem>(file.value("scenario", key)?.map(|value| value.text).unwrap_or_default());
    markers.about = About::new(&text("name")?, &text("authors")?, &text("description")?);
    markers.freeciv.scatters_huts = file.value("map", "have_huts")?.is_some_and(|value| !value.is_true());
    markers.freeciv.settings = settings.carried(markers.starts.len());
    Ok((map.with_markers(markers), warnings))
}

fn is_from_version_2(file: &SectionFile<'_>) -> Result<bool, Problem> {
    let Some(options) = file.value("savefile", "options")? else {
        return Err(Problem::error(
            "is not a Freeciv scenario or saved game, or is damaged: [savefile] has no options",
        ));
    };
    let has = |wanted| options.text.split_whitespace().any(|option| option.trim_start_matches('+') == wanted);
    if has("version3") || has("version2") {
        return Ok(!has("version3"));
    }
    Err(options.place(Problem::error(format!(
        "has the format {}; expected \"+version2\" or \"+version3\", which Freeciv writes from 2.3 on",
        quoted(options.text.trim())
    ))))
}

/// One warning of all that a map has no place for.
fn left_out(file: &SectionFile<'_>, extras: &Lacking) -> Result<Report, Problem> {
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
