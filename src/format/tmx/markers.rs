//! Starts and labels as the objects of an object layer.

use std::io::{self, Write};

use indexmap::IndexMap;

use super::conventions::{PINNED, TEAM};
use super::element::{Element, escaped};
use super::geometry::Geometry;
use super::objects::{Object, Objects};
use super::outline::Outline;
use super::properties;
use super::warnings::Warnings;
use crate::base::Problem;
use crate::base::text::{counted, grouped, quoted};
use crate::grid::Point;
use crate::world::{Marker, Markers, Team};

/// The layer in which any object is a marker.
const LAYER: &str = "Markers";

// The types of objects, which Tiled 1.9 calls classes.
const START: &str = "start";
const LABEL: &str = "label";

#[derive(Clone, Copy)]
enum Kind {
    Start,
    Label,
}

impl Kind {
    /// What `object` is by its type, or else by its layer's name and its shape.
    fn of(object: &Object, layer: Element) -> Option<Self> {
        let [own, layer] = [&object.class, &layer.attribute("name").unwrap_or_default()]
            .map(|word| word.trim().to_lowercase());
        match (own.as_str(), layer.as_str()) {
            (START, _) => Some(Self::Start),
            (LABEL, _) | ("", "labels") => Some(Self::Label),
            ("", name) if name == "starts" || name.eq_ignore_ascii_case(LAYER) => {
                Some(if object.text.is_some() { Self::Label } else { Self::Start })
            }
            _ => None,
        }
    }
}

/// Writes the layer numbered `id`: a ring for each start, in order, and a text for each label.
pub fn write(markers: &Markers, id: usize, geometry: Geometry, out: &mut dyn Write) -> io::Result<()> {
    let side = geometry.width.min(geometry.height);
    // A box of some tiles' width, with the marker's tile in its middle.
    let frame = |marker: &Marker, tiles: usize| {
        let Point { x, y } =
            geometry.centre(marker.position.into()) - Point::new((tiles * side) as f64, side as f64) * 0.5;
        format!(r#"x="{x}" y="{y}" width="{}" height="{side}""#, tiles * side)
    };
    writeln!(out, r##" <objectgroup id="{id}" name="{LAYER}" color="#ff2020" draworder="index">"##)?;
    let mut ids = 1..;
    for ((place, start), id) in markers.starts.iter().enumerate().zip(&mut ids) {
        let (name, frame) = (escaped(start.text()), frame(start, 1));
        let team = markers.teams.iter().zip(1..).find(|(team, _)| team.members.contains(&place));
        let team = team.map(|(team, number)| match team.name() {
            "" => format!("{number}"),
            name => format!("{number}: {name}"),
        });
        let pinned = if markers.pinned.contains(&place) { "true" } else { "" };
        let own = properties::element(&[(TEAM, &team.unwrap_or_default()), (PINNED, pinned)]);
        writeln!(
            out,
            r#"  <object id="{id}" name="{name}" type="{START}" {frame}>{own}<ellipse/></object>"#
        )?;
    }
    let style = format!(r#"pixelsize="{}" bold="1" halign="center" valign="center""#, side.div_ceil(2));
    for (label, id) in markers.labels.iter().zip(&mut ids) {
        let (text, frame) = (escaped(label.text()), frame(label, label.text().chars().count() / 4 * 2 + 3));
        writeln!(out, r#"  <object id="{id}" type="{LABEL}" {frame}><text {style}>{text}</text></object>"#)?;
    }
    writeln!(out, " </objectgroup>")
}

/// Adds to `markers` those among the objects of a map, each on the tile under its middle.
pub fn read(
    outline: &Outline,
    mut objects: Objects,
    markers: &mut Markers,
    warnings: &mut Warnings,
) -> Result<(), Problem> {
    let mut teams = Teams::default();
    for layer in &outline.object_layers {
        let mut others = 0;
        for element in layer.element.all("object") {
            let (object, doubt) = objects.read(element)?;
            let kind = Kind::of(&object, layer.element);
            if let Some(doubt) = doubt.filter(|_| kind.is_some() || object.class.is_empty()) {
                warnings.add(element, format!("this object may be misread, as it {doubt}"));
            }
            let Some(kind) = kind else {
                others += 1;
                continue;
            };
            let is_start = matches!(kind, Kind::Start);
            let text = object.text.as_ref().filter(|_| !is_start).unwrap_or(&object.name);
            let title = format!("the {} {}", if is_start { START } else { LABEL }, quoted(text));
            let cell = outline.geometry.cell_at(object.middle(outline.geometry), layer.offset);
            if let Err(fault) =
                add(markers, kind, cell.on(outline.size).map(|position| Marker::new(position, text)))
            {
                warnings.add(element, format!("{title} {fault}, and is left out"));
                continue;
            }
            if text.trim().chars().count() > Marker::LONGEST_TEXT {
                warnings.add(
                    element,
                    format!("{title} is cut to the limit of {} characters", Marker::LONGEST_TEXT),
                );
            }
            if is_start {
                let place = markers.starts.len() - 1;
                teams.add(object.properties.first(TEAM), place);
                markers
                    .pinned
                    .extend(object.properties.first(PINNED).eq_ignore_ascii_case("true").then_some(place));
            }
        }
        if others > 0 {
            let remark = format!(
                "has {} left out; only those of the type \"{START}\" or \"{LABEL}\" are read",
                counted(others, "object")
            );
            warnings.about(layer.element, &remark);
        }
    }
    markers.teams.extend(teams.0.sorted_by(|a, _, b, _| a.cmp(b)).map(|(_, team)| team));
    Ok(())
}

/// The teams so far, each by its number or else by its name.
#[derive(Default)]
struct Teams(IndexMap<Result<usize, String>, Team>);

impl Teams {
    /// Puts the start at `place` in the team that `value` gives, as `2`, `North` or `2: North`.
    fn add(&mut self, value: &str, place: usize) {
        let (number, name) = value.split_once(':').unwrap_or((value, ""));
        let key = number.trim().parse().map_err(|_| value.to_lowercase());
        let name = if key.is_ok() { name } else { value };
        if !value.is_empty() {
            self.0.entry(key).or_insert_with(|| Team::new(Vec::new(), name)).members.push(place);
        }
    }
}

fn add(markers: &mut Markers, kind: Kind, marker: Option<Marker>) -> Result<(), String> {
    let marker = marker.ok_or("is off the map")?;
    let (list, most) = match kind {
        Kind::Start if markers.starts.iter().any(|other| other.position == marker.position) => {
            return Err(format!("is on an earlier start's tile, at {}", marker.position));
        }
        Kind::Label if marker.text().is_empty() => return Err("has no text".to_owned()),
        Kind::Start => (&mut markers.starts, Markers::MOST_STARTS),
        Kind::Label => (&mut markers.labels, Markers::MOST_LABELS),
    };
    if list.len() == most {
        return Err(format!("is past the limit of {}", grouped(most)));
    }
    list.push(marker);
    Ok(())
}
