use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageFormat, Luma, Rgba, RgbaImage};

use super::*;
use crate::grid::{Point, Position, Shape, Size, Tiling, Wrap};
use crate::world::Tile;
use crate::world::fixtures::{classic, custom, noise};

/// 32 pixels wide and 16 high as stored, dark in its top left quarter, and noted as needing a quarter turn.
const PHOTO: &[u8] = include_bytes!("../../../tests/fixtures/turned-photo.jpg");

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn png_of(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn drawn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Bitmap {
    decode(&png_of(RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))))).unwrap()
}

fn grey(value: u32) -> [u8; 4] {
    [value as u8, value as u8, value as u8, 255]
}

fn attempt(bitmap: &Bitmap, options: PictureOptions) -> (Map, String) {
    let map = to_map(bitmap, &options, &classic(), &Config::default(), &Progress::default()).unwrap();
    let warnings = warnings(bitmap, &options, land_percent(&map));
    (map, warnings.to_string())
}

/// The first letter of each tile's terrain, with a space between the rows.
fn letters(bitmap: &Bitmap, options: PictureOptions) -> String {
    let (map, _) = attempt(bitmap, options);
    let row =
        |row| String::from_iter(map.row(row).iter().map(|&tile| &map.rules().terrain_of(tile).code()[..1]));
    Vec::from_iter((0..map.rows()).map(row)).join(" ")
}

fn sized(bitmap: &Bitmap, meaning: Meaning, rows: usize, columns: usize) -> PictureOptions {
    PictureOptions { size: Size::new(rows, columns), ..PictureOptions::new(bitmap, meaning) }
}

fn refusal(bytes: &[u8]) -> String {
    decode(bytes).err().unwrap().to_string()
}

#[test]
fn an_outline_is_found_in_any_ink_on_any_paper() {
    let papers = [
        (BLACK, WHITE),
        (BLACK, [0; 4]),
        ([255, 220, 0, 255], WHITE),
        ([20, 20, 20, 255], [110, 105, 100, 255]),
    ];
    for (ink, paper) in papers {
        let bitmap = drawn(40, 20, |x, y| if x < 16 && y < 10 { ink } else { paper });
        let options = sized(&bitmap, Meaning::Outline, 2, 4);
        assert_eq!(letters(&bitmap, options), "ggoo oooo", "{ink:?} on {paper:?}");
    }
}

#[test]
fn a_white_shape_on_nothing_is_land_only_when_inverted() {
    let bitmap = drawn(2, 1, |x, _| if x == 0 { WHITE } else { [0; 4] });
    let options = PictureOptions::new(&bitmap, Meaning::Outline);
    assert_eq!(attempt(&bitmap, options).1, "warning: the map has no land: only dark areas count as land");
    assert_eq!(letters(&bitmap, PictureOptions { invert: true, ..options }), "go");
}

#[test]
fn a_thin_closed_line_can_be_filled() {
    let bitmap = drawn(30, 30, |x, y| if x.abs_diff(15).max(y.abs_diff(15)) == 5 { BLACK } else { WHITE });
    let options = sized(&bitmap, Meaning::Outline, 3, 3);
    assert_eq!(letters(&bitmap, options), "ooo ooo ooo");
    assert_eq!(letters(&bitmap, PictureOptions { fill: true, ..options }), "ooo ogo ooo");
}

#[test]
fn a_paint_programs_colours_mean_what_people_expect() {
    let colours =
        [0x0000ff, 0x000080, 0xadd8e6, 0x008000, 0x00ff00, 0xffff00, 0x8b4513, 0x808080, 0xffffff_u32];
    let bitmap = drawn(9, 1, |x, _| (colours[x as usize] << 8 | 255).to_be_bytes());
    let options = PictureOptions::new(&bitmap, Meaning::Colours);
    assert_eq!(letters(&bitmap, options), "oooggdhmm");
    assert_eq!(letters(&bitmap, PictureOptions { white_is_sea: true, ..options }), "oooggdhmo");
}

#[test]
fn a_tile_takes_its_commonest_colour_and_no_blend() {
    let bitmap = drawn(5, 1, |x, _| if x < 3 { [0, 0, 255, 255] } else { [255, 255, 0, 255] });
    assert_eq!(letters(&bitmap, sized(&bitmap, Meaning::Colours, 1, 1)), "o");
}

#[test]
fn the_colours_of_any_rules_come_back_as_their_terrains() {
    let (rules, config) = (custom(), Config::default());
    let (map, art) = (noise(&rules, Size::new(6, 9), 1), Art::new(&config, &rules).0);
    let bitmap = drawn(9, 6, |x, y| {
        let [red, green, blue] = art.terrain_colour(map[Position::new(y as usize, x as usize)].terrain());
        [red, green, blue, 255]
    });
    let options = PictureOptions::new(&bitmap, Meaning::Colours);
    let back = to_map(&bitmap, &options, &rules, &config, &Progress::default()).unwrap();
    assert!(map.tiles().all(|(at, tile)| back[at] == Tile::new(tile.terrain())));
}

#[test]
fn heights_rise_from_the_sea_through_hills_to_mountains_even_in_the_lowest_of_16_bits() {
    let bitmap = decode(&png_of(ImageBuffer::from_fn(50, 1, |x, _| Luma([x as u16])))).unwrap();
    let options = PictureOptions::new(&bitmap, Meaning::Heights);
    let slope = [("o", 25), ("g", 18), ("h", 5), ("m", 2)].map(|(letter, count)| letter.repeat(count));
    assert_eq!(letters(&bitmap, options), slope.concat());
    assert!(letters(&bitmap, PictureOptions { invert: true, ..options }).starts_with("mmh"));
    for percent in [0, 10, 100] {
        let (map, warnings) = attempt(&bitmap, PictureOptions { coast: Coast::Land(percent), ..options });
        assert_eq!((land_percent(&map), warnings.as_str()), (f64::from(percent), ""));
    }
}

#[test]
fn a_flat_sea_is_the_sea_and_flat_land_has_no_peaks() {
    let bitmap = drawn(40, 1, |x, _| if x < 10 { BLACK } else { WHITE });
    let options = PictureOptions::new(&bitmap, Meaning::Heights);
    assert_eq!(letters(&bitmap, options), "o".repeat(10) + &"g".repeat(30));
    let (_, warnings) = attempt(&bitmap, PictureOptions { coast: Coast::Land(60), ..options });
    assert_eq!(warnings, "warning: 75% is land, not 60%, since many tiles are equally bright");
}

#[test]
fn dressing_keeps_the_pictures_own_peaks() {
    let bitmap = drawn(60, 40, |x, _| [4 * x as u8, 4 * x as u8, 4 * x as u8, 255]);
    let (map, _) =
        attempt(&bitmap, PictureOptions { dress: Some(1), ..PictureOptions::new(&bitmap, Meaning::Heights) });
    let peaks =
        Vec::from_iter(map.tiles().filter(|&(_, tile)| map.rules().terrain_of(tile).code() == "mountain"));
    assert!(peaks.len() > 80 && peaks.iter().all(|(at, _)| at.column >= 57));
    assert!(map.tiles().any(|(_, tile)| tile.resource_count() > 0));
}

#[test]
fn a_size_follows_the_pictures_shape_and_another_gets_a_warning() {
    let bitmap = drawn(300, 150, |_, _| BLACK);
    assert_eq!(PictureOptions::new(&bitmap, Meaning::Outline).size, Size::new(50, 100));
    let (_, warnings) = attempt(&bitmap, sized(&bitmap, Meaning::Outline, 20, 10));
    assert_eq!(warnings, "warning: the picture is stretched to 20 × 10; 20 × 40 would keep its shape");
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let bitmap = decode(PHOTO).unwrap();
    assert_eq!(bitmap.size(), Size::new(32, 16));
    assert_eq!(letters(&bitmap, sized(&bitmap, Meaning::Outline, 2, 2)), "og oo");
}

#[test]
fn a_bad_file_gets_its_cause_and_place() {
    let png = png_of(RgbaImage::from_fn(30, 30, |x, y| Rgba([(x * y) as u8, 0, 0, 255])));
    assert_eq!(refusal(&png[..100]), "the PNG file is cut short: it ends after 100 bytes");
    assert!(refusal(&PHOTO[..PHOTO.len() - 12]).starts_with("the JPEG file is cut short"));
    let mut flipped = png.clone();
    flipped[20] ^= 1;
    assert!(
        refusal(&flipped).starts_with("the PNG file cannot be read past byte 16"),
        "{}",
        refusal(&flipped)
    );
    assert_eq!(refusal(b"GIF89a......"), "found a GIF picture; expected PNG or JPEG");
    assert_eq!(refusal(b""), "found an empty file; expected PNG or JPEG");
}

#[test]
fn a_vast_picture_is_refused_by_its_header() {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 9000, 8000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, b"no pixels").unwrap();
    drop(writer);
    let mut jpeg = PHOTO.to_vec();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..][..4].copy_from_slice([8000_u16, 9000].map(u16::to_be_bytes).as_flattened());
    for bytes in [png, jpeg] {
        assert_eq!(
            refusal(&bytes),
            "the picture is 9,000 pixels wide and 8,000 high; the limit is 1 to 67,108,864 pixels"
        );
    }
}

#[test]
fn the_kind_of_a_picture_is_guessed() {
    let guess = |pixel: &dyn Fn(u32, u32) -> [u8; 4]| {
        let bitmap = drawn(64, 64, |x, y| pixel(x.abs_diff(32).max(y.abs_diff(32)), x));
        let PictureOptions { meaning, fill, white_is_sea, .. } = PictureOptions::guessed(&bitmap);
        (meaning, fill, white_is_sea)
    };
    let [green, yellow] = [[0, 200, 0, 255], [250, 220, 0, 255]];
    assert_eq!(guess(&|ring, _| if ring < 20 { green } else { WHITE }), (Meaning::Outline, false, true));
    assert_eq!(guess(&|ring, _| if ring == 20 { BLACK } else { [0; 4] }), (Meaning::Outline, true, true));
    assert_eq!(guess(&|ring, _| if ring < 20 { WHITE } else { BLACK }), (Meaning::Outline, false, false));
    let (ice, sea) = (WHITE, [0, 0, 60, 255]);
    let world = drawn(64, 32, |x, y| {
        if !(4..28).contains(&y) {
            ice
        } else if x % 32 < 9 {
            green
        } else {
            sea
        }
    });
    assert_eq!(PictureOptions::guessed(&world).reading(), "colours");
    let pit = |ring: u32, _| grey(26 + 7 * ring);
    assert_eq!(guess(&pit).0, Meaning::Heights);
    let sketch = |ring, x| {
        if ring > 20 {
            WHITE
        } else if x < 30 {
            green
        } else {
            yellow
        }
    };
    assert_eq!(guess(&sketch), (Meaning::Colours, false, true));
    let dome = |ring: u32, _| [250 - 7 * ring as u8, 250 - 7 * ring as u8, 250 - 7 * ring as u8, 255];
    assert_eq!(guess(&dome), (Meaning::Heights, false, false));
}

#[test]
fn a_picture_shrinks_to_the_mean_of_its_pixels_and_never_grows() {
    let bitmap = drawn(4, 2, |x, _| if x == 0 { [200, 0, 0, 0] } else { WHITE });
    assert_eq!(bitmap.shrunk_to(2).pixels, [[127; 4], WHITE]);
    assert_eq!(bitmap.shrunk_to(9).width, 4);
}

#[test]
fn a_light_shape_on_a_dark_or_clear_ground_is_guessed_to_be_the_land() {
    for ground in [BLACK, [0; 4]] {
        let bitmap = drawn(30, 30, |x, y| if x / 10 == 1 && y / 10 == 1 { WHITE } else { ground });
        let options = PictureOptions { size: Size::new(3, 3), ..PictureOptions::guessed(&bitmap) };
        assert_eq!(letters(&bitmap, options), "ooo ogo ooo");
    }
}

#[test]
fn the_colours_of_a_photo_of_the_earth_mean_what_they_show() {
    let colours = [0x18260f, 0xdce0ec, 0x000014, 0x0a5aaa, 0xf0c896, 0xbed8aa, 0x8daca6, 0x40e0d0_u32];
    let bitmap = drawn(8, 1, |x, _| (colours[x as usize] << 8 | 255).to_be_bytes());
    assert_eq!(letters(&bitmap, PictureOptions::new(&bitmap, Meaning::Colours)), "gmoodggo");
}

#[test]
fn most_of_a_tile_decides_between_land_and_sea() {
    let [sea, green, yellow] = [[0, 0, 255, 255], [0, 200, 0, 255], [255, 255, 0, 255]];
    let coast = drawn(7, 1, |x, _| [sea, sea, sea, green, green, yellow, grey(128)][x as usize]);
    assert_eq!(letters(&coast, sized(&coast, Meaning::Colours, 1, 1)), "g");
    let reefs = drawn(24, 8, |x, y| {
        grey(if x < 5 {
            20
        } else if x > 16 && y == 0 {
            255
        } else {
            0
        })
    });
    assert_eq!(letters(&reefs, sized(&reefs, Meaning::Heights, 1, 3)), "goo");
    let small = drawn(2, 1, |x, _| grey(200 * x));
    assert_eq!(
        attempt(&small, sized(&small, Meaning::Heights, 10, 20))
            .0
            .tiles()
            .filter(|&(_, tile)| classic().terrain_of(tile).is_water())
            .count(),
        100
    );
}

#[test]
fn the_sea_level_is_given_or_is_where_the_heights_crowd() {
    let bitmap = drawn(100, 1, |x, _| grey(if (20..35).contains(&x) { 40 } else { 2 * x }));
    let histogram = Histogram::of(&bitmap, false);
    assert_eq!((histogram.flat_sea(), histogram.sea_level().to_string()), (None, "15.686%".to_owned()));
    let land = |coast| {
        land_percent(
            &attempt(&bitmap, PictureOptions { coast, ..PictureOptions::new(&bitmap, Meaning::Heights) }).0,
        )
    };
    let levels = [15.686, 50.0].map(|percent| Coast::Level(Level::from_percent(percent)));
    assert_eq!([Coast::Guessed, levels[0], levels[1]].map(land), [65.0, 65.0, 36.0]);
    let ripples = drawn(100, 1, |x, _| {
        grey(if x == 0 {
            0
        } else if x < 60 {
            9 + x % 3
        } else {
            x
        })
    });
    assert_eq!(Histogram::of(&ripples, false).flat_sea(), Some(Level(11 * 257)));
}

#[test]
fn a_sketch_is_found_in_uneven_and_warm_light() {
    for is_line in [false, true] {
        let bitmap = drawn(150, 100, |x, y| {
            let ring = (x.abs_diff(75) * 2).max(y.abs_diff(50) * 3);
            let is_ink = ring <= 90 && (!is_line || ring > 85);
            let light = (240 - x) * if is_ink { 45 } else { 100 } / 100;
            [light as u8, (light * 9 / 10) as u8, (light * 8 / 10) as u8, 255]
        });
        let options = PictureOptions { size: Size::new(5, 5), ..PictureOptions::guessed(&bitmap) };
        assert_eq!(letters(&bitmap, options), "ooooo ogggo ogggo ogggo ooooo", "{options:?}");
    }
}

#[test]
fn a_round_island_is_round_on_every_grid() {
    let bitmap =
        drawn(
            120,
            90,
            |x, y| if x.abs_diff(60).pow(2) + y.abs_diff(45).pow(2) < 900 { BLACK } else { WHITE },
        );
    for shape in Shape::ALL {
        let tiling = Tiling::new(shape, Wrap { x: true, y: true });
        let options = sized(&bitmap, Meaning::Outline, 33, 45).on_grid(tiling, &bitmap);
        let ((map, warnings), layout) = (attempt(&bitmap, options), tiling.layout());
        assert_eq!((map.topology().tiling(), warnings.as_str()), (tiling, ""));
        let (middle, radius): (Point, f64) =
            (layout.extent(map.size()) * 0.5, layout.period(map.size()).x / 4.0);
        for (at, tile) in map.tiles() {
            let beyond = (layout.centre(at) - middle).length() - radius;
            assert!(
                beyond.abs() < 0.7 || map.rules().terrain_of(tile).is_water() == (beyond > 0.0),
                "{shape:?} {at}"
            );
        }
    }
}

#[test]
fn stray_bytes_and_late_notes_do_no_harm() {
    let mut jpeg = PHOTO.to_vec();
    let table = jpeg.windows(2).position(|marker| marker == [0xff, 0xdb]).unwrap();
    jpeg.splice(table..table, [0; 4]);
    assert_eq!(decode(&jpeg).unwrap().size(), Size::new(32, 16));
    let late = decode(include_bytes!("../../../tests/fixtures/late-exif.png")).unwrap();
    assert_eq!(late.size(), Size::new(96, 160));
}
