use std::fmt;

use clap::ValueEnum;

/// The kind of world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// A few great landmasses with oceans between them
    #[default]
    Continents,
    /// Many islands, in clusters and chains
    Islands,
    /// One supercontinent
    Pangaea,
    /// Noise for testing: any terrain anywhere
    Random,
}

/// Displays as the word on the command line.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Continents => "continents",
            Self::Islands => "islands",
            Self::Pangaea => "pangaea",
            Self::Random => "random",
        })
    }
}
