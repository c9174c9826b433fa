//! Sets of cells, at one bit a cell.

mod flood;
mod grow;
mod moving;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{Area, Position, Size, Transform};

/// The cells in a word.
const WORD: usize = u64::BITS as usize;

/// Some of the cells of a grid. Two masks that are combined have the same size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    /// Each row starts a new word, with its first cell in the lowest bit. Bits past its last cell are clear.
    words: Vec<u64>,
}

impl Mask {
    /// No cell of a grid of `size`.
    pub fn empty(size: Size) -> Self {
        Self { size, words: vec![0; size.rows * size.columns.div_ceil(WORD)] }
    }

    /// Every cell of a grid of `size`.
    pub fn full(size: Size) -> Self {
        Self::empty(size).inverted()
    }

    /// The cells of a grid of `size` that are inside `area`.
    pub fn of_area(size: Size, area: Area) -> Self {
        let (mut mask, area) = (Self::empty(size), area.intersection(size.area()));
        area.rows().for_each(|row| mask.insert(row, area.columns()));
        mask
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many cells it has.
    pub fn count(&self) -> usize {
        (0..self.size.rows).map(|row| self.count_in_row(row)).sum()
    }

    /// How many cells it has in `row`.
    pub fn count_in_row(&self, row: usize) -> usize {
        self.row(row).iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has the cell at `position`. It has none off the grid.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.size.contains(position)
            && self.row(position.row)[position.column / WORD] >> (position.column % WORD) & 1 == 1
    }

    /// The smallest area that holds all its cells, if it has any.
    pub fn bounds(&self) -> Option<Area> {
        let width = self.size.columns;
        let ends = (0..self.size.rows)
            .filter_map(|row| Some((row, self.first(true, row, 0..width)?, self.last(true, row, 0..width)?)));
        let areas = ends.map(|(row, first, last)| (row..row + 1, first..last + 1));
        let (rows, columns) = areas.reduce(|(rows, columns), (row, more)| {
            (rows.start..row.end, columns.start.min(more.start)..columns.end.max(more.end))
        })?;
        Some(Area::from_ranges(rows, columns))
    }

    /// Which of `columns`, which are on the grid, it has in `row`.
    pub fn columns_in(&self, row: usize, columns: Range<usize>) -> impl Iterator<Item = usize> {
        let words = self.row(row);
        places(&columns).flat_map(move |place| {
            set_bits(words[place] & bits_among(&columns, place)).map(move |bit| place * WORD + bit)
        })
    }

    /// The same as [`Self::columns_in`], with neighbours joined.
    pub fn runs(&self, row: usize, mut columns: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let start = self.first(true, row, columns.clone())?;
            columns.start = self.first(false, row, start..columns.end).unwrap_or(columns.end);
            Some(start..columns.start)
        })
    }

    /// Its cells inside `area`, in reading order.
    pub fn positions_in(&self, area: Area) -> impl Iterator<Item = Position> {
        let area = area.intersection(self.size.area());
        area.rows().flat_map(move |row| {
            self.columns_in(row, area.columns()).map(move |column| Position::new(row, column))
        })
    }

    /// Adds `columns` of `row`, which are on the grid.
    pub fn insert(&mut self, row: usize, columns: Range<usize>) {
        let words = self.row_mut(row);
        places(&columns).for_each(|place| words[place] |= bits_among(&columns, place));
    }

    /// Takes out `columns` of `row`, which are on the grid.
    pub fn remove(&mut self, row: usize, columns: Range<usize>) {
        let words = self.row_mut(row);
        places(&columns).for_each(|place| words[place] &= !bits_among(&columns, place));
    }

    /// Keeps the cells of `row` that pass. `passes` gets a column and its entry in `values`.
    ///
    /// It is also asked about some cells that the mask lacks, since testing a whole word needs no branch.
    #[inline]
    pub fn retain_in_row<T: Copy>(&mut self, row: usize, values: &[T], passes: impl Fn(usize, T) -> bool) {
        for (place, (word, values)) in self.row_mut(row).iter_mut().zip(values.chunks(WORD)).enumerate() {
            if *word != 0 {
                let bit = |(offset, &value)| u64::from(passes(place * WORD + offset, value));
                *word &= values.iter().enumerate().map(bit).rfold(0, |word, bit| word << 1 | bit);
            }
        }
    }

    /// Keeps the cells for which `keeps` says so. It is asked once about each, in reading order.
    pub fn thin(&mut self, mut keeps: impl FnMut() -> bool) {
        for word in &mut self.words {
            *word = set_bits(*word).fold(0, |kept, bit| kept | u64::from(keeps()) << bit);
        }
    }

    /// Adds the cells of `other`.
    pub fn add(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours | theirs);
    }

    /// Takes out the cells of `other`.
    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours & !theirs);
    }

    /// Keeps only the cells that `other` has too.
    pub fn intersect(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours & theirs);
    }

    /// The cells that it lacks.
    pub fn inverted(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.clear_padding();
        self
    }

    /// The mask mirrored or turned.
    pub fn transformed(&self, transform: Transform) -> Self {
        let mut transformed = Self::empty(transform.size(self.size));
        for row in 0..self.size.rows {
            for run in self.runs(row, 0..self.size.columns) {
                let area = transform.area(self.size, Area::from_ranges(row..row + 1, run));
                area.rows().for_each(|row| transformed.insert(row, area.columns()));
            }
        }
        transformed
    }

    /// The mask at half the size. It has a cell wherever this has any of the four that the cell stands for.
    pub fn halved(&self) -> Self {
        let mut halved = Self::empty(Size::new(self.size.rows.div_ceil(2), self.size.columns.div_ceil(2)));
        for row in 0..self.size.rows {
            let words = halved.row_mut(row / 2);
            for (place, &word) in self.row(row).iter().enumerate() {
                words[place / 2] |= even_bits(word | word >> 1) << (place % 2 * WORD / 2);
            }
        }
        halved
    }

    /// The first of `columns` in `row` that is in the mask, or else that is not, as `inside` says.
    fn first(&self, inside: bool, row: usize, columns: Range<usize>) -> Option<usize> {
        let (place, word) = self.words_with(inside, row, columns).next()?;
        Some(place * WORD + word.trailing_zeros() as usize)
    }

    /// The last such column.
    fn last(&self, inside: bool, row: usize, columns: Range<usize>) -> Option<usize> {
        let (place, word) = self.words_with(inside, row, columns).next_back()?;
        Some(place * WORD + word.ilog2() as usize)
    }

    /// The words that hold such columns, with a bit for each, and their places in the row.
    fn words_with(
        &self,
        inside: bool,
        row: usize,
        columns: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, u64)> {
        let (words, flip) = (self.row(row), if inside { 0 } else { u64::MAX });
        let all =
            places(&columns).map(move |place| (place, (words[place] ^ flip) & bits_among(&columns, place)));
        all.filter(|&(_, word)| word != 0)
    }

    fn combine(&mut self, other: &Self, both: impl Fn(u64, u64) -> u64) {
        debug_assert_eq!(self.size, other.size);
        self.words.iter_mut().zip(&other.words).for_each(|(ours, &theirs)| *ours = both(*ours, theirs));
    }

    fn clear_padding(&mut self) {
        let padding = self.size.columns..self.words_per_row() * WORD;
        (0..self.size.rows).for_each(|row| self.remove(row, padding.clone()));
    }

    #[inline]
    fn words_per_row(&self) -> usize {
        self.size.columns.div_ceil(WORD)
    }

    #[inline]
    fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row()..][..self.words_per_row()]
    }

    #[inline]
    fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let length = self.words_per_row();
        &mut self.words[row * length..][..length]
    }
}

/// The places in a row of the words that hold `columns`.
#[inline]
fn places(columns: &Range<usize>) -> Range<usize> {
    columns.start / WORD..columns.end.div_ceil(WORD)
}

/// The bits that stand for `columns` in the word at `place`.
#[inline]
fn bits_among(columns: &Range<usize>, place: usize) -> u64 {
    let before = |column: usize| lowest_bits(column.saturating_sub(place * WORD));
    before(columns.end) & !before(columns.start)
}

#[inline]
fn lowest_bits(count: usize) -> u64 {
    if count < WORD { (1 << count) - 1 } else { u64::MAX }
}

#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// Bits 0, 2, 4 and so on of `word`, packed into its lower half.
fn even_bits(word: u64) -> u64 {
    let steps = [
        (1, 0x3333_3333_3333_3333),
        (2, 0x0f0f_0f0f_0f0f_0f0f),
        (4, 0x00ff_00ff_00ff_00ff),
        (8, 0x0000_ffff_0000_ffff),
        (16, 0x0000_0000_ffff_ffff),
    ];
    steps.into_iter().fold(word & 0x5555_5555_5555_5555, |word, (shift, kept)| (word | word >> shift) & kept)
}
