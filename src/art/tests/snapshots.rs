//! The picture of one island on each grid, against those in `tests/fixtures/snapshots`.
//!
//! After a change to the art, run these with `UPDATE_SNAPSHOTS=1`, and look at the new pictures.

use std::path::Path;

use image::RgbaImage;

use super::{art, whole};
use crate::art::{Overlay, Painter};
use crate::grid::{Position, Shape, Size, Tiling, Wrap};
use crate::world::Map;
use crate::world::fixtures::{classic, tile};

/// The island lies over the seam.
const ISLAND: [&str; 6] = ["~~~~~~~~", "gd~~~~gg", "MMp~~gmM", "hMg~~~hM", "gld~~~ga", "~~~~~~~~"];

/// Systems round the edges of curves differently, by up to this much in a colour.
const TOLERANCE: u8 = 12;

fn island(shape: Shape) -> Map {
    let tile_at = |at: Position| {
        let words = match ISLAND[at.row].as_bytes()[at.column] {
            b'g' => "grassland",
            b'd' => "desert",
            b'h' => "hills",
            b'M' => "mountain",
            b'p' => "grassland plants",
            b'a' => "grassland animals plants",
            b'm' => "hills metals",
            b'l' => "desert luxury",
            _ => "ocean",
        };
        tile(&classic(), words)
    };
    Map::from_fn(classic(), Size::new(6, 8), tile_at)
        .with_tiling(Tiling::new(shape, Wrap { x: true, y: false }))
}

#[test]
fn an_island_looks_as_it_did_on_every_grid() {
    let (art, folder) =
        (art(&classic()), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/snapshots"));
    for (shape, (scale, grid)) in
        Shape::ALL.into_iter().flat_map(|shape| [(shape, (6.0, false)), (shape, (24.0, true))])
    {
        let (map, overlay) = (island(shape), Overlay { grid, ..Overlay::default() });
        let picture = Painter::new(&art, &map, &overlay).paint(whole(&map, scale));
        let new = RgbaImage::from_raw(picture.width as u32, picture.height as u32, picture.pixels.concat())
            .unwrap();
        let path = folder.join(format!("{shape:?}-{scale}.png").to_lowercase());
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            new.save(&path).unwrap();
        }
        let old = image::open(&path).unwrap().into_rgba8();
        assert_eq!(old.dimensions(), new.dimensions(), "{}", path.display());
        let changed = old.iter().zip(new.iter()).filter(|(old, new)| old.abs_diff(**new) > TOLERANCE).count();
        assert!(changed <= old.len() / 2000, "{changed} values differ from {}", path.display());
    }
}
