use super::measure::{Measure, StartFigures};
use super::walk::Walk;
use crate::base::text::{self, counted, grouped};
use crate::world::{Map, Markers};

/// What the columns of [`Standings::table`] mean.
pub const FACTS: &str = "A tile belongs to the start that walks to it in the fewest steps. Land counts a start's passable \
    tiles. Land nearby and wealth weigh each tile, half as much for every 8 steps.";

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
    pub fn evenness(&self, measure: Measure) -> Option<f64> {
        let values = || self.starts.iter().map(|start| measure.of(start));
        let (worst, best) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        (self.starts.len() > 1 && best > 0.0).then(|| worst.max(0.0) / best)
    }

    /// The starts with the least and the most of `measure`.
    pub fn extremes(&self, measure: Measure) -> Option<[usize; 2]> {
        let order =
            |&a: &usize, &b: &usize| measure.of(&self.starts[a]).total_cmp(&measure.of(&self.starts[b]));
        Some([(0..self.starts.len()).min_by(order)?, (0..self.starts.len()).max_by(order)?])
    }

    /// Whether any two starts are crowded.
    pub fn is_crowded(&self) -> bool {
        self.starts.iter().filter_map(|start| start.rival).any(|steps| steps < self.least_spacing())
    }

    /// Whether some starts can walk to no other, while others can.
    pub fn leaves_some_alone(&self) -> bool {
        (1..self.starts.len()).contains(&self.starts.iter().filter(|start| start.rival.is_none()).count())
    }

    fn least_spacing(&self) -> usize {
        least_spacing(self.passable, self.starts.len())
    }

    /// The starts of `map`, which are the ones measured, as a heading and a row each.
    pub fn table(&self, map: &Map) -> Vec<Vec<String>> {
        let row = |first: [String; 4], measured: &dyn Fn(Measure) -> String, last: String| {
            Vec::from_iter(first.into_iter().chain(self.measures().map(measured)).chain([last]))
        };
        let heading = ["Start", "Row", "Column", "Land"].map(str::to_owned);
        let mut rows = vec![row(
            heading,
            &|measure| measure.label(map.rules()).to_owned(),
            "Steps to another".to_owned(),
        )];
        for (index, (start, figures)) in map.markers().starts.iter().zip(&self.starts).enumerate() {
            let [row_number, column] =
                [start.position.row, start.position.column].map(|at| (at + 1).to_string());
            let first = [map.markers().start_name(index), row_number, column, grouped(figures.land)];
            let rival = figures.rival.map_or("none".to_owned(), grouped);
            rows.push(row(first, &|measure| format!("{:.1}", measure.of(figures)), rival));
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
                warnings.push(format!(
                    "{name} is cramped: it has {share}% of the land that the roomiest has nearby."
                ));
            }
            match start.rival {
                Some(steps) if steps < self.least_spacing() => crowded.push(name),
                None if self.leaves_some_alone() => alone.push(name),
                _ => {}
            }
        }
        if !crowded.is_empty() {
            let spacing = self.least_spacing();
            warnings.push(format!(
                "{} crowded: another start is fewer than {spacing} steps away.",
                subject(&crowded)
            ));
        }
        if !alone.is_empty() {
            warnings.push(format!("{} alone: no other start can be reached on foot.", subject(&alone)));
        }
        warnings
    }
}

/// Two of so many `players` on so many `passable` tiles are crowded if they are fewer steps apart than this.
pub fn least_spacing(passable: usize, players: usize) -> usize {
    (0.6 * (passable as f64 / players.max(1) as f64).sqrt()).ceil() as usize
}

/// "Red is", or "Red and Blue are".
fn subject(names: &[String]) -> String {
    format!("{} {}", text::listed(names, "and"), if names.len() == 1 { "is" } else { "are" })
}
