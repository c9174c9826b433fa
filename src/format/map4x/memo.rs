//! Reading without parsing. A map has few different lines, so nearly all are looked up, on every core.

use std::hash::{Hash, Hasher};

use rayon::prelude::{IntoParallelIterator as _, ParallelIterator as _};
use rustc_hash::FxHashMap;

use super::line::Line;
use super::line_reader::{self, LONGEST_LINE, WORTH_THREADS};
use crate::world::Tile;

/// The bounds of the memo, which keep it small whatever the file holds.
const MOST_REMEMBERED: usize = 1 << 15;
const LONGEST_REMEMBERED: usize = 256;

/// How many bytes one core takes at a time.
const PIECE: usize = 1 << 16;

/// The tile of each line that was seen before, by the line's content.
#[derive(Default)]
pub struct Memo {
    short: FxHashMap<Key, Tile>,
    long: FxHashMap<Box<[u8]>, Tile>,
}

/// Lines that follow one another.
pub struct Stretch {
    pub lines: usize,
    pub bytes: usize,
    /// Their tiles, unless they have to be read one by one.
    pub tiles: Option<Vec<Tile>>,
}

impl Memo {
    /// Remembers that `line` stands for `tile`, if there is room.
    pub fn insert(&mut self, line: Line<'_>, tile: Tile) {
        let content = line.content();
        if self.short.len() + self.long.len() == MOST_REMEMBERED || content.len() > LONGEST_REMEMBERED {
            return;
        }
        match Key::new(content, content.len()) {
            Some(key) => self.short.insert(key, tile),
            None => self.long.insert(content.into(), tile),
        };
    }

    /// The tile of `line`, if it was seen before.
    pub fn get(&self, line: Line<'_>) -> Option<Tile> {
        self.get_start(line.bytes, line.content().len())
    }

    /// The tile of the content that is the first `length` bytes of `text`.
    #[inline(always)]
    fn get_start(&self, text: &[u8], length: usize) -> Option<Tile> {
        match Key::new(text, length) {
            Some(key) => self.short.get(&key).copied(),
            None => self.long.get(&text[..length]).copied(),
        }
    }

    /// Every tile that is remembered, to change.
    pub fn tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.short.values_mut().chain(self.long.values_mut())
    }

    /// All of `text`, which is whole lines, as stretches.
    pub fn look_up(&self, text: &[u8]) -> Vec<Stretch> {
        if text.len() < WORTH_THREADS {
            return self.look_up_piece(text);
        }
        let pieces = Vec::from_iter(line_reader::pieces(text, PIECE));
        pieces.into_par_iter().flat_map_iter(|piece| self.look_up_piece(piece)).collect()
    }

    fn look_up_piece(&self, mut text: &[u8]) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        while !text.is_empty() {
            let known = self.known_start(text);
            let unknown = || Stretch { lines: 1, bytes: Line::first(text, 0).bytes.len(), tiles: None };
            let stretch = if known.lines > 0 { known } else { unknown() };
            text = &text[stretch.bytes..];
            stretches.push(stretch);
        }
        stretches
    }

    /// The lines at the start of `text` that are remembered, or are empty but for a plain comment.
    fn known_start(&self, text: &[u8]) -> Stretch {
        let (mut rest, mut lines, mut tiles) = (text, 0, Vec::new());
        while !rest.is_empty() {
            let line = Line::first(rest, 0);
            match self.get_start(rest, line.content().len()) {
                _ if line.length() > LONGEST_LINE => break,
                Some(tile) => tiles.push(tile),
                None if line.content().is_empty() && !line.comment().starts_with(b"#@") => {}
                None => break,
            }
            rest = &rest[line.bytes.len()..];
            lines += 1;
            if line.comment().is_empty() && line.end().ends_with(b"\n") {
                let before = tiles.len();
                rest = self.add_bare_tiles(rest, &mut tiles);
                lines += tiles.len() - before;
            }
        }
        Stretch { lines, bytes: text.len() - rest.len(), tiles: Some(tiles) }
    }

    /// Adds the tiles of remembered lines that have no comment, and gives the rest of `text`.
    ///
    /// Most files are all such lines. Their ends are found a block at a time, so no line waits for the one before.
    fn add_bare_tiles<'a>(&self, text: &'a [u8], tiles: &mut Vec<Tile>) -> &'a [u8] {
        let mut start = 0;
        for (number, block) in text.as_chunks().0.iter().enumerate() {
            let mut feeds = line_feeds(block);
            while feeds != 0 {
                let end = number * block.len() + feeds.trailing_zeros() as usize;
                let length = end - start - usize::from(text[start..end].ends_with(b"\r"));
                let Some(tile) = self.get_start(&text[start..], length) else { return &text[start..] };
                tiles.push(tile);
                (start, feeds) = (end + 1, feeds & (feeds - 1));
            }
        }
        &text[start..]
    }
}

/// A bit for each line feed in `block`, the first byte's lowest.
#[inline(always)]
fn line_feeds(block: &[u8; 64]) -> u64 {
    /// Multiplying by it gathers the lowest bit of each byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags: [u8; 64] = std::array::from_fn(|place| u8::from(block[place] == b'\n'));
    let words = flags.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word).wrapping_mul(GATHER) >> 56);
    words.enumerate().fold(0, |bits, (place, word)| bits | word << (8 * place))
}

/// A short line, filled up with line feeds. It is made, hashed and compared without a branch on its length,
/// which the processor could not predict.
struct Key([u64; Key::WORDS]);

impl Key {
    const WORDS: usize = 8;
    const LENGTH: usize = 8 * Self::WORDS;

    /// The key of the first `length` bytes of `text`, unless they are too many.
    #[inline(always)]
    fn new(text: &[u8], length: usize) -> Option<Self> {
        /// Any `LENGTH` bytes of this keep the start of a key and clear the rest.
        static MASKS: [[u8; Key::LENGTH]; 2] = [[u8::MAX; Key::LENGTH], [0; Key::LENGTH]];
        const FEEDS: u64 = u64::from_ne_bytes([b'\n'; 8]);
        let mask = MASKS.as_flattened()[Self::LENGTH.checked_sub(length)?..].first_chunk()?;
        let mut padded;
        let window = match text.first_chunk() {
            Some(window) => window,
            None => {
                padded = [0; Self::LENGTH];
                padded[..text.len()].copy_from_slice(text);
                &padded
            }
        };
        let word = |bytes: &[u8; Self::LENGTH], place: usize| u64::from_ne_bytes(bytes.as_chunks().0[place]);
        Some(Self(std::array::from_fn(|place| (word(window, place) ^ FEEDS) & word(mask, place))))
    }
}

impl PartialEq for Key {
    /// The derived one calls `memcmp`, which takes a quarter of the time of a reading.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (0..Self::WORDS).fold(0, |differences, place| differences | self.0[place] ^ other.0[place]) == 0
    }
}

impl Eq for Key {}

impl Hash for Key {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Two sums, which the processor makes side by side.
        for lane in 0..2 {
            state.write_u64(
                (0..Self::WORDS / 2).fold(0, |sum, pair| self.0[2 * pair + lane].wrapping_add(sum)),
            );
        }
    }
}
