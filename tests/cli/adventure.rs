//! `map4x play adventure`, in the console.

use crate::program::Program;

const CAVE: &str = "1\nMouth\nA cave \u{1b}[31mmouth.\n-----\nIN 2/LAMP\nUP 2/LADDER\n\n2\nHoard\nGold!\n-----\nFORCED 0\n\n\
                    3\nAttic\n-----\n";

fn with_cave() -> Program {
    let program = Program::new();
    program.write("Cave/CaveRooms.txt", CAVE);
    program.write("Cave/CaveObjects.txt", "LAMP\na lamp\n1");
    program
}

#[test]
fn a_folder_plays_to_its_end_with_warnings_apart_and_no_control_characters() {
    let outcome = with_cave().run_typing("play adventure Cave --console", "in\ntake lamp\nin\nlook\nhelp\n");
    assert!(outcome.stderr.contains("CaveRooms.txt:6: warning: the key \"LADDER\""), "{outcome:?}");
    let transcript = outcome.success();
    assert!(
        transcript.contains("> in\nGold!\n\nThe game is over") && !transcript.contains("> help"),
        "{transcript}"
    );
    assert!(transcript.contains("mouth") && !transcript.contains('\u{1b}'));
}

#[test]
fn it_asks_for_the_adventure_until_one_opens() {
    let outcome =
        Program::new().run_typing("play adventure --console", "SmalGame\n\nsmallgame\nquit\nlook\n");
    assert!(outcome.stderr.contains("did you mean \"SmallGame\"?"), "{outcome:?}");
    let transcript = outcome.success();
    assert!(transcript.contains("1. SmallGame\n") && transcript.contains("the quay of Low Wick"));
    assert!(transcript.ends_with("> quit\n"));
    assert!(Program::new().run("play adventure --console").success().ends_with("Adventure: \n"));
}

#[test]
fn a_game_saved_in_one_run_resumes_in_the_next() {
    let program = with_cave();
    let first = program.run_typing("play adventure Cave --console", "restore\ntake lamp\nsave\n");
    assert!(first.stderr.contains("There is no saved game") && first.success().contains("Saved."));
    let second = program.run_typing("play adventure --console", "2\nrestore\nin\n").success();
    assert!(second.contains("saved at Mouth") && second.contains("Type RESTORE") && second.contains("Gold!"));
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_play_goes_on() {
    let program = with_cave();
    program.run_typing("play adventure Cave --console", "save\n").success();
    let save = program.path("data/saves/adventure").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(&save, "(version: 1, cont").unwrap();
    let outcome = program.run_typing("play adventure Cave --console", "restore\nsave\ntake lamp\nin\n");
    assert_eq!(outcome.stderr.matches("is damaged").count(), 2, "{outcome:?}");
    assert!(outcome.success().contains("Gold!"));
    assert_eq!(std::fs::read_to_string(save).unwrap(), "(version: 1, cont");
}

#[test]
fn check_lists_warnings_and_errors_without_playing() {
    let program = with_cave();
    let outcome = program.run("play adventure Cave --check");
    assert!(outcome.stderr.contains("CaveRooms.txt:14: warning: room 3, \"Attic\", is unreachable"));
    assert_eq!(outcome.success(), "Cave: 3 rooms, 1 object, 2 warnings\n");
    program.write("Bad/rooms.txt", "1\nA\n-----\nUP one\nIN two\n");
    program.run("play adventure Bad --check").refuses(&["rooms.txt:4: ", "rooms.txt:5: "]);
    program.run("play adventure Nowhere --console").refuses(&["Nowhere", "SmallGame"]);
    assert_eq!(program.run("play adventure --check").status, 2);
}

#[test]
fn the_land_plays_the_same_from_the_map_and_from_its_exported_folder() {
    let program = Program::new();
    program.write("a.map4x", "2 2\nhills metals\nocean\ngrassland plants\ndesert luxury\n");
    let (land, typed) = ("play adventure --map a.map4x --at 1,1", "take all\ns\nhelp\nsave\n");
    let from_map = program.run_typing(&format!("{land} --console"), typed).success();
    program.run(&format!("{land} --export Mine")).success();
    assert_eq!(program.run_typing("play adventure Mine --console", typed).success(), from_map);
    program.run(&format!("{land} --export Mine")).refuses(&["--force"]);
    program.run(&format!("{land} --export Mine --force")).success();
    program.write("a.map4x", "2 2\nhills metals\ndesert\ngrassland plants\ndesert luxury\n");
    let edited = program.run_typing(&format!("{land} --console"), "restore\n");
    let edited = edited.success();
    assert!(edited.contains("on other tiles") && edited.contains("Your saved game is resumed."));
    std::fs::remove_file(program.path("a.map4x")).unwrap();
    let resumed = program.run_typing("play adventure --console", "The land at row 1, column 1\nrestore\n");
    assert!(resumed.success().contains("Your saved game is resumed."));
}

#[test]
fn a_death_leaves_the_prompt_and_a_script_starts_afresh_beside_an_unfinished_game() {
    let (program, play) = (Program::new(), "play adventure SmallGame --console");
    let first = program.run_typing(play, "save\nw\nw\nrestore\nn\nw\n").success();
    assert!(first.contains("your story ends here") && first.contains("The ovens are still warm"));
    let second = program.run_typing(play, "e\n").success();
    assert!(second.contains("left unfinished at \"Bakery\"") && second.contains("A small boat nods"));
    assert!(program.run_typing(play, "continue\n").success().contains("The ovens are still warm"));
}
