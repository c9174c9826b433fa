use super::walk::Walk;
use crate::grid::{Grid, Position, Size};

/// Whose a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Nobody,
    /// Two or more players have as good a claim.
    Contested,
    /// The player at this place among the starts.
    Player(u8),
}

/// Whose each tile of a map is.
#[derive(Debug, PartialEq, Eq)]
pub struct Territory(pub Grid<Claim>);

impl Territory {
    /// The claims that `walk` found on a map of `size`.
    pub fn after(walk: &Walk, size: Size) -> Self {
        let mut claims = Grid::filled(size, Claim::Nobody);
        for tile in walk.reached() {
            claims[tile.position] = tile.owner.map_or(Claim::Contested, |owner| Claim::Player(owner as u8));
        }
        Self(claims)
    }

    /// The claim on `position`. Nobody has one off the map.
    pub fn claim(&self, position: Position) -> Claim {
        self.0.get(position).copied().unwrap_or(Claim::Nobody)
    }
}
