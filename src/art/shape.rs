//! The plain shapes that tell resources apart where their pictures are too small.

use serde::{Deserialize, Serialize};

/// A plain shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Circle,
    Triangle,
    Square,
    Star,
    Diamond,
    Cross,
    Wedge,
    Saltire,
    Heart,
    Hourglass,
    Arch,
    Arrow,
}

/// A shape, whole or with a hole in its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub shape: Shape,
    pub hollow: bool,
}

impl Symbol {
    /// The symbol that is least often among those `taken`.
    pub fn fresh(taken: &[Self]) -> Self {
        let all = [false, true].into_iter().flat_map(|hollow| Shape::ALL.map(|shape| Self { shape, hollow }));
        let uses = |symbol: &Self| taken.iter().filter(|&old| old == symbol).count();
        all.min_by_key(uses).unwrap_or(Self { shape: Shape::Circle, hollow: false })
    }
}

impl Shape {
    const ALL: [Self; 12] = [
        Self::Circle,
        Self::Triangle,
        Self::Square,
        Self::Star,
        Self::Diamond,
        Self::Cross,
        Self::Wedge,
        Self::Saltire,
        Self::Heart,
        Self::Hourglass,
        Self::Arch,
        Self::Arrow,
    ];

    /// An SVG path that fills the square from 5 to 59.
    pub fn outline(self) -> &'static str {
        match self {
            Self::Circle => "M32 6A26 26 0 1 1 32 58A26 26 0 1 1 32 6Z",
            Self::Triangle => "M32 3L61 59H3Z",
            Self::Square => "M7 7H57V57H7Z",
            Self::Star => "M32 2L41 21L62 23L47 38L53 60L32 49L11 60L17 38L2 23L23 21Z",
            Self::Diamond => "M32 3L61 32L32 61L3 32Z",
            Self::Cross => "M22 5H42V22H59V42H42V59H22V42H5V22H22Z",
            Self::Wedge => "M3 5H61L32 61Z",
            Self::Saltire => "M5 5H17L32 20L47 5H59V17L44 32L59 47V59H47L32 44L17 59H5V47L20 32L5 17Z",
            Self::Heart => "M32 60C-16 26 12 -10 32 16C52 -10 80 26 32 60Z",
            Self::Hourglass => "M5 5H59L41 32L59 59H5L23 32Z",
            Self::Arch => "M5 59V32A27 27 0 0 1 59 32V59H42V44H22V59Z",
            Self::Arrow => "M5 5H36L60 32L36 59H5L20 32Z",
        }
    }

    /// The shape in 3 by 3 pixels and in 5 by 5, line by line. An outline blurs at those sizes.
    pub fn pixels(self) -> [&'static str; 2] {
        match self {
            Self::Circle => ["### ### ###", ".###. ##### ##### ##### .###."],
            Self::Triangle => [".#. ### ###", "..#.. .###. .###. ##### #####"],
            Self::Square => ["### ### ###", "##### ##### ##### ##### #####"],
            Self::Star => [".#. ### #.#", "..#.. ##### .###. .###. ##.##"],
            Self::Diamond => [".#. ### .#.", "..#.. .###. ##### .###. ..#.."],
            Self::Cross => [".#. ### .#.", "..#.. ..#.. ##### ..#.. ..#.."],
            Self::Wedge => ["### ### .#.", "##### ##### .###. .###. ..#.."],
            Self::Saltire => ["#.# .#. #.#", "##.## ##### .###. ##### ##.##"],
            Self::Heart => ["#.# ### .#.", "##.## ##### ##### .###. ..#.."],
            Self::Hourglass => ["### .#. ###", "##### .###. ..#.. .###. #####"],
            Self::Arch => ["### ### #.#", ".###. ##### ##### ##.## ##.##"],
            Self::Arrow => ["##. ### ##.", "###.. .###. ..### .###. ###.."],
        }
    }
}
