use std::io::Read;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::candidates::Candidates;
use super::findings::Findings;
use super::line::{HeldLine, Line};
use super::line_reader::LineReader;
use super::markers::{MarkerKind, MarkerReader};
use super::tile_parser::TileParser;
use crate::base::Problem;
use crate::base::text::{counted, grouped};
use crate::grid::Size;
use crate::world::{Map, Rules, TerrainId, Tile, Translation};

/// The bounds of the memo, which keep it small whatever the file holds.
const MOST_REMEMBERED: usize = 1 << 15;
const LONGEST_REMEMBERED: usize = 256;

/// Stands for a faulty line, so that the tiles are still counted.
const PLACEHOLDER: Tile = Tile::new(TerrainId(0));

/// Gathers the tiles below the header.
pub struct TileReader<'a> {
    candidates: Candidates<'a>,
    findings: &'a mut Findings,
    /// A map has few different lines, so nearly all are looked up here and never parsed.
    memo: FxHashMap<Box<[u8]>, Tile>,
    markers: MarkerReader,
    size: Size,
    rows: Vec<Arc<[Tile]>>,
    row: Vec<Tile>,
    count: usize,
    /// The faulty lines that may be no tile at all, and the tiles beyond the first on faulty lines.
    maybe_fewer: usize,
    maybe_more: usize,
    first_surplus: Option<HeldLine>,
}

impl<'a> TileReader<'a> {
    /// A reader that keeps the tiles that fit in `size`, and checks and counts the rest.
    pub fn new(size: Size, candidates: Candidates<'a>, findings: &'a mut Findings) -> Self {
        let (memo, rows, row) = Default::default();
        Self {
            candidates,
            findings,
            memo,
            markers: MarkerReader::new(size),
            size,
            rows,
            row,
            count: 0,
            maybe_fewer: 0,
            maybe_more: 0,
            first_surplus: None,
        }
    }

    /// Takes in all the lines that are left.
    pub fn read(&mut self, lines: &mut LineReader<impl Read>) -> Result<(), Problem> {
        let outcome = self.take_all(lines);
        self.candidates.report(self.findings);
        outcome
    }

    fn take_all(&mut self, lines: &mut LineReader<impl Read>) -> Result<(), Problem> {
        while let Some(line) = lines.next_line()? {
            self.take(line);
            if self.count > Map::MOST_TILES {
                let message = format!("found more tiles than the limit of {}", grouped(Map::MOST_TILES));
                return Err(line.place(0, Problem::error(message)));
            }
            self.take_remembered(lines);
        }
        Ok(())
    }

    /// Takes in the next lines while the memo knows them, short of the one that ends the row.
    #[inline(never)]
    fn take_remembered(&mut self, lines: &mut LineReader<impl Read>) {
        if self.rows.len() < self.size.rows {
            let (memo, row, columns) = (&self.memo, &mut self.row, self.size.columns);
            self.count += lines.skip_while(|content| {
                row.len() + 1 < columns && memo.get(content).inspect(|&&tile| row.push(tile)).is_some()
            });
        }
    }

    /// Takes in one line.
    pub fn take(&mut self, line: Line<'_>) {
        let Some(tile) = self.memo.get(line.content()).copied().or_else(|| self.parse(line)) else { return };
        self.count += 1;
        if self.rows.len() == self.size.rows {
            self.first_surplus.get_or_insert_with(|| HeldLine::new(line));
            return;
        }
        self.row.push(tile);
        if self.row.len() == self.size.columns {
            self.rows.push(self.row.as_slice().into());
            self.row.clear();
        }
    }

    /// The map, if there were as many tiles as `header` promised. A count that the findings explain is no problem.
    pub fn finish(self, header: &HeldLine) -> Result<Option<Map>, Problem> {
        if self.count == self.size.cells() {
            let MarkerReader { markers, rules_line, .. } = self.markers;
            let doubt = markers.rules.as_ref().and_then(|name| self.candidates.why_not(name));
            if let Some((doubt, line)) = doubt.zip(rules_line) {
                self.findings.warning(|| Problem::warning(doubt).at(line, 1));
            }
            return Ok(Some(
                Map::from_rows(Arc::clone(self.candidates.best()), self.rows).with_markers(markers),
            ));
        } else if (self.count - self.maybe_fewer..=self.count + self.maybe_more).contains(&self.size.cells())
        {
            return Ok(None);
        }
        let (found, expected) = (counted(self.count, "tile"), grouped(self.size.cells()));
        let counts = format!("found {found}; expected {expected} for a map of {}", self.size);
        Err(match self.first_surplus {
            Some(surplus) => surplus.place(Problem::error(format!("too many tiles from here on: {counts}"))),
            None => header.place(Problem::error(format!("too few tiles: {counts}"))),
        })
    }

    /// The tile of a line not seen before, unless it is blank.
    #[inline(never)]
    fn parse(&mut self, line: Line<'_>) -> Option<Tile> {
        if line.is_blank() {
            self.take_marker(line);
            return None;
        }
        let rules = self.candidates.best();
        let parsed = TileParser::new(line, &mut self.candidates, self.findings).parse();
        self.translate_from(rules);
        self.maybe_fewer += usize::from(parsed.tiles_meant == 0);
        self.maybe_more += parsed.tiles_meant.saturating_sub(1);
        let tile = parsed.tile.unwrap_or(PLACEHOLDER);
        if parsed.is_plain && self.memo.len() < MOST_REMEMBERED && line.content().len() <= LONGEST_REMEMBERED
        {
            self.memo.insert(line.content().into(), tile);
        }
        Some(tile)
    }

    fn take_marker(&mut self, line: Line<'_>) {
        // Without a size, the header's fault is all there is to say of a marker.
        if self.size.cells() > 0
            && self.markers.take(line, self.findings) == Some(MarkerKind::Rules)
            && let Some(name) = &self.markers.markers.rules
        {
            let before = self.candidates.best();
            self.candidates.prefer(name);
            self.translate_from(before);
        }
    }

    /// Moves the tiles read so far to any set that took over from `old`. If none fits, they are not needed.
    fn translate_from(&mut self, old: &Arc<Rules>) {
        if Arc::ptr_eq(old, self.candidates.best()) || !self.candidates.fit() {
            return;
        }
        let translation = Translation::between(old, self.candidates.best());
        let tiles = self.rows.iter_mut().flat_map(Arc::make_mut).chain(&mut self.row);
        for tile in tiles.chain(self.memo.values_mut()) {
            *tile = translation.tile(*tile).unwrap_or(PLACEHOLDER);
        }
    }
}
