use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::ron_tree::Node;
use super::text::{quoted, suggestion};
use super::{ConfigFile, Problem, Report, RonPath};

/// Collects everything that is wrong with one parsed RON file, each at the line of its value.
///
/// A fault in a value that the file leaves out is placed at the nearest one around it.
pub struct Checker<'a> {
    file: &'a ConfigFile,
    tree: Node,
    report: Report,
}

impl<'a> Checker<'a> {
    /// A checker of `file` that has found nothing yet.
    pub fn new(file: &'a ConfigFile) -> Self {
        Self { file, tree: Node::of(file.text()), report: Report::default() }
    }

    /// Notes a fault in the value at `path`.
    pub fn fault(&mut self, path: impl Into<RonPath>, message: impl ToString) {
        self.note(&path.into(), Problem::error(message));
    }

    /// Warns unless `code`, a `sort` of thing, is among the `known` in any letter case.
    pub fn warn_if_unknown(&mut self, path: impl Into<RonPath>, sort: &str, code: &str, known: &[&str]) {
        if !known.iter().any(|known| known.to_lowercase() == code.to_lowercase()) {
            let near = suggestion(code, known.iter().copied());
            let message = format!("there is no {sort} {}, so this has no effect{near}", quoted(code));
            self.note(&path.into(), Problem::warning(message));
        }
    }

    fn note(&mut self, path: &RonPath, problem: Problem) {
        self.report.push(self.file.place(problem, self.tree.nearest(path).span.start));
    }

    /// Each value that fits a pattern of `table`, with its path, its text, and the tag of the first that it fits.
    ///
    /// A pattern is the end of a path, in which a word is a field and `*` is any step. Spaces part several patterns.
    fn matching<T: Clone>(&self, table: &[(&str, T)]) -> Vec<(RonPath, String, T)> {
        let mut found = Vec::new();
        self.tree.walk(&mut Vec::new(), &mut |way| {
            let fits = |pattern: &str| {
                let mut links = way.windows(2).rev();
                pattern.rsplit('.').all(|step| {
                    links.next().is_some_and(|link| step == "*" || link[0].is_group() && link[1].step == step)
                })
            };
            if let Some((_, tag)) = table.iter().find(|(patterns, _)| patterns.split_whitespace().any(fits)) {
                let path = way[1..].iter().fold(RonPath::default(), |path, node| path.join(&node.step));
                found.push((
                    path,
                    self.file.text()[way[way.len() - 1].value.clone()].to_owned(),
                    tag.clone(),
                ));
            }
        });
        found
    }

    /// Notes each number that is outside the range of the first [pattern](Self::matching) that it fits.
    pub fn ranges(&mut self, table: &[(&str, RangeInclusive<f64>)]) {
        for (path, text, allowed) in self.matching(table) {
            if let Ok(ron::Value::Number(number)) = ron::from_str(&text) {
                let name = path.steps().iter().rfind(|step| step.parse::<usize>().is_err());
                self.within(&path, name.map_or("it", String::as_str), number.into_f64(), allowed);
            }
        }
    }

    /// The words that fit a [pattern](Self::matching) of `table`: strings in lists, and the keys of tables.
    pub fn words<T: Clone>(&self, table: &[(&str, T)]) -> Vec<(RonPath, String, T)> {
        let word = |(path, text, tag): (RonPath, String, T)| {
            let node = self.tree.nearest(&path);
            let word = if node.has_key { node.step.clone() } else { ron::from_str(&text).unwrap_or(text) };
            (path, word, tag)
        };
        self.matching(table).into_iter().map(word).collect()
    }

    /// Warns of each of the [words](Self::words) of `sorts` that is no code `known` of that sort at its path.
    pub fn codes<'k>(&mut self, sorts: &[(&str, &str)], known: impl Fn(&str, &RonPath) -> Vec<&'k str>) {
        for (path, code, sort) in self.words(sorts) {
            // An entry such as "freeciv/plains" is for one rule set alone.
            self.warn_if_unknown(&path, sort, code.rsplit('/').next().unwrap_or(&code), &known(sort, &path));
        }
    }

    /// Notes a fault unless `holds`.
    pub fn require(&mut self, holds: bool, path: impl Into<RonPath>, message: impl ToString) {
        if !holds {
            self.fault(path, message);
        }
    }

    /// Notes a fault unless `value`, which the message calls `name`, is in range.
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        path: impl Into<RonPath>,
        name: impl Display,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        if !allowed.contains(&value) {
            self.fault(path, format!("{name} is {value}; expected {} to {}", allowed.start(), allowed.end()));
        }
    }

    /// Notes a fault unless a least and a most, each with its path, are in range and in order.
    pub fn span<T: PartialOrd + Display + Copy>(
        &mut self,
        name: &str,
        [(least_path, least), (most_path, most)]: [(RonPath, T); 2],
        allowed: RangeInclusive<T>,
    ) {
        let lowest_most = if allowed.contains(&least) { least } else { *allowed.start() };
        self.within(least_path, format!("the least for {name}"), least, allowed.clone());
        self.within(most_path, format!("the most for {name}"), most, lowest_most..=*allowed.end());
    }

    /// Notes a fault for each entry of `list` that repeats the `code` of an earlier one.
    pub fn distinct<'c>(&mut self, list: &RonPath, codes: impl IntoIterator<Item = &'c String>) {
        let mut seen = HashSet::new();
        for (index, code) in codes.into_iter().enumerate().filter(|(_, code)| !seen.insert(*code)) {
            self.fault(list.join(index).join("code"), format!("{} is defined twice", quoted(code)));
        }
    }

    /// A copy of the `sort` of thing called `code`, or else a fault that suggests a spelling.
    pub fn find<T: Clone>(
        &mut self,
        path: impl Into<RonPath>,
        sort: &str,
        code: &str,
        known: &[(String, T)],
    ) -> Option<T> {
        let found = known.iter().find(|(known, _)| known == code).map(|(_, thing)| thing.clone());
        if found.is_none() {
            let near = suggestion(code, known.iter().map(|(known, _)| known.as_str()));
            self.fault(path, format!("there is no {sort} {}{near}", quoted(code)));
        }
        found
    }

    /// [`Self::find`] for each of the `codes` in `list`.
    pub fn find_all<T: Clone>(
        &mut self,
        list: impl Into<RonPath>,
        sort: &str,
        codes: &[String],
        known: &[(String, T)],
    ) -> Vec<T> {
        let list = list.into();
        codes
            .iter()
            .enumerate()
            .filter_map(|(index, code)| self.find(list.join(index), sort, code, known))
            .collect()
    }

    /// Whether nothing has been found so far.
    pub fn is_clean(&self) -> bool {
        self.report.is_empty()
    }

    /// Everything that was found.
    pub fn into_report(self) -> Report {
        self.report
    }

    /// `value`, if nothing was found.
    pub fn finish<T>(self, value: T) -> Result<T, Report> {
        self.report.or(value)
    }
}
