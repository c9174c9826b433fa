//! The real app, driven by accessible label with no display.

mod analysis;
mod compare;
mod driver;
mod editing;
mod exchange;
mod faulty_files;
mod files;
mod game_frame;
mod generate;
mod legibility;
mod move_rules;
mod palette;
mod pictures;
mod revising;
mod rules;
mod safety;
mod slow_edits;
mod starts;
mod systems;
mod tabs;
mod viewer;

pub use driver::Driver;
