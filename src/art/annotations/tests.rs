use emath::{Rect, Vec2, pos2, vec2};

use super::*;
use crate::analysis::starts::{Claim, Territory};
use crate::art::{Projection, colour};
use crate::base::Chance;
use crate::grid::{Grid, Point, Position, Size, Tiling, Topology};
use crate::world::fixtures::{classic, tile};
use crate::world::{Map, Marker, MarkerId};

/// 400 by 300 points.
struct Plain;

fn squares(size: Size, side: f64) -> Projection {
    Projection::new(Topology::new(size, Tiling::default()), Plain.bounds(), Point::default(), side, 1.0)
}

fn meadow() -> Map {
    Map::filled(classic(), Size::new(30, 40), tile(&classic(), "grassland"))
}

impl Sheet for Plain {
    fn bounds(&self) -> Rect {
        Rect::from_min_size(pos2(0.0, 0.0), vec2(400.0, 300.0))
    }

    fn measure(&self, text: &str, size: f32) -> Vec2 {
        vec2(text.chars().count() as f32 * size / 2.0, size)
    }
}

#[test]
fn captions_stay_on_the_sheet_and_off_one_another() {
    let mut chance = Chance::new(3);
    let mut somewhere = || Position::new(chance.bits() as usize % 30, chance.bits() as usize % 40);
    let starts =
        [(0, 0), (29, 39), (15, 20)].map(|(row, column)| Marker::new(Position::new(row, column), "Carthage"));
    let labels = Vec::from_iter((0..300).map(|number| Marker::new(somewhere(), &format!("Place {number}"))));
    let placed = captions(&meadow(), &starts, &labels, &squares(Size::new(30, 40), 10.0), &Plain);
    let of_starts = placed.iter().filter(|caption| matches!(caption.marker, MarkerId::Start(_))).count();
    assert_eq!(of_starts, 6, "a badge and a name each");
    assert!((30..300).contains(&placed.len()), "{}", placed.len());
    for (index, caption) in placed.iter().enumerate() {
        assert!(Plain.bounds().contains_rect(caption.rect));
        assert!(placed[..index].iter().all(|other| !other.rect.intersects(caption.rect.shrink(0.6))));
    }
}

#[test]
fn two_labels_on_one_tile_both_show() {
    let labels = ["Harbour", "Lighthouse"].map(|text| Marker::new(Position::new(10, 10), text));
    assert_eq!(captions(&meadow(), &[], &labels, &squares(Size::new(30, 40), 10.0), &Plain).len(), 2);
}

#[test]
fn a_label_at_sea_is_in_italics() {
    let (mut map, places) = (meadow(), [Position::new(5, 5), Position::new(20, 20)]);
    map.set(places[1], tile(&classic(), "ocean"));
    let labels = places.map(|place| Marker::new(place, "Sound"));
    let placed = captions(&map, &[], &labels, &squares(map.size(), 10.0), &Plain);
    let is_italic =
        |caption: &Caption| matches!(caption.figures[..], [Figure::Text { style, .. }] if style.is_italic);
    assert_eq!(Vec::from_iter(placed.iter().map(is_italic)), [false, true]);
}

#[test]
fn letters_that_the_font_lacks_come_from_another() {
    let plain = LetterStyle::plain(colour::BLACK);
    let alone = Lettering::new(|_| None).unwrap();
    let helped = Lettering::new(|_| harfrust::Font::new(epaint_default_fonts::HACK_REGULAR, 0)).unwrap();
    assert!(!alone.can_write("A ╬") && helped.can_write("A ╬") && !helped.can_write("東京"));
    assert!(alone.render("A", 20.0, plain) == helped.render("A", 20.0, plain));
    assert!(alone.render("╬", 20.0, plain) != helped.render("╬", 20.0, plain));
}

#[test]
fn text_wraps_at_spaces_or_else_anywhere() {
    let lettering = Lettering::new(|_| None).unwrap();
    let room = lettering.measure("nnnn nnnn", 14.0).x + 1.0;
    assert_eq!(lettering.wrap("nnnn nnnn nn nnnnnnnnnn", 14.0, room), ["nnnn nnnn", "nn", "nnnnnnnn", "nn"]);
}

fn halves(size: Size) -> Territory {
    Territory(Grid::from_fn(size, |at| match (2 * at.column + 1).cmp(&size.columns) {
        std::cmp::Ordering::Less => Claim::Player(0),
        std::cmp::Ordering::Equal => Claim::Contested,
        std::cmp::Ordering::Greater => Claim::Player(1),
    }))
}

#[test]
fn a_territory_has_a_border_in_its_colour_and_the_ground_within_is_left_bare() {
    let (size, lettering) = (Size::new(3, 7), Lettering::new(|_| None).unwrap());
    let mut band = Band { picture: crate::art::Picture::clear(140, 60), top: 0 };
    borders(&halves(size), &squares(size, 20.0), 1.0).iter().for_each(|figure| band.draw(figure, &lettering));
    let line = &band.picture.pixels[30 * 140..];
    let [red, blue] = [0, 1].map(|player| colour::opaque(player_colour(player)));
    assert_eq!([58, 60, 81, 30, 70, 110].map(|x| line[x]), [red, CONTESTED, blue, [0; 4], [0; 4], [0; 4]]);
}

#[test]
fn the_cost_of_regions_follows_the_sheet() {
    let asked = std::cell::Cell::new(0);
    let regions = squares(Size::new(1200, 1600), 0.25).tile_regions(|_| {
        asked.set(asked.get() + 1);
        Some(())
    });
    assert!(asked.get() < 400 * 300 / 8 && regions.borders().len() == 1, "{}", asked.get());
}
