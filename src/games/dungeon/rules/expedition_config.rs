use serde::Deserialize;

use super::{Otyugh, Settings, Ware};
use crate::base::{Checker, Config, Report, RonPath};

/// The contents of `config/dungeon-expedition.ron`, which explains each figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ExpeditionConfig {
    pub arrows: usize,
    rows: Growing,
    columns: Growing,
    otyughs: Growing,
    loops: usize,
    treasure: usize,
    pub floor_arrows: usize,
    pub far_shot: usize,
    pub earshot: usize,
    arrow: Growing,
    map: Growing,
    shield: Growing,
}

/// A figure that grows with the depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Growing {
    first: usize,
    per_ten_levels: usize,
    most: usize,
}

impl Growing {
    fn at(self, depth: usize) -> usize {
        (self.first + self.per_ten_levels.saturating_mul(depth - 1) / 10).min(self.most)
    }
}

impl ExpeditionConfig {
    /// Reads the file, and reports every figure that is out of range.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let file = config.file("dungeon-expedition.ron")?;
        let figures: Self = file.parse()?;
        let mut check = Checker::new(&file);
        check.within("arrows", "arrows", figures.arrows, Otyugh::HITS..=99);
        check.ranges(&[
            ("loops", 0.0..=30.0),
            ("treasure", 0.0..=100.0),
            ("floor_arrows", 0.0..=99.0),
            ("far_shot", 1.0..=99.0),
            ("earshot", 0.0..=20.0),
        ]);
        for (name, growing, allowed) in [
            ("rows", figures.rows, 5..=40),
            ("columns", figures.columns, 5..=40),
            ("otyughs", figures.otyughs, 1..=200),
            ("arrow", figures.arrow, 1..=1_000_000),
            ("map", figures.map, 1..=1_000_000),
            ("shield", figures.shield, 1..=1_000_000),
        ] {
            let at = RonPath::from(name);
            check.span(name, [(at.join("first"), growing.first), (at.join("most"), growing.most)], allowed);
        }
        check.finish(figures)
    }

    /// The settings of the level at `depth`, counted from 1.
    pub fn settings(&self, depth: usize) -> Settings {
        let (rows, columns) = (self.rows.at(depth), self.columns.at(depth));
        Settings {
            rows,
            columns,
            interconnectivity: rows * columns * self.loops / 100,
            wrapping: false,
            treasure: self.treasure,
            otyughs: self.otyughs.at(depth),
        }
    }

    /// What `ware` costs below the level at `depth`.
    pub fn price(&self, ware: Ware, depth: usize) -> usize {
        match ware {
            Ware::Arrow => self.arrow.at(depth),
            Ware::Map => self.map.at(depth),
            Ware::Shield => self.shield.at(depth),
        }
    }
}
