//! Bringing what was made of a snapshot into a map that the user has gone on editing.

use super::changed_tiles;
use crate::world::{Map, Marker, Markers};

/// A map that has had more than one tile in this many changed is another map: it may have been flipped.
const TILES_PER_CHANGE: usize = 10;

/// What slow work made of a snapshot. The two maps have one size and one rule set.
#[derive(Clone)]
pub struct Proposal {
    pub snapshot: Map,
    pub result: Map,
}

/// A proposal and the user's edits together.
#[derive(Debug)]
pub struct Merged {
    pub map: Map,
    /// How many tiles both changed. They stay as the user made them.
    pub kept: usize,
}

/// What has happened to a map that a proposal no longer fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outdated {
    #[error("the map has been turned or resized")]
    Size,
    #[error("the map's rules or grid have changed")]
    Rules,
    #[error("the starts, their pins or their teams have changed")]
    Starts,
    #[error("a tile that it puts a start on has changed")]
    Ground,
    #[error("much of the map has changed")]
    Tiles,
}

impl Proposal {
    /// The map as it is `now`, with the proposal's changes wherever it is still as in the snapshot.
    pub fn merged_into(&self, now: &Map) -> Result<Merged, Outdated> {
        let Self { snapshot, result } = self;
        if now.size() != snapshot.size() {
            return Err(Outdated::Size);
        }
        if now.rules() != snapshot.rules() || now.markers().tiling != snapshot.markers().tiling {
            return Err(Outdated::Rules);
        }
        let edited = changed_tiles(snapshot, now);
        if edited.count() > now.size().cells().div_ceil(TILES_PER_CHANGE) {
            return Err(Outdated::Tiles);
        }
        let (mut map, mut kept) = (result.clone().with_markers(self.markers(now)?), 0);
        for position in edited.positions_in(now.size().area()) {
            kept += usize::from(result[position] != snapshot[position]);
            map.row_mut(position.row)[position.column] = now[position];
        }
        Ok(Merged { map, kept })
    }

    /// The proposal's starts and what goes with them, and all else as the user has it.
    fn markers(&self, now: &Map) -> Result<Markers, Outdated> {
        let [old, ours, theirs] = [&self.snapshot, now, &self.result].map(Map::markers);
        let lineup =
            |markers: &Markers| (markers.start_positions(), markers.teams.clone(), markers.pinned.clone());
        if lineup(ours) != lineup(old) {
            return Err(Outdated::Starts);
        }
        let lost_its_ground = |start: &Marker| {
            let at = start.position;
            !old.start_positions().contains(&at) && now[at].terrain() != self.snapshot[at].terrain()
        };
        if theirs.starts.iter().any(lost_its_ground) {
            return Err(Outdated::Ground);
        }
        let mut starts = theirs.starts.clone();
        for (before, renamed) in old.starts.iter().zip(&ours.starts).filter(|(old, new)| old != new) {
            // A start that the proposal moves has no tile left to know it by.
            let same = starts.iter_mut().find(|start| *start == before).ok_or(Outdated::Starts)?;
            same.clone_from(renamed);
        }
        let Markers { teams, pinned, verdict, .. } = Markers::clone(theirs);
        Ok(Markers { starts, teams, pinned, verdict, ..Markers::clone(ours) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Progress;
    use crate::editor::{Edit, MarkerEdit, MarkerKind};
    use crate::grid::{Position, Size, Transform};
    use crate::world::fixtures::{classic, noise, tile};

    const RICH: &str = "hills metals luxury plants animals";

    fn painted(mut map: Map, column: usize, line: &str) -> Map {
        map.set(Position::new(0, column), tile(&classic(), line));
        map
    }

    fn marked(map: &Map, kind: MarkerKind, column: usize, text: &str) -> Map {
        let edit = MarkerEdit::Add(kind, Marker::new(Position::new(5, column), text));
        map.clone().with_markers(edit.applied_to(map).unwrap())
    }

    /// It enriches two tiles, and adds a second start.
    fn proposal() -> Proposal {
        let snapshot = marked(&noise(&classic(), Size::new(8, 9), 1), MarkerKind::Start, 0, "");
        let result = painted(painted(marked(&snapshot, MarkerKind::Start, 8, ""), 0, RICH), 1, RICH);
        Proposal { snapshot, result }
    }

    #[test]
    fn the_users_tiles_names_and_labels_stay_and_the_rest_is_taken() {
        let (proposal, start) = (proposal(), |text| Marker::new(Position::new(5, 0), text));
        let rename = MarkerEdit::Change { kind: MarkerKind::Start, old: start(""), new: start("Ann") };
        let edit = |map: &Map| {
            let map = painted(painted(map.clone(), 1, "ocean luxury"), 2, "ocean luxury");
            let map = marked(&map, MarkerKind::Label, 3, "Fens");
            map.clone().with_markers(rename.applied_to(&map).unwrap())
        };
        let merged = proposal.merged_into(&edit(&proposal.snapshot)).unwrap();
        assert_eq!((merged.map, merged.kept), (edit(&proposal.result), 1));
        assert_eq!(proposal.merged_into(&proposal.snapshot).unwrap().map, proposal.result);
    }

    #[test]
    fn a_map_that_has_become_another_takes_nothing() {
        let proposal = proposal();
        let old = &proposal.snapshot;
        let transformed = |way| Edit::Transform(way).applied_to(old, &Progress::default()).unwrap();
        let (mut flooded, under_start) = (old.clone(), Position::new(5, 8));
        let other = old.rules().terrain_ids().find(|&id| id != old[under_start].terrain()).unwrap();
        flooded.set(under_start, old[under_start].with_terrain(other));
        for (now, cause) in [
            (transformed(Transform::Clockwise), Outdated::Size),
            (transformed(Transform::LeftRight), Outdated::Tiles),
            (marked(old, MarkerKind::Start, 4, ""), Outdated::Starts),
            (flooded, Outdated::Ground),
        ] {
            assert_eq!(proposal.merged_into(&now).unwrap_err(), cause);
        }
    }
}
