//! The adventure in a terminal.

mod dialogue;

use std::path::{Path, PathBuf};

use dialogue::Dialogue;

use crate::base::{Config, text};
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::{AdventureConfig, Entry};
use crate::games::adventure::session::Options;
use crate::games::adventure::storage::{AdventureLibrary, Opened};
use crate::games::console::{Common, GameArguments};
use crate::model::game::Launch;
use crate::platform::{Folders, adventure_folder};
use crate::terminal::{Console, Failure, Force, output};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The name of a bundled or your own adventure, or a game folder [default: ask]
    #[arg(value_name = "NAME_OR_FOLDER", conflicts_with = "map")]
    adventure: Option<PathBuf>,

    /// Play the recordings, and speak what has none
    #[arg(long)]
    sound: bool,

    /// List the adventure's problems, and do not play it
    #[arg(long)]
    check: bool,

    /// Write the map's adventure as a game folder, and do not play it
    #[arg(long, value_name = "FOLDER", requires = "map", conflicts_with = "check")]
    export: Option<PathBuf>,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    common: Common,
}

impl From<Arguments> for Options {
    fn from(arguments: Arguments) -> Self {
        Self { adventure: arguments.adventure, sound: arguments.sound }
    }
}

impl GameArguments for Arguments {
    fn common(&self) -> &Common {
        &self.common
    }

    fn in_console(&self) -> bool {
        self.common.console || self.check || self.export.is_some()
    }

    fn run_in_console(&self, launch: Launch, folders: &Folders, config: &Config) -> Result<(), Failure> {
        let config = AdventureConfig::load(config)?;
        let library = AdventureLibrary::new(folders);
        let mut console = Console::standard();
        let opened = match library.open_requested(launch.site.as_ref(), self.adventure.as_deref(), &config)? {
            Some(opened) => opened,
            None if self.check => {
                return Err(Failure::Usage("--check needs the name or the folder of an adventure".into()));
            }
            None => match choose(&mut console, &library, &config)? {
                Some(opened) => opened,
                None => return Ok(()),
            },
        };
        if self.check {
            check(&opened)
        } else if let Some(folder) = &self.export {
            export(&opened, folder, &self.force)
        } else {
            output::report(opened.setup.warnings());
            let attended = console.is_terminal();
            let started = Play::start(&library, &config, opened, launch.seed_or_random());
            Ok(Dialogue::start(console, attended, started, self.sound)?.run()?)
        }
    }
}

fn check(opened: &Opened) -> Result<(), Failure> {
    let warnings = opened.setup.review(&opened.script);
    output::report(&warnings);
    Ok(output::results(|out| writeln!(out, "{}", opened.setup.summary(&warnings)))?)
}

fn export(opened: &Opened, folder: &Path, force: &Force) -> Result<(), Failure> {
    adventure_folder::export(&opened.script, folder, force.allows_replacing(folder)?)?;
    Ok(output::results(|out| writeln!(out, "Wrote {}", text::printable(&folder.to_string_lossy())))?)
}

/// Asks for an adventure until one opens, or the player leaves.
fn choose(
    console: &mut Console,
    library: &AdventureLibrary,
    config: &AdventureConfig,
) -> Result<Option<Opened>, Failure> {
    let (entries, faults) = library.entries();
    output::report(&faults);
    console.say("Which adventure? Type its name or number, or the path of any game folder.")?;
    for (entry, number) in entries.iter().zip(1..) {
        console.say(format!("{number}. {}  {}", entry.title, entry.details()).trim_end())?;
    }
    while let Some(line) = console.ask("Adventure: ")? {
        let numbered = line.parse::<usize>().ok().and_then(|number| entries.get(number.checked_sub(1)?));
        let titled = || entries.iter().find(|entry| entry.title.eq_ignore_ascii_case(&line));
        let source = |entry: &Entry| entry.source.clone();
        let found = match numbered {
            Some(entry) => Ok(source(entry)),
            None if line.is_empty() => continue,
            None => library.find_typed(&line).or_else(|report| titled().map(source).ok_or(report)),
        };
        match found.and_then(|source| library.open(source, config)) {
            Ok(opened) => return Ok(Some(opened)),
            Err(_) if ["quit", "q"].contains(&line.to_lowercase().as_str()) => break,
            Err(report) => output::report(&report),
        }
    }
    Ok(None)
}
