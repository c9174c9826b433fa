use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Role, TexturesDelta, vec2,
};
use egui_kittest::kittest::Queryable as _;
use egui_kittest::{Harness, TestRenderer};
use tempfile::TempDir;

use crate::app::{App, Start};
use crate::art::{Art, Cutout, Overlay, Picture, Renderer};
use crate::base::Workers;
use crate::format::map4x;
use crate::games::{Game, GameKind};
use crate::grid::Position;
use crate::model::game::{GameCommand, Launch};
use crate::model::{Command, Model};
use crate::platform::{Dialogs, Folders, Platform, Watcher, saving};
use crate::world::Map;

/// Drops the textures, which the harness would otherwise hoard.
struct NoScreen;

impl TestRenderer for NoScreen {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        delta.clear();
    }
}

/// Stands in for the painter, which is slow unoptimised, as nobody looks.
fn paint_a_corner(
    renderer: &mut Renderer,
    art: &Art,
    map: &Map,
    overlay: &Overlay,
    whole: Cutout,
) -> Picture {
    let corner = Cutout { scale: whole.scale.min(3.0), left: 0, top: 0, width: 8, height: 8 };
    let mut picture = Picture::clear(whole.width, whole.height);
    picture.lay(&renderer.paint(art, map, overlay, corner), 0, 0);
    picture
}

/// The app in a scratch home, with a user's hands. Work is done at once, and there are no system dialogs.
pub struct Driver {
    harness: Harness<'static, App>,
    home: Rc<TempDir>,
}

impl Driver {
    /// The app as a new user starts it.
    pub fn new() -> Self {
        Self::in_home(Rc::new(TempDir::new().unwrap()))
    }

    /// Has the judge of fairness play a few short games, as a build for tests is slow.
    pub fn judge_quickly(&mut self) {
        self.write("config/fairness.ron", crate::fairness::tests::FEW_GAMES);
        self.write("config/empire.ron", "(turns: 12)");
    }

    /// The app with `map` open from the file `map.map4x`.
    pub fn with_map(map: &Map) -> Self {
        let mut text = Vec::new();
        map4x::write_map(map, &mut text).unwrap();
        let mut driver = Self::new();
        let path = driver.path("rules.ron");
        driver.harness.state_mut().model.rule_sets.load(path, Arc::clone(map.rules()));
        driver.harness.state_mut().model.rule_sets.chosen = Some(map.rules().name().to_owned());
        driver.open("map.map4x", text);
        driver
    }

    /// Kills the app, and starts it again in the same home.
    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::in_home(self.home)
    }

    /// A second copy of the app in the same home.
    pub fn sibling(&self) -> Self {
        Self::in_home(Rc::clone(&self.home))
    }

    fn in_home(home: Rc<TempDir>) -> Self {
        let context = Arc::new(OnceLock::<Context>::new());
        let to_wake = Arc::clone(&context);
        let workers = Workers::inline(move || to_wake.get().into_iter().for_each(Context::request_repaint));
        let platform = Platform {
            folders: Folders::below(home.path()),
            workers,
            watcher: Watcher::default(),
            dialogs: Dialogs::default(),
        };
        let harness = Harness::builder()
            .with_size(vec2(1280.0, 720.0))
            .with_max_steps(40)
            .renderer(NoScreen)
            .build_eframe(|creation| {
                context.get_or_init(|| creation.egui_ctx.clone());
                let mut app = App::new(platform, Start::default()).unwrap();
                app.view.sprites.paint = paint_a_corner;
                app
            });
        let mut driver = Self { harness, home };
        driver.settle();
        driver
    }

    /// Runs frames until the window is idle, or for a while if it animates.
    pub fn settle(&mut self) {
        self.harness.run_ok();
    }

    /// Lets minutes pass without a frame, as in a minimised window.
    pub fn stay_hidden(&mut self) {
        let (ctx, app) = (self.harness.ctx.clone(), self.harness.state_mut());
        for seconds in [1000.0, 1100.0] {
            let mut input = RawInput { time: Some(seconds), ..RawInput::default() };
            eframe::App::raw_input_hook(app, &ctx, &mut input);
            drop(ctx.run_logic(&input, |ctx| app.update(ctx)));
        }
    }

    pub fn model(&self) -> &Model {
        self.harness.state().model()
    }

    pub fn map(&self) -> &Map {
        self.model().map().unwrap()
    }

    pub fn first_terrain(&self) -> &str {
        self.map().rules().terrain_of(self.map().row(0)[0]).code()
    }

    pub fn has_edits(&self) -> bool {
        self.model().open().unwrap().document().is_modified()
    }

    pub fn game(&self) -> Option<&Game> {
        self.harness.state().game.as_ref()
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.harness.state_mut().game.as_mut()
    }

    pub fn start_game(&mut self, kind: GameKind, launch: Launch) {
        self.send(GameCommand::Start(kind as usize, Box::new(launch)));
    }

    pub fn has_no_banner(&self) -> bool {
        self.model().banners().next().is_none()
    }

    /// The titles of the open maps, with a `>` before the one in front.
    pub fn tabs(&self) -> String {
        let front = self.model().open().map(|open| open.id);
        let tabs = self.model().tabs.all().iter();
        let titles = tabs
            .map(|open| format!("{}{}", if Some(open.id) == front { ">" } else { "" }, open.origin.title()));
        Vec::from_iter(titles).join(" ")
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.harness.state_mut().handle(command);
        self.settle();
    }

    /// A path in the scratch home, which is also the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Writes a file as another program would, and tells the app as its watcher would.
    pub fn write(&mut self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        saving::write_with_folders(&path, content.as_ref()).unwrap();
        self.harness.state_mut().files_changed(&path.ancestors().map(Path::to_owned).collect());
        self.settle();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a file and opens it.
    pub fn open(&mut self, name: &str, content: impl AsRef<[u8]>) {
        self.write(name, content);
        self.send(Command::open(self.path(name)));
    }

    /// Clicks what has exactly this label. Of several, it takes the last, which is in front.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).next_back().unwrap().click();
        self.settle();
    }

    /// Clicks `entry` in the menu `title`.
    #[track_caller]
    pub fn menu(&mut self, title: &str, entry: &str) {
        self.harness.get_all_by_role_and_label(Role::Button, title).next().unwrap().click();
        self.settle();
        self.click(entry);
    }

    /// Replaces the text in the box labelled `label`.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        self.replace_text(Role::TextInput, label, text.to_owned());
    }

    /// Types `number` into the box labelled `label`.
    #[track_caller]
    pub fn set_number(&mut self, label: &str, number: impl ToString) {
        self.replace_text(Role::SpinButton, label, number.to_string());
    }

    #[track_caller]
    fn replace_text(&mut self, role: Role, label: &str, text: String) {
        self.harness.get_by_role_and_label(role, label).focus();
        self.settle();
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text));
        self.settle();
    }

    /// Answers the in-app file browser.
    #[track_caller]
    pub fn browse_to(&mut self, name: &str) {
        self.type_into("Name or path", &self.path(name).to_string_lossy());
        self.press(Modifiers::NONE, Key::Enter);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Whether some label holds `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// The middle of a tile on the screen, by row and column from 0.
    pub fn tile(&self, row: usize, column: usize) -> Pos2 {
        self.harness
            .state()
            .view
            .state
            .map
            .canvas
            .camera
            .projection(1.0)
            .tile_rect(Position::new(row, column))
            .center()
    }

    pub fn click_at(&mut self, point: Pos2, button: PointerButton) {
        self.drag(&[point], button);
    }

    /// Presses at the first of `points`, moves through the others, and lets go.
    pub fn drag(&mut self, points: &[Pos2], button: PointerButton) {
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.harness.hover_at(points[0]);
        self.harness.event(event(points[0], true));
        points[1..].iter().for_each(|&point| self.harness.hover_at(point));
        self.harness.event(event(points[points.len() - 1], false));
        self.settle();
    }
}

impl Deref for Driver {
    type Target = Harness<'static, App>;

    fn deref(&self) -> &Self::Target {
        &self.harness
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.harness
    }
}
