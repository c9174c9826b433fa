use serde::Deserialize;

use super::colour::{self, Colour};
use crate::base::text::quoted;

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Colour);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let fault = || format!("{} is not a colour; expected one such as \"#9cc46c\"", quoted(&text));
        colour::parse(&text).map(Self).ok_or_else(fault)
    }
}
