use crate::base::text;
use crate::games::adventure::rules::{self, Game, Paragraph, Script, Source};
use crate::model::{Tone, Transcript};

/// An adventure being played in the window.
pub struct Play {
    pub source: Source,
    pub script: Script,
    pub game: Game,
    pub transcript: Transcript,
    /// Whether there is a saved game to restore.
    pub has_save: bool,
    /// The game as it was last started, saved or restored.
    kept: Game,
}

impl Play {
    /// The start of `game`, with nothing told yet but its title.
    pub fn new(source: Source, script: Script, game: Game, has_save: bool) -> Self {
        let mut transcript = Transcript::default();
        transcript.push(Tone::Heading, game.setup().title());
        Self { source, script, kept: game.clone(), game, transcript, has_save }
    }

    /// What leaving would lose, if the game holds progress that is nowhere else.
    pub fn parting_warning(&self) -> Option<&'static str> {
        self.game.parting_warning(&self.kept)
    }

    /// Notes that the game as it stands could be had again.
    pub fn keep(&mut self) {
        self.kept = self.game.clone();
    }

    /// Begins a turn with the player's words.
    pub fn echo(&mut self, words: &str) {
        self.transcript.begin_turn();
        self.transcript.push(Tone::Echo, format!("> {}", text::printable(words)));
    }

    /// Adds `paragraphs` to the turn.
    pub fn write(&mut self, paragraphs: &[Paragraph]) {
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.text.is_empty()) {
            let tone = match paragraph.tone {
                rules::Tone::Story | rules::Tone::Aside => Tone::Plain,
                rules::Tone::News => Tone::Good,
                rules::Tone::Troll => Tone::Heading,
                rules::Tone::Refusal => Tone::Bad,
            };
            self.transcript.push(tone, &paragraph.text);
        }
    }
}
