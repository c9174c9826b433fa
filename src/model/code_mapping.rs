use super::LoadedMap;
use crate::world::CodeTable;

/// A map with codes that no rule set has, which waits for the user to say what they become.
pub struct CodeMapping {
    /// The map, under rules that have just its words.
    pub loaded: LoadedMap,
    /// From those to the set that it was most likely written for.
    pub table: CodeTable,
}
