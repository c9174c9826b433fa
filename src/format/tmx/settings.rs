//! What a map holds beside tiles, starts and labels, as properties of the `<map>`.

use super::conventions::{AUTHOR, DESCRIPTION, MARKERS, RULES, TITLE, WRAP};
use super::element::Element;
use super::outline::Outline;
use super::properties::{self, Properties};
use super::warnings::Warnings;
use crate::base::text::quoted;
use crate::format::map4x::markers_from_lines;
use crate::format::settings;
use crate::grid::Wrap;
use crate::world::{About, Map, Markers};

/// The properties of `map`.
pub fn element(map: &Map) -> String {
    let (Markers { about, .. }, wrap) = (&**map.markers(), map.topology().tiling().wrap);
    let (tiling, teams, pinned, no_texts) = Default::default();
    let rest = Markers { tiling, teams, pinned, about: no_texts, ..Markers::clone(map.markers()) };
    properties::element(&[
        (RULES, map.rules().name()),
        (WRAP, if wrap == Wrap::default() { "" } else { wrap.word() }),
        (TITLE, about.title()),
        (AUTHOR, &about.authors().join("\n")),
        (DESCRIPTION, &about.description().join("\n")),
        (MARKERS, &settings::lines(&rest).join("\n")),
    ])
}

/// The markers in the properties of a `<map>`, with its grid.
pub fn read(map: Element, outline: &Outline, warnings: &mut Warnings) -> Markers {
    let properties = Properties::of(map);
    let lines = Vec::from_iter(properties.first(MARKERS).lines().map(str::to_owned));
    let mut tiling = outline.geometry.tiling;
    if let Some(word) = properties.all(WRAP).next() {
        match clap::ValueEnum::from_str(word, true) {
            Ok(wrap) => tiling.wrap = wrap,
            Err(_) => warnings
                .add(map, format!("the property {WRAP} is {}; expected x, y, xy or none", quoted(word))),
        }
    }
    if let Err(fault) = tiling.check(outline.size) {
        warnings.add(map, format!("{fault}, so it does not wrap that way"));
    }
    let [title, authors, description] = [TITLE, AUTHOR, DESCRIPTION].map(|name| properties.first(name));
    let about = About::new(title, authors, description);
    Markers { tiling: tiling.fitted(outline.size), about, ..markers_from_lines(&lines, outline.size) }
}
