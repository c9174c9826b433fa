//! What a handout says of its map in words: the title and authors above it, and the rest below.

use emath::Align;

use super::page::{FAINT_INK, INK, Page, TEXT_SIZE};
use crate::art::annotations::LetterStyle;
use crate::base::text;
use crate::fairness;
use crate::format::{ExportJob, Extras};
use crate::world::Map;

const TITLE_SIZE: f32 = 32.0;

/// The most characters of the authors, and of the description, that a picture has room for.
const MOST_CHARACTERS: usize = 1500;

/// Adds the title and the authors, if `extras` ask for them.
pub fn add_heading(page: &mut Page, map: &Map, extras: &Extras) {
    let about = &map.markers().about;
    let own = text::shortened(about.title(), Extras::LONGEST_TITLE);
    if let Some(title) = extras.title.as_deref().or(extras.about.then_some(&*own)) {
        page.add_paragraph(
            title,
            Align::Center,
            TITLE_SIZE,
            LetterStyle { is_bold: true, ..LetterStyle::plain(INK) },
        );
    }
    if let Some(authors) = authors(map).filter(|_| extras.about) {
        let style = LetterStyle { is_italic: true, ..LetterStyle::plain(FAINT_INK) };
        page.add_paragraph(&text::shortened(&authors, MOST_CHARACTERS), Align::Center, TEXT_SIZE, style);
    }
}

/// Adds the description, the teams and the stored verdict, if `job` asks for them.
pub fn add_notes(page: &mut Page, job: &ExportJob<'_>) {
    let (map, extras, mut notes) = (job.map, &job.options.extras, Vec::new());
    if extras.about {
        let description = text::shortened(&paragraphs(map).join("\n"), MOST_CHARACTERS).into_owned();
        notes.extend(description.lines().map(str::to_owned));
        if extras.starts {
            notes.extend(teams(map));
            notes.extend(fairness::current_verdict(map, job.config).map(|verdict| verdict.sentences(map)));
        }
    }
    for note in notes {
        page.add_paragraph(&note, Align::Min, TEXT_SIZE, LetterStyle::plain(INK));
    }
}

/// Whether the description is too long for a picture.
pub fn is_cut_short(map: &Map) -> bool {
    paragraphs(map).join("\n").chars().count() > MOST_CHARACTERS
}

/// "By Ann and Bo", if the map names any author.
pub fn authors(map: &Map) -> Option<String> {
    let authors = map.markers().about.authors().iter().filter(|author| !author.is_empty());
    Some(text::listed(authors, "and")).filter(|all| !all.is_empty()).map(|all| format!("By {all}"))
}

/// The description, a paragraph at a time.
pub fn paragraphs(map: &Map) -> Vec<String> {
    let paragraphs = map.markers().about.description().split(String::is_empty);
    paragraphs.filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).collect()
}

/// Who plays together, by the starts' numbers, if the map has teams.
fn teams(map: &Map) -> Option<String> {
    let sides = map.markers().sides().into_iter().map(|side| {
        format!(
            "{} ({})",
            side.name(),
            text::listed(side.members.iter().map(|start| (start + 1).to_string()), "and")
        )
    });
    (!map.markers().teams.is_empty()).then(|| format!("Teams: {}.", Vec::from_iter(sides).join(", ")))
}
