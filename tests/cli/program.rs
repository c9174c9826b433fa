//! Runs `map4x` in a scratch home, with no display.

use std::path::PathBuf;

use tempfile::TempDir;

/// The program and its scratch folder, which is its home and its working folder.
pub struct Program {
    home: TempDir,
}

/// What one run did.
#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    /// The program with a judge of fairness that plays a few short games, as a build for tests is slow.
    pub fn judging_quickly() -> Self {
        let program = Self::new();
        program.write("config/fairness.ron", "(empire: (placements: 2, batch: 6, search: 60, closing: 12))");
        program.write("config/empire.ron", "(turns: 9)");
        program
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Runs `arguments`, which are split as a shell would split them.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_typing(arguments, "")
    }

    pub fn run_typing(&self, arguments: &str, typed: &str) -> Outcome {
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_map4x"))
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.home.path())
            .env("MAP4X_HOME", self.home.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(typed)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Outcome {
    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    /// Standard output as JSON, of a run that must have succeeded.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.success()).unwrap()
    }

    /// Asserts exit status 1 and a message that holds every one of `mentions`.
    #[track_caller]
    pub fn refuses(self, mentions: &[&str]) {
        assert_eq!(self.status, 1, "{self:?}");
        assert!(mentions.iter().all(|mention| self.stderr.contains(mention)), "{mentions:?} in {self:?}");
    }
}
