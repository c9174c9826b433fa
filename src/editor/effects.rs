//! What an edit did, for telling the user.

use crate::base::text;
use crate::grid::Mask;
use crate::world::Map;

/// The most starts that a message names.
const NAMED_STARTS: usize = 4;

/// The tiles that differ between two maps of one size and rule set. Rows that they share are not looked at.
pub fn changed_tiles(before: &Map, after: &Map) -> Mask {
    let mut changed = Mask::empty(after.size());
    for row in (0..after.rows()).filter(|&row| !std::ptr::eq(before.row(row), after.row(row))) {
        let old = before.row(row);
        changed.insert(row, 0..after.columns());
        changed.retain_in_row(row, after.row(row), |column, tile| tile != old[column]);
    }
    changed
}

/// A sentence on the starts that stayed in place while their tiles became impassable, if there are any.
pub fn stranded_starts(before: &Map, after: &Map) -> Option<String> {
    let (old, new) = (before.markers(), after.markers());
    let stranded = old.starts.iter().zip(&new.starts).enumerate().filter(|(_, (old, new))| {
        old.position == new.position && before.is_passable(old.position) && !after.is_passable(new.position)
    });
    let names = Vec::from_iter(stranded.map(|(index, _)| new.start_name(index)));
    let who = match names.len() {
        0 => return None,
        1 => format!("The start of {} is", names[0]),
        2..=NAMED_STARTS => format!("The starts of {} are", text::listed(&names, "and")),
        count => format!("{count} starts are"),
    };
    Some(format!("{who} left on impassable ground."))
}
