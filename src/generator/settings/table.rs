//! Tables by code, which a file may give in any letter case.

use indexmap::IndexMap;

/// The place and the entry of `code`.
pub fn find<'a, T>(entries: &'a IndexMap<String, T>, code: &str) -> Option<(usize, &'a T)> {
    let index = entries.keys().position(|key| key.to_lowercase() == code.to_lowercase())?;
    Some((index, &entries[index]))
}

/// Takes the entry of `code` out.
pub fn take<T>(entries: &mut IndexMap<String, T>, code: &str) -> Option<T> {
    let (index, _) = find(entries, code)?;
    entries.shift_remove_index(index).map(|(_, entry)| entry)
}

/// Adds `own` to `entries`, in place of those with the same codes.
///
/// Order matters to terrains, so both keep theirs: each replaced entry gives its place to the next of `own`
/// that replaces one, and a new entry stays before whatever follows it in `own`.
pub fn add<T>(entries: &mut IndexMap<String, T>, own: IndexMap<String, T>) {
    let replaced: Vec<bool> = entries.keys().map(|code| find(&own, code).is_some()).collect();
    let replacing: Vec<bool> = own.keys().map(|code| find(entries, code).is_some()).collect();
    let mut own = own.into_iter().zip(replacing);
    let mut merged = IndexMap::new();
    for ((code, entry), replaced) in entries.drain(..).zip(replaced) {
        if !replaced {
            merged.insert(code, entry);
            continue;
        }
        for ((code, entry), replacing) in own.by_ref() {
            merged.insert(code, entry);
            if replacing {
                break;
            }
        }
    }
    merged.extend(own.map(|(entry, _)| entry));
    *entries = merged;
}
