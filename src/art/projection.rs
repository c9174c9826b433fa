use emath::{Pos2, Rect, Vec2, pos2};

use super::{Cutout, marks};
use crate::grid::{Area, Block, Cell, Layout, Point, Position, Size, Topology};

/// A map is drawn at least this many points thick, so that one long row can be seen and clicked.
const THINNEST: f32 = 8.0;

/// Where a map's tiles are on a canvas: the screen in one frame, or a page.
///
/// A map that wraps rolls within a frame as large as itself, so every tile has one place, and only those that the
/// frame cuts show twice. It counts in `f64`: a zoomed map is millions of pixels wide, past what `f32` can place.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    topology: Topology,
    canvas: Rect,
    /// The pixel at the plane's origin, which is a whole one.
    origin: Point,
    /// The point of the plane at the middle of the map's frame.
    middle: Point,
    scale: f64,
    pixels_per_point: f64,
}

impl Projection {
    /// The plane's `origin` is at that point of the screen, and tiles are `zoom` points apart.
    pub fn new(topology: Topology, canvas: Rect, origin: Point, zoom: f64, pixels_per_point: f32) -> Self {
        let ([min, max], pixels_per_point) = (topology.bounds(), f64::from(pixels_per_point));
        let origin = Point::new((origin.x * pixels_per_point).round(), (origin.y * pixels_per_point).round());
        let (middle, scale) = ((min + max) * 0.5, zoom * pixels_per_point);
        Self { topology, canvas, origin, middle, scale, pixels_per_point }
    }

    /// For a picture of the whole map that fills `rect`.
    pub fn filling(topology: Topology, rect: Rect) -> Self {
        let [min, max] = topology.bounds();
        let zoom = f64::from(rect.size().max_elem()) / (max.x - min.x).max(max.y - min.y);
        Self::new(topology, rect, Point::new(rect.left().into(), rect.top().into()) - min * zoom, zoom, 1.0)
    }

    /// The same, with the frame of a wrapping map round `middle`.
    pub fn rolled_to(mut self, middle: Point) -> Self {
        let wrap = self.topology.tiling().wrap;
        self.middle.x = if wrap.x { middle.x } else { self.middle.x };
        self.middle.y = if wrap.y { middle.y } else { self.middle.y };
        self
    }

    /// The map's size and tiling.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Pixels from the centre of a tile to that of its neighbour.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The same in points.
    pub fn tile_side(&self) -> f32 {
        (self.scale / self.pixels_per_point) as f32
    }

    /// Where a point of the plane is.
    #[inline]
    pub fn to_screen(self, point: Point) -> Pos2 {
        let Point { x, y } = (self.origin + point * self.scale) * (1.0 / self.pixels_per_point);
        pos2(x as f32, y as f32)
    }

    /// The point of the plane at `point` of the screen.
    pub fn to_plane(self, point: Pos2) -> Point {
        let pixel = self.pixel(point);
        Point::new(pixel.x / self.scale, pixel.y / self.scale)
    }

    /// Where the whole map is.
    pub fn map_rect(&self) -> Rect {
        let [min, max] = self.topology.bounds();
        let half = (max - min) * 0.5;
        thickened(self.rect([self.middle - half, self.middle + half]))
    }

    /// The part of the canvas to draw on: all of it, but for what is beyond the frame where the map wraps.
    pub fn clip_rect(&self) -> Rect {
        let (wrap, frame) = (self.topology.tiling().wrap, self.map_rect());
        let (across, down) =
            (if wrap.x { frame } else { self.canvas }, if wrap.y { frame } else { self.canvas });
        Rect::from_x_y_ranges(across.x_range(), down.y_range()).intersect(self.canvas)
    }

    /// The cell in the frame that shows the tile at `position`.
    pub fn cell_of(&self, position: Position) -> Cell {
        let (size, (rows, columns)) = (self.topology.size(), self.turns_from(self.layout().centre(position)));
        let (down, right) = (rows * size.rows as isize, columns * size.columns as isize);
        Cell::new(position.row as isize + down, position.column as isize + right)
    }

    /// The cell nearest to `near` that shows the tile at `position`, for a line or a step over the seam.
    pub fn cell_near(&self, position: Position, near: Cell) -> Cell {
        self.topology.nearest_repeat(position, near)
    }

    /// The centre of `cell`.
    #[inline]
    pub fn cell_centre(&self, cell: Cell) -> Pos2 {
        self.to_screen(self.layout().centre(cell))
    }

    /// The corners of `cell`, clockwise.
    pub fn cell_outline(&self, cell: Cell) -> Vec<Pos2> {
        self.layout().outline(cell).map(|corner| self.to_screen(corner)).collect()
    }

    /// The square in the middle of `cell` that has room for a piece or an icon. On squares it is the whole tile.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let (centre, half) = (self.layout().centre(cell), marks::room(self.layout().shape()) / 2.0);
        self.rect([centre - Point::new(half, half), centre + Point::new(half, half)])
    }

    /// The centre of the tile at `position`.
    pub fn centre(&self, position: Position) -> Pos2 {
        self.cell_centre(self.cell_of(position))
    }

    /// Its corners, clockwise.
    pub fn outline(&self, position: Position) -> Vec<Pos2> {
        self.cell_outline(self.cell_of(position))
    }

    /// Its [`Self::cell_rect`].
    pub fn tile_rect(&self, position: Position) -> Rect {
        self.cell_rect(self.cell_of(position))
    }

    /// The box round `area`. Where the frame cuts the area, it is at the larger part.
    pub fn area_rect(&self, area: Area) -> Rect {
        let [min, max] = self.layout().bounds(area);
        let (rows, columns) = self.turns_from((min + max) * 0.5);
        let by = self.turned(rows, columns);
        self.rect([min + by, max + by])
    }

    /// Where the box from `min` to `max` of the plane is, each time that it reaches into the frame.
    pub fn repeats(&self, [min, max]: [Point; 2]) -> impl Iterator<Item = Rect> {
        let (last, first) = (self.turns_from(min), self.turns_from(max));
        let turns =
            (first.0..=last.0).flat_map(move |rows| (first.1..=last.1).map(move |columns| (rows, columns)));
        turns.map(move |(rows, columns)| {
            self.rect([min, max].map(|corner| corner + self.turned(rows, columns)))
        })
    }

    /// The cell at `point`, as if the map had no edges.
    pub fn cell_at(&self, point: Pos2) -> Cell {
        self.layout().cell_at(self.to_plane(point))
    }

    /// The tile at `point`, if one is there.
    pub fn tile_at(&self, point: Pos2) -> Option<Position> {
        let tile = self.topology.wrapped(self.cell_at(point));
        // Tiles too small to aim at need no exact hit.
        let nearest = || (self.tile_side() < THINNEST).then(|| self.nearest_tile(point));
        tile.or_else(nearest).filter(|_| self.map_rect().contains(point))
    }

    /// The tile at `point`, or the one nearest it.
    pub fn nearest_tile(&self, point: Pos2) -> Position {
        let (cell, size, wrap) = (self.cell_at(point), self.topology.size(), self.topology.tiling().wrap);
        let within = |line: isize, count: usize, wraps: bool| {
            (if wraps { line.rem_euclid(count as isize) } else { line.clamp(0, count as isize - 1) }) as usize
        };
        Position::new(within(cell.row, size.rows, wrap.y), within(cell.column, size.columns, wrap.x))
    }

    /// The cells that reach into `rect`, on the map or off it.
    pub fn cells_in(&self, rect: Rect) -> Block {
        if !rect.is_positive() {
            return Block::default();
        }
        let (layout, [min, max]) = (self.layout(), [rect.min, rect.max].map(|corner| self.to_plane(corner)));
        let (pitch, overhang) = (layout.pitch(), layout.extent(Size::new(1, 1)) - layout.pitch());
        let cell = |Point { x, y }| Cell::new((y / pitch.y).floor() as isize, (x / pitch.x).floor() as isize);
        Block::spanning(cell(min - overhang), cell(max))
    }

    /// The cells in view, on the map or off it.
    pub fn visible_cells(&self) -> Block {
        self.cells_in(self.clip_rect())
    }

    /// The tiles in view, each once: up to four areas, between which the seams run.
    pub fn visible_areas(&self) -> impl Iterator<Item = Area> + use<> {
        self.visible_cells().areas(self.topology)
    }

    /// An area that holds all the tiles in view. With a seam in view it spans the map.
    pub fn visible(&self) -> Area {
        let span = |a: Area, b: Area| {
            let both =
                |a: std::ops::Range<usize>, b: std::ops::Range<usize>| a.start.min(b.start)..a.end.max(b.end);
            Area::from_ranges(both(a.rows(), b.rows()), both(a.columns(), b.columns()))
        };
        self.visible_areas().reduce(span).unwrap_or_default()
    }

    /// The cells in view that show a tile, and that tile.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Position)> + use<> {
        let (cells, topology) = (self.cells_in(self.canvas.intersect(self.map_rect())), self.topology);
        let cells = cells.size.positions().map(move |position| cells.cell(position));
        cells.filter_map(move |cell| Some((cell, topology.wrapped(cell)?)))
    }

    /// The pixels of the map's picture that are in view or within `margin` of it.
    pub fn cutout(&self, margin: f64) -> Cutout {
        let (whole, wrap, clip) =
            (Cutout::whole(self.topology, self.scale), self.topology.tiling().wrap, self.clip_rect());
        let (min, max) = (self.pixel(clip.min), self.pixel(clip.max));
        let span = |min: f64, max: f64, whole: std::ops::Range<isize>, wraps: bool| {
            let (least, most) = if wraps { (isize::MIN, isize::MAX) } else { (whole.start, whole.end) };
            let start = ((min - margin).floor() as isize).clamp(least, most - 1);
            start..((max + margin).ceil() as isize).clamp(start + 1, most)
        };
        Cutout::from_ranges(
            self.scale,
            span(min.x, max.x, whole.xs(), wrap.x),
            span(min.y, max.y, whole.ys(), wrap.y),
        )
    }

    /// Where a picture of `cutout` belongs, at whatever scale it was painted.
    pub fn cutout_rect(&self, cutout: Cutout) -> Rect {
        let point = |x: isize, y: isize| Point::new(x as f64, y as f64) * (1.0 / cutout.scale);
        thickened(self.rect([point(cutout.left, cutout.top), point(cutout.xs().end, cutout.ys().end)]))
    }

    #[inline]
    pub(super) fn layout(&self) -> Layout {
        self.topology.tiling().layout()
    }

    /// How many times round the map, down and across, it is from `point` into the frame.
    fn turns_from(&self, point: Point) -> (isize, isize) {
        let (period, wrap) = (self.layout().period(self.topology.size()), self.topology.tiling().wrap);
        let turns =
            |way: f64, period: f64, wraps: bool| if wraps { (way / period).round() as isize } else { 0 };
        let way = self.middle - point;
        (turns(way.y, period.y, wrap.y), turns(way.x, period.x, wrap.x))
    }

    /// How far so many times round the map go.
    fn turned(&self, down: isize, across: isize) -> Point {
        let period = self.layout().period(self.topology.size());
        Point::new(across as f64 * period.x, down as f64 * period.y)
    }

    fn rect(&self, [min, max]: [Point; 2]) -> Rect {
        Rect::from_min_max(self.to_screen(min), self.to_screen(max))
    }

    fn pixel(&self, point: Pos2) -> Point {
        Point::new(point.x.into(), point.y.into()) * self.pixels_per_point - self.origin
    }
}

/// `rect`, grown about its middle until it can be seen.
pub fn thickened(rect: Rect) -> Rect {
    rect.expand2(((Vec2::splat(THINNEST) - rect.size()) / 2.0).max(Vec2::ZERO))
}
