use serde::{Deserialize, Serialize};

/// What a Freeciv scenario says of its map beside tiles and starts. It matters only to an export to Freeciv.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FreecivOptions {
    /// Whether the east edge meets the west.
    pub wraps_x: bool,
    /// Whether the south edge meets the north.
    pub wraps_y: bool,
    /// Whether each start's name lists the nations that may begin there.
    pub names_are_nations: bool,
    /// Whether the server adds huts when play starts.
    pub scatters_huts: bool,
}

impl FreecivOptions {
    /// Each option, and its word in a map file.
    pub fn by_word(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("wrapx", &mut self.wraps_x),
            ("wrapy", &mut self.wraps_y),
            ("nations", &mut self.names_are_nations),
            ("huts", &mut self.scatters_huts),
        ]
    }

    /// The words of the options that are on.
    pub fn words(mut self) -> Vec<&'static str> {
        self.by_word().into_iter().filter(|(_, is_on)| **is_on).map(|(word, _)| word).collect()
    }
}
