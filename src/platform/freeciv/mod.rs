//! Freeciv's own server, as the judge of a map.

mod judge;
mod process;
mod server;
#[cfg(test)]
#[cfg(unix)]
pub mod tests;

pub use judge::ServerJudge;
pub use server::Server;
