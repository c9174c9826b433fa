//! Our share of a frame, the interface and its tessellation, while the map is panned, zoomed and painted.

use std::error::Error;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

use super::Outcome;
use super::shipped;
use crate::app::{App, Start};
use crate::base::{Config, Progress};
use crate::editor::Document;
use crate::generator::{self, Recipe};
use crate::grid::{Shape, Size, Tiling, Wrap};
use crate::model::{Command, LoadedMap};
use crate::platform::{Folders, Platform};
use crate::world::Map;

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0));
const MIDDLE: Pos2 = pos2(1000.0, 540.0);
const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: usize = 120;

/// Pixels a tile, with the dearest cases: where terrains begin to blend, pictures to show, and numbers.
const ZOOMS: [f32; 4] = [4.1, 14.5, 26.5, 64.0];

/// L turns to the first lens, and Shift+L to the last.
const LENSES: [(&str, Option<Modifiers>); 3] =
    [("no lens", None), ("wealth", Some(Modifiers::NONE)), ("site score", Some(Modifiers::SHIFT))];

pub fn run() -> Outcome {
    println!("{:<68}{:>12}{:>12}", "", "median", "95th");
    for size in [Size::new(200, 400), Size::new(4096, 4096)] {
        let map = generator::generate(
            &Recipe::new(size, 1),
            &shipped("classic"),
            &Config::default(),
            &Progress::default(),
        )?;
        for (lens, modifiers) in LENSES {
            time_gestures(&format!("frame, {size}, {lens}"), || Window::showing(&map, modifiers))?;
        }
        let globe = map.with_tiling(Tiling::new(Shape::HexColumns, Wrap { x: true, y: false }));
        for (lens, modifiers) in &LENSES[..2] {
            time_gestures(&format!("frame, {size} hexagons, {lens}"), || {
                Window::showing(&globe, *modifiers)
            })?;
        }
    }
    Ok(())
}

fn time_gestures(case: &str, open: impl Fn() -> Result<Window, Box<dyn Error>>) -> Outcome {
    for zoom in [None].into_iter().chain(ZOOMS.map(Some)) {
        let at = zoom.map_or_else(|| "fitted".to_owned(), |zoom| format!("{zoom} pixels a tile"));
        let mut window = open()?;
        window.zoom_to(zoom);
        print_row(&format!("{case}, {at}: panning"), window.drag());
        window.frame(vec![key(Modifiers::COMMAND, Key::E)]);
        print_row(&format!("{case}, {at}: painting"), window.drag());
    }
    print_row(&format!("{case}: zooming from fitted to 128 and back"), open()?.sweep_zoom());
    Ok(())
}

/// Prints the median and the 95th percentile of `times`.
fn print_row(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let milliseconds = |percentile: usize| times[times.len() * percentile / 100].as_secs_f64() * 1000.0;
    println!("{name:<68}{:>9.3} ms{:>9.3} ms", milliseconds(50), milliseconds(95));
}

/// The real app with its workers, at 60 frames a second, and without a screen.
struct Window {
    app: App,
    ctx: Context,
    _home: tempfile::TempDir,
}

impl Window {
    fn showing(map: &Map, lens_modifiers: Option<Modifiers>) -> Result<Self, Box<dyn Error>> {
        let home = tempfile::tempdir()?;
        let mut app = App::new(Platform::new(Folders::below(home.path()), || ()), Start::default())?;
        app.handle(Command::show(LoadedMap::new("benchmark", Document::new(map.clone(), None))));
        let mut window = Self { app, ctx: Context::default(), _home: home };
        window.frame(Vec::new());
        window.frame(Vec::from_iter(lens_modifiers.map(|modifiers| key(modifiers, Key::L))));
        window.frame(vec![Event::PointerMoved(MIDDLE)]);
        window.rest();
        let heat = window.app.model().open().and_then(|open| open.analysis.overlay().heat);
        if heat.is_some() != lens_modifiers.is_some() {
            return Err("the lens did not come on".into());
        }
        Ok(window)
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let start = Instant::now();
        let input = RawInput { screen_rect: Some(SCREEN), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update(ui.ctx());
            self.app.show(ui);
        });
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let taken = start.elapsed();
        output.textures_delta.clear();
        std::thread::sleep(FRAME.saturating_sub(taken));
        taken
    }

    fn rest(&mut self) {
        while self.app.model().open().is_some_and(|open| open.analysis.answers.pending) {
            self.frame(Vec::new());
        }
        for _ in 0..30 {
            self.frame(Vec::new());
        }
    }

    fn zoom_to(&mut self, zoom: Option<f32>) {
        if let Some(zoom) = zoom {
            self.frame(vec![Event::Zoom(zoom / self.app.tile_side())]);
            self.rest();
        }
    }

    /// Drags round a wide circle with the primary button.
    fn drag(&mut self) -> Vec<Duration> {
        let point = |step: usize| {
            let angle = step as f32 / FRAMES as f32 * std::f32::consts::TAU;
            MIDDLE + vec2(angle.cos(), angle.sin()) * 300.0
        };
        let button = |pressed| Event::PointerButton {
            pos: point(0),
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(point(0))]);
        self.frame(vec![button(true)]);
        let times = (1..=FRAMES).map(|step| self.frame(vec![Event::PointerMoved(point(step))])).collect();
        self.frame(vec![button(false)]);
        times
    }

    fn sweep_zoom(&mut self) -> Vec<Duration> {
        let step = (128.0 / self.app.tile_side()).powf(1.0 / FRAMES as f32);
        [step, 1.0 / step]
            .iter()
            .flat_map(|&step| [step; FRAMES])
            .map(|step| self.frame(vec![Event::Zoom(step)]))
            .collect()
    }
}

fn key(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}
