use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::base::Problem;
use crate::base::text::{self, quoted};

const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 1_000_000;

/// An XML element, with what is inside it. Its text is borrowed from the file.
pub struct Element<'a> {
    tag: BytesStart<'a>,
    /// The whole file, and where in it the element starts.
    file: &'a str,
    offset: usize,
    pub children: Vec<Self>,
    pub text: Cow<'a, [u8]>,
    /// The `<tile>` children of a `<data>` element, which may be millions, as their numbers.
    pub numbers: Vec<u32>,
}

impl<'a> Element<'a> {
    /// Reads a whole file, whose outermost element must be called `name`.
    pub fn root(file: &'a str, name: &str) -> Result<Self, Problem> {
        let Some(root) = Self::document(file)?.children.pop() else {
            return Err(Problem::error(format!("found no XML; expected a <{name}> as Tiled saves it")));
        };
        if root.is(name) {
            return Ok(root);
        }
        let found = quoted(&String::from_utf8_lossy(root.tag.name().as_ref()));
        Err(root.error(format!("found the element {found}; expected a <{name}> as Tiled saves it")))
    }

    /// A nameless element around the file's own.
    fn document(file: &'a str) -> Result<Self, Problem> {
        let mut reader = quick_xml::Reader::from_str(file);
        reader.config_mut().expand_empty_elements = true;
        let new = |tag, offset| Self {
            tag,
            file,
            offset,
            children: Vec::new(),
            text: Cow::default(),
            numbers: Vec::new(),
        };
        let (mut current, mut parents, mut count) = (new(BytesStart::new(""), 0), Vec::new(), 0);
        loop {
            let offset = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                placed(
                    Problem::error(format!("is not well-formed XML: {error}")),
                    file,
                    reader.error_position() as usize,
                )
            })?;
            match event {
                Event::Start(_) if parents.len() == DEEPEST => {
                    return Err(current.error(format!("elements nest past the limit of {DEEPEST}")));
                }
                Event::Start(_) if count >= MOST_ELEMENTS => {
                    return Err(
                        current.error(format!("the file is past the limit of {MOST_ELEMENTS} elements"))
                    );
                }
                Event::Start(tag) => parents.push(std::mem::replace(&mut current, new(tag, offset))),
                Event::End(_) => {
                    let Some(parent) = parents.pop() else { continue };
                    let child = std::mem::replace(&mut current, parent);
                    if current.is("data") && child.is("tile") {
                        current.numbers.push(child.number("gid")?.unwrap_or(0));
                    } else {
                        count += 1;
                        current.children.push(child);
                    }
                }
                Event::Text(text) => current.add_text(text.into_inner()),
                Event::CData(text) => current.add_text(text.into_inner()),
                Event::GeneralRef(name) => {
                    let written = format!("&{};", String::from_utf8_lossy(&name));
                    let meant = quick_xml::escape::unescape(&written).unwrap_or(Cow::Borrowed(&written));
                    current.text.to_mut().extend_from_slice(meant.as_bytes());
                }
                Event::Eof if parents.is_empty() => return Ok(current),
                Event::Eof => return Err(current.error("the file ends before this element does")),
                _ => {}
            }
        }
    }

    fn add_text(&mut self, text: Cow<'a, [u8]>) {
        if !self.text.is_empty() {
            self.text.to_mut().extend_from_slice(&text);
        } else if !text.trim_ascii().is_empty() {
            self.text = text;
        }
    }

    /// Its text, as a string.
    pub fn words(&self) -> String {
        String::from_utf8_lossy(&self.text).replace("\r\n", "\n")
    }

    /// Whether it is called `name`.
    pub fn is(&self, name: &str) -> bool {
        self.tag.name().as_ref() == name.as_bytes()
    }

    /// The children called `name`.
    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    /// The value of an attribute, if it is there and well-formed.
    pub fn attribute(&self, name: &str) -> Option<String> {
        let attribute = self.tag.try_get_attribute(name).ok()??;
        Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    /// The value of an attribute that must be a whole number if it is there.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Problem> {
        let Some(value) = self.attribute(name) else { return Ok(None) };
        let fault =
            |_| self.error(format!("{name} is {}; expected a whole number within reason", quoted(&value)));
        value.trim().parse().map(Some).map_err(fault)
    }

    /// The value of an attribute that must be there and be a whole number.
    pub fn required<T: FromStr>(&self, name: &str) -> Result<T, Problem> {
        self.number(name)?.ok_or_else(|| self.error(format!("this element has no {name}")))
    }

    /// The value of an attribute that is any number, or 0 if it is not there.
    pub fn real(&self, name: &str) -> Result<f64, Problem> {
        let Some(value) = self.attribute(name) else { return Ok(0.0) };
        let number = value.trim().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.error(format!("{name} is {}; expected a number", quoted(&value))))
    }

    /// An error placed here.
    pub fn error(&self, message: impl ToString) -> Problem {
        self.place(Problem::error(message))
    }

    /// `problem`, placed here.
    pub fn place(&self, problem: Problem) -> Problem {
        placed(problem, self.file, self.offset)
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
