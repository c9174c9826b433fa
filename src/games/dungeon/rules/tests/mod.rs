mod config;
mod mazes;
mod play;
mod sites;
