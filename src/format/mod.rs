//! Readers and writers of maps. They work on streams and know no paths.

pub mod csv;
pub mod freeciv;
pub mod handout;
mod html;
mod interface;
mod left_out;
pub mod map4x;
pub mod picture;
pub mod png;
pub mod rules_mod;
mod scenario_options;
pub mod settings;
pub mod table;
pub mod tmx;

pub use interface::{Companion, ExportJob, ExportOptions, Extras, Fetch, Input, Output, Reader, Writer};
pub use left_out::{all_but_tiles_left_out, markers_left_out};
pub use scenario_options::{GameRuleset, Nations, ScenarioOptions};
