//! Statistics as `--json` prints them.

use serde_json::{Value, json};

use crate::analysis::{Spread, Statistics};
use crate::grid::Position;
use crate::world::{Map, Resource, Terrain, WealthKind};

pub fn of(map: &Map, statistics: &Statistics) -> Value {
    let (rules, tiling) = (map.rules(), map.topology().tiling());
    let terrains = rules.terrains().iter().map(Terrain::code).zip(statistics.terrains.iter().copied());
    let resources = rules.resources().iter().map(Resource::code).zip(statistics.resources.iter().copied());
    let spreads = statistics.wealth.iter().map(|kind| spread(kind.as_ref()));
    let land = &statistics.land;
    let largest = land.largest.iter().map(|mass| json!({"tiles": mass.tiles, "at": place(mass.first)}));
    json!({
        "rows": map.rows(),
        "columns": map.columns(),
        "grid": tiling.shape.word(),
        "wrap": tiling.wrap.word(),
        "rules": rules.name(),
        "tiles": statistics.tiles,
        "kinds": statistics.kinds,
        "terrains": Value::from_iter(terrains),
        "resources": Value::from_iter(resources),
        "wealth": Value::from_iter(rules.wealth_kinds().iter().map(WealthKind::code).zip(spreads)),
        "land": {"tiles": land.tiles, "masses": land.masses, "largest": Value::from_iter(largest)},
    })
}

fn spread(spread: Option<&Spread>) -> Value {
    let bars = spread.iter().flat_map(|spread| spread.histogram.bars());
    let bars =
        bars.map(|(values, tiles)| json!({"from": values.start(), "to": values.end(), "tiles": tiles}));
    json!({
        "total": spread.map_or(0, |spread| spread.total),
        "min": spread.map(|spread| spread.least.value),
        "max": spread.map(|spread| spread.most.value),
        "mean": spread.map(|spread| spread.mean),
        "min_at": spread.map(|spread| place(spread.least.position)),
        "max_at": spread.map(|spread| place(spread.most.position)),
        "histogram": Value::from_iter(bars),
    })
}

fn place(position: Position) -> Value {
    json!({"row": position.row + 1, "column": position.column + 1})
}
