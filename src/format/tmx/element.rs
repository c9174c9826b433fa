//! XML elements, whose faults are problems with a line and column.

use std::str::FromStr;

use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::base::Problem;
use crate::base::text::{self, grouped, quoted};

/// Groups and properties are read by recursion.
const DEEPEST: usize = 64;

/// Each takes some 200 bytes. Only layers in Tiled's deprecated XML format, with a tag for each cell, come near it.
const MOST_TAGS: usize = 5_000_000;

/// Reads a whole file.
pub fn parse(file: &str) -> Result<Document<'_>, Problem> {
    if memchr::memchr_iter(b'<', file.as_bytes()).count() > MOST_TAGS {
        return Err(Problem::error(format!(
            "the file is past the limit of {} tags; set Tile Layer Format to CSV under Map Properties in Tiled",
            grouped(MOST_TAGS)
        )));
    }
    // Old versions of Tiled name a DTD. None defines entities, with which a small file could fill the memory.
    let options = ParsingOptions { allow_dtd: !file.contains("<!ENTITY"), ..ParsingOptions::default() };
    Document::parse_with_options(file, options).map_err(|error| match error {
        _ if !file.trim_start().starts_with('<') => {
            Problem::error("found no XML; expected a file as Tiled saves it")
        }
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            placed(Problem::error("the file ends before its elements do"), file, file.len())
        }
        _ => Problem::error(format!("is not well-formed XML: {error}"))
            .at(error.pos().row as usize, error.pos().col as usize),
    })
}

/// An element of a [`Document`].
#[derive(Clone, Copy)]
pub struct Element<'a>(Node<'a, 'a>);

impl<'a> Element<'a> {
    /// The outermost one, which must be called `name`.
    pub fn root(document: &'a Document<'a>, name: &str) -> Result<Self, Problem> {
        let root = Self(document.root_element());
        if !root.is(name) {
            let found = quoted(root.0.tag_name().name());
            return Err(
                root.error(format!("found the element {found}; expected a <{name}> as Tiled saves it"))
            );
        }
        match root.0.descendants().find(|node| node.ancestors().nth(DEEPEST).is_some()) {
            Some(deep) => Err(Self(deep).error(format!("elements nest past the limit of {DEEPEST}"))),
            None => Ok(root),
        }
    }

    /// Whether it is called `name`.
    pub fn is(self, name: &str) -> bool {
        self.0.has_tag_name(name)
    }

    /// The text that it starts with.
    pub fn text(self) -> &'a str {
        self.0.text().unwrap_or_default()
    }

    /// The elements right inside it.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Self)
    }

    /// The children called `name`.
    pub fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.is(name))
    }

    /// The value of an attribute, if it is there.
    pub fn attribute(self, name: &str) -> Option<String> {
        self.0.attribute(name).map(str::to_owned)
    }

    /// The value of an attribute that must be a whole number if it is there.
    pub fn number<T: FromStr>(self, name: &str) -> Result<Option<T>, Problem> {
        let Some(value) = self.attribute(name) else { return Ok(None) };
        let fault =
            |_| self.error(format!("{name} is {}; expected a whole number within reason", quoted(&value)));
        value.trim().parse().map(Some).map_err(fault)
    }

    /// The value of an attribute that must be there and be a whole number.
    pub fn required<T: FromStr>(self, name: &str) -> Result<T, Problem> {
        self.number(name)?.ok_or_else(|| self.error(format!("this element has no {name}")))
    }

    /// The value of an attribute that is any number, or 0 if it is not there.
    pub fn real(self, name: &str) -> Result<f64, Problem> {
        let Some(value) = self.attribute(name) else { return Ok(0.0) };
        let number = value.trim().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.error(format!("{name} is {}; expected a number", quoted(&value))))
    }

    /// An error placed here.
    pub fn error(self, message: impl ToString) -> Problem {
        self.place(Problem::error(message))
    }

    /// `problem`, placed here.
    pub fn place(self, problem: Problem) -> Problem {
        placed(problem, self.0.document().input_text(), self.0.range().start)
    }
}

fn placed(problem: Problem, file: &str, offset: usize) -> Problem {
    let before = &file[..file.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1;
    problem.at(line, before[line_start..].chars().count() + 1)
}

/// `text` as an attribute's value or an element's text, without the characters that XML forbids even when escaped.
pub fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text::printable(text)).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
