use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::cli::output;
use crate::games::adventure::rules::{Command, Game, Paragraph, Tone};
use crate::platform::adventures::{AdventureLibrary, Opened, SaveSlot};
use crate::platform::sound::{Recordings, Speaker};
use crate::terminal::Console;

/// How long the first sound gets to fail, so that the player hears of it before the prompt.
const FIRST_SOUND: Duration = Duration::from_millis(500);

/// One adventure, played in the console.
pub struct Session<'a> {
    console: Console<'a>,
    opened: Opened,
    game: Game,
    /// The game as it was last started, saved or restored.
    kept: Game,
    /// Whether a person is typing. A script gets no questions, which would swallow its next command.
    attended: bool,
    slot: SaveSlot,
    speaker: Speaker,
    sound: bool,
}

impl<'a> Session<'a> {
    /// Plays until the game or the input ends, or the player quits.
    pub fn play(
        console: Console<'a>,
        library: &AdventureLibrary,
        opened: Opened,
        seed: u64,
        sound: bool,
    ) -> io::Result<()> {
        let attended = console.is_terminal();
        Self::start(console, attended, library, opened, seed, sound)?.converse()
    }

    fn start(
        console: Console<'a>,
        attended: bool,
        library: &AdventureLibrary,
        opened: Opened,
        seed: u64,
        sound: bool,
    ) -> io::Result<Self> {
        let (game, events) = Game::start(Arc::clone(&opened.setup), seed);
        let mut opening = opened.setup.narrate(&events);
        let slot = library.save_of(&opened.source);
        opening.extend(slot.reminder());
        let (kept, speaker) = (game.clone(), Speaker::new(|| ()));
        let mut session = Self { console, opened, game, kept, attended, slot, speaker, sound };
        session.tell(&opening)?;
        session.listen(FIRST_SOUND);
        Ok(session)
    }

    fn converse(&mut self) -> io::Result<()> {
        while !self.game.is_over() {
            let Some(line) = self.console.ask("> ")? else {
                if self.attended {
                    return Ok(());
                }
                break;
            };
            self.speaker.stop();
            self.listen(Duration::ZERO);
            let had_sound = self.sound;
            let reply = match self.game.interpret(&line) {
                Ok(command) if self.is_withdrawn(&command)? => continue,
                Ok(command) => self.obey(command),
                Err(refusal) => Some(vec![refusal.into()]),
            };
            let Some(reply) = reply else { return Ok(()) };
            self.tell(&reply)?;
            if self.sound && !had_sound {
                self.listen(FIRST_SOUND);
            }
        }
        // No command will come to cut off the last words.
        self.listen(Duration::MAX);
        Ok(())
    }

    /// Asks before a command that would lose progress, and says whether the player thought better of it.
    fn is_withdrawn(&mut self, command: &Command) -> io::Result<bool> {
        let Some(warning) = self.game.parting_warning(&self.kept).filter(|_| self.attended) else {
            return Ok(false);
        };
        if *command != Command::Quit && !command.replaces_game(|| self.slot.is_filled()) {
            return Ok(false);
        }
        self.tell(&[Paragraph::new(Tone::Aside, format!("{warning} Type YES to go ahead."))])?;
        let answer = self.console.ask("Go ahead? ")?;
        self.speaker.stop();
        Ok(answer.is_some_and(|answer| !["y", "yes"].contains(&answer.to_lowercase().as_str())))
    }

    /// The reply to `command`, or `None` to leave.
    fn obey(&mut self, command: Command) -> Option<Vec<Paragraph>> {
        let is_checkpoint = matches!(command, Command::Restart | Command::Save | Command::Restore);
        let reply = match command {
            Command::Act(action) => Ok(self.game.told(action)),
            Command::Restart => Ok(self.opened.setup.narrate(&self.game.restart())),
            Command::Save => self.slot.save(&self.game),
            Command::Restore => self.slot.restore(&mut self.game),
            Command::Sound(on) => {
                self.sound = on.unwrap_or(!self.sound);
                Ok(vec![Paragraph::sound(self.sound)])
            }
            Command::Quit => return None,
        };
        if is_checkpoint && reply.is_ok() {
            self.kept = self.game.clone();
        }
        Some(reply.unwrap_or_else(|report| {
            output::report(&report);
            if self.sound {
                self.speaker.say(&[Paragraph::from(&report)], &Recordings::default());
            }
            Vec::new()
        }))
    }

    fn tell(&mut self, paragraphs: &[Paragraph]) -> io::Result<()> {
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.text.is_empty()) {
            self.console.say(format!("{}\n", paragraph.text))?;
        }
        if self.sound && !paragraphs.is_empty() {
            self.speaker.say(paragraphs, &self.opened.recordings);
        }
        Ok(())
    }

    /// Lets the sound play for up to `patience`, and passes on word that there is none.
    fn listen(&mut self, patience: Duration) {
        self.speaker.wait(patience);
        if let Some(apology) = self.speaker.apology() {
            output::note(&apology);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::adventure::rules::Source;
    use crate::games::adventure::rules::fixtures::config;
    use crate::platform::Folders;

    /// How often a person who types `lines` is asked to confirm, and where they end up.
    fn attended(lines: &str) -> (usize, String) {
        let (home, mut output) = (tempfile::tempdir().unwrap(), Vec::new());
        let library = AdventureLibrary::new(&Folders::below(home.path()));
        let opened = library.open(Source::Named("SmallGame".into()), &config()).unwrap();
        let typed = lines.replace(' ', "\n");
        let console = Console::piped(typed.as_bytes(), &mut output);
        let mut session = Session::start(console, true, &library, opened, 1, false).unwrap();
        session.converse().unwrap();
        let place = session.game.here().name.clone();
        drop(session);
        (String::from_utf8(output).unwrap().matches("Go ahead?").count(), place)
    }

    #[test]
    fn a_person_is_asked_before_unsaved_progress_is_lost() {
        for (lines, questions, place) in [
            ("quit n", 0, "Quay"),
            ("n save quit s", 0, "Market"),
            ("n restore", 0, "Market"),
            ("n q no s", 1, "Quay"),
            ("n q YES s", 1, "Market"),
            ("n restart no", 1, "Market"),
            ("n restart y quit", 1, "Quay"),
            ("save n restore y", 1, "Quay"),
        ] {
            assert_eq!(attended(lines), (questions, place.to_owned()), "{lines}");
        }
    }
}
