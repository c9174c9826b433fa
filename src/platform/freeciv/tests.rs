//! The runner, against shell scripts in the server's place. `.ci/through_freeciv.py` has the real ones play.

use std::fs;
use std::os::unix::fs::PermissionsExt as _;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::base::{Config, Progress};
use crate::fairness::{Judge, Playtest, Results};
use crate::format::map4x::read_map;
use crate::world::fixtures::shipped;

/// Saves a game in which the first three starts score 80, 100 and 90, and a rebel more.
pub const PLAYS: &str = r#"printf '[player0]\nnation="Chinese"\n[score0]\ntotal=100\n[player1]\nnation="Sioux"\n[score1]\ntotal=500
[player2]\nnation="Roman"\n[score2]\ntotal=80\n[player3]\nnation="Egyptian"\n[score3]\ntotal=90\n' > saves/final.sav"#;

/// Writes a server into `folder` that runs `script`, in which `$NOTES` is that folder.
pub fn fake_server(folder: &Path, script: &str) -> PathBuf {
    let path = folder.join("a server");
    // A file that this process has written may still be open in another test's child, and could then not be run.
    fs::write(folder.join("text"), format!("#!/bin/sh\nNOTES='{}'\n{script}\n", folder.display())).unwrap();
    assert!(std::process::Command::new("cp").arg(folder.join("text")).arg(&path).status().unwrap().success());
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn play(folder: &Path, script: &str, games: usize, progress: &Progress) -> Result<Results, String> {
    let text =
        format!("1 3\n#@start 1 1\n#@start 1 2\n#@start 1 3\n#@team 1 3\n{}", "plains wheat\n".repeat(3));
    let map = read_map(text.as_bytes(), &shipped()).unwrap().into_map();
    let server = Server::find(Some(&fake_server(folder, script))).unwrap();
    let seconds = if script.contains("sleep") { 1 } else { 100 };
    let config = Config::with_file("fairness.ron", &format!("(freeciv_seconds: {seconds})"));
    let playtest = Playtest::new(&map, &ServerJudge::new(server, &config).unwrap(), 1).unwrap();
    playtest.run(games, progress).map(|results| Results::clone(&results)).map_err(|report| report.to_string())
}

#[test]
fn each_start_is_found_by_its_nation_and_the_server_is_kept_to_itself() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("echo \"$* in $HOME\" > $NOTES/call; head -n 1 bots.serv >> $NOTES/first; {PLAYS}");
    let results = play(folder.path(), &script, 3, &Progress::default()).unwrap();
    assert_eq!(
        (&results.games()[0].scores, &results.games()[0].winners),
        (&vec![80.0, 100.0, 90.0], &vec![0, 2])
    );

    let note = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let call = note("call");
    assert!(call.starts_with("--bind 127.0.0.1 --port ") && call.contains(" --Announce none "), "{call}");
    assert!(!Path::new(call.trim().rsplit_once(" in ").unwrap().1).exists());
    assert_eq!(std::collections::BTreeSet::from_iter(note("first").lines()).len(), 3);
}

#[test]
fn balancing_searches_by_the_cities_of_openings_and_closes_with_whole_games() {
    let (folder, config) = (tempfile::tempdir().unwrap(), Config::default());
    let script =
        format!("grep endturn bots.serv > $NOTES/turns; {}", PLAYS.replace("Roman\"", "Roman\"\\nncities=9"));
    let judge =
        ServerJudge::new(Server::find(Some(&fake_server(folder.path(), &script))).unwrap(), &config).unwrap();
    let text = format!("1 3\n#@start 1 1\n#@start 1 2\n#@start 1 3\n{}", "plains wheat\n".repeat(3));
    let map = read_map(text.as_bytes(), &shipped()).unwrap().into_map();
    let play = |judge: &dyn Judge| {
        let results = Playtest::new(&map, judge, 1).unwrap().run(1, &Progress::default()).unwrap();
        (results.games()[0].winners.clone(), fs::read_to_string(folder.path().join("turns")).unwrap())
    };
    assert_eq!(play(judge.stand_in().unwrap()), (vec![0], "set endturn 55\n".to_owned()));
    assert_eq!(play(&judge), (vec![1], "set endturn 100\n".to_owned()));
}

#[test]
fn each_failure_says_what_to_do() {
    for (script, words) in [
        (
            "echo \"Fatal error: you're trying to run me as superuser!\"; exit 1".to_owned(),
            "as an ordinary user",
        ),
        (
            format!("echo '1: Failure loading savegame!'; {PLAYS}"),
            "could not load the map, and said \"Failure",
        ),
        ("echo Hello".to_owned(), "last said \"Hello\"; check that it is the server"),
        (format!("{PLAYS}; exit 3"), "without a finished game"),
        (PLAYS.replace("Roman", "Zulu"), "no score for the Roman player"),
        ("sleep 100".to_owned(), "stopped after 1 s"),
    ] {
        let failure =
            play(tempfile::tempdir().unwrap().path(), &script, 1, &Progress::default()).unwrap_err();
        assert!(failure.contains(words), "{failure}");
    }
    assert!(Server::find(Some(Path::new("no/such/server"))).is_none());
}

#[test]
fn a_complaint_in_the_middle_of_a_game_does_not_spoil_it() {
    let script = format!("echo '2: Loading script file'; echo '1: a bot is puzzled'; {PLAYS}");
    assert!(play(tempfile::tempdir().unwrap().path(), &script, 1, &Progress::default()).is_ok());
}

#[test]
fn cancelling_kills_the_server_and_what_it_started() {
    let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let playing =
            scope.spawn(|| play(folder.path(), "tail -f /dev/null > $NOTES/pipe & wait", 1, &progress));
        let held = fs::File::open(&pipe).unwrap();
        progress.cancel();
        // The pipe ends once nothing is left to write to it.
        let (ended, end) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(std::io::read_to_string(held).is_ok()));
        assert_eq!(end.recv_timeout(Duration::from_secs(60)), Ok(true));
        assert_eq!(playing.join().unwrap().unwrap_err(), "cancelled");
    });
}
