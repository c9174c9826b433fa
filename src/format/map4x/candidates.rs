use std::sync::Arc;

use crate::base::text::{self, quoted};
use crate::world::Rules;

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

/// A rule set that lacks `code`, which the file uses on `line`.
struct RuledOut<'a> {
    rules: &'a Rules,
    code: String,
    line: usize,
}

/// The rule sets that a file may follow. Each code read rules out those that lack it.
pub struct Candidates<'a> {
    /// Never empty.
    left: Vec<&'a Arc<Rules>>,
    ruled_out: Vec<RuledOut<'a>>,
}

impl<'a> Candidates<'a> {
    /// All of `sets`, if there are any.
    pub fn new(sets: &'a [Arc<Rules>]) -> Option<Self> {
        (!sets.is_empty()).then(|| Self { left: sets.iter().collect(), ruled_out: Vec::new() })
    }

    /// The first set that has every code so far.
    pub fn best(&self) -> &'a Arc<Rules> {
        self.left[0]
    }

    /// Puts the set called `name`, in any letter case, first, unless it has been ruled out.
    pub fn prefer(&mut self, name: &str) {
        self.left.sort_by_key(|rules| !is_called(rules, name));
    }

    /// Why the best set is not the one called `name`. With a single candidate the caller has chosen.
    pub fn why_not(&self, name: &str) -> Option<String> {
        if is_called(self.best(), name) || self.left.len() + self.ruled_out.len() == 1 {
            return None;
        }
        let cause = match self.ruled_out.iter().find(|other| is_called(other.rules, name)) {
            Some(other) => format!("lacks {}, which line {} uses", quoted(&other.code), other.line),
            None => "is not installed".to_owned(),
        };
        Some(format!(
            "the rule set {} {cause}; the map is read with {}",
            quoted(name),
            quoted(self.best().name())
        ))
    }

    /// Whether any remaining rule set has `code`.
    pub fn know(&self, kind: Kind, code: &str) -> bool {
        self.left.iter().any(|rules| kind.is_in(rules, code))
    }

    /// Rules out the sets that lack `code`, unless all do.
    pub fn accept(&mut self, kind: Kind, code: &str, line: usize) -> bool {
        let known = self.know(kind, code);
        let lacking = self.left.extract_if(.., |rules| known && !kind.is_in(rules, code));
        self.ruled_out.extend(lacking.map(|rules| RuledOut { rules, code: code.to_owned(), line }));
        known
    }

    /// Says why `word` is refused where a `kind` belongs, and what could stand there.
    pub fn refusal(&self, kind: Kind, word: &str) -> String {
        let code = word.to_lowercase();
        if let Some(other) = self.ruled_out.iter().find(|other| kind.is_in(other.rules, &code)) {
            return format!(
                "{} is a code of the rule set {}, but {} on line {} belongs to {}; expected the codes of one set",
                quoted(word),
                quoted(other.rules.name()),
                quoted(&other.code),
                other.line,
                quoted(self.best().name()),
            );
        }
        let name = if kind == Kind::Terrain { "terrain" } else { "resource" };
        let hint = text::suggestion(word, self.left.iter().flat_map(|rules| kind.codes(rules)));
        let hint = if hint.is_empty() { format!("; expected {}", self.choices(kind)) } else { hint };
        format!("unknown {name} {}{hint}", quoted(word))
    }

    /// `a, b or c in the rule set "x"`.
    fn choices(&self, kind: Kind) -> String {
        const MOST_CHOICES: usize = 12;
        let mut codes = kind.codes(self.best());
        if codes.is_empty() {
            codes.push("none");
        } else if codes.len() > MOST_CHOICES {
            codes.splice(MOST_CHOICES - 1.., ["another"]);
        }
        format!("{} in the rule set {}", text::listed(codes, "or"), quoted(self.best().name()))
    }
}

fn is_called(rules: &Rules, name: &str) -> bool {
    rules.name().to_lowercase() == name.to_lowercase()
}
