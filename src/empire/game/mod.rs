//! A game in play. Its state is private to this folder, so a bot can learn of it only through its [`View`].

mod cities;
mod combat;
mod learning;
mod orders;
mod peace;
mod routes;
mod saved;
mod score;
mod search;
mod sight;
mod sites;
mod state;
mod treaty;
mod turns;
mod view;
mod words;
mod work;

pub use combat::{Force, Odds, THREAT_STEPS};
pub use peace::Relation;
pub use routes::Route;
pub use sites::{CityPreview, CitySite};
pub use state::Game;
pub use view::View;
