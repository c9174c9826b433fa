use crate::editor::Wand;

/// What pressing on the map does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Fill,
    Rectangle,
    Picker,
    Select(Selector),
    /// Drags the selection, or a land mass, with its starts and labels.
    Move,
    /// Counts the steps on foot between two tiles.
    Ruler,
    /// Pans and inspects, as outside the editor.
    Hand,
}

/// A way to choose tiles with the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selector {
    Rectangle,
    Lasso,
    Wand(Wand),
}

impl Tool {
    /// Whether it puts down what is chosen in the palette.
    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Fill | Self::Rectangle)
    }

    /// How to use it.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Brush => "Drag to paint. Shift+click draws a line, and Ctrl+click picks a tile.",
            Self::Fill => "Click to fill all the joined tiles of one terrain.",
            Self::Rectangle => "Drag from corner to corner.",
            Self::Picker => "Click a tile to paint with its terrain and resources.",
            Self::Select(Selector::Rectangle) => "Drag over some tiles. Shift adds them, and Ctrl subtracts.",
            Self::Select(Selector::Lasso) => "Draw round some tiles. Shift adds them, and Ctrl subtracts.",
            Self::Select(Selector::Wand(Wand::Terrain)) => {
                "Click to select the joined tiles of one terrain. Shift adds them, and Ctrl subtracts."
            }
            Self::Select(Selector::Wand(Wand::LandMass)) => {
                "Click to select a land mass, a sea or a lake. Shift adds it, and Ctrl subtracts."
            }
            Self::Move => "Drag an island, or the selection. Its starts and labels go along.",
            Self::Ruler => "Drag from one tile to another to count the steps on foot.",
            Self::Hand => "Drag to pan, and click to inspect.",
        }
    }
}
