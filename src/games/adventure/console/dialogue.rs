use std::io;
use std::time::Duration;

use crate::games::adventure::play::Play;
use crate::games::adventure::rules::{Command, Paragraph, Tone};
use crate::games::adventure::voice::Voice;
use crate::terminal::{Console, output};

/// How long the first sound gets to fail, so that the player hears of it before the prompt.
const FIRST_SOUND: Duration = Duration::from_millis(500);

/// One adventure, played in the console.
pub struct Dialogue<'a> {
    console: Console<'a>,
    /// Whether a person is typing. A script gets no questions, which would swallow its next command.
    attended: bool,
    play: Play,
    voice: Voice,
}

impl<'a> Dialogue<'a> {
    /// Tells the opening. A person goes on where they left off; a script starts afresh, as it expects to.
    pub fn start(
        console: Console<'a>,
        attended: bool,
        (mut play, mut opening): (Play, Vec<Paragraph>),
        sound: bool,
    ) -> io::Result<Self> {
        let mut voice = Voice::new(sound, || ());
        if attended {
            play.take_up_unfinished(&mut opening, &mut voice);
        }
        let mut dialogue = Self { console, attended, play, voice };
        dialogue.tell(&opening)?;
        dialogue.listen(FIRST_SOUND);
        Ok(dialogue)
    }

    /// Plays until the input ends or the player quits. A script also ends if it plays on after the game has.
    pub fn run(&mut self) -> io::Result<()> {
        loop {
            let line = match self.console.ask("> ")? {
                Some(line) => line,
                None if self.is_cancelled(&Command::Quit)? => continue,
                None if self.attended => return Ok(()),
                None => break,
            };
            let was_over = self.play.game.is_over();
            self.voice.stop();
            self.listen(Duration::ZERO);
            let had_sound = self.voice.is_on;
            let reply = match self.play.game.interpret(&line) {
                Ok(command) if self.is_cancelled(&command)? => continue,
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command),
                Err(refusal) => vec![refusal.into()],
            };
            self.tell(&reply)?;
            if self.voice.is_on && !had_sound {
                self.listen(FIRST_SOUND);
            }
            if was_over && self.play.game.is_over() && !self.attended {
                break;
            }
        }
        // No command will come to cut off the last words.
        self.listen(Duration::MAX);
        Ok(())
    }

    /// Asks before a command that would lose progress, and says whether the player cancelled it.
    fn is_cancelled(&mut self, command: &Command) -> io::Result<bool> {
        let Some(warning) = self.play.warning_before(command).filter(|_| self.attended) else {
            return Ok(false);
        };
        let is_leaving = *command == Command::Quit;
        let or_save = if is_leaving { ", or SAVE to save first" } else { "" };
        self.tell(&[Paragraph::new(Tone::Aside, format!("{warning} Type YES to go ahead{or_save}."))])?;
        let answer = self.console.ask("Go ahead? ")?.map(|answer| answer.to_lowercase());
        self.voice.stop();
        match answer.as_deref() {
            Some("y" | "yes") => Ok(false),
            Some("save") if is_leaving => {
                let reply = self.obey(Command::Save);
                self.tell(&reply)?;
                Ok(self.play.parting_warning().is_some())
            }
            // A second Ctrl+C leaves, but does not agree to anything else.
            None => Ok(!is_leaving),
            Some(_) => Ok(true),
        }
    }

    /// The reply to `command`. A fault goes to standard error instead.
    fn obey(&mut self, command: Command) -> Vec<Paragraph> {
        self.play.obey(command, &mut self.voice).unwrap_or_else(|report| {
            output::report(&report);
            self.voice.say(&[Paragraph::from(&report)], &self.play.opened.recordings);
            Vec::new()
        })
    }

    fn tell(&mut self, paragraphs: &[Paragraph]) -> io::Result<()> {
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.text.is_empty()) {
            self.console.say(format!("{}\n", paragraph.text))?;
        }
        self.voice.say(paragraphs, &self.play.opened.recordings);
        Ok(())
    }

    /// Lets the sound play for up to `patience`, and passes on word that there is none.
    fn listen(&mut self, patience: Duration) {
        if let Some(no_sound) = self.voice.wait(patience) {
            output::note(&no_sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::adventure::rules::Source;
    use crate::games::adventure::rules::fixtures::config;
    use crate::games::adventure::storage::AdventureLibrary;
    use crate::platform::Folders;

    /// How often a person who types `lines` is asked to confirm, and where they end up.
    fn attended(home: &std::path::Path, lines: &str) -> (usize, String) {
        let library = AdventureLibrary::new(&Folders::below(home));
        let opened = library.open(Source::Named("SmallGame".into()), &config()).unwrap();
        let (typed, mut output) = (lines.replace(' ', "\n"), Vec::new());
        let console = Console::piped(typed.as_bytes(), &mut output);
        let mut dialogue =
            Dialogue::start(console, true, Play::start(&library, &config(), opened, 1), false).unwrap();
        dialogue.run().unwrap();
        let place = dialogue.play.game.here().name.clone();
        drop(dialogue);
        (String::from_utf8(output).unwrap().matches("Go ahead?").count(), place)
    }

    #[test]
    fn a_person_is_asked_before_progress_is_given_up_and_plays_on_after_a_death() {
        for (lines, questions, place) in [
            ("n quit s", 0, "Market"),
            ("n restore", 0, "Market"),
            ("n restart no", 1, "Market"),
            ("n restart", 1, "Market"),
            ("n restart y quit", 1, "Quay"),
            ("save n restore y", 1, "Quay"),
            ("save w w look restore", 0, "Quay"),
            ("w w undo", 0, "Beach"),
        ] {
            let home = tempfile::tempdir().unwrap();
            assert_eq!(attended(home.path(), lines), (questions, place.to_owned()), "{lines}");
        }
    }

    #[test]
    fn a_person_goes_on_where_the_input_ended_unless_the_game_had() {
        let home = tempfile::tempdir().unwrap();
        for (lines, place) in [("n", "Market"), ("w", "Bakery"), ("e s w w", "Quicksand"), ("", "Quay")] {
            assert_eq!(attended(home.path(), lines), (0, place.to_owned()), "{lines}");
        }
    }

    #[test]
    fn the_question_before_leaving_can_save_a_game_that_is_not_being_kept() {
        let home = tempfile::tempdir().unwrap();
        crate::platform::saving::write_with_folders(&home.path().join("data/saves/adventure-auto"), b"")
            .unwrap();
        assert_eq!(attended(home.path(), "n quit no w quit save e"), (2, "Bakery".to_owned()));
        assert_eq!(attended(home.path(), "restore"), (0, "Bakery".to_owned()));
    }
}
