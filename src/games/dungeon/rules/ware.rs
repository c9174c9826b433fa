use serde::{Deserialize, Serialize};

/// Something that the trader between two levels sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ware {
    Arrow,
    Map,
    Shield,
}

impl Ware {
    /// In the order of the keys 1, 2 and 3.
    pub const ALL: [Self; 3] = [Self::Arrow, Self::Map, Self::Shield];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrow => "arrow",
            Self::Map => "map",
            Self::Shield => "shield",
        }
    }

    /// What it is good for.
    pub fn about(self) -> &'static str {
        match self {
            Self::Arrow => "Two hits kill an Otyugh.",
            Self::Map => "Shows the next level's passages and stairs.",
            Self::Shield => "Breaks instead of you, once.",
        }
    }
}
