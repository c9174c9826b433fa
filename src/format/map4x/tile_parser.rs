use super::candidates::Candidates;
use super::findings::{Findings, Habit};
use super::line::{self, Line, Word};
use crate::base::Problem;
use crate::base::text::quoted;
use crate::world::{Section, Tile};

/// A line with this many words that are nothing like a code is taken for a remark.
const WORDS_OF_PROSE: usize = 3;

/// What a line that is not blank holds.
pub struct Parsed {
    /// The tile under the best of the candidates, if they have its codes.
    pub tile: Option<Tile>,
    /// How many tiles its author seems to have meant.
    pub tiles_meant: usize,
    /// Whether another line like it would add nothing to the findings or to the candidates' tallies.
    pub is_plain: bool,
}

/// Reads one tile's line word by word, and records what is wrong with it.
pub struct TileParser<'a, 'rules> {
    line: Line<'a>,
    candidates: &'a mut Candidates<'rules>,
    findings: &'a mut Findings,
    terrain: Option<String>,
    resources: Vec<String>,
    /// The words that are terrains, or stand in the place of one.
    terrains_found: usize,
    is_plain: bool,
}

impl<'a, 'rules> TileParser<'a, 'rules> {
    /// A parser of `line`, which is not blank.
    pub fn new(line: Line<'a>, candidates: &'a mut Candidates<'rules>, findings: &'a mut Findings) -> Self {
        Self {
            line,
            candidates,
            findings,
            terrain: None,
            resources: Vec::new(),
            terrains_found: 0,
            is_plain: true,
        }
    }

    /// Reads the line.
    pub fn parse(mut self) -> Parsed {
        let content = self.line.decoded();
        let codes = self.without_remark(&content);
        let mut words = line::words(codes).peekable();
        let mut expected = Section::Terrains;
        while let Some(word) = words.next() {
            let is_split = |next: &Word<'_>| {
                !self.candidates.know(expected, &word.text.to_lowercase())
                    && self.candidates.know(expected, &joined(word, *next))
            };
            match words.next_if(is_split) {
                Some(next) => self.refuse_split_code(word, next, expected),
                None => self.take(word, expected),
            }
            expected = Section::Resources;
        }
        let resources = self.resources.iter().map(String::as_str);
        let tile = self.terrain.and_then(|terrain| self.candidates.best().tile(&terrain, resources));
        Parsed { tile, tiles_meant: self.terrains_found, is_plain: self.is_plain }
    }

    /// `content` up to any words that were meant as a comment, which are refused together.
    fn without_remark<'c>(&mut self, content: &'c str) -> &'c str {
        let unknown = || line::words(content).filter(|word| !self.is_code(word.text));
        let marked = unknown().find_map(|word| Some(word.offset + line::other_comment(word.text)?));
        // Measuring the distance to every code is slow, so it comes last.
        let is_prose = |before: usize| {
            let words = || unknown().take_while(|word| word.end() <= before);
            words().nth(WORDS_OF_PROSE - 1).is_some()
                && words()
                    .filter(|word| !self.candidates.is_near_a_code(word.text))
                    .nth(WORDS_OF_PROSE - 1)
                    .is_some()
        };
        let (start, habit, expected) = match (unknown().next(), marked) {
            (Some(first), _) if is_prose(marked.unwrap_or(content.len())) => {
                (first.offset, Habit::Prose, "one tile a line, by its codes, and a # before any comment")
            }
            (_, Some(start)) => (start, Habit::OtherComments, "a # before a comment"),
            _ => return content,
        };
        self.refuse(habit, start, || {
            format!("found {}; expected {expected}", quoted(content[start..].trim_end()))
        });
        &content[..start]
    }

    fn is_code(&self, word: &str) -> bool {
        let code = word.to_lowercase();
        self.candidates.know(Section::Terrains, &code) || self.candidates.know(Section::Resources, &code)
    }

    fn take(&mut self, word: Word<'_>, expected: Section) {
        let code = word.text.to_lowercase();
        let other = if expected == Section::Terrains { Section::Resources } else { Section::Terrains };
        let is_misplaced = !self.candidates.know(expected, &code) && self.candidates.know(other, &code);
        let kind = if is_misplaced { other } else { expected };
        self.is_plain &= self.candidates.tally(kind, word, &code, self.line);
        if kind == Section::Terrains {
            self.take_terrain(word, code);
        } else {
            self.take_resource(word, code, expected);
        }
    }

    fn take_terrain(&mut self, word: Word<'_>, code: String) {
        self.terrains_found += 1;
        self.resources.clear();
        if let Some(first) = self.terrain.replace(code).filter(|_| self.terrains_found == 2) {
            self.refuse(Habit::SeveralTiles, word.offset, || {
                let (second, first) = (quoted(word.text), quoted(&first));
                format!("found a second terrain, {second}, after {first}; expected one tile a line: a terrain and then its resources")
            });
        }
    }

    fn take_resource(&mut self, word: Word<'_>, code: String, expected: Section) {
        if expected == Section::Terrains {
            self.refuse(Habit::ResourceFirst, word.offset, || {
                format!(
                    "found the resource {} first; expected a terrain before it, on the same line",
                    quoted(word.text)
                )
            });
        } else if self.resources.contains(&code) {
            self.is_plain = false;
            self.findings.warning(|| {
                let message = format!("{} is named twice on this tile; it counts once", quoted(word.text));
                self.line.place(word.offset, Problem::warning(message))
            });
        } else if self.candidates.know(Section::Resources, &code) {
            self.resources.push(code);
        }
    }

    fn refuse_split_code(&mut self, first: Word<'_>, second: Word<'_>, kind: Section) {
        self.terrains_found += usize::from(kind == Section::Terrains);
        self.refuse(Habit::SplitCode, first.offset, || {
            let found = quoted(&format!("{} {}", first.text, second.text));
            format!("found {found} as two words; did you mean {}?", quoted(&joined(first, second)))
        });
    }

    fn refuse(&mut self, habit: Habit, offset: usize, message: impl FnOnce() -> String) {
        self.is_plain = false;
        self.findings.habit(habit, || self.line.place(offset, Problem::error(message())));
    }
}

fn joined(first: Word<'_>, second: Word<'_>) -> String {
    [first.text, second.text].concat().to_lowercase()
}
