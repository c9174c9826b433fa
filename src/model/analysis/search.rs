use crate::analysis::{Query, QueryError};
use crate::world::Rules;

/// The text in the search box, and what it means.
#[derive(Clone, Default)]
pub struct Search {
    text: String,
    mistake: Option<QueryError>,
    /// The last text that was a query. It stays in force while the next word is half typed.
    in_force: Option<(String, Query)>,
}

impl Search {
    /// What was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong with the text.
    pub fn mistake(&self) -> Option<&QueryError> {
        self.mistake.as_ref()
    }

    /// The text whose matches are lit.
    pub fn in_force(&self) -> Option<&str> {
        self.in_force.as_ref().map(|(text, _)| text.as_str())
    }

    /// What that text means.
    pub fn query(&self) -> Option<&Query> {
        self.in_force.as_ref().map(|(_, query)| query)
    }

    /// Takes `text` as typed. A blank one ends the search.
    pub(super) fn enter(&mut self, text: String, rules: &Rules) {
        self.mistake = None;
        match Query::parse(&text, rules) {
            Ok(query) => self.in_force = Some((text.trim().to_owned(), query)),
            Err(_) if text.trim().is_empty() => self.in_force = None,
            Err(mistake) => self.mistake = Some(mistake),
        }
        self.text = text;
    }

    /// Reads the text afresh, since a query is only good for the rules it was read under.
    pub(super) fn reread(&mut self, rules: &Rules) {
        let text = std::mem::take(self).text;
        self.enter(text, rules);
    }
}
