//! Talking to a terminal or a pipe. The commands and the console games share it.

mod console;
mod failure;
mod force;
pub mod output;

pub use console::Console;
pub use failure::Failure;
pub use force::Force;
