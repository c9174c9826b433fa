use std::num::{IntErrorKind, ParseIntError};

use clap::ArgAction;

use crate::games::dungeon::rules::Settings;
use crate::terminal::Failure;

/// The six settings as typed. They come all together or not at all.
#[derive(Debug, clap::Args)]
#[group(requires_all = ["rows", "columns", "interconnectivity", "wrapping", "treasure", "monsters"])]
#[command(allow_negative_numbers = true)]
pub struct Numbers {
    /// The rows, 1 to 500. Giving the six settings plays in the terminal
    #[arg(required = false, value_parser = whole, conflicts_with = "map")]
    rows: i64,

    /// The columns, 1 to 500
    #[arg(required = false, value_parser = whole)]
    columns: i64,

    /// How many passages to add to those that join every place, 0 or more
    #[arg(required = false, value_parser = whole)]
    interconnectivity: i64,

    /// Whether passages may cross an edge to the opposite one: true or false
    #[arg(required = false, value_parser = truth, action = ArgAction::Set)]
    wrapping: bool,

    /// The percentage of caves with treasure, and of all places with an arrow
    #[arg(required = false, value_parser = whole)]
    treasure: i64,

    /// How many Otyughs, 1 or more
    #[arg(required = false, value_parser = whole)]
    monsters: i64,
}

impl Numbers {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let count = |number: i64, name: &str| match number {
            ..0 => Err(Failure::refused(format!("the {name} cannot be negative"))),
            _ => Ok(usize::try_from(number).unwrap_or(usize::MAX)),
        };
        Ok(Settings {
            rows: count(self.rows, "number of rows")?,
            columns: count(self.columns, "number of columns")?,
            interconnectivity: count(self.interconnectivity, "interconnectivity")?,
            wrapping: self.wrapping,
            treasure: count(self.treasure, "treasure percentage")?,
            otyughs: count(self.monsters, "number of Otyughs")?,
        })
    }
}

/// A number too long to hold is still well formed, so it is left for the settings to judge.
fn whole(text: &str) -> Result<i64, &'static str> {
    text.parse().or_else(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err("expected a whole number"),
    })
}

fn truth(text: &str) -> Result<bool, &'static str> {
    text.to_lowercase().parse().map_err(|_| "expected true or false")
}
