//! The contents of `config/empire.ron`.

mod figures;
mod reading;

pub use figures::{BotConfig, EmpireConfig, LONGEST_REACH};
