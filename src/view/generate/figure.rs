//! The figures that differ between the worlds of one recipe.

use super::worlds::{Made, World};
use crate::base::text::counted;
use crate::fairness::whole_percent;
use crate::generator::{Recipe, Style, Survey};

/// Something to compare worlds by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Continents,
    Largest,
    Coast,
    Fairness,
}

impl Figure {
    /// Those that are written below each small picture.
    pub const IN_CAPTIONS: [Self; 3] = [Self::Continents, Self::Coast, Self::Fairness];

    /// Those that the worlds of `recipe` have.
    pub fn all_for(recipe: &Recipe) -> &'static [Self] {
        let all = &[Self::Continents, Self::Largest, Self::Coast, Self::Fairness];
        if recipe.players.is_some() { all } else { &all[..3] }
    }

    /// What a gallery that is sorted by it shows first.
    pub fn sorted(self) -> &'static str {
        match self {
            Self::Continents => "Most land masses",
            Self::Largest => "Largest land mass",
            Self::Coast => "Most coast",
            Self::Fairness => "Fairest",
        }
    }

    /// The number to sort by, once it is known.
    pub fn value(self, world: &World) -> Option<f64> {
        match self {
            Self::Continents => Some(world.survey.continents as f64),
            Self::Largest => Some(world.survey.largest.into()),
            Self::Coast => Some(world.survey.coast.into()),
            Self::Fairness => world.verdict.as_ref().map(|verdict| verdict.fairness),
        }
    }

    /// The figure of the `world` that was `made`, in a few words.
    pub fn words(self, made: &Made, world: &World) -> String {
        let Survey { continents, largest, coast, .. } = world.survey;
        match (self, &world.verdict) {
            (Self::Continents, _) if made.wish.recipe.style == Style::Islands => {
                counted(continents, "large island")
            }
            (Self::Continents, _) => counted(continents, "continent"),
            (Self::Largest, _) if continents == 0 => "No large land mass".to_owned(),
            (Self::Largest, _) => format!("{largest:.0}% of the land in the largest"),
            (Self::Coast, _) => format!("{coast:.0}% coast"),
            (Self::Fairness, Some(verdict)) => {
                format!("{} {}", whole_percent(verdict.fairness), verdict.grade().name().to_lowercase())
            }
            (Self::Fairness, None) if made.awaits_starts() => "No starts yet".to_owned(),
            (Self::Fairness, None) => "Not judged".to_owned(),
        }
    }

    /// What it measures.
    pub fn meaning(self) -> String {
        match self {
            Self::Continents => format!("Land masses with at least {}% of the land", Survey::LEAST_CONTINENT),
            Self::Largest => "The share of the land that is in the largest land mass".to_owned(),
            Self::Coast => "The share of the land that is beside water".to_owned(),
            Self::Fairness => {
                "The weakest side's mean score in games of bots, as a share of the strongest's".to_owned()
            }
        }
    }
}
