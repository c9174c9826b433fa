use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Abandoned, Recovery, Search};
use crate::base::Progress;
use crate::editor::{Anchor, Document, Edit, MarkerEdit, MarkerKind, Resize, Side};
use crate::grid::{Position, Size};
use crate::model::{LoadedMap, OpenMap, Origin};
use crate::platform::{Folders, map_file, saving};
use crate::world::fixtures::{CUSTOM, classic, coin, example, map, noise, tile};
use crate::world::{Map, Marker, Rules};

fn home() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::below(home.path());
    (home, folders)
}

fn unsaved(map: Map) -> OpenMap {
    OpenMap::new(LoadedMap::unsaved("Untitled", map))
}

fn store_with(folders: &Folders, map: Map) -> Recovery {
    let recovery = Recovery::start(folders);
    recovery.write_job(&unsaved(map))().unwrap();
    recovery
}

fn offers(folders: &Folders) -> Vec<Abandoned> {
    let (found, faults) = Search::new(folders).claim(folders);
    assert_eq!(faults.to_string(), "");
    found
}

fn restore(work: &Abandoned) -> Document {
    work.restoring(&Rules::built_in())(&Progress::default()).unwrap().document
}

fn slots(folders: &Folders) -> Vec<PathBuf> {
    fs::read_dir(folders.data.join("recovery")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_latest_work_comes_back_modified_with_its_origin_and_comments() {
    let ((home, folders), text) = (home(), b"1 1\r\nHills # mine\r\n");
    let recovery = store_with(&folders, example());
    let opened = map_file::open_bytes("a", text, &[classic()], &Progress::default()).unwrap();
    let origin = home.path().join("a.map4x");
    let open = OpenMap::new(LoadedMap {
        origin: Origin::File(origin.clone()),
        ..LoadedMap::new("a", opened.document)
    });
    recovery.write_job(&open)().unwrap();
    drop(recovery);

    let [work] = &offers(&folders)[..] else { panic!("expected one offer") };
    assert_eq!((work.title(), work.origin()), ("a", Some(origin.as_path())));
    let (document, mut written) = (restore(work), Vec::new());
    document.draft().write(&mut written, &Progress::default()).unwrap();
    assert_eq!((written.as_slice(), document.is_modified()), (text.as_slice(), true));
}

#[test]
fn work_comes_back_under_its_own_rules_even_if_they_are_gone() {
    let odd_name = CUSTOM.replace("\"Tundra\"", r#""\"Tundr\u{e1}\" \\ '""#);
    let maps = [noise(&Arc::new(odd_name.parse().unwrap()), Size::new(4, 4), 1), map(&coin(), 1, &["hills"])];
    for map in maps {
        let (_home, folders) = home();
        drop(store_with(&folders, map.clone()));
        let work = offers(&folders).remove(0);
        assert_eq!(restore(&work).map(), &map);
        assert_eq!(work.restoring(&[])(&Progress::default()).unwrap().document.map(), &map);
    }
}

#[test]
fn two_running_copies_never_take_each_others_work() {
    let (_home, folders) = home();
    let (mut first, second) = (store_with(&folders, example()), store_with(&folders, example()));
    assert!(offers(&folders).is_empty());
    first.discard_job()();
    drop(second);
    let offered = offers(&folders);
    assert_eq!((offered.len(), offers(&folders).len()), (1, 0));
}

#[test]
fn adopted_work_survives_a_second_crash_until_it_is_discarded() {
    let (_home, folders) = home();
    drop(store_with(&folders, example()));
    Recovery::start(&folders).adopt(offers(&folders).remove(0));
    offers(&folders).remove(0).discard();
    assert!(slots(&folders).is_empty());
}

#[test]
fn a_late_write_does_not_bring_back_discarded_work() {
    let (_home, folders) = home();
    let mut recovery = store_with(&folders, example());
    let late = recovery.write_job(&unsaved(example()));
    recovery.discard_job()();
    late().unwrap();
    assert!(slots(&folders).is_empty());
}

#[test]
fn damaged_work_is_reported_and_kept() {
    let (_home, folders) = home();
    drop(store_with(&folders, example()));
    let slot = slots(&folders).remove(0);
    fs::write(slot.join("first.map4x"), "3 4\nhills\n").unwrap();
    let refusal = offers(&folders)[0].restoring(&[])(&Progress::default()).err().unwrap();
    assert!(refusal.to_string().contains("first.map4x:1:1: too few tiles"), "{refusal}");

    fs::write(slot.join("note.ron"), "(version: 1, con").unwrap();
    let (found, faults) = Search::new(&folders).claim(&folders);
    assert!(found.is_empty() && faults.to_string().contains("note.ron: this file is damaged"), "{faults}");
    assert!(slot.join("note.ron").exists() && slot.join("first.map4x").exists());
}

#[cfg(unix)]
#[test]
fn a_name_that_is_no_unicode_is_remembered_here_and_in_the_settings() {
    use std::os::unix::ffi::OsStrExt as _;

    use crate::model::Settings;
    use crate::platform::Store;

    let ((_home, folders), path) = (home(), Path::new(std::ffi::OsStr::from_bytes(b"/maps/caf\xe9.map4x")));
    let mut open = unsaved(example());
    open.origin = Origin::File(path.to_owned());
    Recovery::start(&folders).write_job(&open)().unwrap();
    assert_eq!(offers(&folders)[0].origin(), Some(path));

    let store = Store::new(&folders, "settings.ron");
    store.save(&Settings::default().with(|settings| settings.remember(path))).unwrap();
    assert_eq!(store.load().unwrap().unwrap().recent, [path]);
}

fn written(document: &Document) -> String {
    let mut bytes = Vec::new();
    document.draft().write(&mut bytes, &Progress::default()).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn large_work_is_packed_and_saves_as_it_would_have() {
    let ((_home, folders), progress) = (home(), Progress::default());
    let opened = map_file::open_bytes("a", b"1 2\r\nHills # mine\r\ndesert\r\n", &[classic()], &progress);
    let mut open = OpenMap::new(LoadedMap::new("a", opened.unwrap().document));
    let anchor = Anchor { rows: Side::Middle, columns: Side::End };
    let resize = Resize::new(Size::new(256, 512), anchor, tile(&classic(), "mountain luxury")).unwrap();
    let start = MarkerEdit::Add(MarkerKind::Start, Marker::new(Position::new(3, 4), "North"));
    let recovery = Recovery::start(&folders);
    for edit in [Edit::Resize(resize), Edit::Marker(start)] {
        open.change(|document| document.apply(&edit));
        recovery.write_job(&open)().unwrap();
    }
    drop(recovery);
    let slot = slots(&folders).remove(0);
    assert_eq!(names(&slot), ["first-source.map4x", "lock", "note.ron", "second.tiles.gz"]);
    let restored = restore(&offers(&folders)[0]);
    assert!(restored.is_modified() && written(&restored) == written(open.document()));

    let mut tiles = fs::read(slot.join("second.tiles.gz")).unwrap();
    let checksum = tiles.len() - 8;
    tiles[checksum] ^= 1;
    fs::write(slot.join("second.tiles.gz"), tiles).unwrap();
    let refusal = offers(&folders)[0].restoring(&[])(&progress).err().unwrap();
    assert!(refusal.to_string().contains("second.tiles.gz: is damaged"), "{refusal}");
}

#[test]
fn what_a_kill_cut_short_is_swept_at_the_next_start() {
    let (_home, folders) = home();
    drop(store_with(&folders, example()));
    let slot = slots(&folders).remove(0);
    let [unfinished, rescuable] = ["work-unfinished", "work-rescuable"].map(|name| slot.with_file_name(name));
    for path in [slot.join(".map4x-abc123"), unfinished.join(".map4x-abc123"), rescuable.join("first.map4x")]
    {
        saving::write_with_folders(&path, b"half").unwrap();
        fs::write(path.with_file_name("lock"), "").unwrap();
    }
    assert_eq!(offers(&folders).len(), 1);
    assert_eq!(names(&slot), ["first.map4x", "lock", "note.ron"]);
    assert!(!unfinished.exists() && rescuable.join("first.map4x").exists());
}

fn restore_fixture(name: &str) -> Document {
    let (_home, folders) = home();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    for name in names(&fixture) {
        let copy = folders.data.join("recovery/work").join(&name);
        saving::write_with_folders(&copy, &fs::read(fixture.join(name)).unwrap()).unwrap();
    }
    restore(&offers(&folders)[0])
}

#[test]
fn work_kept_by_version_1_opens() {
    let document = restore_fixture("recovery-1");
    assert_eq!((document.map().size(), document.map().rules().name()), (Size::new(1, 2), "tale"));
}

#[test]
fn work_kept_by_version_2_opens() {
    for (fixture, grid) in [("recovery-2", "square"), ("recovery-2-grid", "hex-rows")] {
        let document = restore_fixture(fixture);
        let (text, markers) = (written(&document), document.map().markers());
        assert!(text.starts_with("1 2\n") && text.ends_with("meadow crystal\nLake # deep\n"), "{text}");
        assert_eq!(markers.starts, [Marker::new(Position::new(0, 0), "North")]);
        assert_eq!(markers.tiling.shape.word(), grid);
    }
}
