use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::games::Site;
use crate::games::adventure::rules::fixtures::{HALL, Player, config};
use crate::games::adventure::rules::{Cue, Game, Part, Source};
use crate::grid::Position;
use crate::platform::Folders;
use crate::platform::saving::{Existing, write_with_folders};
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
        ("two/._BetaRooms.txt", "\0"),
        ("two/Sounds/hall-long.wav", ""),
        ("none/notes.txt", ""),
    ]);
    assert!(open(&library, "two").unwrap_err().contains("several adventures, \"Alpha\" and \"Beta\";"));
    let alpha = open(&library, "two/AlphaRooms.txt").unwrap();
    assert_eq!(alpha.setup.summary(alpha.setup.warnings()), "Alpha: 1 room, 1 object, 0 warnings");
    assert_eq!(alpha.recordings.of(&Cue::Long("Hall".into())).len(), 1);
    assert_eq!(open(&library, "two/BetaRooms.txt").unwrap().script.text(Part::Objects), "");
    assert!(open(&library, "none").unwrap_err().contains("expected a folder with a rooms.txt"));
}

#[test]
fn namesakes_keep_their_own_saves_and_are_listed() {
    let (_home, library) = library_with(&[("a/SmallGame/rooms.txt", HALL)]);
    for name in ["SmallGame", "a/SmallGame", "a/SmallGame/rooms.txt"] {
        let Opened { setup, source, .. } = open(&library, name).unwrap();
        library.save_of(&source).save(&Game::start(setup, 1).0).unwrap();
    }
    let places: Vec<_> = library.entries().0.into_iter().map(|entry| entry.saved_at.unwrap()).collect();
    assert_eq!(places, ["Quay", "Hall"]);
}

#[test]
fn a_save_of_the_first_version_resumes() {
    let fixture = include_str!("../../../../tests/fixtures/adventure-save-v1.ron");
    let (_home, library) = library_with(&[("data/saves/adventure/smallgame-6893a278.ron", fixture)]);
    let Opened { setup, source, .. } = open(&library, "SmallGame").unwrap();
    let mut player = Player { game: Game::start(setup, 1).0 };
    library.save_of(&source).restore(&mut player.game).unwrap();
    assert!(player.types("inventory").contains("(BUN)"));
    assert_eq!(player.types("east"), "You are here: Market.");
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
