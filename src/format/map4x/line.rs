use std::borrow::Cow;

use crate::base::text::quoted;
use crate::base::{Problem, encoding};

/// One line of a file: what it says, then perhaps a comment, then perhaps a line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// All of it, with the line end.
    pub bytes: &'a [u8],
    content_length: usize,
    text_length: usize,
}

impl<'a> Line<'a> {
    /// The first line of `text`.
    #[inline(always)]
    pub fn first(text: &'a [u8], number: usize) -> Self {
        let content_length = memchr::memchr3(b'\n', b'\r', b'#', text).unwrap_or(text.len());
        let text_length = match &text[content_length..] {
            rest @ [b'#', ..] => content_length + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()),
            _ => content_length,
        };
        let end_length = match text[text_length..] {
            [b'\r', b'\n', ..] => 2,
            [] => 0,
            _ => 1,
        };
        Self { number, bytes: &text[..text_length + end_length], content_length, text_length }
    }

    /// What comes before the comment.
    #[inline]
    pub fn content(self) -> &'a [u8] {
        &self.bytes[..self.content_length]
    }

    /// [`Self::content`] as text.
    pub fn decoded(self) -> Cow<'a, str> {
        encoding::decode(self.content())
    }

    /// The comment with its `#`, or nothing.
    pub fn comment(self) -> &'a [u8] {
        &self.bytes[self.content_length..self.text_length]
    }

    /// The line end, which the last line may lack.
    pub fn end(self) -> &'a [u8] {
        &self.bytes[self.text_length..]
    }

    /// The number of bytes before the line end.
    #[inline]
    pub fn length(self) -> usize {
        self.text_length
    }

    /// Whether it has no words outside its comment.
    pub fn is_blank(self) -> bool {
        // Most lines can be told without decoding them.
        match self.content().trim_ascii_start() {
            [] => true,
            [first, ..] if first.is_ascii_alphabetic() => false,
            _ => self.decoded().chars().all(is_separator),
        }
    }

    /// Places `problem` at byte `offset` of [`Self::decoded`].
    pub fn place(self, offset: usize, problem: Problem) -> Problem {
        let content = self.decoded();
        let column = content[..offset].chars().count() + 1;
        problem.at(self.number, column).with_excerpt(&(content + encoding::decode(self.comment())))
    }
}

/// A line that outlives its reader's buffer.
pub struct HeldLine {
    number: usize,
    bytes: Vec<u8>,
}

impl HeldLine {
    /// A copy of `line`.
    pub fn new(line: Line<'_>) -> Self {
        Self { number: line.number, bytes: line.bytes.to_vec() }
    }

    /// The line.
    pub fn line(&self) -> Line<'_> {
        Line::first(&self.bytes, self.number)
    }

    /// Places `problem` at the line's first word.
    pub fn place(&self, problem: Problem) -> Problem {
        let line = self.line();
        line.place(words(&line.decoded()).next().map_or(0, |word| word.offset), problem)
    }

    /// The line's words as a message shows them.
    pub fn quoted(&self) -> String {
        quoted(self.line().decoded().trim_matches(is_separator))
    }
}

/// A word, and the byte of its line at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Word<'_> {
    /// The byte after its last.
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }
}

/// Whether `character` stands between words. A stray byte order mark is left where files were joined.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}')
}

/// Where in `text` a comment starts in the manner of some other language.
pub fn other_comment(text: &str) -> Option<usize> {
    ["//", "/*", "<!--", "--", "%"].into_iter().filter_map(|mark| text.find(mark)).min()
}

/// The words of `content`.
pub fn words(content: &str) -> impl Iterator<Item = Word<'_>> {
    split(content, is_separator)
}

/// The runs of `content` between the characters that `separates`.
pub fn split(content: &str, separates: fn(char) -> bool) -> impl Iterator<Item = Word<'_>> {
    let word = |text| Word { text, offset: str::as_ptr(text).addr() - content.as_ptr().addr() };
    content.split(separates).filter(|text| !text.is_empty()).map(word)
}
