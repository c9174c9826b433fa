//! Finding the server, and having it play one game.

use std::ffi::OsString;
use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, io};

use super::process::Process;
use crate::base::text::{quoted, shortened};
use crate::base::{Cancelled, Problem, Progress, Report};
use crate::format::freeciv::{BotGame, Standing};

const NAME: &str = "freeciv-server";

/// Where installers put it, which is not always on the `PATH`.
const USUAL_FOLDERS: [&str; 6] = [
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "C:/Program Files*/Freeciv*",
];

/// How often a running game is looked at.
const PAUSE: Duration = Duration::from_millis(50);

/// The server logs this once the scenario is loaded.
const LOADED: &str = "Loading script file";

/// Freeciv's server program.
#[derive(Clone)]
pub struct Server(PathBuf);

impl Server {
    /// The one that was `chosen`, by its path or its name, or else the installed one.
    pub fn find(chosen: Option<&Path>) -> Option<Self> {
        let name = chosen.map_or_else(|| format!("{NAME}{}", env::consts::EXE_SUFFIX).into(), Path::to_owned);
        let usual = USUAL_FOLDERS.iter().filter_map(|folder| glob::glob(folder).ok()).flatten().flatten();
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(usual).filter(|folder| folder.is_absolute());
        let mut places =
            chosen.map(Path::to_owned).into_iter().chain(folders.map(|folder| folder.join(&name)));
        std::path::absolute(places.find(|place| place.is_file())?).ok().map(Self)
    }

    /// Plays `game` in a scratch folder, and says how each start stands. Nobody but this machine can reach the server.
    pub fn play(
        &self,
        game: &BotGame,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Vec<Standing>, Report> {
        let scratch = tempfile::Builder::new()
            .prefix("map4x-freeciv-")
            .tempdir()
            .map_err(|error| self.unstarted(error))?;
        let (log, saves) = (scratch.path().join("log"), scratch.path().join("saves"));
        let mut process =
            self.start(game, scratch.path(), &log, &saves).map_err(|error| self.unstarted(error))?;
        let (began, mut said) = (Instant::now(), String::new());
        let status = loop {
            let status = process.status().map_err(|error| self.unstarted(error))?;
            if status.is_some() || !said.contains(LOADED) {
                said = String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
                self.check_loading(&said)?;
            }
            if let Some(status) = status {
                break status;
            } else if progress.is_cancelled() {
                return Err(Cancelled.into());
            } else if began.elapsed() > limit {
                return Err(self.fault(&format!(
                    "was stopped after {} s, the limit for a game; play fewer turns, or raise freeciv_seconds in fairness.ron",
                    limit.as_secs()
                )));
            }
            std::thread::sleep(PAUSE);
        };
        let save =
            fs::read_dir(&saves).into_iter().flatten().flatten().find_map(|save| fs::read(save.path()).ok());
        let Some(save) = save.filter(|_| status.success()) else {
            let last = said.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("nothing");
            return Err(self.fault(&format!(
                "ended without a finished game ({status}), and last said \"{}\"; check that it is the server of Freeciv 3",
                shortened(last.trim(), 200)
            )));
        };
        let standings = game.standings(&String::from_utf8_lossy(&save));
        standings.map_err(|problem| {
            self.fault(&format!("saved a game that {}; use Freeciv 3.0, 3.1 or 3.2", problem.message()))
        })
    }

    fn start(&self, game: &BotGame, scratch: &Path, log: &Path, saves: &Path) -> io::Result<Process> {
        let (scenario, script) = (scratch.join("given.sav"), scratch.join("bots.serv"));
        fs::write(&scenario, &game.scenario)?;
        fs::write(&script, &game.script)?;
        fs::create_dir(saves)?;
        // The server must listen somewhere, so it gets a port that was free a moment ago.
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port().to_string();
        let words = ["--bind", "127.0.0.1", "--port", &port, "--Announce", "none", "--exit-on-end"];
        let paths = [("--file", scenario.as_path()), ("--read", &script), ("--saves", saves)];
        let paths = paths.into_iter().flat_map(|(flag, path)| [flag.into(), path.into()]);
        let arguments = Vec::from_iter(words.map(OsString::from).into_iter().chain(paths));
        Process::start(&self.0, &arguments, scratch, File::create(log)?)
    }

    /// After a failed load the server would play a random map, and exit as if all were well.
    fn check_loading(&self, said: &str) -> Result<(), Report> {
        if said.contains("superuser") {
            return Err(self.fault("refuses to run as root; run map4x as an ordinary user"));
        }
        let mut loading =
            said.split_inclusive('\n').take_while(|line| !line.contains(LOADED) && line.ends_with('\n'));
        match loading.find_map(|line| line.strip_prefix("0: ").or(line.strip_prefix("1: "))) {
            Some(error) => Err(self.fault(&format!(
                "could not load the map, and said \"{}\"; use Freeciv 3.0, 3.1 or 3.2 with its rulesets installed, \
                 and check any {} lines of the map",
                shortened(error.trim(), 200),
                quoted("#@freeciv-set")
            ))),
            None => Ok(()),
        }
    }

    fn unstarted(&self, error: io::Error) -> Report {
        self.fault(&format!("cannot be started: {error}"))
    }

    fn fault(&self, what: &str) -> Report {
        Problem::error(format!("Freeciv's server, {}, {what}", self.0.display())).into()
    }
}
