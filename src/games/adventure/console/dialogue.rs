use std::io;
use std::time::Duration;

use crate::games::adventure::play::Play;
use crate::games::adventure::rules::{Command, Paragraph, Tone};
use crate::games::adventure::storage::{AdventureLibrary, Opened};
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
    /// Tells the opening.
    pub fn start(
        console: Console<'a>,
        attended: bool,
        library: &AdventureLibrary,
        opened: Opened,
        seed: u64,
        sound: bool,
    ) -> io::Result<Self> {
        let (play, opening) = Play::start(library, opened, seed);
        let mut dialogue = Self { console, attended, play, voice: Voice::new(sound, || ()) };
        dialogue.tell(&opening)?;
        dialogue.listen(FIRST_SOUND);
        Ok(dialogue)
    }

    /// Plays until the game or the input ends, or the player quits.
    pub fn run(&mut self) -> io::Result<()> {
        while !self.play.game.is_over() {
            let Some(line) = self.console.ask("> ")? else {
                if self.attended {
                    return Ok(());
                }
                break;
            };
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
        }
        // No command will come to cut off the last words.
        self.listen(Duration::MAX);
        Ok(())
    }

    /// Asks before a command that would lose progress, and says whether the player cancelled it.
    fn is_cancelled(&mut self, command: &Command) -> io::Result<bool> {
        let Some(warning) = self.play.parting_warning().filter(|_| self.attended) else {
            return Ok(false);
        };
        if *command != Command::Quit && !self.play.is_replaced_by(command) {
            return Ok(false);
        }
        self.tell(&[Paragraph::new(Tone::Aside, format!("{warning} Type YES to go ahead."))])?;
        let answer = self.console.ask("Go ahead? ")?;
        self.voice.stop();
        Ok(answer.is_some_and(|answer| !["y", "yes"].contains(&answer.to_lowercase().as_str())))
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
    use crate::platform::Folders;

    /// How often a person who types `lines` is asked to confirm, and where they end up.
    fn attended(lines: &str) -> (usize, String) {
        let (home, mut output) = (tempfile::tempdir().unwrap(), Vec::new());
        let library = AdventureLibrary::new(&Folders::below(home.path()));
        let opened = library.open(Source::Named("SmallGame".into()), &config()).unwrap();
        let typed = lines.replace(' ', "\n");
        let console = Console::piped(typed.as_bytes(), &mut output);
        let mut dialogue = Dialogue::start(console, true, &library, opened, 1, false).unwrap();
        dialogue.run().unwrap();
        let place = dialogue.play.game.here().name.clone();
        drop(dialogue);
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
