//! A forecast of Freeciv's games, from a model that was fitted to real ones.

mod features;
mod fit;
mod ground;
mod model;
mod settling;
#[cfg(test)]
mod tests;

pub use fit::{Fit, Played};
pub use model::Forecast;
