use super::Key;
use crate::grid::{Position, Size};
use crate::world::{Rules, Tile, Wealth};

/// The amount that one byte of a tile adds to the key, for each value of that byte.
type Table = [i32; 256];

/// Reads one [`Key`] off tiles with five look-ups and no branch, however many resources they hold.
///
/// Every key is a sum of parts: one for the terrain, one for each resource, and one for the position.
#[derive(Clone, Debug)]
pub(super) struct KeyLookup {
    /// For the terrain, and then for each eight resources.
    tables: Box<[Table; 4]>,
    /// The resources that count on each terrain.
    counted: Box<[u32; 256]>,
    counts_rows: bool,
    counts_columns: bool,
}

impl KeyLookup {
    pub fn new(key: Key, rules: &Rules) -> Self {
        // The limits on a rules file keep a whole tile's wealth far inside 32 bits.
        let part = |yields: Wealth| match key {
            Key::Wealth(kind) => yields.amount(kind) as i32,
            Key::Total => yields.total() as i32,
            Key::Resources | Key::Row | Key::Column | Key::Terrain => 0,
        };
        let mut tables = Box::new([[0; 256]; 4]);
        for (entry, terrain) in tables[0].iter_mut().zip(rules.terrains()) {
            *entry = match key {
                Key::Terrain => {
                    rules.terrains().iter().filter(|other| other.name() < terrain.name()).count() as i32
                }
                _ => part(terrain.yields()),
            };
        }
        for (table, resources) in tables[1..].iter_mut().zip(rules.resources().chunks(8)) {
            for bits in 1..1_usize << resources.len() {
                let lowest = part(resources[bits.trailing_zeros() as usize].yields());
                table[bits] = table[bits & (bits - 1)] + lowest + i32::from(key == Key::Resources);
            }
        }
        let mut counted = Box::new([u32::MAX; 256]);
        for terrain in rules.terrain_ids().filter(|_| key != Key::Resources) {
            counted[terrain.index()] = rules.living(Tile::from_parts(terrain, u32::MAX >> 8)).resource_bits();
        }
        Self { tables, counted, counts_rows: key == Key::Row, counts_columns: key == Key::Column }
    }

    /// The value of a key that does not depend on the position.
    #[inline]
    pub fn of(&self, tile: Tile) -> i32 {
        let [terrain, low, middle, high] = &*self.tables;
        let [a, b, c, _] = (tile.resource_bits() & self.counted[tile.terrain().index()]).to_le_bytes();
        terrain[tile.terrain().index()] + low[a as usize] + middle[b as usize] + high[c as usize]
    }

    /// A least and a most that no tile of a map of `size` passes.
    pub fn bounds(&self, size: Size) -> (i32, i32) {
        if self.counts_rows || self.counts_columns {
            return (1, size.rows.max(size.columns) as i32);
        }
        let sum = |pick: fn(i32, i32) -> i32| {
            self.tables.iter().map(|table| table.iter().copied().fold(0, pick)).sum()
        };
        (sum(i32::min), sum(i32::max))
    }

    /// The value of any key.
    #[inline]
    pub fn at(&self, position: Position, tile: Tile) -> i32 {
        if self.counts_rows {
            position.row as i32 + 1
        } else if self.counts_columns {
            position.column as i32 + 1
        } else {
            self.of(tile)
        }
    }
}
