use std::fmt;
use std::ops::Range;

use crate::base::text::quoted;

/// A mistake in a query. It displays as the message and then the suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryError {
    /// The bytes at fault. Empty, at the text's end, if something is missing there.
    pub span: Range<usize>,
    /// What was found and what was expected.
    pub message: String,
    /// The suggested replacement for the span.
    pub suggestion: Option<String>,
}

impl QueryError {
    pub(super) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), suggestion: None }
    }

    pub(super) fn suggesting(self, suggestion: Option<impl Into<String>>) -> Self {
        Self { suggestion: suggestion.map(Into::into), ..self }
    }

    /// The faulty `text` before, in and after the span. A text with no such span is all before it.
    pub fn split<'a>(&self, text: &'a str) -> [&'a str; 3] {
        match text.get(self.span.clone()) {
            Some(fault) => [&text[..self.span.start], fault, &text[self.span.end..]],
            None => [text, "", ""],
        }
    }

    /// The faulty `text` with the suggestion taken.
    pub fn mend(&self, text: &str) -> Option<String> {
        let [before, _, after] = self.split(text);
        let suggestion = self.suggestion.as_deref()?;
        let is_word = |c: char| c.is_alphanumeric();
        let gap = |left: &str, right: &str| {
            if left.ends_with(is_word) && right.starts_with(is_word) { " " } else { "" }
        };
        Some([before, gap(before, suggestion), suggestion, gap(suggestion, after), after].concat())
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.suggestion.iter().try_for_each(|near| write!(f, "; did you mean {}?", quoted(near)))
    }
}

impl std::error::Error for QueryError {}
