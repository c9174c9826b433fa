use std::io::Read;
use std::mem;

use super::line::Line;
use crate::base::encoding::{self, Utf8Stream};
use crate::base::{Problem, text};

/// In bytes, without the line end.
pub const LONGEST_LINE: usize = 1 << 20;
/// Small, because a list of files reads only their headers.
const FIRST_READ: u64 = 1 << 10;
/// Each read is twice the last, up to this.
const LARGEST_READ: u64 = 1 << 20;
/// Less text than this is not worth starting threads for.
pub const WORTH_THREADS: usize = 1 << 17;

/// Splits a stream into lines, holding only a few at a time.
pub struct LineReader<R> {
    blocks: Blocks<R>,
    /// Whole lines.
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    cursor: usize,
    /// The block after `text`, if it has been read.
    ahead: Option<Result<Vec<u8>, Problem>>,
    lines_read: usize,
}

impl<R: Read> LineReader<R> {
    /// Reads the start of `source`, and refuses it if it is not text.
    pub fn new(source: R) -> Result<Self, Problem> {
        let (mut source, mut text) = (encoding::utf16_as_utf8(source), Vec::new());
        read_some(&mut source, FIRST_READ, &mut text)?;
        refuse_other_formats(&text)?;
        let rest = text.split_off(whole_lines(&text));
        let blocks = Blocks { source, rest, spare: Vec::new(), last_read: FIRST_READ };
        Ok(Self { blocks, text, cursor: 0, ahead: None, lines_read: 0 })
    }

    /// The next line, or `None` at the end.
    #[inline]
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Problem> {
        if self.cursor == self.text.len() && !self.refill()? {
            return Ok(None);
        }
        self.lines_read += 1;
        let line = Line::first(&self.text[self.cursor..], self.lines_read);
        self.cursor += line.bytes.len();
        if line.length() > LONGEST_LINE { Err(too_long(line)) } else { Ok(Some(line)) }
    }

    /// What `look` makes of the next few lines, which stay to be read, or `None` at the end. Meanwhile it reads on.
    pub fn peek<T: Send>(&mut self, look: impl FnOnce(&[u8]) -> T + Send) -> Result<Option<T>, Problem> {
        if self.cursor == self.text.len() && !self.refill()? {
            return Ok(None);
        }
        let (text, mut seen) = (&self.text[self.cursor..], None);
        if text.len() < WORTH_THREADS {
            return Ok(Some(look(text)));
        }
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| seen = Some(look(text)));
            self.ahead.get_or_insert_with(|| self.blocks.read());
        });
        Ok(seen)
    }

    /// Passes over `lines` of those that [`Self::peek`] showed, which are `bytes` long.
    pub fn skip(&mut self, lines: usize, bytes: usize) {
        self.cursor += bytes;
        self.lines_read += lines;
    }

    /// Goes on to the next block, and says whether there was any.
    #[cold]
    fn refill(&mut self) -> Result<bool, Problem> {
        let block = self.ahead.take().unwrap_or_else(|| self.blocks.read())?;
        (self.blocks.spare, self.cursor) = (mem::replace(&mut self.text, block), 0);
        Ok(!self.text.is_empty())
    }
}

/// A stream in blocks of whole lines.
struct Blocks<R> {
    source: Utf8Stream<R>,
    /// The start of a line that the last block had no end for.
    rest: Vec<u8>,
    /// An earlier block, whose memory is used again.
    spare: Vec<u8>,
    last_read: u64,
}

impl<R: Read> Blocks<R> {
    /// The next block, which is empty only at the end. A line that is too long is cut short.
    fn read(&mut self) -> Result<Vec<u8>, Problem> {
        let mut block = mem::take(&mut self.spare);
        block.clear();
        block.append(&mut self.rest);
        loop {
            self.last_read = LARGEST_READ.min(2 * self.last_read);
            let ended = read_some(&mut self.source, self.last_read, &mut block)? == 0;
            let whole = whole_lines(&block);
            if ended || whole == 0 && block.len() > LONGEST_LINE + "\r".len() {
                return Ok(block);
            } else if whole > 0 {
                self.rest.extend(block.drain(whole..));
                return Ok(block);
            }
        }
    }
}

fn read_some(source: impl Read, most: u64, into: &mut Vec<u8>) -> Result<usize, Problem> {
    source.take(most).read_to_end(into).map_err(|error| Problem::error(format!("cannot be read: {error}")))
}

/// `text` in pieces of whole lines, each about `length` bytes long.
pub fn pieces(mut text: &[u8], length: usize) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let end = text.get(..length).map(whole_lines).filter(|&end| end > 0).unwrap_or(text.len());
        text.split_off(..end).filter(|piece| !piece.is_empty())
    })
}

/// The length of the lines in `text` that have surely ended: a last CR may be half of a CRLF.
fn whole_lines(text: &[u8]) -> usize {
    memchr::memrchr2(b'\n', b'\r', text.strip_suffix(b"\r").unwrap_or(text)).map_or(0, |end| end + 1)
}

fn refuse_other_formats(start: &[u8]) -> Result<(), Problem> {
    let message = match start {
        _ if start.starts_with(br"{\rtf") => "found rich text (RTF); save the file as plain text",
        _ if start.starts_with(b"%PDF-") => "found a PDF document; expected a map in plain text",
        _ if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0") => {
            "found an office document or a ZIP archive; save the map as plain text"
        }
        _ if start.starts_with(b"<?xml") => {
            "found XML; expected a map in plain text. If it is from Tiled, name it .tmx and import it"
        }
        _ if !start.contains(&0) => return Ok(()),
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
            "found what looks like UTF-16 without a byte order mark; save the file as UTF-8"
        }
        _ => "found binary data; expected a map in plain text",
    };
    Err(Problem::error(message).at(1, 1))
}

#[cold]
fn too_long(line: Line<'_>) -> Problem {
    let limit = text::counted(LONGEST_LINE, "byte");
    line.place(0, Problem::error(format!("this line is longer than the limit of 1 MiB ({limit})")))
}
