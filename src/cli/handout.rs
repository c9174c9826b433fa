//! The flags of `map4x convert` that make a picture a handout.

use crate::base::Problem;
use crate::format::Extras;

/// The most sites that a picture marks. More would bury the map.
const MOST_SITES: usize = 999;

#[derive(Debug, clap::Args)]
#[group(id = "handout")]
#[command(next_help_heading = "Handouts (a .html page without these has all but the sites)")]
pub struct Arguments {
    /// Write this above the map
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// Write the map's own title, authors and description; with --starts, also its teams and verdict
    #[arg(long)]
    about: bool,

    /// Explain the terrains and resources, with their yields; with any of these options, a lens has its scale
    #[arg(long)]
    legend: bool,

    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,

    /// Mark the players' starts
    #[arg(long)]
    starts: bool,

    /// Write the map's labels on it
    #[arg(long)]
    labels: bool,

    /// Draw the borders of each start's territory
    #[arg(long)]
    territory: bool,

    /// Mark this many of the best sites, as `map4x sites` chooses them
    #[arg(long, value_name = "N", group = "by_radius")]
    sites: Option<usize>,
}

impl Arguments {
    /// What the flags ask for.
    pub fn extras(&self) -> Result<Extras, Problem> {
        let Self { ref title, about, legend, coordinates, starts, labels, territory, sites } = *self;
        if title.as_ref().is_some_and(|title| title.chars().count() > Extras::LONGEST_TITLE) {
            return Err(Problem::error(format!(
                "the title is past the limit of {} characters",
                Extras::LONGEST_TITLE
            )));
        }
        if sites.is_some_and(|count| count > MOST_SITES) {
            return Err(Problem::error(format!("--sites is past the limit of {MOST_SITES}")));
        }
        Ok(Extras { title: title.clone(), about, legend, coordinates, starts, labels, territory, sites })
    }
}
