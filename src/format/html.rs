//! One web page that needs no other file: a handout's picture, and the players' table.

use std::io::{self, Write};

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use quick_xml::escape::escape;

use super::handout::Handout;
use super::{ExportJob, ExportOptions, Extras, Output};
use crate::analysis::starts::{ESTIMATE, Standings};
use crate::art::annotations::player_colour;
use crate::base::text::{grouped, printable};
use crate::base::{Problem, Report};
use crate::world::Map;

/// Browsers show no picture that is much larger.
const MOST_PIXELS: usize = 100_000_000;

const STYLE: &str = "\
body { max-width: 75rem; margin: 1.5rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; color: #22262e; background: #faf8f2 }
h1, td, th { overflow-wrap: anywhere }
img { display: block; max-width: 100%; max-height: 90vh; margin: auto }
table { border-collapse: collapse; margin: 1rem 0 }
td, th { padding: .25rem .75rem; border-bottom: 1px solid #d8d4c8; text-align: right }
th:first-child { text-align: left }
th span { display: inline-block; width: .9em; height: .9em; margin-right: .5em; border: 1px solid #22262e; border-radius: 50%; print-color-adjust: exact }";

/// The entry of the table of formats.
pub fn export(job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let ExportJob { map, name, art, mut options, progress, .. } = job;
    let title = options.extras.title.take().unwrap_or_else(|| name.to_owned());
    if options.extras == Extras::default() {
        let has_starts = !map.markers().starts.is_empty();
        let extras =
            Extras { starts: has_starts, territory: has_starts && options.lens.is_none(), ..Extras::usual() };
        options = ExportOptions { extras, ..options };
    }
    let handout = Handout::new(map, art, &options, progress)?;
    let (width, height) = handout.dimensions();
    if width * height > MOST_PIXELS {
        let [width, height, most] = [width, height, MOST_PIXELS].map(grouped);
        return Err(Problem::error(format!(
            "a picture of {width} × {height} pixels is past a page's limit of {most}; choose a smaller tile size"
        )).into());
    }
    let left_out = handout.left_out.clone();
    let output = Output::new(move |out| {
        write_head(out, &title, map)?;
        write!(out, r#"<img alt="The map" src="data:image/png;base64,"#)?;
        {
            let mut encoder = EncoderWriter::new(&mut *out, &BASE64_STANDARD);
            handout.write(&mut encoder, progress)?;
            encoder.finish()?;
        }
        writeln!(out, r#"">"#)?;
        write_players(out, map)?;
        if options.extras.labels {
            write_labels(out, map)?;
        }
        writeln!(out, "</html>")
    });
    Ok(output.leaving_out(left_out))
}

/// `text` as a page shows it, never as markup.
fn plain(text: &str) -> String {
    escape(printable(text)).into_owned()
}

fn write_head(out: &mut dyn Write, title: &str, map: &Map) -> io::Result<()> {
    let (title, rules) = (plain(title), plain(map.rules().name()));
    let (rows, columns) = (grouped(map.rows()), grouped(map.columns()));
    writeln!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}
</style>
<h1>{title}</h1>
<p>Rows: {rows}. Columns: {columns}. Rules: {rules}.</p>"#
    )
}

fn write_players(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let starts = map.markers().starts.len();
    if starts == 0 {
        return Ok(());
    }
    let standings = Standings::of(map);
    writeln!(out, "<h2>Players</h2>\n<table>")?;
    for (line, cells) in standings.table(map).iter().enumerate() {
        let player = line.checked_sub(1).filter(|&player| player < starts);
        let badge = player.map(|player| {
            let [red, green, blue] = player_colour(player);
            format!(r#"<span style="background: rgb({red} {green} {blue})"></span>{}. "#, player + 1)
        });
        let tag = if line == 0 { "th" } else { "td" };
        let rest = String::from_iter(cells[1..].iter().map(|cell| format!("<{tag}>{}</{tag}>", plain(cell))));
        writeln!(out, "<tr><th>{}{}</th>{rest}</tr>", badge.unwrap_or_default(), plain(&cells[0]))?;
    }
    writeln!(out, "</table>\n<p><strong>{}</strong> {ESTIMATE}</p>", plain(&standings.verdict(map.rules())))?;
    for warning in standings.warnings(map.markers()) {
        writeln!(out, "<p>{}</p>", plain(&warning))?;
    }
    writeln!(
        out,
        "<p>Land counts the passable tiles that a start reaches first. Room and wealth weigh each tile, half as much \
         for every 8 steps. A measure's fairness is the poorest start's share of what the richest has.</p>"
    )
}

/// The picture may lack the room or the letters for a label, and a screen reader cannot read it.
fn write_labels(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let labels = &map.markers().labels;
    if labels.is_empty() {
        return Ok(());
    }
    writeln!(out, "<h2>Places</h2>\n<ul>")?;
    for label in labels {
        writeln!(out, "<li>{} ({})</li>", plain(label.text()), label.position)?;
    }
    writeln!(out, "</ul>")
}
