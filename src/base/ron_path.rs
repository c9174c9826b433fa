//! Finds values in RON text by their path, since `ron` keeps no positions once it has read a file.

use std::collections::{HashMap, HashSet};

use serde::Deserialize as _;

/// The way to a value in a RON file: field names, map keys, and places in lists or tuples counted from 0.
///
/// `"a.b".into()` splits at the dots. The default is the whole file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RonPath(Vec<String>);

impl RonPath {
    /// The path one step further in.
    pub fn join(&self, step: impl ToString) -> Self {
        Self(self.0.iter().cloned().chain([step.to_string()]).collect())
    }
}

impl From<&str> for RonPath {
    fn from(steps: &str) -> Self {
        Self(steps.split('.').map(str::to_owned).collect())
    }
}

impl From<&Self> for RonPath {
    fn from(path: &Self) -> Self {
        path.clone()
    }
}

/// The byte at which each value of a file starts, with its name or key if it has one.
pub struct Offsets {
    starts: HashMap<Vec<String>, usize>,
    /// Each key that its table had already, in any letter case, and where it starts.
    pub repeated: Vec<(String, usize)>,
}

/// An open bracket.
struct Level {
    entries: usize,
    keys: HashSet<String>,
    /// The step to the current entry. `Some(..)` has none, as it may be left out.
    step: Option<String>,
}

impl Offsets {
    /// Walks `text`, which is valid RON.
    pub fn of(text: &str) -> Self {
        let tokens = tokens(text);
        let token = |index: usize| tokens.get(index).map_or("", |&(_, token)| token);
        let (mut starts, mut repeated) = (HashMap::new(), Vec::new());
        let mut levels: Vec<Level> = Vec::new();
        for (index, &(offset, word)) in tokens.iter().enumerate() {
            let previous = token(index.wrapping_sub(1));
            if matches!(word, ")" | "]" | "}") {
                levels.pop();
            } else if matches!(previous, "(" | "[" | "{" | ",")
                && let Some(Level { entries, keys, step: Some(step) }) = levels.last_mut()
            {
                *step = match token(index + 1) {
                    ":" => ron::from_str(word).unwrap_or_else(|_| word.to_owned()),
                    _ => entries.to_string(),
                };
                *entries += 1;
                if !keys.insert(step.to_lowercase()) {
                    repeated.push((step.clone(), offset));
                }
                starts.insert(levels.iter().filter_map(|level| level.step.clone()).collect(), offset);
            }
            if matches!(word, "(" | "[" | "{") {
                levels.push(Level {
                    entries: 0,
                    keys: HashSet::new(),
                    step: (previous != "Some").then(String::new),
                });
            }
        }
        Self { starts, repeated }
    }

    /// The start of the value at `path` or, if the file leaves it out, of the nearest value around it.
    pub fn get(&self, path: &RonPath) -> Option<usize> {
        (1..=path.0.len()).rev().find_map(|length| self.starts.get(&path.0[..length]).copied())
    }
}

/// The strings, words and signs of `text`, each with its offset. `ron` skips the comments and reads the strings.
fn tokens(text: &str) -> Vec<(usize, &str)> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Ok(mut parser) = ron::Deserializer::from_str(rest) {
        rest = parser.remainder();
        let Some(first) = rest.chars().next() else { break };
        let length = if String::deserialize(&mut parser).is_ok() {
            rest.len() - parser.remainder().len()
        } else {
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            word.max(first.len_utf8())
        };
        tokens.push((text.len() - rest.len(), &rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_past_comments_strings_and_namesakes() {
        let text = r##"#![enable(implicit_some)]
            File( // b: 0, (
                a: [(b: r#"b: ", ]"#), /* (, */ Named(b: -1.5, c: Some((7, 8)),), ],
                b: {"k\u{e9}y": "\", (", "b": 4},
            )"##;
        let offsets = Offsets::of(text);
        for (path, start) in [
            ("a.0.b", "b: r#"),
            ("a.1.b", "b: -1.5"),
            ("a.1.c.1", "8))"),
            ("a.1.missing", "Named("),
            ("b.kéy", "\"k"),
            ("b.b", "\"b\": 4"),
        ] {
            assert!(text[offsets.get(&path.into()).unwrap()..].starts_with(start), "{path}");
        }
        assert_eq!(offsets.get(&"missing".into()), None);
    }
}
