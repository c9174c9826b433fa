//! Starts and labels as the objects of an object layer.

use std::io::{self, Write};

use super::element::{Element, escaped};
use super::outline::{Layer, Outline};
use super::warnings::Warnings;
use crate::base::Problem;
use crate::base::text::{counted, grouped, quoted};
use crate::grid::Position;
use crate::world::{Marker, Markers};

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
    fn of(object: &Element, layer: &Element) -> Option<Self> {
        let lowered = |element: &Element, name| Some(element.attribute(name)?.trim().to_lowercase());
        let own = lowered(object, "type").or_else(|| lowered(object, "class")).unwrap_or_default();
        let is_text = object.all("text").next().is_some();
        match (own.as_str(), lowered(layer, "name").unwrap_or_default().as_str()) {
            (START, _) => Some(Self::Start),
            (LABEL, _) | ("", "labels") => Some(Self::Label),
            ("", name) if name == "starts" || name.eq_ignore_ascii_case(LAYER) => {
                Some(if is_text { Self::Label } else { Self::Start })
            }
            _ => None,
        }
    }
}

/// Writes the layer numbered `id`: a ring for each start, in order, and a text for each label.
pub fn write(markers: &Markers, id: usize, tile_size: usize, out: &mut dyn Write) -> io::Result<()> {
    let side = tile_size as f64;
    // A box of some tiles' width, with the marker's tile in its middle.
    let frame = |marker: &Marker, tiles: usize| {
        let Position { row, column } = marker.position;
        let (x, y) = ((column as f64 - (tiles / 2) as f64) * side, row as f64 * side);
        format!(r#"x="{x}" y="{y}" width="{}" height="{side}""#, tiles * tile_size)
    };
    writeln!(out, r##" <objectgroup id="{id}" name="{LAYER}" color="#ff2020" draworder="index">"##)?;
    let mut ids = 1..;
    for (start, id) in markers.starts.iter().zip(&mut ids) {
        let (name, frame) = (escaped(start.text()), frame(start, 1));
        writeln!(out, r#"  <object id="{id}" name="{name}" type="{START}" {frame}><ellipse/></object>"#)?;
    }
    let style = format!(r#"pixelsize="{}" bold="1" halign="center" valign="center""#, tile_size.div_ceil(2));
    for (label, id) in markers.labels.iter().zip(&mut ids) {
        let (text, frame) = (escaped(label.text()), frame(label, label.text().chars().count() / 4 * 2 + 3));
        writeln!(out, r#"  <object id="{id}" type="{LABEL}" {frame}><text {style}>{text}</text></object>"#)?;
    }
    writeln!(out, " </objectgroup>")
}

/// The markers among the objects of a map, each on the tile under its middle.
pub fn read(outline: &Outline, warnings: &mut Warnings) -> Result<Markers, Problem> {
    let mut markers = Markers::default();
    for layer in &outline.object_layers {
        let mut others = 0;
        for object in layer.element.all("object") {
            let Some(kind) = Kind::of(object, layer.element) else {
                others += 1;
                continue;
            };
            let text = match (kind, object.all("text").next()) {
                (Kind::Label, Some(text)) => text.words(),
                _ => object.attribute("name").unwrap_or_default(),
            };
            let title =
                format!("the {} {}", if matches!(kind, Kind::Start) { START } else { LABEL }, quoted(&text));
            let marker = position(outline, layer, object)?.map(|position| Marker::new(position, &text));
            if let Err(fault) = add(&mut markers, kind, marker) {
                warnings.add(object, format!("{title} {fault}, and is left out"));
            } else if text.trim().chars().count() > Marker::LONGEST_TEXT {
                warnings.add(
                    object,
                    format!("{title} is cut to the limit of {} characters", Marker::LONGEST_TEXT),
                );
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
    Ok(markers)
}

fn position(outline: &Outline, layer: &Layer, object: &Element) -> Result<Option<Position>, Problem> {
    let middle = outline.geometry.middle(object)? + layer.offset;
    let from_corner = (middle.rows.floor() as isize, middle.columns.floor() as isize);
    Ok(outline.size.shift(Position::default(), from_corner))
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
