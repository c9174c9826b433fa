use super::measure::{Measure, StartFigures};
use super::walk::Walk;
use crate::analysis::percent;
use crate::base::text::{self, counted, grouped};
use crate::world::{Map, Markers, Rules};

/// To be said wherever a fairness is shown.
pub const ESTIMATE: &str =
    "This is an estimate from the land and wealth near each start. Only playing tells.";

/// A start with less land than this is cramped, however little the others have.
const LEAST_LAND: usize = 16;

/// So is one with less than this share of the roomiest start's room.
const LEAST_ROOM: f64 = 0.6;

/// The figures of a map's starts, side by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// In the order of the players.
    pub starts: Vec<StartFigures>,
    /// The number of passable tiles on the map.
    pub passable: usize,
}

impl Standings {
    /// Measures the starts of `map`.
    pub fn of(map: &Map) -> Self {
        let mut walk = Walk::new(map);
        walk.spread(&map.markers().start_positions(), u32::MAX);
        Self::after(&walk, map)
    }

    /// The standings that `walk` found on `map`.
    pub fn after(walk: &Walk, map: &Map) -> Self {
        Self { starts: walk.figures(map), passable: walk.passable() }
    }

    /// Room, and each kind of wealth.
    pub fn measures(&self) -> impl Iterator<Item = Measure> + use<> {
        Measure::all(self.starts.first().map_or(0, |start| start.wealth.len()))
    }

    /// The worst start's value as a share of the best's, unless there is one start or none has any.
    pub fn fairness(&self, measure: Measure) -> Option<f64> {
        let values = || self.starts.iter().map(|start| measure.of(start));
        let (worst, best) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        (self.starts.len() > 1 && best > 0.0).then(|| worst.max(0.0) / best)
    }

    /// The measure that decides the overall fairness, and that fairness.
    pub fn least_fair(&self) -> Option<(Measure, f64)> {
        let fairnesses = self.measures().filter_map(|measure| Some((measure, self.fairness(measure)?)));
        fairnesses.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The fairness of the least fair measure.
    pub fn overall(&self) -> Option<f64> {
        self.least_fair().map(|(_, fairness)| fairness)
    }

    /// The starts with the least and the most of `measure`.
    pub fn extremes(&self, measure: Measure) -> Option<[usize; 2]> {
        let order =
            |&a: &usize, &b: &usize| measure.of(&self.starts[a]).total_cmp(&measure.of(&self.starts[b]));
        Some([(0..self.starts.len()).min_by(order)?, (0..self.starts.len()).max_by(order)?])
    }

    /// The side of a square that holds one player's share of the passable tiles.
    pub fn even_spacing(&self) -> f64 {
        (self.passable as f64 / self.starts.len().max(1) as f64).sqrt()
    }

    /// Two starts that are fewer steps apart than this are crowded.
    pub fn least_spacing(&self) -> usize {
        (0.6 * self.even_spacing()).ceil() as usize
    }

    /// Whether any two starts are crowded.
    pub fn is_crowded(&self) -> bool {
        self.starts.iter().filter_map(|start| start.rival).any(|steps| steps < self.least_spacing())
    }

    /// The overall fairness and the measure that decides it, in a sentence.
    pub fn verdict(&self, rules: &Rules) -> String {
        match self.least_fair() {
            Some((_, 1.0)) => "Fairness 100%: every start has the same.".to_owned(),
            Some((measure, fairness)) => {
                format!("Fairness {}: the least fair measure is {}.", percent(fairness), measure.label(rules))
            }
            None if self.starts.len() < 2 => "Fairness needs two starts.".to_owned(),
            None => "Fairness is not measured, as no start reaches anything.".to_owned(),
        }
    }

    /// The starts of `map`, which are the ones measured, as a heading, a row each, and a row of fairnesses.
    pub fn table(&self, map: &Map) -> Vec<Vec<String>> {
        let row = |first: [String; 4], measured: &dyn Fn(Measure) -> String, last: String| {
            Vec::from_iter(first.into_iter().chain(self.measures().map(measured)).chain([last]))
        };
        let heading = ["Start", "Row", "Column", "Land"].map(str::to_owned);
        let mut rows =
            vec![row(heading, &|measure| measure.label(map.rules()).to_owned(), "To a rival".to_owned())];
        for (index, (start, figures)) in map.markers().starts.iter().zip(&self.starts).enumerate() {
            let [row_number, column] =
                [start.position.row, start.position.column].map(|at| (at + 1).to_string());
            let first = [map.markers().start_name(index), row_number, column, grouped(figures.land)];
            let rival = figures.rival.map_or("none".to_owned(), grouped);
            rows.push(row(first, &|measure| format!("{:.1}", measure.of(figures)), rival));
        }
        if self.starts.len() > 1 {
            let first = ["Fairness", "", "", ""].map(str::to_owned);
            rows.push(row(
                first,
                &|measure| self.fairness(measure).map_or("none".to_owned(), percent),
                String::new(),
            ));
        }
        rows
    }

    /// A sentence for each thing that is wrong with the starts of `markers`, which are the ones measured.
    pub fn warnings(&self, markers: &Markers) -> Vec<String> {
        let roomiest = self.starts.iter().map(|start| start.room).fold(0.0, f64::max);
        let (mut warnings, mut crowded, mut alone) = (Vec::new(), Vec::new(), Vec::new());
        for (index, start) in self.starts.iter().enumerate() {
            let name = markers.start_name(index);
            if start.land == 0 {
                warnings.push(format!("{name} is on impassable ground, and reaches nothing."));
                continue;
            } else if start.land < LEAST_LAND {
                warnings
                    .push(format!("{name} is cramped: it has only {} of land.", counted(start.land, "tile")));
            } else if start.room < LEAST_ROOM * roomiest {
                let share = (100.0 * start.room / roomiest).floor();
                warnings.push(format!("{name} is cramped: it has {share}% of the roomiest start's room."));
            }
            match start.rival {
                Some(steps) if steps < self.least_spacing() => crowded.push(name),
                None if self.starts.len() > 1 => alone.push(name),
                _ => {}
            }
        }
        if !crowded.is_empty() {
            let spacing = self.least_spacing();
            warnings
                .push(format!("{} crowded: a rival is fewer than {spacing} steps away.", subject(&crowded)));
        }
        if !alone.is_empty() {
            warnings.push(format!("{} alone: no rival can be reached on foot.", subject(&alone)));
        }
        warnings
    }
}

/// "Red is", or "Red and Blue are".
fn subject(names: &[String]) -> String {
    format!("{} {}", text::listed(names, "and"), if names.len() == 1 { "is" } else { "are" })
}
