//! The real app, driven by accessible label with no display.

mod analysis;
mod coming_back;
mod compare;
mod driver;
mod editing;
mod exchange;
mod faulty_files;
mod files;
#[cfg(unix)]
mod freeciv;
mod game_frame;
mod generate;
mod legibility;
mod move_rules;
mod moving;
mod palette;
mod pictures;
mod revising;
mod rules;
mod rules_editor;
mod safety;
mod slow_edits;
mod starts;
mod stored_files;
mod systems;
mod tabs;
mod viewer;
mod workspace;

pub use driver::Driver;

use crate::editor::{Edit, Limits, Paint, Shape};
use crate::generator::Symmetry;
use crate::grid::Area;
use crate::model::editing::EditCommand;
use crate::world::fixtures::{classic, tile};

/// The edit that gives each tile of `area` this `line`, under the classic rules.
pub fn painting(area: Area, line: &str) -> EditCommand {
    let (shape, paint) = (Shape::Rectangle(area.into()), Paint::Whole(tile(&classic(), line)));
    EditCommand::Apply(Edit::Paint { shape, paint, symmetry: Symmetry::None, limits: Limits::default() })
}
