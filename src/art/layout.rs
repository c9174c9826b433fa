//! Where the pictures of a tile's resources go. Only their corners, which are mostly clear, overlap.

/// The side, and the left and top of each place, for one to six resources.
const FEW: [(f32, &[(f32, f32)]); 6] = [
    (0.68, &[(0.2, 0.26)]),
    (0.54, &[(0.0, 0.44), (0.46, 0.06)]),
    (0.48, &[(0.01, 0.51), (0.51, 0.51), (0.26, 0.03)]),
    (0.44, &[(0.02, 0.02), (0.54, 0.02), (0.02, 0.54), (0.54, 0.54)]),
    (0.38, &[(0.0, 0.0), (0.62, 0.0), (0.31, 0.31), (0.0, 0.62), (0.62, 0.62)]),
    (0.34, &[(0.03, 0.0), (0.62, 0.0), (0.03, 0.33), (0.62, 0.33), (0.03, 0.66), (0.62, 0.66)]),
];

const SMALL_BELOW: usize = 24;

/// The left, top and side in pixels of the picture at `place` among `count`: the fewer, the larger.
pub fn slot(place: usize, count: usize, tile_side: usize) -> (isize, isize, usize) {
    let (side, (left, top)) = match FEW.get(count - 1) {
        Some(&(side, corners)) => (side, corners[place]),
        None => on_the_rim(place, count),
    };
    let pixels = |share: f32| (share * tile_side as f32).round() as usize;
    // On small tiles a pixel more makes a picture much plainer, and one alone has room for two.
    let more = if tile_side < SMALL_BELOW { 3usize.saturating_sub(count) } else { 0 };
    let side = (pixels(side) + more).clamp(1, tile_side);
    let start = |share: f32| pixels(share).min(tile_side - side) as isize;
    (start(left), start(top), side)
}

/// A place along the edges of the coarsest grid whose rim has room for `count`.
fn on_the_rim(place: usize, count: usize) -> (f32, (f32, f32)) {
    let last = count.div_ceil(4);
    let along = place % last;
    let (column, row) = [(along, last), (last, last - along), (last - along, 0), (0, along)][place / last];
    let side = 1.0 / (last + 1) as f32;
    (side, (column as f32 * side, row as f32 * side))
}
