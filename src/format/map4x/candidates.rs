//! Finds the rule set that a file follows, in the one pass that reads it.

use std::sync::Arc;

use super::findings::{Findings, MOST_LISTED};
use super::line::{HeldLine, Line, Word};
use crate::base::Problem;
use crate::base::text::{self, quoted};
use crate::world::Rules;

/// A set is given up once it lacks this many more of the file's words than the best set does.
const HOPELESS: usize = 250;

/// Whether a word on a tile's line is a terrain or a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Terrain,
    Resource,
}

impl Kind {
    fn codes(self, rules: &Rules) -> Vec<&str> {
        match self {
            Self::Terrain => rules.terrains().iter().map(|terrain| terrain.code()).collect(),
            Self::Resource => rules.resources().iter().map(|resource| resource.code()).collect(),
        }
    }

    fn is_in(self, rules: &Rules, code: &str) -> bool {
        match self {
            Self::Terrain => rules.find_terrain(code).is_some(),
            Self::Resource => rules.find_resource(code).is_some(),
        }
    }
}

/// A word that a rule set lacks.
struct Misfit {
    kind: Kind,
    word: String,
    line: HeldLine,
    offset: usize,
}

struct Candidate<'a> {
    rules: &'a Arc<Rules>,
    /// How many words it lacks, and the first of them.
    lacks: usize,
    misfits: Vec<Misfit>,
    given_up: bool,
}

/// The rule sets that a file may follow. Which words are wrong is known only at the end, when the best is.
pub struct Candidates<'a> {
    /// Never empty, and the preferred one first.
    sets: Vec<Candidate<'a>>,
    best: usize,
}

impl<'a> Candidates<'a> {
    /// All of `sets`, if there are any.
    pub fn new(sets: &'a [Arc<Rules>]) -> Option<Self> {
        let candidate = |rules| Candidate { rules, lacks: 0, misfits: Vec::new(), given_up: false };
        (!sets.is_empty()).then(|| Self { sets: sets.iter().map(candidate).collect(), best: 0 })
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
        self.choose();
    }

    /// Why the best set is not the one called `name`. With a single candidate the caller has chosen.
    pub fn why_not(&self, name: &str) -> Option<String> {
        if is_called(self.best(), name) || self.sets.len() == 1 {
            return None;
        }
        let cause = match self.sets.iter().find(|set| is_called(set.rules, name)) {
            Some(set) => {
                let misfit = set.misfits.first()?;
                format!(
                    "lacks {}, which line {} uses",
                    quoted(&misfit.word.to_lowercase()),
                    misfit.line.line().number
                )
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
    pub fn know(&self, kind: Kind, code: &str) -> bool {
        self.sets.iter().any(|set| kind.is_in(set.rules, code))
    }

    /// Whether `word` looks like a misspelt code of the best set.
    pub fn is_near_a_code(&self, word: &str) -> bool {
        let codes = [Kind::Terrain, Kind::Resource].into_iter().flat_map(|kind| kind.codes(self.best()));
        text::nearest(word, codes).is_some()
    }

    /// How many of the lines that will be listed start with nothing like a terrain, and so may be no tiles.
    pub fn stray_lines(&self) -> usize {
        let is_stray = |Misfit { kind, word, .. }: &&Misfit| {
            *kind == Kind::Terrain && !self.know(*kind, &word.to_lowercase()) && !self.is_near_a_code(word)
        };
        self.sets[self.best].misfits.iter().filter(is_stray).count()
    }

    /// Counts `word` against each set that lacks it as a `kind`, and says whether there was none.
    pub fn tally(&mut self, kind: Kind, word: Word<'_>, code: &str, line: Line<'_>) -> bool {
        let mut suits_all = true;
        for set in self.sets.iter_mut().filter(|set| !set.given_up && !kind.is_in(set.rules, code)) {
            suits_all = false;
            set.lacks += 1;
            if set.misfits.len() < MOST_LISTED {
                let (offset, word) = (word.offset, word.text.to_owned());
                set.misfits.push(Misfit { kind, word, line: HeldLine::new(line), offset });
            }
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

    /// Refuses the words that the best set lacks.
    pub fn report(&self, findings: &mut Findings) {
        let best = &self.sets[self.best];
        let error =
            |misfit: &Misfit| misfit.line.line().place(misfit.offset, Problem::error(self.refusal(misfit)));
        findings.add_errors(best.misfits.iter().map(error), best.lacks);
    }

    /// Says why a word is refused, and what could stand there.
    fn refusal(&self, Misfit { kind, word, .. }: &Misfit) -> String {
        let hint = text::suggestion(word, kind.codes(self.best()));
        let owner = self.sets.iter().find(|set| kind.is_in(set.rules, &word.to_lowercase()));
        let Some(owner) = owner else {
            let name = if *kind == Kind::Terrain { "terrain" } else { "resource" };
            let expected = || {
                format!("; expected {} in the rule set {}", self.choices(*kind), quoted(self.best().name()))
            };
            return format!(
                "unknown {name} {}{}",
                quoted(word),
                if hint.is_empty() { expected() } else { hint }
            );
        };
        format!(
            "{} is a code of the rule set {}, but this map fits {} best{}",
            quoted(word),
            quoted(owner.rules.name()),
            quoted(self.best().name()),
            if hint.is_empty() { format!("; expected {}", self.choices(*kind)) } else { hint }
        )
    }

    /// `a, b or c`.
    fn choices(&self, kind: Kind) -> String {
        const MOST_CHOICES: usize = 12;
        let mut codes = kind.codes(self.best());
        if codes.is_empty() {
            codes.push("none");
        } else if codes.len() > MOST_CHOICES {
            codes.splice(MOST_CHOICES - 1.., ["another"]);
        }
        text::listed(codes, "or")
    }
}

fn is_called(rules: &Rules, name: &str) -> bool {
    rules.name().to_lowercase() == name.to_lowercase()
}
