//! The text adventure's files and sound.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::Host;
use crate::base::{Chance, Report, text};
use crate::games::adventure::rules::{AdventureConfig, Command, Game, Paragraph, Source, Tone};
use crate::model::Prompt;
use crate::model::games::adventure::{AdventureCommand, AdventureSession, Play};
use crate::model::games::{Exit, GameCommand, Launch};
use crate::platform::adventures::{self, AdventureLibrary, Opened};
use crate::platform::sound::{Recordings, Speaker};

/// What the adventure holds of the system while it runs. Dropping it ends any sound.
#[derive(Default)]
pub struct Voice {
    /// Made when sound is first wanted.
    speaker: Option<Speaker>,
    recordings: Recordings,
}

impl Voice {
    fn hush(&mut self) {
        self.speaker.iter_mut().for_each(Speaker::stop);
    }
}

/// Opens the adventure that `launch` names or stands on, or else offers a choice.
pub fn start(launch: Launch, host: &mut Host<'_>) -> Result<AdventureSession, Report> {
    let library = AdventureLibrary::new(host.folders);
    let mut session = AdventureSession {
        config: AdventureConfig::load(host.config)?,
        seed: launch.site.as_ref().map(|site| site.seed).or(launch.seed),
        entries: Vec::new(),
        own_folder: library.own_folder(),
        play: None,
        sound: launch.sound || host.settings.sound,
        sound_failed: Arc::default(),
    };
    let opened = match (&launch.site, &launch.adventure) {
        (Some(site), _) => Some(Opened::at_site(site, &session.config)?),
        (None, Some(name)) => Some(library.open(library.find(name)?, &session.config)?),
        (None, None) => None,
    };
    let mut narrator = Narrator { session: &mut session, host, library };
    match opened {
        Some(opened) => narrator.begin(opened, false)?,
        None => narrator.offer_choice(),
    }
    Ok(session)
}

/// Does what `command` asks.
pub fn handle(session: &mut AdventureSession, command: AdventureCommand, host: &mut Host<'_>) {
    Narrator { library: AdventureLibrary::new(host.folders), session, host }.handle(command);
}

/// A session, and all that it may use for one command.
struct Narrator<'a, 'app> {
    session: &'a mut AdventureSession,
    host: &'a mut Host<'app>,
    library: AdventureLibrary,
}

impl Narrator<'_, '_> {
    fn handle(&mut self, command: AdventureCommand) {
        match command {
            AdventureCommand::Choose => self.offer_choice(),
            AdventureCommand::Start(source) => self.open(Ok(source), false),
            AdventureCommand::Resume(source) => self.open(Ok(source), true),
            AdventureCommand::StartTyped(line) => self.open(self.library.find_typed(&line), false),
            AdventureCommand::StartFolder(folder) => self.open(self.library.find(&folder), false),
            AdventureCommand::Type(line) => self.interpret(&line),
            AdventureCommand::Press(words, command) => {
                self.session.play.iter_mut().for_each(|play| play.echo(&words));
                self.obey(command);
            }
            AdventureCommand::Confirm(command) => match self.session.parting_warning() {
                Some(warning) => self.host.send(
                    Prompt::new("Give up this game?", warning)
                        .choice("Give it up", *command)
                        .or("Keep playing"),
                ),
                None => self.handle(*command),
            },
            AdventureCommand::Check => self.check(),
            AdventureCommand::Export(parent) => self.export(&parent),
            AdventureCommand::Hush => self.host.voice.hush(),
            AdventureCommand::Apologise => self.apologise(),
        }
    }

    fn offer_choice(&mut self) {
        self.host.voice.hush();
        let (entries, faults) = self.library.entries();
        (self.session.entries, self.session.play) = (entries, None);
        if !faults.is_empty() {
            self.host.send(Prompt::problems("A saved game cannot be read", faults));
        }
    }

    fn open(&mut self, source: Result<Source, Report>, resume: bool) {
        let opened = source.and_then(|source| self.library.open(source, &self.session.config));
        if let Err(report) = opened.and_then(|opened| self.begin(opened, resume)) {
            self.host.send(Prompt::problems("The adventure cannot be opened", report));
        }
    }

    fn begin(&mut self, opened: Opened, resume: bool) -> Result<(), Report> {
        let Opened { source, script, setup, recordings } = opened;
        let slot = self.library.save_of(&source);
        let (mut game, events) =
            Game::start(Arc::clone(&setup), self.session.seed.unwrap_or_else(Chance::fresh_seed));
        let mut opening = if resume {
            slot.restore(&mut game)?
        } else {
            setup.narrate(&events).into_iter().chain(slot.reminder()).collect()
        };
        if !setup.warnings().is_empty() {
            let warning =
                "This adventure's files have faults. \"Check for problems\" in the File menu lists them.";
            opening.push(Paragraph::new(Tone::Aside, warning));
        }
        self.session.play = Some(Play::new(source, script, game, slot.is_filled()));
        self.host.voice.recordings = recordings;
        self.tell(&opening);
        Ok(())
    }

    fn interpret(&mut self, line: &str) {
        let Some(play) = &mut self.session.play else { return };
        let understood = play.game.interpret(line);
        if let Ok(command) = &understood
            && command.replaces_game(|| play.has_save)
        {
            let press = AdventureCommand::Press(line.to_owned(), command.clone());
            return self.handle(AdventureCommand::Confirm(Box::new(press)));
        }
        play.echo(line);
        match understood {
            Ok(command) => self.obey(command),
            Err(refusal) => self.tell(&[refusal.into()]),
        }
    }

    fn obey(&mut self, command: Command) {
        self.host.voice.hush();
        let reply = match command {
            Command::Quit => return self.host.send(GameCommand::AskToLeave(Exit::ToMap)),
            Command::Sound(on) => {
                let sound = on.unwrap_or(!self.session.sound);
                self.session.sound = sound;
                self.host.send(self.host.settings.with(|settings| settings.sound = sound));
                vec![Paragraph::sound(sound)]
            }
            Command::Act(action) => {
                self.session.play.as_mut().map(|play| play.game.told(action)).unwrap_or_default()
            }
            Command::Restart => self.checkpoint(|play, _| {
                let opening = play.game.restart();
                Ok(play.game.setup().narrate(&opening))
            }),
            Command::Save => {
                self.checkpoint(|play, slot| slot.save(&play.game).inspect(|_| play.has_save = true))
            }
            Command::Restore => self.checkpoint(|play, slot| slot.restore(&mut play.game)),
        };
        self.tell(&reply);
    }

    /// Does `work`, after which the game holds no unsaved progress, and gives its reply or its fault.
    fn checkpoint(
        &mut self,
        work: impl FnOnce(&mut Play, adventures::SaveSlot) -> Result<Vec<Paragraph>, Report>,
    ) -> Vec<Paragraph> {
        let Some(play) = &mut self.session.play else { return Vec::new() };
        let slot = self.library.save_of(&play.source);
        work(play, slot).inspect(|_| play.keep()).unwrap_or_else(|report| vec![Paragraph::from(&report)])
    }

    /// Writes `paragraphs`, and reads them aloud if sound is on.
    fn tell(&mut self, paragraphs: &[Paragraph]) {
        let Some(play) = &mut self.session.play else { return };
        play.write(paragraphs);
        if self.session.sound {
            let (failed, workers) = (Arc::clone(&self.session.sound_failed), self.host.workers.clone());
            let Voice { speaker, recordings } = &mut *self.host.voice;
            let wake = move || {
                failed.store(true, Relaxed);
                workers.wake();
            };
            speaker.get_or_insert_with(|| Speaker::new(wake)).say(paragraphs, recordings);
        }
    }

    fn apologise(&mut self) {
        self.session.sound_failed.store(false, Relaxed);
        let apology = self.host.voice.speaker.as_mut().and_then(Speaker::apology);
        if let (Some(play), Some(apology)) = (&mut self.session.play, apology) {
            play.write(&[Paragraph::new(Tone::Refusal, apology)]);
        }
    }

    fn check(&mut self) {
        let Some(play) = &self.session.play else { return };
        let report = play.game.setup().review(&play.script);
        let verdict = format!("{}.", play.game.setup().summary(&report));
        self.host.send(Prompt::new("The adventure's problems", verdict).with_report(report).or("Close"));
    }

    fn export(&mut self, parent: &Path) {
        let Some(play) = &mut self.session.play else { return };
        match adventures::export_into(&play.script, parent) {
            Ok(folder) => {
                play.transcript.begin_turn();
                let folder = text::printable(&folder.to_string_lossy()).into_owned();
                self.tell(&[Paragraph::new(
                    Tone::News,
                    format!("The adventure is now a game folder: {folder}"),
                )]);
            }
            Err(report) => self.host.send(Prompt::problems("The game folder was not written", report)),
        }
    }
}
