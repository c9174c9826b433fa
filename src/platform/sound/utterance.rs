use std::path::PathBuf;

/// A sound file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recording {
    File(PathBuf),
    Shipped(&'static [u8]),
}

/// Something to be heard: the first of its recordings that plays, or else its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub recordings: Vec<Recording>,
    pub words: String,
}
