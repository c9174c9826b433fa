use std::collections::BTreeMap;

use crate::games::adventure::rules::{Cue, Paragraph};
use crate::platform::sound::{Recording, Utterance};

/// The listing of an adventure's `sounds` folder. No path is ever made from a room's name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recordings {
    /// Each file and its stem in lower case, by the letters and digits of that stem.
    by_letters: BTreeMap<String, Vec<(String, Recording)>>,
}

impl Recordings {
    /// The WAV and MP3 files among `files`, which are given by name.
    pub fn new(files: impl IntoIterator<Item = (String, Recording)>) -> Self {
        let mut by_letters: BTreeMap<String, Vec<_>> = BTreeMap::new();
        for (name, recording) in files {
            let name = name.to_lowercase();
            if let Some((stem, "wav" | "mp3")) = name.rsplit_once('.') {
                by_letters.entry(letters(stem)).or_default().push((stem.to_owned(), recording));
            }
        }
        Self { by_letters }
    }

    /// How `paragraphs` sound.
    pub fn utterances(&self, paragraphs: &[Paragraph]) -> Vec<Utterance> {
        let mut utterances = Vec::new();
        for paragraph in paragraphs {
            let recordings = paragraph.cue.as_ref().map(|cue| self.of(cue)).unwrap_or_default();
            if let (Some(Cue::Long(room)), []) = (&paragraph.cue, recordings.as_slice()) {
                // A room with only its short recording plays that as a heading to the spoken description.
                utterances
                    .push(Utterance { recordings: self.of(&Cue::Short(room.clone())), words: String::new() });
            }
            utterances.push(Utterance { recordings, words: paragraph.text.clone() });
        }
        utterances.retain(|utterance| !utterance.recordings.is_empty() || !utterance.words.is_empty());
        utterances
    }

    /// The files for `cue`, any with the exact stem first.
    pub fn of(&self, cue: &Cue) -> Vec<Recording> {
        let stem = match cue {
            Cue::Introduction => "introduction".to_owned(),
            Cue::Long(room) => format!("{room}-long"),
            Cue::Short(room) => format!("{room}-short"),
        };
        let stem = stem.to_lowercase().replace(' ', "-");
        let mut found = self.by_letters.get(&letters(&stem)).cloned().unwrap_or_default();
        found.sort_by_key(|(own_stem, _)| *own_stem != stem);
        found.into_iter().map(|(_, recording)| recording).collect()
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::adventure::rules::Tone;

    fn listing(names: &[&str]) -> Recordings {
        Recordings::new(names.iter().map(|&name| (name.to_owned(), Recording::File(name.into()))))
    }

    fn cued(text: &str, cue: Cue) -> Paragraph {
        Paragraph { cue: Some(cue), ..Paragraph::new(Tone::Story, text) }
    }

    #[test]
    fn recordings_match_on_letters_and_digits_with_the_exact_stem_first() {
        let recordings =
            listing(&["Mr_Todds-hut-LONG.MP3", "cell-11-long.wav", "cell-1-1-long.wav", "x-long.ogg"]);
        let first = |room: &str| recordings.of(&Cue::Long(room.into())).into_iter().next();
        assert_eq!(first("Mr. Todd’s Hut"), Some(Recording::File("Mr_Todds-hut-LONG.MP3".into())));
        assert_eq!(first("Cell 1 1"), Some(Recording::File("cell-1-1-long.wav".into())));
        assert_eq!(first("Cell 11"), Some(Recording::File("cell-11-long.wav".into())));
        assert_eq!([first("x"), first("../../secret")], [None, None]);
    }

    #[test]
    fn a_lone_short_recording_heads_the_spoken_description() {
        let utterances =
            listing(&["pit-short.wav"]).utterances(&[cued("A deep pit.", Cue::Long("Pit".into()))]);
        let heading =
            Utterance { recordings: vec![Recording::File("pit-short.wav".into())], words: String::new() };
        assert_eq!(utterances, [heading, Utterance { recordings: Vec::new(), words: "A deep pit.".into() }]);
    }
}
