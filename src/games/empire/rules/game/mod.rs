//! A game in play. Its state is private to this folder, so a bot can learn of it only through its [`View`].

mod cities;
mod combat;
mod orders;
mod routes;
mod saved;
mod search;
mod sight;
mod sites;
mod state;
mod turns;
mod view;
mod words;
mod work;

pub use combat::{Force, Odds};
pub use routes::Route;
pub use sites::{CityPreview, CitySite};
pub use state::Game;
pub use view::View;
