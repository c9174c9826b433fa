//! The real app, driven by accessible label with no display.

mod driver;
mod editing;
mod exchange;
mod files;
mod game_frame;
mod generate;
mod inquiry;
mod rules;
mod viewer;

pub use driver::Driver;
