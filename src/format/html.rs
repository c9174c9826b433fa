//! One web page that needs no other file: a handout's picture, and all its words as text.

use std::io::{self, Write};
use std::mem::take;

use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use quick_xml::escape::escape;

use super::handout::{self, Entry, Handout};
use super::png::{self, Samples};
use super::{ExportJob, Extras, Output};
use crate::analysis::starts::{FACTS, Standings};
use crate::art::annotations::player_colour;
use crate::base::text::{grouped, listed, printable};
use crate::base::{Problem, Report};
use crate::fairness::{self, Verdict};
use crate::grid::Wrap;
use crate::world::Map;

/// Browsers show no picture that is much larger.
const MOST_PIXELS: usize = 100_000_000;

const STYLE: &str = include_str!("html.css");

/// The pixels a side of the legend's pictures, which are shown at half that, to be sharp in print.
const ICON_SIDE: usize = 72;

/// The entry of the table of formats.
pub fn export(mut job: ExportJob<'_>) -> Result<Output<'_>, Report> {
    let ExportJob { map, name, config, progress, .. } = job;
    let options = &mut job.options;
    let own = Some(map.markers().about.title()).filter(|title| !title.is_empty());
    let title = options.extras.title.take().unwrap_or_else(|| own.unwrap_or(name).to_owned());
    if options.extras == Extras::default() {
        let has_starts = !map.markers().starts.is_empty();
        let extras =
            Extras { starts: has_starts, territory: has_starts && options.lens.is_none(), ..Extras::usual() };
        options.extras = extras;
    }
    let has_labels = options.extras.labels;
    // The page has these as text, so the picture goes without.
    let has_about = take(&mut options.extras.about);
    let has_legend = take(&mut options.extras.legend) && options.lens.is_none();
    let handout = Handout::new(&job)?;
    let legend = if has_legend { handout.legend(ICON_SIDE) } else { Vec::new() };
    let (width, height) = handout.dimensions();
    if width * height > MOST_PIXELS {
        let [width, height, most] = [width, height, MOST_PIXELS].map(grouped);
        return Err(Problem::error(format!(
            "a picture of {width} × {height} pixels is past a page's limit of {most}; choose a smaller tile size"
        )).into());
    }
    let verdict = fairness::verdict(map, config, progress).ok();
    let left_out = handout.left_out.clone();
    let output = Output::new(move |out| {
        write_head(out, &title)?;
        if let Some(authors) = handout::authors(map).filter(|_| has_about) {
            writeln!(out, r#"<p class="authors">{}</p>"#, plain(&authors))?;
        }
        writeln!(out, "<figure>")?;
        write_picture(out, "The map", |out| handout.write(out, progress))?;
        writeln!(out, "<figcaption>{}</figcaption>\n</figure>", plain(&caption(map)))?;
        for paragraph in handout::paragraphs(map).iter().filter(|_| has_about) {
            writeln!(out, r#"<p class="description" dir="auto">{}</p>"#, plain(paragraph))?;
        }
        write_legend(out, map, legend)?;
        write_players(out, map, verdict.as_ref())?;
        if has_labels {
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

/// The map's size, rules and wrapping.
fn caption(map: &Map) -> String {
    let edges = match map.topology().tiling().wrap {
        Wrap { x: true, y: true } => " Each edge meets the opposite one.",
        Wrap { x: true, y: false } => " East meets west.",
        Wrap { x: false, y: true } => " North meets south.",
        Wrap { x: false, y: false } => "",
    };
    format!("{} tiles, under the {} rules.{edges}", map.size(), map.rules().name())
}

/// Writes the PNG file that `encode` makes into the page.
fn write_picture(
    out: &mut dyn Write,
    description: &str,
    encode: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, r#"<img alt="{description}" src="data:image/png;base64,"#)?;
    {
        let mut encoder = EncoderWriter::new(&mut *out, &BASE64_STANDARD);
        encode(&mut encoder)?;
        encoder.finish()?;
    }
    writeln!(out, r#"">"#)
}

fn write_legend(out: &mut dyn Write, map: &Map, entries: Vec<Entry<'_>>) -> io::Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    writeln!(out, r#"<section><h2>What tiles yield</h2><ul class="legend">"#)?;
    for entry in entries {
        let (name, yields) = (plain(entry.name), plain(&entry.yields_in_words(map)));
        write!(out, "<li>")?;
        for picture in entry.pictures {
            let (width, height, bands) = (picture.width, picture.height, [Ok(picture)].into_iter());
            write_picture(out, "", |out| png::encode(width, height, &Samples::Translucent, bands, out))?;
        }
        writeln!(out, "<span>{name} <small>{yields}</small></span></li>")?;
    }
    writeln!(out, "</ul></section>")
}

fn write_head(out: &mut dyn Write, title: &str) -> io::Result<()> {
    let title = plain(title);
    writeln!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<h1>{title}</h1>"#
    )
}

fn write_players(out: &mut dyn Write, map: &Map, verdict: Option<&Verdict>) -> io::Result<()> {
    let starts = map.markers().starts.len();
    if starts == 0 {
        return Ok(());
    }
    let standings = Standings::of(map);
    writeln!(out, "<h2>Players</h2>")?;
    if let Some(verdict) = verdict {
        let explanation = verdict.explanation(!map.markers().teams.is_empty());
        writeln!(out, "<p><strong>{}.</strong> {}</p>", plain(&verdict.headline()), plain(&explanation))?;
    }
    for team in map.markers().sides().iter().filter(|side| side.members.len() > 1) {
        let names = team.members.iter().map(|&start| map.markers().start_name(start));
        writeln!(out, "<p>{}: {}.</p>", plain(team.name()), plain(&listed(names, "and")))?;
    }
    writeln!(out, "<table>")?;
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
    writeln!(out, "</table>")?;
    for warning in standings.warnings(map.markers()) {
        writeln!(out, "<p>{}</p>", plain(&warning))?;
    }
    writeln!(out, "<p>{}</p>", plain(FACTS))
}

/// The picture may lack the room or the letters for a label, and a screen reader cannot read it.
fn write_labels(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let labels = &map.markers().labels;
    if labels.is_empty() {
        return Ok(());
    }
    writeln!(out, r#"<h2>Places</h2><ul class="places">"#)?;
    for label in labels {
        writeln!(out, "<li><bdi>{}</bdi> <small>{}</small></li>", plain(label.text()), label.position)?;
    }
    writeln!(out, "</ul>")
}
