use crate::base::text::{self, quoted};

/// What a Freeciv scenario says of its map beside tiles and starts. It matters only to an export to Freeciv.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FreecivOptions {
    /// Whether each start's name lists the nations that may begin there.
    pub names_are_nations: bool,
    /// Whether the server adds huts when play starts.
    pub scatters_huts: bool,
    /// No two have one name.
    pub settings: Vec<FreecivSetting>,
}

impl FreecivOptions {
    /// The most settings on a map. Freeciv has about 150.
    pub const MOST_SETTINGS: usize = 500;

    /// Each option, and its word in a map file.
    pub fn by_word(&mut self) -> [(&'static str, &mut bool); 2] {
        [("nations", &mut self.names_are_nations), ("huts", &mut self.scatters_huts)]
    }

    /// The words of the options that are on.
    pub fn words(&self) -> Vec<&'static str> {
        self.clone().by_word().into_iter().filter(|(_, is_on)| **is_on).map(|(word, _)| word).collect()
    }
}

/// One of the server's settings, such as `huts 30`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreecivSetting {
    name: String,
    value: String,
}

impl FreecivSetting {
    const LONGEST_TEXT: usize = 1000;

    /// The setting, or why a map file could not hold it.
    pub fn new(name: &str, value: &str) -> Result<Self, String> {
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            Err(format!("found {}; expected the name of one of Freeciv's settings", quoted(name)))
        } else if value.is_empty() {
            Err(format!("expected a value after {}", quoted(name)))
        } else if name.len() + value.len() > Self::LONGEST_TEXT {
            Err(format!("this setting is past the limit of {} bytes", text::grouped(Self::LONGEST_TEXT)))
        } else {
            Ok(Self { name: name.to_lowercase(), value: text::printable(value).into_owned() })
        }
    }

    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A number, `TRUE`, `FALSE`, or a text that may be in double quotes.
    pub fn value(&self) -> &str {
        &self.value
    }
}
