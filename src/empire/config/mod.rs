//! The contents of `config/empire.ron`.

mod figures;
mod reading;

pub use figures::{BotConfig, CitiesConfig, EmpireConfig, LONGEST_REACH, StyleConfig};
