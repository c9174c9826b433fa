//! How an adventure's files refer to its rooms: by number, or by a name such as `OutsideMill`.

use super::{END, Reader};
use crate::base::text::quoted;
use crate::games::adventure::rules::words::folded;

/// The way that one adventure labels its rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    Numbers,
    Names,
}

/// The parts of a passage's line.
pub struct Fields<'a> {
    pub motion: &'a str,
    pub to: &'a str,
    pub key: &'a str,
}

impl Labels {
    /// Names, if the first room and most destinations have one. One slip in a numbered file stays an error.
    pub fn of(lines: &[String]) -> Self {
        let blocks = lines.split(|line| is_rule(line)).skip(1);
        let passages = blocks.flat_map(|block| block.iter().take_while(|line| !line.is_empty()));
        let (numbered, named): (Vec<_>, Vec<_>) =
            passages.partition(|line| is_number(Self::Numbers.fields(line).to));
        let starts_with_name =
            lines.iter().find(|line| !line.is_empty()).is_some_and(|line| !is_number(line));
        if starts_with_name && named.len() > numbered.len() { Self::Names } else { Self::Numbers }
    }

    /// What messages call a label.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Numbers => "number",
            Self::Names => "label",
        }
    }

    /// `label` as messages show it.
    pub fn shown(self, label: &str) -> String {
        match self {
            Self::Numbers => label.trim().to_owned(),
            Self::Names => quoted(label.trim()),
        }
    }

    /// The number of the room that `label` stands for, or else an error that it is not `what`.
    ///
    /// A name's number is its checksum, so that a saved game outlasts a change in the order of the rooms.
    pub fn number(self, file: &mut Reader, line: usize, label: &str, what: &str) -> Option<i64> {
        match (self, folded(label).as_str()) {
            (Self::Numbers, _) => file.number(line, label, what),
            (Self::Names, "EXIT") => Some(END),
            (Self::Names, name) => {
                let mut checksum = flate2::Crc::new();
                checksum.update(name.as_bytes());
                Some(i64::from(checksum.sum()) + 1)
            }
        }
    }

    /// Splits `NORTH 2/KEY`, `NORTH 2 KEY` or `NORTH: Shed/KEY`. A name may hold spaces, so only a slash ends it.
    pub fn fields(self, line: &str) -> Fields<'_> {
        let line = line.trim();
        let (motion, rest) = match (self, line.split_once(':')) {
            (Self::Names, Some((motion, rest))) if !motion.trim().contains(' ') => (motion.trim(), rest),
            _ => line.split_once(char::is_whitespace).unwrap_or((line, "")),
        };
        let motion = motion.strip_suffix(':').filter(|word| !word.is_empty()).unwrap_or(motion);
        let ends_label = |c: char| c == '/' || (self == Self::Numbers && c.is_whitespace());
        let (to, key) =
            rest.split_at(rest.len() - rest.trim_start().trim_start_matches(|c| !ends_label(c)).len());
        let key = key.trim_start();
        Fields { motion, to: to.trim(), key: key.strip_prefix('/').unwrap_or(key) }
    }

    /// Whether `line`, which is not among a room's passages, seems meant as one.
    pub fn looks_like_passage(self, line: &str) -> bool {
        let Fields { motion, to, key } = self.fields(line);
        match self {
            Self::Numbers => {
                let is_sentence = !line.contains('/') && key.contains(' ');
                is_number(to) && !is_sentence && !motion.eq_ignore_ascii_case("room")
            }
            Self::Names => line.contains(':') && !to.is_empty() && !to.contains(' '),
        }
    }

    /// Whether `line` could be the label that starts a room.
    pub fn looks_like_label(self, line: &str) -> bool {
        match self {
            Self::Numbers => is_number(line),
            Self::Names => !line.is_empty() && line.trim().chars().all(char::is_alphanumeric),
        }
    }
}

/// Whether `line` is the hyphens that end a description.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 2 && line.bytes().all(|byte| byte == b'-')
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok()
}
