mod config;
mod expedition;
mod mazes;
mod play;
mod players;
mod sites;
