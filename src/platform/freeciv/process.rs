//! Another program, which does not outlive this one.
//!
//! A guard waits on a pipe that only we hold open. However we end, even by `kill -9`, the system closes the pipe, and
//! the guard kills the program.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

/// The shell becomes the program, and leaves the guard in their process group. `$0` is the scratch folder.
#[cfg(unix)]
const GUARD: &str = r#"exec 3<&0
{ read -r _ <&3; kill -KILL $$; rm -rf -- "$0"; kill -KILL 0; } >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-"#;

/// A running program. Dropping it kills it.
pub struct Process {
    program: Child,
    /// The guard, where it is a child of ours.
    guard: Option<Child>,
}

impl Process {
    /// Starts `program` with `scratch` for its home, and has it print to `log` in English.
    pub fn start(program: &Path, arguments: &[OsString], scratch: &Path, log: File) -> io::Result<Self> {
        let mut command = command(program, scratch);
        command.args(arguments).env("HOME", scratch).env("LC_ALL", "C.UTF-8").env("LANG", "C.UTF-8");
        command.env_remove("LANGUAGE").stdout(log.try_clone()?).stderr(log);
        let mut process = Self { program: command.spawn()?, guard: None };
        if cfg!(windows) {
            let line = format!("set /p _= & taskkill /f /t /pid {}", process.program.id());
            let mut guard = self::command(Path::new("cmd"), scratch);
            guard.args(["/d", "/c", &line]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            process.guard = Some(guard.spawn()?);
        }
        Ok(process)
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        for child in self.guard.iter_mut().chain([&mut self.program]) {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

#[cfg(unix)]
fn command(program: &Path, scratch: &Path) -> Command {
    use std::os::unix::process::CommandExt as _;

    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", GUARD])
        .args([scratch, program])
        .current_dir(scratch)
        .stdin(Stdio::piped())
        .process_group(0);
    shell
}

/// Here Freeciv looks for its rulesets below the working folder.
#[cfg(windows)]
fn command(program: &Path, _: &Path) -> Command {
    use std::os::windows::process::CommandExt as _;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = Command::new(program);
    if let Some(folder) = program.parent().filter(|folder| folder.is_dir()) {
        command.current_dir(folder);
    }
    command.stdin(Stdio::null()).creation_flags(CREATE_NO_WINDOW);
    command
}
