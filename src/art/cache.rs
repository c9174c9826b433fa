use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The most bytes that one cache keeps.
const MOST_BYTES: usize = 32 << 20;

/// Pieces of pictures that have been made already. When it is full it starts afresh.
#[derive(Debug)]
pub struct Cache<Key, Piece> {
    pieces: FxHashMap<Key, Piece>,
    bytes: usize,
}

impl<Key, Piece> Default for Cache<Key, Piece> {
    fn default() -> Self {
        Self { pieces: FxHashMap::default(), bytes: 0 }
    }
}

impl<Key: Eq + Hash, Piece> Cache<Key, Piece> {
    /// The piece for `key`, which takes about `bytes`. `make` is called only if it is not kept.
    #[inline]
    pub fn get(&mut self, key: Key, bytes: usize, make: impl FnOnce() -> Piece) -> &Piece {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
        self.pieces.entry(key).or_insert_with(|| {
            self.bytes += bytes + size_of::<(Key, Piece)>();
            make()
        })
    }
}
