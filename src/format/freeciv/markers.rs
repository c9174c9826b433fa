//! Starts and labels, both ways.
//!
//! The nations of a start travel as its name, such as `French, Belgian` or `not Roman`, so they can be seen and edited.

use std::collections::BTreeMap;

use super::grid::NativeGrid;
use super::syntax::{Record, SectionFile, quote};
use crate::base::text::{counted, grouped};
use crate::base::{Problem, Report};
use crate::grid::Position;
use crate::world::{Marker, Markers};

/// Begins the name of a start that is for all nations but those listed.
pub const EXCLUDING: &str = "not ";

/// The server reports a longer label as an error.
const LONGEST_LABEL_BYTES: usize = 63;

/// How many markers each cause changed or left out, so that it is said once.
#[derive(Default)]
struct Losses(BTreeMap<(&'static str, String), usize>);

impl Losses {
    fn add(&mut self, noun: &'static str, what_happens: impl Into<String>) {
        *self.0.entry((noun, what_happens.into())).or_default() += 1;
    }

    fn report(self, warnings: &mut Report) {
        for ((noun, what_happens), count) in self.0 {
            warnings.push(Problem::warning(format!("{}: {what_happens}", counted(count, noun))));
        }
    }
}

/// The starts and labels of a map on `grid`.
pub fn read(file: &SectionFile<'_>, grid: NativeGrid, warnings: &mut Report) -> Result<Markers, Problem> {
    let mut markers = Markers { tiling: grid.tiling(), ..Markers::default() };
    let (mut records, mut losses) = (file.table("map", "startpos")?, Losses::default());
    if let Some(count) = file.value("map", "startpos_count")? {
        if count.number()? > records.len() {
            let fault = format!("startpos_count is {}, but there are {}", count.text, records.len());
            return Err(count.damage(&fault));
        }
        for _ in records.drain(count.number()?..) {
            losses.add("start", "left out, as by the server, being past startpos_count");
        }
    }
    for record in &records {
        let number = |column| {
            let missing = || Problem::error(format!("is damaged: a row of startpos has no {column}"));
            record.get(column).ok_or_else(missing)?.number()
        };
        let Some(position) = grid.position(Position::new(number("y")?, number("x")?)) else {
            losses.add("start", "left out, being off the map");
            continue;
        };
        if markers.starts.len() == Markers::MOST_STARTS {
            losses.add("start", format!("left out, past the limit of {}", Markers::MOST_STARTS));
        } else if markers.starts.iter().any(|other| other.position == position) {
            losses.add("start", "left out, being on an earlier start's tile");
        } else {
            markers.starts.push(Marker::new(position, &nations_as_name(record, &mut losses)));
        }
    }
    markers.freeciv.names_are_nations = markers.starts.iter().any(|start| !start.text().is_empty());

    for key in file.keys("map", "label_") {
        let numbers = key["label_".len()..].split_once('_');
        let position = numbers.and_then(|(x, y)| Some(Position::new(y.parse().ok()?, x.parse().ok()?)));
        let text = file.value("map", key)?.map(|value| value.text).unwrap_or_default();
        match position.and_then(|native| grid.position(native)).map(|position| Marker::new(position, &text)) {
            None => losses.add("label", "left out, being off the map"),
            Some(label) if label.text().is_empty() => (),
            Some(_) if markers.labels.len() == Markers::MOST_LABELS => {
                losses.add("label", format!("left out, past the limit of {}", grouped(Markers::MOST_LABELS)));
            }
            Some(label) => markers.labels.push(label),
        }
    }
    markers.labels.sort_by_key(|label| label.position);
    losses.report(warnings);
    Ok(markers)
}

fn nations_as_name(record: &Record<'_>, losses: &mut Losses) -> String {
    let nations = record.get("nations").map_or("", |nations| &nations.text);
    let mut joint =
        if record.get("exclude").is_some_and(|exclude| exclude.is_true()) { EXCLUDING } else { "" };
    let mut name = String::new();
    for nation in nations.split('#').map(str::trim).filter(|nation| !nation.is_empty()) {
        let longer = format!("{name}{joint}{nation}");
        if longer.chars().count() > Marker::LONGEST_TEXT {
            losses.add(
                "start",
                format!("only the nations that fit in {} characters are kept", Marker::LONGEST_TEXT),
            );
            break;
        }
        (name, joint) = (longer, ", ");
    }
    name
}

/// `markers` without the starts that are not on land, with a warning of those.
pub fn on_land(markers: &Markers, is_land: impl Fn(Position) -> bool, warnings: &mut Report) -> Markers {
    let (mut kept, mut losses) = (markers.clone(), Losses::default());
    kept.retain_starts(|start| is_land(markers.starts[start].position));
    for _ in kept.starts.len()..markers.starts.len() {
        losses.add("start", "left out, being where no settler can stand");
    }
    losses.report(warnings);
    kept
}

/// The lines of `[map]` that hold `markers`. Each start is for its `nations`, spelt as in a start's name.
pub fn lines(markers: &Markers, nations: &[&str], grid: NativeGrid, warnings: &mut Report) -> Vec<String> {
    let (mut starts, mut losses) = (Vec::new(), Losses::default());
    for (start, &nations) in markers.starts.iter().zip(nations) {
        if !["", nations].contains(&start.text()) {
            losses.add("start", "the name is left out, as a start in Freeciv has only nations");
        }
        let native = grid.native(start.position);
        starts.push(format!("{},{},{}", native.column, native.row, name_as_nations(nations)));
    }
    let mut lines = vec![format!("startpos_count={}", starts.len())];
    if !starts.is_empty() {
        lines.push(format!("startpos={{\"x\",\"y\",\"exclude\",\"nations\"\n{}\n}}", starts.join("\n")));
    }

    let mut labels = BTreeMap::new();
    for label in &markers.labels {
        if labels.contains_key(&grid.native(label.position)) {
            losses.add("label", "left out, as Freeciv has one label a tile");
            continue;
        }
        let text = &label.text()[..label.text().floor_char_boundary(LONGEST_LABEL_BYTES)];
        if text != label.text() {
            losses.add("label", format!("cut to Freeciv's limit of {LONGEST_LABEL_BYTES} bytes"));
        }
        if text.contains('\\') {
            losses.add("label", "a backslash, which Freeciv drops, becomes a slash");
        }
        labels.insert(grid.native(label.position), quote(text));
    }
    lines.extend(labels.iter().map(|(at, text)| format!("label_{}_{}={text}", at.column, at.row)));
    losses.report(warnings);
    lines
}

/// The columns `exclude` and `nations`.
fn name_as_nations(name: &str) -> String {
    let excludes = name.get(..EXCLUDING.len()).is_some_and(|word| word.eq_ignore_ascii_case(EXCLUDING));
    let (exclude, list) = if excludes { ("TRUE", &name[EXCLUDING.len()..]) } else { ("FALSE", name) };
    let nations = Vec::from_iter(list.split(',').map(str::trim).filter(|nation| !nation.is_empty()));
    format!("{exclude},{}", quote(&nations.join("#")))
}
