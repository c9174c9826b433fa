use emath::{Rect, Vec2, pos2, vec2};

use super::*;
use crate::analysis::starts::{Claim, Territory};
use crate::base::Chance;
use crate::grid::{Area, Grid, Position, Size};
use crate::world::{Marker, MarkerId};

/// 400 by 300 points, with tiles of this side.
struct Plain(f32);

impl Sheet for Plain {
    fn bounds(&self) -> Rect {
        Rect::from_min_size(pos2(0.0, 0.0), vec2(400.0, 300.0))
    }

    fn area_rect(&self, area: Area) -> Rect {
        let point = |column: usize, row: usize| pos2(column as f32, row as f32) * self.0;
        Rect::from_min_max(
            point(area.columns().start, area.rows().start),
            point(area.columns().end, area.rows().end),
        )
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
    let placed = captions(&starts, &labels, &Plain(10.0));
    let of_starts = placed.iter().filter(|caption| matches!(caption.marker, MarkerId::Start(_))).count();
    assert_eq!(of_starts, 6, "a badge and a name each");
    assert!((30..300).contains(&placed.len()), "{}", placed.len());
    for (index, caption) in placed.iter().enumerate() {
        assert!(Plain(10.0).bounds().contains_rect(caption.rect));
        assert!(placed[..index].iter().all(|other| !other.rect.intersects(caption.rect.shrink(0.6))));
    }
}

#[test]
fn two_labels_on_one_tile_both_show() {
    let labels = ["Harbour", "Lighthouse"].map(|text| Marker::new(Position::new(10, 10), text));
    assert_eq!(captions(&[], &labels, &Plain(10.0)).len(), 2);
}

fn halves(size: Size) -> Territory {
    Territory(Grid::from_fn(size, |at| match (2 * at.column + 1).cmp(&size.columns) {
        std::cmp::Ordering::Less => Claim::Player(0),
        std::cmp::Ordering::Equal => Claim::Contested,
        std::cmp::Ordering::Greater => Claim::Player(1),
    }))
}

#[test]
fn a_territory_has_a_border_in_its_colour_and_a_tie_is_marked() {
    let (size, mut fills) = (Size::new(3, 7), Vec::new());
    draw_territory(&halves(size), size.area(), &Plain(10.0), |rect, colour| fills.push((rect, colour)));
    let top_at = |x: f32| fills.iter().rev().find(|(rect, _)| rect.contains(pos2(x, 15.0))).unwrap().1;
    assert_eq!((&top_at(28.0)[..3], &top_at(42.0)[..3]), (&player_colour(0)[..], &player_colour(1)[..]));
    assert_eq!(top_at(35.0), CONTESTED);
    assert!(top_at(15.0)[3] < 128, "the ground shows through");
}

#[test]
fn the_cost_of_a_territory_follows_the_sheet() {
    let (size, mut fills) = (Size::new(1200, 1600), 0);
    draw_territory(&halves(size), size.area(), &Plain(0.25), |_, _| fills += 1);
    assert!((200..2000).contains(&fills), "{fills}");
}
