mod mazes;
mod play;
mod sites;
mod tuning;
