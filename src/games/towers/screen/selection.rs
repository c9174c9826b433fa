use crate::games::towers::rules::{Action, Game};
use crate::grid::{Direction, Position};

/// What the player has selected and points at.
#[derive(Default)]
pub struct Selection {
    /// The place in the shop of the tower to build.
    pub kind: usize,
    /// The tower whose upgrades are shown.
    pub selected: Option<Position>,
    /// Whether they have yet to be scrolled into view.
    pub newly_selected: bool,
    /// The cell under the pointer.
    pub hovered: Option<Position>,
    /// The keyboard's cell, until the pointer moves.
    pub cursor: Option<Position>,
}

impl Selection {
    /// Deselects a tower that is gone.
    pub fn follow(&mut self, game: &Game) {
        self.selected = self.selected.filter(|cell| game.towers().contains_key(cell));
    }

    /// The cell that a key would act on.
    pub fn target(&self) -> Option<Position> {
        self.cursor.or(self.hovered)
    }

    /// Moves the cursor, which first appears on the gate.
    pub fn step(&mut self, game: &Game, direction: Direction) {
        let from = self.target().unwrap_or(game.board().gate);
        self.cursor = Some(game.board().size().step(from, direction).unwrap_or(from));
    }

    /// Selects the tower on `cell`, or else gives the action that builds one there.
    pub fn press(&mut self, game: &Game, cell: Position) -> Option<Action> {
        self.newly_selected = game.towers().contains_key(&cell);
        self.selected = self.newly_selected.then_some(cell);
        self.selected.is_none().then_some(Action::Build { kind: self.kind, cell })
    }
}
