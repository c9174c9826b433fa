//! Turns a line of text in any script into glyphs and their places.

use std::cell::RefCell;

use emath::{Vec2, vec2};
use harfrust::{Buffer, Direction, Font, GlyphId, Script, ShapeOptions, ShaperFont, unicode};
use rustc_hash::FxHashSet;
use unicode_bidi::ParagraphBidiInfo;

/// Finds a font that has a character.
pub type FindFont = fn(char) -> Option<Font>;

/// A search for a character that no font has looks at them all, so it is given up after this many.
const MOST_MISSES: usize = 64;

/// A letter, or a part or a cluster of letters, in its place.
pub struct Glyph {
    pub font: Font,
    /// Whether the font is another than the first.
    pub is_borrowed: bool,
    /// It is 0 where the font has nothing to show.
    pub id: GlyphId,
    /// Right and up from the start of the baseline, as a share of the letters' size.
    pub place: Vec2,
}

/// One font, and others for the letters that it lacks.
pub struct Fonts {
    known: RefCell<Vec<Font>>,
    find: FindFont,
    missing: RefCell<FxHashSet<char>>,
}

/// Characters that are shaped together.
struct Run {
    text: String,
    font: usize,
    script: Script,
}

impl Fonts {
    /// `find` is asked for other fonts as they are needed.
    pub fn new(first: Font, find: FindFont) -> Self {
        Self { known: RefCell::new(vec![first]), find, missing: RefCell::default() }
    }

    /// The glyphs of `text` from the left, with `spacing` after each, and their width. Sizes are shares of the letters'.
    pub fn shape(&self, text: &str, spacing: f32) -> (Vec<Glyph>, f32) {
        let (mut glyphs, mut width) = (Vec::new(), 0.0);
        for (run, is_from_the_right) in self.runs(text) {
            let (font, mut buffer) = (self.known.borrow()[run.font].clone(), Buffer::new());
            buffer.push_str(&run.text);
            buffer.set_direction(if is_from_the_right {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            buffer.guess_segment_properties();
            if harfrust::shape(&ShaperFont::new(&font), &mut buffer, ShapeOptions::new()).is_err() {
                continue;
            }
            let share = |units: i32| units as f32 / f32::from(font.units_per_em().max(1));
            for (info, at) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let (id, place) =
                    (GlyphId::new(info.glyph_id), vec2(width + share(at.x_offset), share(at.y_offset)));
                glyphs.push(Glyph { font: font.clone(), is_borrowed: run.font > 0, id, place });
                width += share(at.x_advance) + if at.x_advance > 0 { spacing } else { 0.0 };
            }
        }
        (glyphs, width)
    }

    /// The runs of `text` as they stand from the left, each with whether it is read from the right.
    fn runs(&self, text: &str) -> Vec<(Run, bool)> {
        let runs_of = |(part, is_from_the_right)| {
            let mut runs = self.split(part);
            if is_from_the_right {
                runs.reverse();
            }
            runs.into_iter().map(move |run| (run, is_from_the_right))
        };
        directions(text).into_iter().flat_map(runs_of).collect()
    }

    /// `text` cut where its font or script changes.
    fn split(&self, text: &str) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for character in text.chars() {
            let (script, last) = (script_of(character), runs.last());
            // Accents, spaces and punctuation stay with the letters before them.
            let same =
                last.filter(|run| script.is_none() && self.has(run.font, character)).map(|run| run.font);
            let font = same.or_else(|| self.font_for(character)).or(last.map(|run| run.font)).unwrap_or(0);
            let script = script.or(last.map(|run| run.script)).unwrap_or(Script::LATIN);
            match runs.last_mut().filter(|run| (run.font, run.script) == (font, script)) {
                Some(run) => run.text.push(character),
                None => runs.push(Run { text: character.into(), font, script }),
            }
        }
        runs
    }

    fn has(&self, font: usize, character: char) -> bool {
        self.known.borrow()[font].charmap().map_unicode(character).is_some_and(|id| id != GlyphId::NOTDEF)
    }

    fn font_for(&self, character: char) -> Option<usize> {
        let (count, mut missing) = (self.known.borrow().len(), self.missing.borrow_mut());
        let known = (0..count).find(|&font| self.has(font, character));
        if known.is_some() || missing.len() >= MOST_MISSES || missing.contains(&character) {
            return known;
        }
        self.known.borrow_mut().extend((self.find)(character));
        let found = (count..self.known.borrow().len()).find(|&font| self.has(font, character));
        if found.is_none() {
            self.known.borrow_mut().truncate(count);
            missing.insert(character);
        }
        found
    }
}

/// The script of `character`, unless many share it.
fn script_of(character: char) -> Option<Script> {
    Some(unicode::script(character.into()))
        .filter(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script))
}

/// The parts of a line as they stand from the left, each with whether it is read from the right.
fn directions(text: &str) -> Vec<(&str, bool)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, parts) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    parts.into_iter().map(|part| (&text[part.clone()], levels[part.start].is_rtl())).collect()
}

/// `text` for egui, which turns the letters of a Hebrew or Arabic word round, but sets the words from the left.
#[cfg(feature = "window")]
pub fn words_from_the_left(text: &str) -> String {
    let is_of_a_word = |letter: &char| unicode::script((*letter).into()) != Script::COMMON;
    let mirrored = |&character: &char| match character {
        '(' => ')',
        ')' => '(',
        other => other,
    };
    let ordered = |(part, is_from_the_right): (&str, bool)| {
        let characters = Vec::from_iter(part.chars());
        let words = characters.chunk_by(|a, b| is_of_a_word(a) && is_of_a_word(b));
        if is_from_the_right { words.rev().flatten().map(mirrored).collect() } else { part.to_owned() }
    };
    directions(text).into_iter().map(ordered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_runs_from_the_right_round_its_numbers_and_within_english() {
        let fonts = Fonts::new(Font::new(epaint_default_fonts::UBUNTU_LIGHT, 0).unwrap(), |_| None);
        let runs = |text| Vec::from_iter(fonts.runs(text).into_iter().map(|(run, way)| (run.text, way)));
        let run = |text: &str, is_from_the_right| (text.to_owned(), is_from_the_right);
        assert_eq!(runs("Port 1,200."), [run("Port 1,200.", false)]);
        assert_eq!(
            runs("אב 1,200 גד"),
            [run("גד", true), run(" ", true), run("1,200", false), run("אב ", true)]
        );
        assert_eq!(runs("To אב גד now"), [run("To ", false), run("אב גד", true), run(" now", false)]);
    }

    #[cfg(feature = "window")]
    #[test]
    fn the_window_gets_the_first_hebrew_word_last() {
        assert_eq!(words_from_the_left("To אב (גד) הו now"), "To הו (גד) אב now");
        assert_eq!(words_from_the_left("Old Mill (2)"), "Old Mill (2)");
    }
}
