//! Commands leave nothing behind when they are stopped, and take over no file that is not theirs to write.

use std::fs;
use std::os::unix::fs::PermissionsExt as _;
use std::os::unix::process::{CommandExt as _, ExitStatusExt as _};
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process};

use crate::program::Program;

fn command(program: &Program, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_map4x"));
    command.args(arguments.split(' ')).current_dir(program.path("")).env("MAP4X_HOME", program.path(""));
    command
}

#[test]
fn a_signal_in_the_middle_of_a_write_leaves_nothing() {
    let program = Program::new();
    program.write("big.map4x", format!("300 300\n{}", "hills\n".repeat(300 * 300)));
    let out = program.path("out");
    fs::create_dir(&out).unwrap();
    let mut convert = command(&program, "convert big.map4x out/big.png --tile-size 100");
    let mut child = convert.stderr(Stdio::null()).spawn().unwrap();
    let (out, files) = (out.canonicalize().unwrap(), format!("/proc/{}/fd", child.id()));
    let is_output = |file: fs::DirEntry| fs::read_link(file.path()).is_ok_and(|path| path.starts_with(&out));
    while !fs::read_dir(&files).unwrap().flatten().any(is_output) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(fs::read_dir(&out).unwrap().count(), 0);
}

/// It takes root to make a file that is another user's.
#[test]
fn another_users_file_in_an_open_folder_is_not_replaced() {
    if !geteuid().is_root() {
        return;
    }
    let program = Program::new();
    program.write("theirs.map4x", "theirs");
    fs::set_permissions(program.path(""), fs::Permissions::from_mode(0o777)).unwrap();
    fs::set_permissions(program.path("theirs.map4x"), fs::Permissions::from_mode(0o644)).unwrap();
    // The program itself may be where only root can reach it.
    let Ok(output) = command(&program, "generate 2 2 theirs.map4x --force").uid(4001).gid(4001).output()
    else {
        return;
    };
    assert!(String::from_utf8_lossy(&output.stderr).contains("Permission denied"), "{output:?}");
    assert_eq!(fs::read_to_string(program.path("theirs.map4x")).unwrap(), "theirs");
}
