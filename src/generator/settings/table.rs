//! Tables by code, which a file may give in any letter case.

use indexmap::IndexMap;

use crate::base::overlay;
use crate::world::Names;

/// The place and the entry of `code`.
pub fn find<'a, T>(entries: &'a IndexMap<String, T>, code: &str) -> Option<(usize, &'a T)> {
    let index = entries.keys().position(|key| key.to_lowercase() == code.to_lowercase())?;
    Some((index, &entries[index]))
}

/// The same for the present code of `names`, or else for an earlier one.
pub fn find_named<'a, T>(entries: &'a IndexMap<String, T>, names: &Names) -> Option<(usize, &'a T)> {
    names.codes().find_map(|code| find(entries, code))
}

/// Takes the entry of `code` out.
pub fn take<T>(entries: &mut IndexMap<String, T>, code: &str) -> Option<T> {
    let (index, _) = find(entries, code)?;
    entries.shift_remove_index(index).map(|(_, entry)| entry)
}

/// Adds `own` to `entries`, in place of those with the same codes. Both keep their order.
pub fn add<T>(entries: &mut IndexMap<String, T>, mut own: IndexMap<String, T>) {
    let [old, new] = [&*entries, &own].map(|table| Vec::from_iter(table.keys().map(String::as_str)));
    let places = overlay::places(&old, &new);
    for ((code, entry), place) in entries.drain(..).zip(places).rev() {
        if let Some(place) = place {
            own.shift_insert(place, code, entry);
        }
    }
    *entries = own;
}
