//! Finds the rule set that a file follows, in the one pass that reads it.

use std::sync::Arc;

use super::findings::{Findings, MOST_LISTED};
use super::line::{Line, Word};
use super::vocabulary::{Use, Vocabulary};
use crate::base::Problem;
use crate::base::text::{self, counted, quoted};
use crate::world::{Rules, Section};

/// A set is given up once it lacks this many more of the file's words than the best set does.
const HOPELESS: usize = 250;

struct Candidate<'a> {
    rules: &'a Arc<Rules>,
    /// How often a word that it lacks was used.
    lacks: usize,
    given_up: bool,
}

/// The rule sets that a file may follow. Which words are wrong is known only at the end, when the best is.
pub struct Candidates<'a> {
    /// Never empty, and the preferred one first.
    sets: Vec<Candidate<'a>>,
    best: usize,
    /// Whether the first is the one that the file names.
    is_named: bool,
    /// The set that the file names, if it is none of these.
    missing: Option<String>,
    words: Vocabulary,
}

impl<'a> Candidates<'a> {
    /// All of `sets`, if there are any.
    pub fn new(sets: &'a [Arc<Rules>]) -> Option<Self> {
        let candidate = |rules| Candidate { rules, lacks: 0, given_up: false };
        (!sets.is_empty()).then(|| Self {
            sets: sets.iter().map(candidate).collect(),
            best: 0,
            is_named: false,
            missing: None,
            words: Vocabulary::default(),
        })
    }

    /// The first of the sets that lack the fewest words so far.
    pub fn best(&self) -> &'a Arc<Rules> {
        self.sets[self.best].rules
    }

    /// Whether the best set has every word so far.
    pub fn fit(&self) -> bool {
        self.sets[self.best].lacks == 0
    }

    /// Puts the set called `name`, in any letter case, before those that fit no better.
    pub fn prefer(&mut self, name: &str) {
        self.sets.sort_by_key(|set| !is_called(set.rules, name));
        self.is_named = is_called(self.sets[0].rules, name);
        self.missing = (!self.is_named && self.sets.len() > 1).then(|| name.to_owned());
        self.choose();
    }

    /// Why the best set is not the one called `name`. With a single candidate the caller has chosen.
    pub fn why_not(&self, name: &str) -> Option<String> {
        if is_called(self.best(), name) || self.sets.len() == 1 || !self.fit() {
            return None;
        }
        let cause = match self.sets.iter().find(|set| is_called(set.rules, name)) {
            Some(set) => {
                let (_, Use { word, place, .. }) = self.words.lacking(set.rules).next()?;
                format!("lacks {}, which line {} uses", quoted(&word.to_lowercase()), place.line()?)
            }
            None => "is not installed".to_owned(),
        };
        Some(format!(
            "the rule set {} {cause}; the map is read with {}",
            quoted(name),
            quoted(self.best().name())
        ))
    }

    /// Whether any set has `code`.
    pub fn know(&self, section: Section, code: &str) -> bool {
        self.sets.iter().any(|set| has(set.rules, section, code))
    }

    /// Whether `word` looks like a misspelt code of the best set.
    pub fn is_near_a_code(&self, word: &str) -> bool {
        let known = [Section::Terrains, Section::Resources]
            .into_iter()
            .flat_map(|section| codes(self.best(), section));
        text::nearest(word, known).is_some()
    }

    /// How many lines, up to a few, start with nothing like a terrain, and so may be no tiles.
    pub fn stray_lines(&self) -> usize {
        let strays = self.words.lacking(self.best()).filter(|(section, Use { word, .. })| {
            *section == Section::Terrains
                && !self.know(*section, &word.to_lowercase())
                && !self.is_near_a_code(word)
        });
        strays.map(|(_, used)| used.lines).sum::<usize>().min(MOST_LISTED)
    }

    /// Counts `word` against each set that lacks it in `section`, and says whether there was none.
    pub fn tally(&mut self, section: Section, word: Word<'_>, code: &str, line: Line<'_>) -> bool {
        self.words.add(section, word, code, line, self.know(section, code));
        let mut suits_all = true;
        for set in self.sets.iter_mut().filter(|set| !set.given_up && !has(set.rules, section, code)) {
            suits_all = false;
            set.lacks += 1;
        }
        self.choose();
        suits_all
    }

    fn choose(&mut self) {
        let running = self.sets.iter().enumerate().filter(|(_, set)| !set.given_up);
        self.best = running.min_by_key(|(_, set)| set.lacks).map_or(0, |(place, _)| place);
        let fewest = self.sets[self.best].lacks;
        for set in &mut self.sets {
            set.given_up |= set.lacks > fewest + HOPELESS;
        }
    }

    /// The set that the file was most likely written for: the one it names, or else the one that lacks fewest words.
    ///
    /// A word counts once, since one code that was renamed may be on most of the tiles.
    fn meant(&self) -> &Candidate<'a> {
        let doubts = |set: &&Candidate<'a>| (self.words.lacking(set.rules).count(), set.given_up, set.lacks);
        match (self.fit(), self.is_named) {
            (true, _) => &self.sets[self.best],
            (false, true) => &self.sets[0],
            (false, false) => self.sets.iter().min_by_key(doubts).unwrap_or(&self.sets[0]),
        }
    }

    /// Refuses once each word that the file's set lacks, and warns of those that it has renamed.
    pub fn report(&self, findings: &mut Findings) {
        let Candidate { rules, given_up, .. } = *self.meant();
        let error = |(section, used): (Section, &Use)| {
            let others = match used.lines - 1 {
                0 => String::new(),
                _ if given_up => " (and likewise on more lines)".to_owned(),
                more => format!(" (and likewise on {})", counted(more, "more line")),
            };
            used.place.clone().followed_by(&self.refusal(rules, section, &used.word)).followed_by(&others)
        };
        let count = self.words.lacking(rules).count() + self.words.untold;
        findings.add_errors(self.words.lacking(rules).take(MOST_LISTED).map(error), count);
        for (Use { word, place, .. }, code) in self.words.outdated(rules) {
            let message =
                format!("{} is now {} in the rule set {}", quoted(word), quoted(code), quoted(rules.name()));
            findings.warning(|| {
                Problem::warning(message).at(place.line().unwrap_or(1), place.column().unwrap_or(1))
            });
        }
        findings.words = Some((Arc::clone(rules), self.words.clone()));
    }

    /// Says why `rules` refuse a word, and what could stand there.
    fn refusal(&self, rules: &Rules, section: Section, word: &str) -> String {
        let (hint, name) = (text::suggestion(word, codes(rules, section)), quoted(rules.name()));
        let (noun, expected) = (section.noun(), format!("; expected {}", choices(rules, section)));
        if let Some(missing) = self.missing.as_deref().map(quoted) {
            return format!(
                "unknown {noun} {}, and the map's rule set {missing} is not installed{hint}",
                quoted(word)
            );
        }
        let owner = self.sets.iter().find(|set| has(set.rules, section, &word.to_lowercase()));
        match (owner.map(|set| quoted(set.rules.name())), quoted(word)) {
            (None, word) if hint.is_empty() => {
                format!("unknown {noun} {word}{expected} in the rule set {name}")
            }
            (None, word) => format!("unknown {noun} {word}{hint}"),
            (Some(owner), word) => format!(
                "this map follows the rule set {name}, which has no {noun} {word} as {owner} has{}",
                if hint.is_empty() { expected } else { hint }
            ),
        }
    }
}

fn has(rules: &Rules, section: Section, code: &str) -> bool {
    if section == Section::Terrains {
        rules.find_terrain(code).is_some()
    } else {
        rules.find_resource(code).is_some()
    }
}

fn codes(rules: &Rules, section: Section) -> Vec<&str> {
    section.names(rules).into_iter().map(|names| names.code.as_str()).collect()
}

/// `a, b or c`.
fn choices(rules: &Rules, section: Section) -> String {
    const MOST_CHOICES: usize = 12;
    let mut codes = codes(rules, section);
    if codes.is_empty() {
        codes.push("none");
    } else if codes.len() > MOST_CHOICES {
        codes.splice(MOST_CHOICES - 1.., ["another"]);
    }
    text::listed(codes, "or")
}

fn is_called(rules: &Rules, name: &str) -> bool {
    rules.name().to_lowercase() == name.to_lowercase()
}
