//! The adventure in the window: choosing one, and a transcript of its [`Play`].

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::command::AdventureCommand;
use super::play::Play;
use super::rules::{self, AdventureConfig, Command, Entry, Paragraph, Setup, Source};
use super::storage::{AdventureLibrary, Opened};
use super::voice::Voice;
use crate::base::{Chance, Config, Report, text};
use crate::games::session::{Host, Session};
use crate::model::game::{Exit, GameCommand, Launch};
use crate::model::{Prompt, Tone, Transcript};
use crate::platform::adventure_folder;
use crate::world::{Site, Unplayable};

/// The adventures on offer, and the one being played.
pub struct AdventureSession {
    pub library: AdventureLibrary,
    pub entries: Vec<Entry>,
    /// `None` while one is being chosen.
    pub play: Option<Play>,
    pub transcript: Transcript,
    pub voice: Voice,
    config: AdventureConfig,
    /// The seed of each adventure opened, if one was given.
    seed: Option<u64>,
}

/// What the command line can ask of the adventure.
#[derive(Default)]
pub struct Options {
    /// The name or folder of the adventure to open.
    pub adventure: Option<PathBuf>,
    /// Turns sound on, whatever the settings say.
    pub sound: bool,
}

/// Which game of an adventure is played when it opens.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    New,
    /// The unfinished one, or else a new one.
    Unfinished,
    /// The unfinished one, or else the saved one.
    Latest,
}

impl Session for AdventureSession {
    type Command = AdventureCommand;
    type Options = Options;

    const TITLE: &str = "Text adventure";
    const INVITATION: &str = "Explore here";

    fn check_site(site: &Site, _: &Config) -> Result<(), Unplayable> {
        Setup::check_site(site)
    }

    fn start(launch: Launch, options: Options, host: &mut Host<'_>) -> Result<Self, Report> {
        let workers = host.workers.clone();
        let mut session = Self {
            library: AdventureLibrary::new(host.folders),
            entries: Vec::new(),
            play: None,
            transcript: Transcript::default(),
            voice: Voice::new(options.sound || host.settings.sound, move || workers.wake()),
            config: AdventureConfig::load(host.config)?,
            seed: launch.site.as_ref().map(|site| site.seed).or(launch.seed),
        };
        match session.library.open_requested(
            launch.site.as_ref(),
            options.adventure.as_deref(),
            &session.config,
        )? {
            Some(opened) => session.begin(opened, Opening::Unfinished, host)?,
            None => session.offer_choice(host),
        }
        Ok(session)
    }

    fn handle(&mut self, command: AdventureCommand, host: &mut Host<'_>) {
        match command {
            AdventureCommand::Choose => self.offer_choice(host),
            AdventureCommand::Start(source) => self.open(Ok(source), Opening::New, host),
            AdventureCommand::Resume(source) => self.open(Ok(source), Opening::Latest, host),
            AdventureCommand::StartTyped(line) => {
                self.open(self.library.find_typed(&line), Opening::Unfinished, host);
            }
            AdventureCommand::StartFolder(folder) => {
                self.open(self.library.find(&folder), Opening::Unfinished, host);
            }
            AdventureCommand::Type(line) => self.interpret(&line, host),
            AdventureCommand::Press(words, command) => {
                self.echo(&words);
                self.obey(command, host);
            }
            AdventureCommand::Confirm(command) => match self.warning_before(&command) {
                Some(warning) => host.send(
                    Prompt::new("Give up this game?", warning)
                        .choice("Give it up", *command)
                        .or("Keep playing"),
                ),
                None => self.handle(*command, host),
            },
            AdventureCommand::Check => self.check(host),
            AdventureCommand::Export(parent) => self.export(&parent, host),
            AdventureCommand::StopSound => self.voice.stop(),
        }
    }

    fn update(&mut self, _now: Duration, _: &mut Host<'_>) -> Option<Duration> {
        if let Some(no_sound) = self.voice.wait(Duration::ZERO) {
            self.transcript.push(Tone::Bad, no_sound);
        }
        None
    }

    fn parting_warning(&self) -> Option<&'static str> {
        self.play.as_ref()?.parting_warning()
    }
}

impl AdventureSession {
    fn offer_choice(&mut self, host: &mut Host<'_>) {
        self.voice.stop();
        let (entries, faults) = self.library.entries();
        self.entries = entries;
        self.play = None;
        if !faults.is_empty() {
            host.send(Prompt::problems("A saved game cannot be read", faults));
        }
    }

    fn open(&mut self, source: Result<Source, Report>, opening: Opening, host: &mut Host<'_>) {
        let opened = source.and_then(|source| self.library.open(source, &self.config));
        if let Err(report) = opened.and_then(|opened| self.begin(opened, opening, host)) {
            host.send(Prompt::problems("The adventure cannot be opened", report));
        }
    }

    /// What `command` would lose.
    fn warning_before(&self, command: &AdventureCommand) -> Option<&'static str> {
        match command {
            AdventureCommand::Press(_, command) => self.play.as_ref()?.warning_before(command),
            _ => self.parting_warning(),
        }
    }

    fn begin(&mut self, opened: Opened, wanted: Opening, host: &mut Host<'_>) -> Result<(), Report> {
        let seed = self.seed.unwrap_or_else(Chance::fresh_seed);
        let (mut play, mut opening) = Play::start(&self.library, &self.config, opened, seed);
        let was_unfinished = play.take_up_unfinished(&mut opening, &mut self.voice);
        if wanted == Opening::Latest && !was_unfinished && play.has_save() {
            opening = play.obey(Command::Restore, &mut self.voice)?;
        }
        if !play.opened.setup.warnings().is_empty() {
            let warning =
                "This adventure's files have faults. \"Check for problems\" in the File menu lists them.";
            opening.push(Paragraph::new(rules::Tone::Aside, warning));
        }
        self.transcript = Transcript::default();
        self.transcript.push(Tone::Heading, play.opened.setup.title());
        self.play = Some(play);
        self.tell(&opening);
        if wanted == Opening::New && was_unfinished {
            let restart = AdventureCommand::Press("restart".to_owned(), Command::Restart);
            self.handle(AdventureCommand::Confirm(Box::new(restart)), host);
        }
        Ok(())
    }

    fn interpret(&mut self, line: &str, host: &mut Host<'_>) {
        let Some(play) = &self.play else { return };
        match play.game.interpret(line) {
            Ok(command) => {
                // Leaving asks its own question.
                let needs_asking = command != Command::Quit;
                let press = AdventureCommand::Press(line.to_owned(), command);
                self.handle(
                    if needs_asking { AdventureCommand::Confirm(Box::new(press)) } else { press },
                    host,
                );
            }
            Err(refusal) => {
                self.echo(line);
                self.tell(&[refusal.into()]);
            }
        }
    }

    fn obey(&mut self, command: Command, host: &mut Host<'_>) {
        self.voice.stop();
        let reply = match (command, &mut self.play) {
            (Command::Quit, _) => return host.send(GameCommand::AskToLeave(Exit::ToMap)),
            // The window remembers the switch, and offers it before an adventure is chosen.
            (Command::Sound(on), _) => {
                let reply = self.voice.switch(on);
                host.send(host.settings.with(|settings| settings.sound = self.voice.is_on));
                Ok(reply)
            }
            (command, Some(play)) => play.obey(command, &mut self.voice),
            (_, None) => return,
        };
        self.tell(&reply.unwrap_or_else(|report| vec![Paragraph::from(&report)]));
    }

    /// Begins a turn with the player's words.
    fn echo(&mut self, words: &str) {
        self.transcript.begin_turn();
        self.transcript.push(Tone::Echo, format!("> {}", text::printable(words)));
    }

    /// Writes `paragraphs`, and reads them aloud if sound is on.
    fn tell(&mut self, paragraphs: &[Paragraph]) {
        let Some(play) = &self.play else { return };
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.text.is_empty()) {
            let tone = match paragraph.tone {
                rules::Tone::Story | rules::Tone::Aside => Tone::Plain,
                rules::Tone::News => Tone::Good,
                rules::Tone::Troll => Tone::Heading,
                rules::Tone::Refusal => Tone::Bad,
            };
            self.transcript.push(tone, &paragraph.text);
        }
        self.voice.say(paragraphs, &play.opened.recordings);
    }

    fn check(&self, host: &mut Host<'_>) {
        let Some(Play { opened, .. }) = &self.play else { return };
        let report = opened.setup.review(&opened.script);
        let verdict = format!("{}.", opened.setup.summary(&report));
        host.send(Prompt::new("The adventure's problems", verdict).with_report(report).or("Close"));
    }

    fn export(&mut self, parent: &Path, host: &mut Host<'_>) {
        let Some(play) = &self.play else { return };
        match adventure_folder::export_into(&play.opened.script, parent) {
            Ok(folder) => {
                self.transcript.begin_turn();
                let folder = text::printable(&folder.to_string_lossy()).into_owned();
                let news = format!("The adventure is now a game folder: {folder}");
                self.tell(&[Paragraph::new(rules::Tone::News, news)]);
            }
            Err(report) => host.send(Prompt::problems("The game folder was not written", report)),
        }
    }
}
