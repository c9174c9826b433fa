//! Statistics as people read them.

use std::io::{self, Write};

use crate::analysis::{Key, Spread, Statistics, percent};
use crate::base::text::{counted, grouped};
use crate::cli::table::Table;
use crate::grid::{Position, Tiling};
use crate::world::{Map, Resource, Rules, Terrain};

pub fn print(out: &mut dyn Write, map: &Map, statistics: &Statistics, filtered: bool) -> io::Result<()> {
    let rules = map.rules();
    let tiling = Some(map.topology().tiling()).filter(|&tiling| tiling != Tiling::default());
    let tiling = tiling.map(|tiling| format!(" of {}", tiling.description())).unwrap_or_default();
    writeln!(out, "{} map{tiling}, {} rules", map.size(), rules.name())?;
    let (all, kinds) = (counted(map.size().cells(), "tile"), counted(statistics.kinds, "kind"));
    if filtered {
        let share = percent(statistics.tiles as f64 / map.size().cells() as f64);
        writeln!(out, "Matches: {} of {all} ({share}), of {kinds}", grouped(statistics.tiles))?;
    } else {
        writeln!(out, "{all} of {kinds}")?;
    }
    let (Some(total), Some(land_share)) = (&statistics.total, statistics.share(statistics.land.tiles)) else {
        return Ok(());
    };
    writeln!(out, "Land: {}{}\n", percent(land_share), land_masses(statistics))?;

    let terrains = rules.terrains().iter().map(Terrain::name);
    let mut table = counts("Terrain", terrains.zip(&statistics.terrains), statistics);
    if !rules.resources().is_empty() {
        let resources = rules.resources().iter().map(Resource::name);
        table.push(Vec::new());
        table.extend(counts("Resource", resources.zip(&statistics.resources), statistics));
    }
    Table::print(out, &table)?;
    writeln!(out)?;
    Table::print(out, &wealth(rules, statistics, total))
}

fn land_masses(statistics: &Statistics) -> String {
    match statistics.land.largest.as_slice() {
        [] => String::new(),
        [_] => ", in one land mass".to_owned(),
        [largest, ..] => format!(
            ", in {} land masses; the largest has {}",
            grouped(statistics.land.masses),
            counted(largest.tiles, "tile")
        ),
    }
}

fn counts<'a>(
    title: &str,
    entries: impl Iterator<Item = (&'a str, &'a usize)>,
    statistics: &Statistics,
) -> Vec<Vec<String>> {
    let rows = entries.map(|(name, &count)| {
        vec![name.to_owned(), grouped(count), statistics.share(count).map(percent).unwrap_or_default()]
    });
    std::iter::once([title, "Tiles", "Share"].map(str::to_owned).into()).chain(rows).collect()
}

fn wealth(rules: &Rules, statistics: &Statistics, total: &Spread) -> Vec<Vec<String>> {
    let place = |position: Position| format!("{},{}", position.row + 1, position.column + 1);
    let row = |key: Key, spread: &Spread| {
        vec![
            key.label(rules).to_owned(),
            grouped(spread.total),
            format!("{:.2}", spread.mean),
            grouped(spread.least.value),
            place(spread.least.position),
            grouped(spread.most.value),
            place(spread.most.position),
        ]
    };
    let mut table =
        vec![["Per turn", "Total", "Mean", "Least", "at", "Most", "at"].map(str::to_owned).into()];
    table.extend(
        statistics.wealth.iter().flatten().enumerate().map(|(kind, spread)| row(Key::Wealth(kind), spread)),
    );
    table.push(row(Key::Total, total));
    table
}
