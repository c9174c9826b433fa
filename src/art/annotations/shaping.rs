//! Turns a line of text in any script into glyphs and their places.

use std::cell::RefCell;

use emath::{Vec2, vec2};
use harfrust::{Buffer, Direction, Font, GlyphId, Script, ShapeOptions, ShaperFont, unicode};
use rustc_hash::FxHashSet;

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
    /// How often the direction has turned: text at an odd level runs from the right.
    level: u8,
}

impl Fonts {
    /// `find` is asked for other fonts as they are needed.
    pub fn new(first: Font, find: FindFont) -> Self {
        Self { known: RefCell::new(vec![first]), find, missing: RefCell::default() }
    }

    /// The glyphs of `text` from the left, with `spacing` after each, and their width. Sizes are shares of the letters'.
    pub fn shape(&self, text: &str, spacing: f32) -> (Vec<Glyph>, f32) {
        let (mut glyphs, mut width) = (Vec::new(), 0.0);
        for run in self.runs(text) {
            let (font, mut buffer) = (self.known.borrow()[run.font].clone(), Buffer::new());
            buffer.push_str(&run.text);
            buffer.set_direction(if run.level % 2 == 1 {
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

    /// `text` cut where its font, script or direction changes, in the order that the parts stand from the left.
    fn runs(&self, text: &str) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (character, level) in text.chars().zip(levels(text)) {
            let (script, last) = (script_of(character), runs.last());
            // Accents, spaces and punctuation stay with the letters before them.
            let same =
                last.filter(|run| script.is_none() && self.has(run.font, character)).map(|run| run.font);
            let font = same.or_else(|| self.font_for(character)).or(last.map(|run| run.font)).unwrap_or(0);
            let script = script.or(last.map(|run| run.script)).unwrap_or(Script::LATIN);
            match runs.last_mut().filter(|run| (run.font, run.script, run.level) == (font, script, level)) {
                Some(run) => run.text.push(character),
                None => runs.push(Run { text: character.into(), font, script, level }),
            }
        }
        for level in [2, 1] {
            runs.split_mut(|run| run.level < level).for_each(<[Run]>::reverse);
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

fn runs_from_the_right(script: Script) -> bool {
    let mut buffer = Buffer::new();
    buffer.set_script(Some(script));
    buffer.guess_segment_properties();
    buffer.direction() == Direction::RightToLeft
}

/// The [`Run::level`] of each character. The first letter gives the line its direction, and numbers run from the left.
fn levels(text: &str) -> Vec<u8> {
    let characters = Vec::from_iter(text.chars());
    let own =
        |character: char| script_of(character).filter(|_| !character.is_numeric()).map(runs_from_the_right);
    let line = characters.iter().find_map(|&character| own(character)).unwrap_or(false);
    let is_digit = |at: usize| characters.get(at).is_some_and(|character| character.is_numeric());
    let mut before = line;
    let level = |(at, &character): (usize, &char)| {
        before = own(character).unwrap_or(before);
        if is_digit(at) || !character.is_whitespace() && is_digit(at.wrapping_sub(1)) && is_digit(at + 1) {
            return 2 * u8::from(line || before);
        }
        let is_accent = unicode::script(character.into()) == Script::INHERITED;
        let after = |&next: &char| own(next).or(next.is_numeric().then_some(before));
        let keeps_on = before == line || is_accent || characters[at..].iter().find_map(after) == Some(before);
        let from_the_right = if keeps_on { before } else { line };
        if from_the_right { 1 } else { 2 * u8::from(line) }
    };
    characters.iter().enumerate().map(level).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_runs_from_the_right_round_its_numbers_and_within_english() {
        let fonts = Fonts::new(Font::new(epaint_default_fonts::UBUNTU_LIGHT, 0).unwrap(), |_| None);
        let runs = |text| Vec::from_iter(fonts.runs(text).into_iter().map(|run| (run.text, run.level)));
        let run = |text: &str, level| (text.to_owned(), level);
        assert_eq!(runs("Port 1,200."), [run("Port 1,200.", 0)]);
        assert_eq!(runs("אב 1,200 גד"), [run(" גד", 1), run("1,200", 2), run("אב ", 1)]);
        assert_eq!(runs("To אב גד now"), [run("To ", 0), run("אב גד", 1), run(" ", 0), run("now", 0)]);
    }
}
