//! Small tools that every other module may use. They know nothing of maps.

mod autosave;
mod chance;
mod checker;
mod config;
pub mod encoding;
mod extension;
mod latest;
pub mod overlay;
mod progress;
mod report;
pub mod ron_edit;
mod ron_tree;
pub mod stored_path;
pub mod text;
mod workers;

pub use autosave::AutosaveTimer;
pub use chance::Chance;
pub use checker::Checker;
pub use config::{Config, ConfigFile};
pub use extension::has_extension;
pub use latest::Latest;
pub use progress::{Cancelled, Progress};
pub use report::{Problem, Report, Severity};
pub use ron_tree::RonPath;
pub use workers::{Task, Workers};
