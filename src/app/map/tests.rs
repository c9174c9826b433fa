//! Edits, jobs, cancels and saves in any order. Each kind of work ends only when a step lets it.

use std::path::PathBuf;
use std::time::Duration;

use super::{MapContext, MapTasks};
use crate::base::{Chance, Config, Progress, Workers};
use crate::editor::{Edit, MarkerEdit, MarkerKind, Paint};
use crate::grid::{Position, Size, Transform};
use crate::model::editing::{EditCommand, EditTask, ToolCommand};
use crate::model::{Command, FileCommand, NoticeCommand, OpenMap, RuleSets};
use crate::platform::recovery::Search;
use crate::platform::{Dialogs, Folders, Platform, Watcher, map_file};
use crate::world::fixtures::{classic, shipped, tile};
use crate::world::{Code, CodeTable, Fate, Map, Marker, RuleBook};

struct Session {
    open: OpenMap,
    tasks: MapTasks,
    rule_sets: RuleSets,
    platform: Platform,
    path: PathBuf,
    status: String,
    chance: Chance,
}

impl Session {
    fn new(home: &std::path::Path, seed: u64) -> Self {
        let (path, mut text) = (home.join("a.map4x"), Vec::new());
        let meadow = Map::filled(classic(), Size::new(12, 14), tile(&classic(), "grassland"));
        crate::format::map4x::write_map(&meadow, &mut text).unwrap();
        std::fs::write(&path, text).unwrap();
        let platform = Platform {
            folders: Folders::below(home),
            workers: Workers::inline(|| ()),
            watcher: Watcher::default(),
            dialogs: Dialogs::default(),
        };
        let mut open = OpenMap::new(map_file::load(&path, &shipped(), &Progress::default()).unwrap());
        open.toolbox.is_on = true;
        let (tasks, rule_sets) =
            (MapTasks::new(&platform), RuleSets::new(RuleBook::load(&Config::default()).0));
        Self { open, tasks, rule_sets, platform, path, status: String::new(), chance: Chance::new(seed) }
    }

    fn with(&mut self, act: impl FnOnce(&mut MapTasks, &mut MapContext<'_>)) {
        let Self { open, rule_sets, platform, .. } = self;
        let mut cx = MapContext { open, rule_sets, platform, commands: Vec::new() };
        act(&mut self.tasks, &mut cx);
        cx.commands.into_iter().for_each(|command| self.send(command));
    }

    fn send(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Map(_, command) => self.with(|tasks, cx| tasks.handle(command, cx)),
            Command::Notice(NoticeCommand::Say(status)) => self.status = status,
            _ => {}
        }
    }

    fn any_position(&mut self) -> Position {
        self.open.map().size().position(self.chance.below(self.open.map().size().cells()))
    }

    /// Sends an edit, which must be seen at once, or else be refused in words and change nothing.
    fn edit(&mut self, command: impl Into<Command>, is_seen: impl Fn(&Map) -> bool) {
        let (before, is_busy) = (self.open.map().clone(), self.tasks.editing.is_busy());
        self.status.clear();
        self.send(command);
        if is_busy {
            assert!(self.status.contains("was not done") && self.open.map() == &before);
        } else {
            assert!(is_seen(self.open.map()));
        }
    }

    fn paint(&mut self) {
        let (rules, position) = (self.open.map().rules().clone(), self.any_position());
        let terrain = *self.chance.pick(&Vec::from_iter(rules.terrain_ids())).unwrap();
        self.send(ToolCommand::Choose(Paint::Terrain(terrain)));
        let code = rules.terrain(terrain).code();
        self.edit(ToolCommand::Tap(position), |map| map.rules().terrain_of(map[position]).code() == code);
    }

    fn label(&mut self) {
        let mut labels = self.open.map().markers().labels.clone();
        let label = Marker::new(self.any_position(), &self.chance.bits().to_string());
        labels.push(label.clone());
        let edit = Edit::Marker(MarkerEdit::Add(MarkerKind::Label, label));
        self.edit(EditCommand::Apply(edit), |map| map.markers().labels == labels);
    }

    /// Starts a turn or a move to other rules on a worker, as on a large map.
    fn start_slow_edit(&mut self) {
        let rules = self.chance.pick(&shipped()[..3]).unwrap().clone();
        let mut table = CodeTable::new(self.open.map(), &rules);
        for row in table.rows.iter_mut().filter(|row| row.fate == Fate::Undecided) {
            row.fate = match row.old {
                Code::Terrain(_) => Fate::Becomes(row.old.all_like(&rules)[0]),
                Code::Resource(_) => Fate::LeftOut,
            };
        }
        let turn = EditTask::Make(Edit::Transform(Transform::Clockwise));
        let task = if self.chance.happens(0.5) { turn } else { EditTask::MoveRules(table) };
        if !self.tasks.editing.is_busy() {
            self.with(|tasks, cx| tasks.editing.start(task, cx));
        }
    }

    /// Lets a balancing end, and says whether it placed starts. It never costs a label or a terrain.
    fn end_balancing(&mut self) -> bool {
        let before = self.open.map().clone();
        self.with(|tasks, cx| tasks.update_balancing(false, cx));
        let after = self.open.map();
        assert_eq!(after.markers().labels, before.markers().labels);
        assert!(before.tiles().all(|(at, tile)| tile.terrain() == after[at].terrain()));
        after.markers().starts != before.markers().starts
    }

    #[track_caller]
    fn assert_holds_what_is_seen(&self, stored: &Map) {
        let words =
            |map: &Map| Vec::from_iter(map.tiles().map(|(at, tile)| (at, map.rules().describe(tile))));
        let seen = self.open.map();
        assert_eq!(words(stored), words(seen));
        assert_eq!(stored.markers().starts, seen.markers().starts);
        assert_eq!(stored.markers().labels, seen.markers().labels);
    }

    fn save(&mut self) {
        self.send(FileCommand::Save(None));
        let saved = map_file::read(&self.path, &shipped(), &Progress::default()).unwrap();
        self.assert_holds_what_is_seen(&saved.into_map());
        self.with(|tasks, cx| tasks.file.update(cx));
        assert!(!self.open.document().is_modified());
    }

    /// Lets the crash copy catch up, kills the program, and looks at what the next start finds.
    fn crash(mut self) {
        self.with(|tasks, cx| _ = tasks.crash_copy.update(Duration::ZERO, false, cx));
        self.tasks = MapTasks::new(&self.platform);
        match Search::new(&self.platform.folders).claim(&self.platform.folders).0.pop() {
            Some(work) => {
                let restored = work.restoring(&shipped())(&Progress::default()).unwrap();
                self.assert_holds_what_is_seen(restored.document.map());
            }
            None => assert!(!self.open.document().is_modified()),
        }
    }
}

#[test]
fn what_the_user_has_seen_is_never_lost() {
    let mut merged = 0;
    for seed in 0..12 {
        let home = tempfile::tempdir().unwrap();
        let mut session = Session::new(home.path(), seed);
        for _ in 0..50 {
            match session.chance.below(20) {
                0..3 => session.paint(),
                3..6 => session.label(),
                6 => session.send(EditCommand::Undo),
                7 => session.send(EditCommand::Redo),
                8 | 9 => session.start_slow_edit(),
                10..13 => session.with(|tasks, cx| tasks.editing.update(cx)),
                13 => {
                    let OpenMap { starts, .. } = &session.open;
                    let balancing =
                        starts.balancing(session.open.map(), false, &crate::fairness::tests::quick_config(1));
                    session.send(EditCommand::Balance(balancing));
                }
                14..17 => merged += usize::from(session.end_balancing()),
                17 => session.tasks.changes().for_each(|job| job.progress.cancel()),
                _ => session.save(),
            }
            while session.open.notices.prompt().is_some() {
                session.open.notices.answer(0);
            }
            let map = session.open.map();
            assert!(map.tiles().all(|(_, tile)| tile.terrain().index() < map.rules().terrains().len()));
            let mut markers = map.markers().starts.iter().chain(&map.markers().labels);
            assert!(markers.all(|marker| map.tile(marker.position).is_some()));
        }
        session.crash();
    }
    assert!(merged > 0, "no balancing was ever merged");
}
