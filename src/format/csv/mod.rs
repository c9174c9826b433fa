//! A table with a tile a row.

mod heading;
mod kinds;
mod reading;
#[cfg(test)]
mod tests;
mod writing;

pub use reading::import;
pub use writing::export;
#[cfg(any(test, feature = "benchmarks"))]
pub use writing::write;
