//! Which tile each pixel of a cutout shows, by the tiles' exact outlines.

use std::hint::select_unpredictable;

use super::bricks::Axis;
use super::colour::{self, Pixel};
use super::{Cutout, Picture};
use crate::grid::{Cell, Point, Shape, Tiling, Topology};

/// From this many pixels a tile, slanting edges are smoothed.
const SMOOTH_FROM: f64 = 14.0;

/// Pixels are tested for an edge this many at a time, as most runs have none.
const RUN: usize = 8;

/// A row or column of [`Samples`].
#[derive(Clone, Copy)]
pub struct Sample {
    pub cell: isize,
    /// The map's row or column there, or off the map the nearest one.
    pub tile: usize,
}

/// The cells in a cutout and round it, as a table.
///
/// Where tiles are smaller than pixels it holds a cell for each pixel, so the cost follows the cutout.
pub struct Samples {
    pub rows: Vec<Sample>,
    pub columns: Vec<Sample>,
    /// How the samples lie: as the tiles do, or like pixels.
    pub tiling: Tiling,
    cutout: Cutout,
    across: Axis,
    down: Axis,
    margin: usize,
}

impl Samples {
    /// The samples of `cutout`, and those within `reach` tiles of it, or as many pixels if they are larger.
    pub fn new(topology: Topology, cutout: Cutout, reach: usize) -> Self {
        let (across, down) = cutout.axes(topology);
        let tiling = if cutout.scale < 1.0 { Tiling::default() } else { topology.tiling() };
        let pitch = tiling.layout().pitch();
        let margin = (reach as f64 / pitch.x.min(pitch.y)).ceil() as usize + 1;
        let samples = |axis: Axis| -> Vec<Sample> {
            let (sample, margin) = (|cell| Sample { cell, tile: axis.tile(cell) }, margin as isize);
            if cutout.scale < 1.0 {
                axis.cell_by_pixel(margin).map(sample).collect()
            } else {
                let cells = axis.cells(0);
                (cells.start - margin..cells.end + margin).map(sample).collect()
            }
        };
        Self { rows: samples(down), columns: samples(across), tiling, cutout, across, down, margin }
    }

    /// The place of `cell` in reading order. Tiles must be no smaller than pixels.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        let (row, column) = (cell.row - self.rows[0].cell, cell.column - self.columns[0].cell);
        row as usize * self.columns.len() + column as usize
    }

    /// The cutout with each tile in one colour. `add_row` appends those of a row of samples.
    pub fn picture(&self, add_row: impl FnMut(usize, &mut Vec<Pixel>)) -> Picture {
        let Cutout { width, height, .. } = self.cutout;
        let mut pixels = Vec::with_capacity(width * height);
        self.each_line_of_pixels(add_row, |line| pixels.extend_from_slice(line));
        Picture { width, height, pixels }
    }

    /// As [`Self::each_line`], with smooth edges.
    pub fn each_line_of_pixels(
        &self,
        add_row: impl FnMut(usize, &mut Vec<Pixel>),
        visit: impl FnMut(&[Pixel]),
    ) {
        self.scan(add_row, (self.cutout.scale >= SMOOTH_FROM).then_some(colour::blend), visit);
    }

    /// Visits the cutout's lines from the top, with the value of each pixel's tile.
    ///
    /// `add_row` appends the values of a row of samples. It is seldom asked for one twice.
    pub fn each_line<T: Copy>(&self, add_row: impl FnMut(usize, &mut Vec<T>), visit: impl FnMut(&[T])) {
        self.scan(add_row, None::<fn(T, T, f32) -> T>, visit);
    }

    fn scan<T: Copy>(
        &self,
        mut add_row: impl FnMut(usize, &mut Vec<T>),
        blend: Option<impl Fn(T, T, f32) -> T>,
        mut visit: impl FnMut(&[T]),
    ) {
        if self.cutout.scale < 1.0 {
            let mut values = Vec::new();
            for row in self.margin..self.rows.len() - self.margin {
                values.clear();
                add_row(row, &mut values);
                visit(&values[self.margin..][..self.cutout.width]);
            }
            return;
        }
        if self.tiling.shape == Shape::Square {
            let mut spread = Spread::new(places(self.across, &self.columns).collect());
            for row in places(self.down, &self.rows) {
                visit(spread.line(row, &mut add_row));
            }
            return;
        }
        // A pixel shows the nearer of two centres: the nearest in an even line, and the nearest in an odd one.
        let [even, odd] = [0, 1].map(|parity| self.nearest_centres(parity));
        let leads = Vec::from_iter(even.across.iter().zip(&odd.across).map(|(even, odd)| odd.1 - even.1));
        let mut spreads = [&even, &odd].map(|half| Spread::new(half.across.iter().map(|at| at.0).collect()));
        let span = |run: &[f32]| {
            run.iter().fold((f32::MAX, f32::MIN), |(least, most), &lead| (least.min(lead), most.max(lead)))
        };
        let spans = Vec::from_iter(leads.chunks(RUN).map(span));
        // The lead of a pixel that is half its width from the edge between the two.
        let (blur, mut line) = (1.0 / self.cutout.scale as f32, Vec::new());
        for (even, odd) in even.down.iter().zip(&odd.down) {
            let ([evens, odds], needed) = (&mut spreads, even.1 - odd.1);
            let (evens, odds) = (evens.line(even.0, &mut add_row), odds.line(odd.0, &mut add_row));
            let choose =
                |((&even, &odd), &lead): ((&T, &T), &f32)| select_unpredictable(lead >= needed, even, odd);
            line.clear();
            line.extend(evens.iter().zip(odds).zip(&leads).map(choose));
            if let Some(blend) = &blend {
                let crossed = spans
                    .iter()
                    .enumerate()
                    .filter(|(_, (least, most))| least - blur < needed && needed < most + blur);
                for x in crossed.flat_map(|(run, _)| run * RUN..leads.len().min((run + 1) * RUN)) {
                    if (leads[x] - needed).abs() < blur {
                        line[x] = blend(odds[x], evens[x], (leads[x] - needed) / blur / 2.0 + 0.5);
                    }
                }
            }
            visit(&line);
        }
    }

    /// Every other line by itself is a plain table, so its nearest centre is found in each direction apart.
    fn nearest_centres(&self, parity: isize) -> Nearest {
        let (layout, cutout) = (self.tiling.layout(), self.cutout);
        let (first, strides) = if self.tiling.shape.shifts_rows() {
            (Cell::new(parity, 0), (1, 2))
        } else {
            (Cell::new(0, parity), (2, 1))
        };
        let (Point { x, y }, pitch) = (layout.centre(first), layout.pitch());
        let along = |pixels: std::ops::Range<isize>, centre: f64, pitch: f64, stride: isize, place: isize| {
            let apart = pitch * stride as f64;
            Vec::from_iter(pixels.map(|pixel| {
                let offset = (pixel as f64 + 0.5) / cutout.scale - centre;
                let strides = (offset / apart + 0.5).floor();
                ((place + strides as isize * stride) as usize, (offset - strides * apart).powi(2) as f32)
            }))
        };
        Nearest {
            across: along(cutout.xs(), x, pitch.x, strides.0, first.column - self.columns[0].cell),
            down: along(cutout.ys(), y, pitch.y, strides.1, first.row - self.rows[0].cell),
        }
    }
}

/// The place among `samples` of each pixel along `axis`, where no line is shifted.
fn places(axis: Axis, samples: &[Sample]) -> impl Iterator<Item = usize> {
    axis.cell_by_pixel(0).map(|cell| (cell - samples[0].cell) as usize)
}

/// For each pixel in each direction, the place of a sample and the square of the distance to its centre.
struct Nearest {
    across: Vec<(usize, f32)>,
    down: Vec<(usize, f32)>,
}

/// A row of samples, spread over a line of pixels.
struct Spread<T> {
    columns: Vec<usize>,
    row: Option<usize>,
    values: Vec<T>,
    line: Vec<T>,
}

impl<T: Copy> Spread<T> {
    fn new(columns: Vec<usize>) -> Self {
        Self { columns, row: None, values: Vec::new(), line: Vec::new() }
    }

    fn line(&mut self, row: usize, add_row: &mut impl FnMut(usize, &mut Vec<T>)) -> &[T] {
        if self.row.replace(row) != Some(row) {
            self.values.clear();
            add_row(row, &mut self.values);
            self.line.clear();
            let values = &self.values[..];
            self.line.extend(self.columns.iter().map(|&column| values[column]));
        }
        &self.line
    }
}
