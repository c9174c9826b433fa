use serde::{Deserialize, Serialize};

use super::colour::{self, Colour};
use crate::base::text::quoted;

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ColourCode(pub Colour);

impl From<ColourCode> for String {
    fn from(ColourCode(colour): ColourCode) -> Self {
        colour::hex(colour)
    }
}

impl TryFrom<String> for ColourCode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let fault = || format!("{} is not a colour; expected one such as \"#9cc46c\"", quoted(&text));
        colour::parse(&text).map(Self).ok_or_else(fault)
    }
}
