//! Freeciv's section files: `[section]`, then `key=` and a value, a list or a table.
//!
//! One pass finds where each entry is, and only the values that are asked for are read.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::Problem;
use crate::base::text::{grouped, quoted};

/// Far more than the largest map needs. They bound the memory that a file can take.
const MOST_ENTRIES: usize = 2_000_000;
const MOST_VALUES: usize = 100_000;

/// The entries of a file.
pub struct SectionFile<'a> {
    text: &'a str,
    /// In order, for searching.
    entries: Vec<Entry<'a>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<'a> {
    section: &'a str,
    key: &'a str,
    /// The offset of the value.
    at: usize,
}

/// A number, a word or a text, without its quotes and escapes.
pub struct Value<'a> {
    pub text: Cow<'a, str>,
    /// With its escapes.
    written: &'a str,
    file: &'a str,
    offset: usize,
}

/// A row of a table, by the names of its columns.
pub type Record<'a> = BTreeMap<&'a str, Value<'a>>;

impl<'a> SectionFile<'a> {
    /// Checks the syntax of all `text`, and notes the entries that are `wanted` by their section and key.
    pub fn parse(text: &'a str, wanted: impl Fn(&str, &str) -> bool) -> Result<Self, Problem> {
        let (mut scanner, mut section, mut entries) = (Scanner { text, at: 0 }, None, Vec::new());
        while let Some(first) = scanner.skip(true) {
            let start = scanner.at;
            let name = scanner.take_until(|byte| b"]=\r\n".contains(&byte));
            match (first, scanner.peek(), section) {
                (b'[', Some(b']'), _) => {
                    section = Some(name[1..].trim());
                    scanner.at += 1;
                }
                (_, Some(b'='), Some(section)) => {
                    scanner.at += 1;
                    if wanted(section, name.trim()) {
                        entries.push(Entry { section, key: name.trim(), at: scanner.at });
                    }
                    scanner.rows(|_, _| Ok(()))?;
                }
                (_, _, None) => {
                    let message =
                        "is not a Freeciv scenario or saved game; expected a section such as [savefile]";
                    return Err(placed(Problem::error(message), text, start));
                }
                _ => {
                    return Err(scanner.damage(start, &format!("found {}; expected key=value", quoted(name))));
                }
            }
            if entries.len() > MOST_ENTRIES {
                return Err(Problem::error(format!(
                    "is past the limit of {} entries",
                    grouped(MOST_ENTRIES)
                )));
            }
        }
        entries.sort_unstable();
        Ok(Self { text, entries })
    }

    /// The names of the sections that have `key`.
    pub fn sections_with(&self, key: &str) -> impl Iterator<Item = &'a str> {
        self.entries.iter().filter(move |entry| entry.key == key).map(|entry| entry.section)
    }

    /// The keys of `section` that start with `prefix`.
    pub fn keys(&self, section: &str, prefix: &str) -> impl Iterator<Item = &'a str> {
        let from_prefix = self.entries[self.place_of(section, prefix)..].iter();
        from_prefix
            .take_while(move |entry| entry.section == section && entry.key.starts_with(prefix))
            .map(|entry| entry.key)
    }

    /// The value of `key`, or the first of its list.
    pub fn value(&self, section: &str, key: &str) -> Result<Option<Value<'a>>, Problem> {
        Ok(self.list(section, key)?.into_iter().next())
    }

    /// The values of `key`. None if it is not there.
    pub fn list(&self, section: &str, key: &str) -> Result<Vec<Value<'a>>, Problem> {
        Ok(self.rows(section, key)?.into_iter().next().unwrap_or_default())
    }

    /// The rows of the table `key`. Freeciv writes those that do not fit its columns as `key3.column=`.
    pub fn table(&self, section: &str, key: &str) -> Result<Vec<Record<'a>>, Problem> {
        let mut rows = self.rows(section, key)?.into_iter();
        let columns = Vec::from_iter(rows.next().into_iter().flatten().map(|name| name.written));
        let mut records = Vec::from_iter(rows.map(|row| Record::from_iter(columns.iter().copied().zip(row))));
        loop {
            let (prefix, mut record) = (format!("{key}{}.", records.len()), Record::new());
            for key in self.keys(section, &prefix) {
                record.extend(self.value(section, key)?.map(|value| (&key[prefix.len()..], value)));
            }
            if record.is_empty() {
                return Ok(records);
            }
            records.push(record);
        }
    }

    /// The place of the first entry that is not before `key` of `section`.
    fn place_of(&self, section: &str, key: &str) -> usize {
        self.entries.partition_point(|entry| (entry.section, entry.key) < (section, key))
    }

    fn rows(&self, section: &str, key: &str) -> Result<Vec<Vec<Value<'a>>>, Problem> {
        let found = self.entries.get(self.place_of(section, key));
        let found = found.filter(|entry| entry.section == section && entry.key == key);
        let Some(&Entry { at, .. }) = found else { return Ok(Vec::new()) };
        let (mut rows, mut count) = (Vec::<Vec<_>>::new(), 0);
        Scanner { text: self.text, at }.rows(|row, token| {
            count += 1;
            if count > MOST_VALUES {
                let message = format!("{} is past the limit of {} values", quoted(key), grouped(MOST_VALUES));
                return Err(placed(Problem::error(message), self.text, at));
            }
            rows.resize_with(row + 1, Vec::new);
            rows[row].push(Value {
                text: token.unescaped(),
                written: token.text,
                file: self.text,
                offset: token.offset,
            });
            Ok(())
        })?;
        Ok(rows)
    }
}

impl Value<'_> {
    /// The value as a whole number from 0 up.
    pub fn number(&self) -> Result<usize, Problem> {
        self.text
            .parse()
            .map_err(|_| self.damage(&format!("found {}; expected a number", quoted(&self.text))))
    }

    /// Whether the value is `TRUE`.
    pub fn is_true(&self) -> bool {
        self.text.eq_ignore_ascii_case("true")
    }

    /// Whether the value is a text, and not a bare number or word.
    pub fn is_quoted(&self) -> bool {
        self.file[self.offset..].starts_with(['"', '\'', '$', '_'])
    }

    /// `problem`, at the value's line.
    pub fn place(&self, problem: Problem) -> Problem {
        placed(problem, self.file, self.offset)
    }

    /// An error for a value that Freeciv would not have written.
    pub fn damage(&self, fault: &str) -> Problem {
        Scanner { text: self.file, at: self.offset }.damage(self.offset, fault)
    }
}

/// `text` as a value that Freeciv reads as text and nothing else.
///
/// The server drops a backslash even when it is escaped, so it becomes a slash. Control characters become spaces.
pub fn quote(text: &str) -> String {
    quote_lines(&[text])
}

/// The same for a text of several `lines`.
pub fn quote_lines(lines: &[&str]) -> String {
    let escaped = |line: &&str| line.replace('\\', "/").replace(char::is_control, " ").replace('"', "\\\"");
    format!("\"{}\"", Vec::from_iter(lines.iter().map(escaped)).join("\\n"))
}

fn placed(problem: Problem, text: &str, offset: usize) -> Problem {
    problem.on_line(memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() + 1)
}

/// A value as it is written, inside any quotes.
struct Token<'a> {
    text: &'a str,
    offset: usize,
    has_escapes: bool,
}

impl<'a> Token<'a> {
    fn unescaped(&self) -> Cow<'a, str> {
        if !self.has_escapes {
            return self.text.into();
        }
        let mut characters = self.text.chars();
        let next = || match characters.next()? {
            '\\' => characters.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped }),
            other => Some(other),
        };
        std::iter::from_fn(next).collect()
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// Passes over a value, a list or a table, and gives `visit` each value with the number of its row.
    fn rows(
        &mut self,
        mut visit: impl FnMut(usize, Token<'a>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let start = self.at;
        if self.skip(true) != Some(b'{') {
            return self.list(|token| visit(0, token));
        }
        self.at += 1;
        let mut row = 0;
        while self.skip(true).ok_or_else(|| self.damage(start, "this table never ends"))? != b'}' {
            self.list(|token| visit(row, token))?;
            row += 1;
        }
        self.at += 1;
        Ok(())
    }

    fn list(&mut self, mut visit: impl FnMut(Token<'a>) -> Result<(), Problem>) -> Result<(), Problem> {
        loop {
            visit(self.token()?)?;
            match self.skip(false) {
                Some(b',') => self.at += 1,
                None | Some(b'\r' | b'\n' | b'}') => return Ok(()),
                Some(_) => return Err(self.damage(self.at, "expected a comma or the end of the line")),
            }
            self.skip(true);
        }
    }

    fn token(&mut self) -> Result<Token<'a>, Problem> {
        let offset = self.at;
        let is_translated = self.text[offset..].starts_with("_(");
        self.at += if is_translated { 2 } else { 0 };
        let token = match self.peek() {
            Some(mark @ (b'"' | b'\'' | b'$')) => self.enclosed(mark)?,
            _ => match self.take_until(|byte| byte.is_ascii_whitespace() || b",;#{}".contains(&byte)) {
                "" => return Err(self.damage(offset, "expected a value")),
                text => Token { text, offset, has_escapes: false },
            },
        };
        self.at += usize::from(is_translated && self.peek() == Some(b')'));
        Ok(token)
    }

    /// The text between `mark` and the next one that is not escaped. It may span lines.
    fn enclosed(&mut self, mark: u8) -> Result<Token<'a>, Problem> {
        let (offset, bytes) = (self.at, self.text.as_bytes());
        let (mut end, mut has_escapes) = (offset + 1, false);
        loop {
            let found = bytes.get(end..).and_then(|rest| memchr::memchr2(mark, b'\\', rest));
            end += found.ok_or_else(|| self.damage(offset, "this text never ends"))?;
            if bytes[end] == mark {
                self.at = end + 1;
                return Ok(Token { text: &self.text[offset + 1..end], offset, has_escapes });
            }
            has_escapes = mark != b'$';
            end += 2;
        }
    }

    /// Passes over spaces and comments, and over line ends if `across_lines`. Gives the byte after them.
    fn skip(&mut self, across_lines: bool) -> Option<u8> {
        loop {
            match self.peek()? {
                b' ' | b'\t' => self.at += 1,
                b'\r' | b'\n' if across_lines => self.at += 1,
                b';' | b'#' => drop(self.take_until(|byte| byte == b'\r' || byte == b'\n')),
                other => return Some(other),
            }
        }
    }

    /// The text up to the first byte that `ends` it, which is an ASCII one.
    fn take_until(&mut self, ends: impl Fn(u8) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        let length = rest.bytes().position(ends).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn damage(&self, offset: usize, fault: &str) -> Problem {
        placed(Problem::error(format!("is damaged: {fault}")), self.text, offset)
    }
}
