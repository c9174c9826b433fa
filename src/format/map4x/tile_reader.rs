use std::io::Read;
use std::sync::Arc;

use super::candidates::Candidates;
use super::findings::Findings;
use super::line::{HeldLine, Line};
use super::line_reader::LineReader;
use super::marker_reader::MarkerReader;
use super::markers::MarkerKind;
use super::memo::Memo;
use super::row_builder::RowBuilder;
use super::tile_parser::TileParser;
use crate::base::Problem;
use crate::base::text::{counted, grouped};
use crate::grid::Size;
use crate::world::{Map, Markers, Rules, TerrainId, Tile, Translation};

/// Stands for a faulty line, so that the tiles are still counted.
const PLACEHOLDER: Tile = Tile::new(TerrainId(0));

/// What a file with the right number of tiles holds.
pub struct Contents {
    pub size: Size,
    pub rules: Arc<Rules>,
    pub rows: RowBuilder,
    pub markers: Markers,
}

/// Gathers the tiles below the header.
pub struct TileReader<'a> {
    candidates: Candidates<'a>,
    findings: &'a mut Findings,
    memo: Memo,
    markers: MarkerReader,
    size: Size,
    rows: RowBuilder,
    count: usize,
    /// The faulty lines that may be no tile at all, and the tiles beyond the first on faulty lines.
    maybe_fewer: usize,
    maybe_more: usize,
    first_surplus: Option<HeldLine>,
}

impl<'a> TileReader<'a> {
    /// A reader of a map of `size` that checks and counts its tiles, and hands them to `rows`.
    pub fn new(size: Size, rows: RowBuilder, candidates: Candidates<'a>, findings: &'a mut Findings) -> Self {
        Self {
            candidates,
            findings,
            memo: Memo::default(),
            markers: MarkerReader::new(size),
            size,
            rows,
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
        while let Some(stretches) = lines.peek(|text| self.memo.look_up(text))? {
            let rules = self.candidates.best();
            for stretch in stretches {
                // Tiles looked up under rules that have since given way are stale, and a surplus needs its line.
                let is_current = Arc::ptr_eq(rules, self.candidates.best());
                match stretch
                    .tiles
                    .filter(|tiles| is_current && self.count + tiles.len() <= self.size.cells())
                {
                    Some(tiles) => {
                        self.count += tiles.len();
                        self.rows.extend(&tiles);
                        lines.skip(stretch.lines, stretch.bytes);
                    }
                    None => self.take_each(stretch.lines, lines)?,
                }
            }
        }
        Ok(())
    }

    fn take_each(&mut self, count: usize, lines: &mut LineReader<impl Read>) -> Result<(), Problem> {
        for _ in 0..count {
            let Some(line) = lines.next_line()? else { break };
            self.take(line);
            if self.count > Map::MOST_TILES {
                let message = format!("found more tiles than the limit of {}", grouped(Map::MOST_TILES));
                return Err(line.place(0, Problem::error(message)));
            }
        }
        Ok(())
    }

    /// Takes in one line.
    pub fn take(&mut self, line: Line<'_>) {
        let Some(tile) = self.memo.get(line).or_else(|| self.parse(line)) else { return };
        self.count += 1;
        self.rows.extend(&[tile]);
        if self.count > self.size.cells() {
            self.first_surplus.get_or_insert_with(|| HeldLine::new(line));
        }
    }

    /// What was read, if there were as many tiles as `header` promised. A count that the findings explain is no problem.
    pub fn finish(self, header: &HeldLine) -> Result<Option<Contents>, Problem> {
        if self.count == self.size.cells() {
            let rules_line = self.markers.first_line(MarkerKind::Rules);
            let markers = self.markers.finish(self.findings);
            let doubt = markers.rules.as_ref().and_then(|name| self.candidates.why_not(name));
            if let Some((doubt, line)) = doubt.zip(rules_line) {
                self.findings.warning(|| Problem::warning(doubt).at(line, 1));
            }
            let rules = Arc::clone(self.candidates.best());
            return Ok(Some(Contents { size: self.size, rules, rows: self.rows, markers }));
        }
        let fewest = self.count.saturating_sub(self.maybe_fewer + self.candidates.stray_lines());
        if (fewest..=self.count + self.maybe_more).contains(&self.size.cells()) {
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
        if parsed.is_plain {
            self.memo.insert(line, tile);
        }
        Some(tile)
    }

    fn take_marker(&mut self, line: Line<'_>) {
        // Without a size, the header's fault is all there is to say of a marker.
        if self.size.cells() > 0
            && self.markers.take(line, self.findings) == Some(MarkerKind::Rules)
            && let Some(name) = self.markers.rules_name()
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
        for tile in self.rows.tiles_mut().chain(self.memo.tiles_mut()) {
            *tile = translation.tile(*tile).unwrap_or(PLACEHOLDER);
        }
    }
}
