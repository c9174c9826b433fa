use std::ops::Range;

use crate::base::text::quoted;

/// The sorts of [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Comparison,
    /// A bracket, or something that has no place in a query.
    Sign,
    End,
}

/// A piece of a query. Any text splits into tokens; it is the parser that refuses them.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    start: usize,
}

impl<'a> Token<'a> {
    /// The first token of `query` from byte `offset` on.
    pub fn first(query: &'a str, offset: usize) -> Self {
        let rest = query[offset..].trim_start();
        let start = query.len() - rest.len();
        let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
        let compares = |c: char| matches!(c, '<' | '>' | '=' | '!' | '≤' | '≥' | '≠');
        let run = |goes_on: &dyn Fn(char) -> bool| {
            rest.char_indices().skip(1).find(|&(_, c)| !goes_on(c)).map_or(rest.len(), |(end, _)| end)
        };
        let (kind, length) = match rest.chars().next() {
            None => (Kind::End, 0),
            Some(c) if c.is_alphabetic() => (Kind::Word, run(&in_word)),
            Some('0'..='9' | '-' | '+' | '.') => (Kind::Number, run(&|c| in_word(c) || c == '.')),
            Some(c) if compares(c) => (Kind::Comparison, run(&compares)),
            Some(sign @ ('&' | '|')) => (Kind::Sign, run(&|c| c == sign)),
            Some(c) => (Kind::Sign, c.len_utf8()),
        };
        Self { kind, text: &rest[..length], start }
    }

    /// Its bytes in the query.
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it is the keyword or sign `text`, in any letter case.
    pub fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Its name in a message.
    pub fn described(self) -> String {
        if self.kind == Kind::End { "the end".to_owned() } else { quoted(self.text) }
    }
}
