//! `map4x play rpg --console`.

use std::io::{BufRead as _, BufReader, Write as _};
use std::process::{Child, Command, Stdio};

use crate::program::Program;

const PLAY: &str = "play rpg --console --seed 1";
const BEGIN: &str = "a a Ada b a r b";

fn typed(keys: &str) -> String {
    keys.replace(' ', "\n") + "\n"
}

fn play(program: &Program, keys: &str) -> String {
    program.run_typing(PLAY, &typed(keys)).success()
}

/// A game that is waiting for its input.
fn spawn(program: &Program) -> Child {
    Command::new(env!("CARGO_BIN_EXE_map4x"))
        .args(PLAY.split(' '))
        .env("MAP4X_HOME", program.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn the_main_menu_asks_again_and_hides_the_world() {
    let shown = Program::new().run_typing(PLAY, "?\n\nq\n").success();
    assert!(shown.contains("Menu Options:\na. Create Character\nQ. Quit\n====="));
    assert!(shown.ends_with("\"?\" is not a choice here. Choose A or Q.\nChoice: \nChoice: q\n"));
}

#[test]
fn the_end_of_the_input_saves_the_game() {
    let program = Program::new();
    play(&program, &format!("{BEGIN} n e n p 11 4.5"));
    let shown = play(&program, "b b v");
    assert!(shown.contains("The Counting House"));
    assert!(
        shown.contains("Choice: b\nYou have 4.50 gold in the bank.\nChoice: v\nThe game is saved.\nChoice:")
    );
}

#[test]
fn a_hostile_room_is_shown_before_its_fight() {
    let shown = play(&Program::new(), &format!("{BEGIN} n n n n"));
    let room = shown.rsplit("Choice: n\n").next().unwrap();
    let parts =
        ["The Forest Door", "Obvious Exits", "A grey wolf (hostile", "attacks", "Your Hit Points", "r. Run!"];
    assert!(parts.map(|part| room.find(part).unwrap()).is_sorted());
}

#[test]
fn a_game_on_a_map_outlives_the_map() {
    let program = Program::new();
    program.run("generate 30 30 land.map4x --style pangaea --land 100 --seed 1").success();
    let sites = program.run("sites land.map4x --json").json();
    let at = format!("{},{}", sites[0]["row"], sites[0]["column"]);
    let on_map = format!("{PLAY} --map land.map4x --at {at}");
    assert!(program.run_typing(&on_map, &typed(BEGIN)).success().contains("Your Camp"));
    assert!(program.run(&on_map).success().contains("Character: Ada, level 1"));
    std::fs::remove_file(program.path("land.map4x")).unwrap();
    assert!(play(&program, "c 1 b x 1").contains("Weapon Shop: "));
}

#[test]
fn a_broken_world_is_reported_and_saves_still_open() {
    let (with_save, without) = (Program::new(), Program::new());
    play(&with_save, BEGIN);
    for program in [&with_save, &without] {
        program.write("config/rpg/items.ron", "(\n  oops");
    }
    without.run(PLAY).refuses(&["items.ron:2:"]);
    let outcome = with_save.run_typing(PLAY, "b\n");
    assert!(outcome.stderr.contains("items.ron:2:") && outcome.success().contains("The Chapel"));
}

#[test]
fn a_save_that_cannot_be_written_is_an_error() {
    let program = Program::new();
    program.write("data/rpg", "a file in the way");
    let outcome = program.run_typing(PLAY, &typed(&format!("{BEGIN} v")));
    assert!(!outcome.stdout.contains("is saved"));
    outcome.refuses(&["cannot be written"]);
}

#[test]
fn play_outlasts_a_kill() {
    let program = Program::new();
    play(&program, &format!("{BEGIN} n e"));
    let mut child = spawn(&program);
    child.stdin.as_mut().unwrap().write_all(typed("b n").as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Check Balance")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(play(&program, "b").contains("Check Balance"));
}

#[test]
fn a_copy_that_idled_at_the_menu_keeps_the_others_progress() {
    let program = Program::new();
    play(&program, BEGIN);
    let mut idle = spawn(&program);
    let mut lines = BufReader::new(idle.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("Enter World")));
    play(&program, "b n e n");
    idle.stdin.take().unwrap().write_all(typed("b q q").as_bytes()).unwrap();
    assert!(lines.any(|line| line.unwrap().contains("Check Balance")));
    assert!(idle.wait().unwrap().success());
    assert!(play(&program, "b").contains("Check Balance"));
}
