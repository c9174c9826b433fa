//! The words on a file's tiles, each held once.

use std::sync::Arc;

use indexmap::IndexMap;

use super::line::{Line, Word};
use crate::base::ron_edit::written;
use crate::base::{Problem, text};
use crate::world::{Rules, Section};

/// No more words that no rule set has are told apart.
const MOST_UNKNOWN: usize = 256;

/// Longer than any code.
const LONGEST_WORD: usize = 64;

/// Where a word is used.
#[derive(Clone)]
pub struct Use {
    /// As it is first written.
    pub word: String,
    /// A problem without words, at its first use.
    pub place: Problem,
    /// On how many lines. Lines that repeat a sound one are not read again, and are not counted.
    pub lines: usize,
}

/// Each word by what it stands for and in lower case, in the order of their first use.
#[derive(Clone, Default)]
pub struct Vocabulary {
    words: IndexMap<(Section, String), Use>,
    /// The uses of the words past the limit.
    pub untold: usize,
}

impl Vocabulary {
    /// Counts a use of `word`, whose lower case is `code`.
    pub fn add(&mut self, section: Section, word: Word<'_>, code: &str, line: Line<'_>, is_known: bool) {
        let key = (section, text::shortened(code, LONGEST_WORD).into_owned());
        if let Some(used) = self.words.get_mut(&key) {
            used.lines += 1;
        } else if is_known || self.words.len() < MOST_UNKNOWN {
            let place = line.place(word.offset, Problem::error(""));
            self.words.insert(
                key,
                Use { word: text::shortened(word.text, LONGEST_WORD).into_owned(), place, lines: 1 },
            );
        } else {
            self.untold += 1;
        }
    }

    /// The words that `rules` lack.
    pub fn lacking<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = (Section, &'a Use)> {
        let lacking = self.words.iter().filter(|((section, code), _)| section.find(rules, code).is_none());
        lacking.map(|((section, _), used)| (*section, used))
    }

    /// The words that are earlier codes under `rules`, each with the present one.
    pub fn outdated<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = (&'a Use, &'a str)> {
        self.words.iter().filter_map(|((section, code), used)| {
            let present = section.names(rules)[section.find(rules, code)?].code.as_str();
            (present != code).then_some((used, present))
        })
    }

    /// Rules that have just these words and yield nothing, if they can all be codes.
    pub fn as_rules(&self) -> Option<Arc<Rules>> {
        let [terrains, resources] = [Section::Terrains, Section::Resources].map(|wanted| {
            let codes = self.words.keys().filter(|(section, _)| *section == wanted);
            codes.map(|(_, code)| format!("(code: {}),", written(code))).collect::<String>()
        });
        let heading = r#"name: "the words of a file", wealth: [(code: "none")]"#;
        format!("({heading}, terrains: [{terrains}], resources: [{resources}])").parse().ok().map(Arc::new)
    }
}
