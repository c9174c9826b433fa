//! `map4x diff`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::table::Table;
use super::tile::TileJson;
use super::{Context, Failure, output};
use crate::analysis::{Comparison, MarkerChange};
use crate::base::text::{self, counted, grouped};
use crate::fairness::{Change, Verdict};
use crate::format::settings::SettingChange;
use crate::grid::Position;
use crate::world::{Map, Marker};

/// How many rows decide the widths of the columns. A table may be millions of rows long.
const MEASURED_ROWS: usize = 10_000;

#[derive(Debug, clap::Args)]
#[command(after_help = "The exit status is 0 whether or not the maps differ.")]
pub struct Arguments {
    /// The earlier map
    old: PathBuf,

    /// The later map
    new: PathBuf,

    /// List no more than this many tiles; the figures still count all
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<(), Failure> {
    let (old, new) = (context.open_map(&arguments.old)?, context.open_map(&arguments.new)?);
    let comparison =
        output::with_progress("Comparing", |progress| Comparison::between(&old, &new, progress))?;
    let fairness =
        output::with_progress("Playing", |progress| Change::between(&old, &new, &context.config, progress))?;
    let tiles = ChangedTiles { comparison: &comparison, limit: arguments.limit.unwrap_or(usize::MAX) };
    if arguments.json {
        Ok(output::json(&DiffJson { rest: rest_as_json(&comparison, &fairness), tiles })?)
    } else {
        Ok(output::results(|out| print(out, &tiles, &fairness))?)
    }
}

/// The tiles to list. As JSON they are written one by one.
struct ChangedTiles<'a> {
    comparison: &'a Comparison,
    limit: usize,
}

impl ChangedTiles<'_> {
    fn positions(&self) -> impl Iterator<Item = Position> {
        self.comparison.changed.positions_in(self.comparison.overlap()).take(self.limit)
    }
}

impl Serialize for ChangedTiles<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Comparison { old, new, .. } = self.comparison;
        serializer.collect_seq(self.positions().map(|at| TileChangeJson {
            row: at.row + 1,
            column: at.column + 1,
            old: TileJson::new(old, self.comparison.old_position(at)),
            new: TileJson::new(new, at),
        }))
    }
}

#[derive(Serialize)]
struct TileChangeJson<'a> {
    row: usize,
    column: usize,
    old: TileJson<'a>,
    new: TileJson<'a>,
}

#[derive(Serialize)]
struct DiffJson<'a> {
    tiles: ChangedTiles<'a>,
    #[serde(flatten)]
    rest: Value,
}

fn rest_as_json(comparison: &Comparison, fairness: &Change) -> Value {
    let marker = |marker: &Option<Marker>| {
        let marker = marker.as_ref()?;
        Some(
            json!({ "row": marker.position.row + 1, "column": marker.position.column + 1, "text": marker.text() }),
        )
    };
    let marker_change = |MarkerChange { player, old, new, .. }: &MarkerChange| {
        let kind = if player.is_some() { "start" } else { "label" };
        json!({ "kind": kind, "player": player.map(|place| place + 1), "old": marker(old), "new": marker(new) })
    };
    let version = |map: &Map, verdict: Option<&Verdict>| {
        json!({
            "rows": map.rows(),
            "columns": map.columns(),
            "rules": map.rules().name(),
            "fairness": verdict.map(|verdict| verdict.fairness),
            "judge": verdict.map(|verdict| verdict.judge.word()),
        })
    };
    json!({
        "wealth": Value::from_iter(comparison.wealth.iter().map(|change| (change.kind.code(), change.gain))),
        "changed": comparison.changed.count(),
        "markers": Value::from_iter(comparison.markers.iter().map(marker_change)),
        "settings": settings(comparison),
        "offset": { "rows": comparison.corner.row, "columns": comparison.corner.column },
        "old": version(&comparison.old, fairness.old.as_ref()),
        "new": version(&comparison.new, fairness.new.as_ref()),
    })
}

fn settings(comparison: &Comparison) -> Vec<SettingChange> {
    SettingChange::between(comparison.old.markers(), comparison.new.markers())
}

fn print(out: &mut dyn Write, tiles: &ChangedTiles<'_>, fairness: &Change) -> io::Result<()> {
    let comparison = tiles.comparison;
    print_tiles(out, tiles)?;
    for line in comparison.caveats().chain([comparison.headline()]) {
        writeln!(out, "{line}")?;
    }
    for change in settings(comparison) {
        writeln!(out, "{change}")?;
    }
    for change in &comparison.markers {
        writeln!(out, "{change}")?;
    }
    if comparison.changed.count() > 0 || comparison.wealth.iter().any(|change| change.gain != 0) {
        let gains = comparison.wealth.iter().map(|change| {
            format!(
                "{} {}{}",
                change.kind.name(),
                if change.gain > 0 { "+" } else { "" },
                grouped(change.gain)
            )
        });
        writeln!(out, "Wealth per turn: {}.", text::listed(gains, "and"))?;
    }
    fairness.sentence().map_or(Ok(()), |sentence| writeln!(out, "{sentence}"))
}

fn print_tiles(out: &mut dyn Write, tiles: &ChangedTiles<'_>) -> io::Result<()> {
    let Comparison { old, new, changed, .. } = tiles.comparison;
    if tiles.positions().next().is_none() {
        return Ok(());
    }
    let codes = |map: &Map, at: Position| Vec::from_iter(map.rules().codes_of(map[at])).join(" ");
    let row = |at: Position| {
        [
            (at.row + 1).to_string(),
            (at.column + 1).to_string(),
            codes(old, tiles.comparison.old_position(at)),
            codes(new, at),
        ]
    };
    let rows = || {
        std::iter::once(["Row", "Column", "Old", "New"].map(str::to_owned)).chain(tiles.positions().map(row))
    };
    let last = changed.nth(changed.count() - 1).map(row);
    let table = Table::fitting(&[2, 3], rows().take(MEASURED_ROWS).chain(last));
    rows().try_for_each(|row| writeln!(out, "{}", table.line(&row)))?;
    if changed.count() > tiles.limit {
        writeln!(out, "and {}", counted(changed.count() - tiles.limit, "more tile"))?;
    }
    writeln!(out)
}
