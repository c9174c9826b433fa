use eframe::egui::{Pos2, Rect, Vec2};

use crate::art::Projection;
use crate::grid::{Point, Position, Size, Tiling, Topology};
use crate::model::Viewpoint;

/// The most points that a tile's side takes.
const LARGEST_TILE: f64 = 256.0;

/// The least that a tile's side takes after flying to it.
const READABLE_TILE: f64 = 40.0;

/// The gap round a fitted map.
const MARGIN: f32 = 10.0;

const FLIGHT_SECONDS: f32 = 0.35;

/// A point of the map at the middle of the canvas, and how large tiles are.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// On the plane. Where the map wraps, it may be any number of times round.
    centre: [f64; 2],
    /// Points from the centre of a tile to that of its neighbour.
    zoom: f64,
    /// How many points off the middle the frame of a wrapping map stands, where it has room to.
    aside: [f64; 2],
}

/// Which part of the map the canvas shows. It keeps the map fitted until the user moves it.
#[derive(Clone, Debug)]
pub struct Camera {
    map: Topology,
    canvas: Rect,
    /// The sizes of the cards that the fitted map moves aside for.
    cards: [Vec2; 2],
    aim: Option<Aim>,
    /// Where a flight to `aim` started, and the share of it that is done.
    flight: Option<(Aim, f32)>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            map: Topology::new(Size::new(1, 1), Tiling::default()),
            canvas: Rect::from_min_size(Pos2::ZERO, Vec2::splat(100.0)),
            cards: [Vec2::ZERO; 2],
            aim: None,
            flight: None,
        }
    }
}

impl Camera {
    /// Tells the camera what it shows and where, and how much time has passed. Says whether it is moving.
    pub fn update(&mut self, map: Topology, canvas: Rect, seconds: f32) -> bool {
        (self.map, self.canvas) = (map, canvas);
        self.aim = self.aim.map(|aim| self.held(aim));
        self.flight = self.flight.map(|(from, done)| (from, done + seconds / FLIGHT_SECONDS));
        self.flight = self.flight.filter(|&(_, done)| done < 1.0);
        self.flight.is_some()
    }

    /// Lets a fitted map leave the middle, if that makes room for any of `cards` below it or on its left.
    pub fn leave_room(&mut self, cards: [Vec2; 2]) {
        self.cards = cards;
    }

    /// What the user has moved it to, unless the map is fitted.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        self.aim.map(|Aim { centre, zoom, .. }| Viewpoint { centre, zoom })
    }

    /// Goes back to an earlier [`Self::viewpoint`].
    pub fn set_viewpoint(&mut self, viewpoint: Option<Viewpoint>) {
        self.aim = viewpoint.map(|Viewpoint { centre, zoom }| Aim { centre, zoom, aside: [0.0; 2] });
    }

    /// Shows the whole map, now and after any resize.
    pub fn fit(&mut self) {
        (self.aim, self.flight) = (None, None);
    }

    /// Moves the map by `distance` on the screen.
    pub fn pan(&mut self, distance: Vec2) {
        let old = self.current();
        self.jump(Aim {
            centre: [0, 1].map(|axis| old.centre[axis] - f64::from(distance[axis]) / old.zoom),
            ..old
        });
    }

    /// Makes tiles `factor` times as large, keeping what is at `anchor` there.
    pub fn zoom_about(&mut self, anchor: Pos2, factor: f64) {
        let old = self.current();
        let zoom = self.held(Aim { zoom: old.zoom * factor, ..old }).zoom;
        let offset = anchor - self.canvas.center();
        let centre =
            [0, 1].map(|axis| old.centre[axis] + f64::from(offset[axis]) * (1.0 / old.zoom - 1.0 / zoom));
        self.jump(Aim { centre, zoom, ..old });
    }

    /// Zooms about the middle of `tile` if that is in view, or else about the middle of the canvas.
    pub fn zoom_towards(&mut self, tile: Option<Position>, factor: f64) {
        let anchor = tile.map(|tile| self.on_screen(tile)).filter(|&at| self.canvas.contains(at));
        self.zoom_about(anchor.unwrap_or(self.canvas.center()), factor);
    }

    /// Puts the point of the map that lies at these shares of its width and height in the middle.
    pub fn centre_on(&mut self, shares: Vec2) {
        let [min, max] = self.bounds();
        let centre = [0, 1].map(|axis| min[axis] + f64::from(shares[axis]) * (max[axis] - min[axis]));
        self.jump(Aim { centre, ..self.current() });
    }

    /// Puts `tile` in the middle.
    pub fn centre_on_tile(&mut self, tile: Position) {
        self.jump(Aim { centre: self.middle_of(tile), ..self.current() });
    }

    /// Glides to `tile`, near enough to read it.
    pub fn fly_to(&mut self, tile: Position) {
        let from = self.current();
        if self.aim.is_some() || from.zoom < READABLE_TILE {
            self.aim = Some(Aim { centre: self.middle_of(tile), zoom: from.zoom.max(READABLE_TILE), ..from });
            self.flight = Some((from, 0.0));
        }
    }

    /// Pans just enough for `tile` to be in view.
    pub fn reveal(&mut self, tile: Position) {
        let at = self.on_screen(tile);
        let inset = (self.current().zoom as f32 / 2.0).min(self.canvas.size().min_elem() / 2.0);
        let inside = self.canvas.shrink(inset).clamp(at);
        if inside != at {
            self.pan(inside - at);
        }
    }

    /// The tile nearest the middle of the canvas.
    pub fn middle_tile(&self) -> Position {
        // The middle often lies between two tiles, and rounding should not choose.
        self.projection(1.0).nearest_tile(self.canvas.center() + Vec2::splat(0.75))
    }

    /// Where the canvas is on the screen.
    pub fn canvas(&self) -> Rect {
        self.canvas
    }

    /// Where tiles are on a screen of this density.
    pub fn projection(&self, pixels_per_point: f32) -> Projection {
        let Aim { centre, zoom, aside } = self.current();
        let [left, top] = [0, 1].map(|axis| f64::from(self.canvas.center()[axis]) - centre[axis] * zoom);
        let [x, y] = [0, 1].map(|axis| {
            let room = (f64::from(self.canvas.size()[axis]) - self.extent()[axis] * zoom).max(0.0) / 2.0;
            centre[axis] + aside[axis].clamp(-room, room) / zoom
        });
        Projection::new(self.map, self.canvas, Point::new(left, top), zoom, pixels_per_point)
            .rolled_to(Point::new(x, y))
    }

    /// Where on the plane `tile` shows.
    fn middle_of(&self, tile: Position) -> [f64; 2] {
        let Point { x, y } = self.map.tiling().layout().centre(self.projection(1.0).cell_of(tile));
        [x, y]
    }

    fn on_screen(&self, tile: Position) -> Pos2 {
        let (Aim { centre, zoom, .. }, middle) = (self.current(), self.middle_of(tile));
        self.canvas.center() + Vec2::from([0, 1].map(|axis| ((middle[axis] - centre[axis]) * zoom) as f32))
    }

    fn jump(&mut self, aim: Aim) {
        (self.aim, self.flight) = (Some(self.held(aim)), None);
    }

    fn current(&self) -> Aim {
        let to = self.aim.unwrap_or_else(|| self.fitted());
        let Some((from, done)) = self.flight else { return to };
        let eased = f64::from(done * done * (3.0 - 2.0 * done));
        let zoom = from.zoom * (to.zoom / from.zoom).powf(eased);
        // The goal crosses the screen at an even pace, however much the zoom changes on the way.
        let left = (1.0 - eased) * from.zoom / zoom;
        Aim {
            centre: [0, 1].map(|axis| to.centre[axis] + (from.centre[axis] - to.centre[axis]) * left),
            zoom,
            ..to
        }
    }

    fn fitted(&self) -> Aim {
        let room = (self.canvas.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(1.0));
        let [width, height] = self.extent();
        let zoom = (f64::from(room.x) / width).min(f64::from(room.y) / height).min(LARGEST_TILE);
        let spare = self.canvas.size() - Vec2::new((width * zoom) as f32, (height * zoom) as f32);
        let [x, y] = [0, 1].map(|axis| {
            let lacking =
                self.cards.iter().filter(|card| card[axis] <= spare[axis]).map(|&card| card - spare / 2.0);
            let most =
                lacking.filter(|lack| lack.min_elem() > 0.0).map(|lack| lack[axis]).fold(0.0, f32::max);
            f64::from(most)
        });
        let ([min, max], aside) = (self.bounds(), [x, -y]);
        Aim { centre: [0, 1].map(|axis| min[axis].midpoint(max[axis]) - aside[axis] / zoom), zoom, aside }
    }

    /// `aim` within the limits of zoom, and with some of the map still on the canvas.
    fn held(&self, aim: Aim) -> Aim {
        let zoom = aim.zoom.clamp((self.fitted().zoom / 2.0).min(READABLE_TILE / 2.0), LARGEST_TILE);
        let ([min, max], wrap) = (self.bounds(), self.map.tiling().wrap);
        let centre = [0, 1].map(|axis| {
            let slack = f64::from((self.canvas.size()[axis] / 2.0 - MARGIN).max(0.0)) / zoom;
            let slack = if [wrap.x, wrap.y][axis] { f64::INFINITY } else { slack };
            aim.centre[axis].clamp(min[axis] - slack, max[axis] + slack)
        });
        Aim { centre, zoom, ..aim }
    }

    fn bounds(&self) -> [[f64; 2]; 2] {
        self.map.bounds().map(|Point { x, y }| [x, y])
    }

    fn extent(&self) -> [f64; 2] {
        let [min, max] = self.bounds();
        [max[0] - min[0], max[1] - min[1]]
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{pos2, vec2};

    use super::*;
    use crate::grid::{Shape, Wrap};

    const SIZES: [(usize, usize); 6] = [(1, 1), (10, 5), (200, 400), (400, 200), (1, 30_000), (4096, 4096)];

    fn camera(rows: usize, columns: usize, canvas: Vec2) -> Camera {
        camera_on(Topology::new(Size::new(rows, columns), Tiling::default()), canvas)
    }

    fn camera_on(map: Topology, canvas: Vec2) -> Camera {
        let mut camera = Camera::default();
        camera.update(map, Rect::from_min_size(pos2(240.0, 60.0), canvas), 0.0);
        camera
    }

    fn globe(shape: Shape) -> Camera {
        let tiling = Tiling::new(shape, Wrap { x: true, y: false });
        camera_on(Topology::new(Size::new(20, 40), tiling), vec2(800.0, 600.0))
    }

    #[test]
    fn a_wrapping_map_is_fitted_once_and_rolls_in_its_frame_without_end() {
        for mut camera in Shape::ALL.map(globe) {
            let (frame, fitted) = (camera.projection(1.0).map_rect(), camera.projection(1.0));
            assert!(camera.canvas.contains_rect(frame));
            assert!(fitted.centre(Position::new(5, 0)).x < fitted.centre(Position::new(5, 39)).x);
            for distance in [133.0, -4000.0, 1e6] {
                camera.pan(vec2(distance, 0.0));
                let rolled = camera.projection(1.0);
                assert!(rolled.map_rect().min.distance(frame.min) < 1.1, "{distance}");
                for tile in camera.map.size().positions() {
                    assert!(rolled.map_rect().expand(0.01).contains(rolled.centre(tile)));
                    assert_eq!(rolled.nearest_tile(rolled.centre(tile)), tile);
                }
            }
        }
    }

    #[test]
    fn a_flight_takes_the_short_way_over_the_seam() {
        for mut camera in Shape::ALL.map(globe) {
            camera.zoom_about(camera.canvas.center(), 4.0);
            camera.centre_on_tile(Position::new(9, 38));
            camera.fly_to(Position::new(9, 1));
            while camera.update(camera.map, camera.canvas, 0.02) {
                assert!(!(2..38).contains(&camera.middle_tile().column));
            }
            assert_eq!(camera.middle_tile(), Position::new(9, 1));
        }
    }

    #[test]
    fn any_map_is_fitted_whole_on_any_canvas() {
        for (rows, columns) in SIZES {
            for (canvas, density) in
                [(vec2(1040.0, 630.0), 1.0), (vec2(300.0, 900.0), 1.25), (vec2(700.0, 400.0), 2.0)]
            {
                let camera = camera(rows, columns, canvas);
                let projection = camera.projection(density);
                assert!(camera.canvas.contains_rect(projection.map_rect()), "{rows} x {columns}");
                assert_eq!(projection.visible(), camera.map.size().area());
                let slack = (canvas - projection.map_rect().size()).min_elem();
                assert!(slack < 2.0 * MARGIN + 2.0 || projection.tile_side() == 256.0, "{rows} x {columns}");
            }
        }
    }

    #[test]
    fn fifty_steps_of_the_wheel_drift_less_than_a_pixel() {
        let mut camera = camera(4096, 4096, vec2(1040.0, 630.0));
        let tile = Position::new(700, 3500);
        let pointer = camera.on_screen(tile);
        for factor in [[1.25; 25], [0.85; 25]].as_flattened() {
            camera.zoom_about(pointer, *factor);
            assert!(camera.projection(1.0).tile_rect(tile).center().distance(pointer) < 1.0);
        }
    }

    #[test]
    fn the_map_cannot_be_panned_out_of_sight() {
        for (rows, columns) in SIZES {
            let mut camera = camera(rows, columns, vec2(800.0, 600.0));
            camera.pan(vec2(1e7, -1e7));
            assert!(camera.projection(1.0).visible().size.cells() > 0, "{rows} x {columns}");
        }
    }

    #[test]
    fn a_flight_ends_on_its_tile() {
        let mut camera = camera(200, 400, vec2(800.0, 600.0));
        camera.fly_to(Position::new(150, 20));
        while camera.update(camera.map, camera.canvas, 0.1) {}
        assert_eq!(camera.projection(1.0).tile_at(camera.canvas.center()), Some(Position::new(150, 20)));
        assert_eq!(camera.projection(1.0).tile_side(), 40.0);
    }
}
