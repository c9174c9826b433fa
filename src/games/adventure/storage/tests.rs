use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::fixtures::{HALL, config};
use crate::games::adventure::rules::{Cue, Game, Part, Source};
use crate::games::adventure::voice::Voice;
use crate::grid::Position;
use crate::platform::Folders;
use crate::platform::adventure_folder::export;
use crate::platform::saving::{Existing, write_with_folders};
use crate::world::Site;
use crate::world::fixtures::example;

fn library_with(files: &[(&str, &str)]) -> (TempDir, AdventureLibrary) {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write_with_folders(&home.path().join(name), text.as_bytes()).unwrap();
    }
    let library = AdventureLibrary::new(&Folders::below(home.path()));
    (home, library)
}

fn open(library: &AdventureLibrary, name: &str) -> Result<Opened, String> {
    library
        .find(Path::new(name))
        .and_then(|source| library.open(source, &config()))
        .map_err(|report| report.to_string())
}

fn start(library: &AdventureLibrary, opened: Opened) -> Play {
    Play::start(library, &config(), opened, 1).0
}

/// What the last of `lines`, which commas separate, is answered with.
fn types(play: &mut Play, lines: &str) -> String {
    let mut voice = Voice::new(false, || ());
    let replies = lines.split(", ").map(|line| play.obey(play.game.interpret(line).unwrap(), &mut voice));
    match replies.collect::<Vec<_>>().pop().unwrap() {
        Ok(reply) => reply.into_iter().map(|paragraph| paragraph.text).collect::<Vec<_>>().join("\n"),
        Err(report) => report.to_string(),
    }
}

#[test]
fn the_bundled_game_is_faultless_and_wholly_recorded() {
    let Opened { script, setup, recordings, .. } = open(&library_with(&[]).1, "smallgame").unwrap();
    assert_eq!(setup.review(&script).to_string(), "");
    for room in script.text(Part::Rooms).split("\n\n") {
        let lines: Vec<&str> = room.lines().collect();
        let cues = [Cue::Introduction, Cue::Long(lines[1].into()), Cue::Short(lines[1].into())];
        assert!(lines[2] == "-----" || cues.iter().all(|cue| recordings.of(cue).len() == 1), "{}", lines[1]);
    }
}

#[test]
fn the_users_own_games_join_and_replace_the_bundled() {
    let own = ["config/adventures/SmallGame/rooms.txt", "config/adventures/Mine/MineRooms.txt"];
    let (_home, library) =
        library_with(&[(own[0], HALL), (own[1], HALL), ("config/adventures/Junk/a.txt", "")]);
    assert_eq!(
        Vec::from_iter(library.entries().0.into_iter().map(|entry| entry.title)),
        ["Mine", "SmallGame"]
    );
    assert_eq!(open(&library, "SmallGame").unwrap().script.text(Part::Rooms), HALL);
    assert_eq!(library.find_typed(" 'config/adventures/Mine' "), Ok(Source::Named("Mine".into())));
    assert!(open(&library, "Mien").unwrap_err().contains("did you mean \"Mine\""));
}

#[test]
fn files_are_found_under_a_games_name_in_any_case() {
    let (_home, library) = library_with(&[
        ("two/AlphaRooms.txt", HALL),
        ("two/alphaOBJECTS.TXT", "KEY\na key\n1"),
        ("two/BetaRooms.txt", HALL),
        ("mill/MillRooms.txt", HALL),
        ("mill/MillItems.txt", "KEY"),
        ("two/._BetaRooms.txt", "\0"),
        ("two/Sounds/hall-long.wav", ""),
        ("none/notes.txt", ""),
    ]);
    assert!(open(&library, "two").unwrap_err().contains("several adventures, \"Alpha\" and \"Beta\";"));
    let alpha = open(&library, "two/AlphaRooms.txt").unwrap();
    assert_eq!(alpha.setup.summary(alpha.setup.warnings()), "Alpha: 1 room, 1 object, 0 warnings");
    assert_eq!(alpha.recordings.of(&Cue::Long("Hall".into())).len(), 1);
    assert_eq!(open(&library, "two/BetaRooms.txt").unwrap().script.text(Part::Objects), "");
    assert!(open(&library, "mill").unwrap_err().contains("MillItems.txt:1: the object \"KEY\""));
    assert!(open(&library, "none").unwrap_err().contains("expected a folder with a rooms.txt"));
}

#[test]
fn namesakes_keep_their_own_saves_and_are_listed() {
    let (_home, library) = library_with(&[("a/SmallGame/rooms.txt", HALL)]);
    for name in ["SmallGame", "a/SmallGame", "a/SmallGame/rooms.txt"] {
        let Opened { setup, source, .. } = open(&library, name).unwrap();
        library.save_of(&source).keep(&Game::start(setup, 1).0.save(source.clone()).unwrap()).unwrap();
    }
    let places: Vec<_> = library.entries().0.into_iter().map(|entry| entry.saved_at.unwrap()).collect();
    assert_eq!(places, ["Quay", "Hall"]);
}

#[test]
fn a_save_of_the_first_version_resumes() {
    let fixture = include_str!("../../../../tests/fixtures/adventure-save-v1.ron");
    let (_home, library) = library_with(&[("data/saves/adventure/smallgame-6893a278.ron", fixture)]);
    let mut play = start(&library, open(&library, "SmallGame").unwrap());
    assert!(types(&mut play, "restore, inventory").contains("(BUN)"));
    assert!(types(&mut play, "map").contains("Market: south to Quay, west to Bakery."), "it gets a map too");
    assert_eq!(types(&mut play, "east"), "You are here: Market.");
}

#[test]
fn a_game_on_a_map_from_the_first_release_resumes_at_its_place() {
    let fixture = include_str!("../../../../tests/fixtures/adventure-land-save-v1.ron");
    let (_home, library) =
        library_with(&[("data/saves/adventure/thelandatrow1column1-ada10595.ron", fixture)]);
    let land = Opened::at_site(&Site::new(&example(), Position::new(0, 0), None), &config()).unwrap();
    let mut play = start(&library, land);
    assert!(types(&mut play, "restore").starts_with("Your saved game is resumed."));
    assert!(types(&mut play, "help").contains("to the beacon tower") && play.game.carried().count() == 1);
}

#[test]
fn an_autosave_of_the_first_version_is_taken_up() {
    let fixture = include_str!("../../../../tests/fixtures/adventure-autosave-v1.ron");
    let (_home, library) = library_with(&[("data/saves/adventure-auto/smallgame-6893a278.ron", fixture)]);
    assert_eq!(library.entries().0[0].details(), "left at Bakery");
    let mut play = start(&library, open(&library, "SmallGame").unwrap());
    assert!(types(&mut play, "continue, map").contains("Market: north turned you back"));
}

#[test]
fn undo_takes_back_moves_deaths_and_restarts_but_not_looks() {
    let (_home, library) = library_with(&[]);
    let mut play = start(&library, open(&library, "SmallGame").unwrap());
    let first = play.game.clone();
    assert!(types(&mut play, "w, take shell, look, north, w").contains("UNDO takes back the last move"));
    assert!(types(&mut play, "undo, restart, undo, i").contains("SHELL"));
    assert_eq!(types(&mut play, "undo, undo, undo"), "There is nothing to undo.");
    assert_eq!(play.game, first);
}

#[test]
fn no_copy_silently_replaces_the_game_of_another() {
    let (_home, library) = library_with(&[]);
    let [mut idle, mut busy] = [(); 2].map(|()| start(&library, open(&library, "SmallGame").unwrap()));
    let stored = || library.entries().0[0].details();
    types(&mut busy, "n, save, w");
    assert!(types(&mut idle, "e").contains("Another copy of map4x has been playing"));
    assert!(idle.parting_warning().is_some() && busy.parting_warning().is_none());
    assert!(types(&mut idle, "save").starts_with("Not saved: another copy"));
    assert_eq!(stored(), "left at Bakery, saved at Market");
    types(&mut idle, "save, continue, e");
    assert_eq!(stored(), "left at Market, saved at Boathouse");
}

#[test]
fn exported_land_reads_back_the_same_and_replaces_nothing_unasked() {
    let (home, library) = library_with(&[("taken/help.txt", "mine")]);
    let land = Opened::at_site(&Site::new(&example(), Position::new(1, 1), None), &config()).unwrap();
    export(&land.script, &home.path().join("land"), Existing::Refuse).unwrap();
    let read = open(&library, "land").unwrap().script;
    assert_eq!(Part::ALL.map(|part| read.text(part)), Part::ALL.map(|part| land.script.text(part)));
    assert!(export(&land.script, &home.path().join("taken"), Existing::Refuse).is_err());
    assert_eq!(home.path().join("taken").read_dir().unwrap().count(), 1);
}
