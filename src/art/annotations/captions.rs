use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{Figure, LetterStyle, Sheet, ink_on, player_colour};
use crate::art::Projection;
use crate::art::colour::{self, Pixel, WHITE};
use crate::base::text;
use crate::world::{Map, Marker, MarkerId};

const BADGE_SIDE: f32 = 24.0;
const TEXT_SIZE: f32 = 15.0;
const PADDING: Vec2 = vec2(4.0, 1.0);
const RIM: Pixel = colour::translucent([16, 20, 28], 205);

/// Longer text is cut short on the map.
const MOST_CHARACTERS: usize = 40;

/// A start's badge or name, or a label, in its place.
#[derive(Debug)]
pub struct Caption {
    pub marker: MarkerId,
    pub rect: Rect,
    pub figures: Vec<Figure>,
}

/// Every start on the sheet has its badge. Names and then labels show where they would cover no other caption.
pub fn captions(
    map: &Map,
    starts: &[Marker],
    labels: &[Marker],
    projection: &Projection,
    sheet: &impl Sheet,
) -> Vec<Caption> {
    let side = BADGE_SIDE * sheet.unit();
    let mut captions = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let tile = projection.tile_rect(start.position);
        if sheet.bounds().intersects(tile) {
            // A large tile stays in view, with the badge on its corner.
            let centre =
                if tile.width() > 1.5 * side { tile.min + Vec2::splat(0.4 * side) } else { tile.center() };
            let rect = inside(Rect::from_center_size(centre, Vec2::splat(side)), sheet.bounds());
            captions.push(Caption {
                marker: MarkerId::Start(index),
                rect,
                figures: start_badge(index, rect, sheet),
            });
        }
    }
    for badge in 0..captions.len() {
        let Caption { marker: marker @ MarkerId::Start(index), rect, .. } = captions[badge] else { continue };
        let name = written(marker, starts[index].text(), LetterStyle::START, &around(rect), &captions, sheet);
        captions.extend(name);
    }
    for (index, label) in labels.iter().enumerate() {
        let tile = projection.tile_rect(label.position);
        if sheet.bounds().intersects(tile) {
            let spot = Rect::from_center_size(tile.center(), Vec2::splat(side));
            let [a, b, c, d] = around(spot);
            let places = [(Align2::CENTER_CENTER, spot.center()), a, b, c, d];
            let is_at_sea =
                map.tile(label.position).is_some_and(|tile| map.rules().terrain_of(tile).is_water());
            let style = if is_at_sea { LetterStyle::WATER } else { LetterStyle::LAND };
            let caption = written(MarkerId::Label(index), label.text(), style, &places, &captions, sheet);
            captions.extend(caption);
        }
    }
    captions
}

/// A disc that fills `rect`, with the colour and number of the player at `index`.
pub fn start_badge(index: usize, rect: Rect, sheet: &impl Sheet) -> Vec<Figure> {
    let (tint, side, number) = (player_colour(index), rect.width(), (index + 1).to_string());
    let disc = |inset: f32, colour| {
        let rect = rect.shrink(inset * side);
        Figure::Plate { rect, radius: rect.width() / 2.0, colour }
    };
    let size = side * if number.len() < 3 { 0.6 } else { 0.42 };
    vec![
        disc(0.0, RIM),
        disc(0.04, colour::opaque(WHITE)),
        disc(0.11, colour::opaque(tint)),
        sheet.centred(number, rect.center(), size, LetterStyle::plain(ink_on(tint))),
    ]
}

/// The places beside `rect`, the best first.
fn around(rect: Rect) -> [(Align2, Pos2); 4] {
    [
        (Align2::CENTER_TOP, rect.center_bottom()),
        (Align2::CENTER_BOTTOM, rect.center_top()),
        (Align2::LEFT_CENTER, rect.right_center()),
        (Align2::RIGHT_CENTER, rect.left_center()),
    ]
}

/// `words` at the first of `places` that is clear of the captions already `placed`.
fn written(
    marker: MarkerId,
    words: &str,
    style: LetterStyle,
    places: &[(Align2, Pos2)],
    placed: &[Caption],
    sheet: &impl Sheet,
) -> Option<Caption> {
    let (unit, size) = (sheet.unit(), TEXT_SIZE * sheet.unit());
    let free_place = |room: Vec2| {
        let mut rects = places.iter().map(|&(align, at)| inside(align.anchor_size(at, room), sheet.bounds()));
        rects.find(|rect| !placed.iter().any(|other| other.rect.intersects(rect.shrink(0.5))))
    };
    // Measuring is slow, and on a crowded sheet most labels have no room for even one letter.
    free_place(Vec2::splat(size)).filter(|_| !words.is_empty())?;
    let (text, style) = (text::shortened(words, MOST_CHARACTERS).into_owned(), style.suited_to(words));
    let rect = free_place(style.room(&text, size, sheet.measure(&text, size)) + 2.0 * unit * PADDING)?;
    Some(Caption { marker, rect, figures: vec![sheet.centred(text, rect.center(), size, style)] })
}

/// `rect`, moved as little as brings it within `bounds`.
fn inside(rect: Rect, bounds: Rect) -> Rect {
    Rect::from_min_size(rect.min.min(bounds.max - rect.size()).max(bounds.min), rect.size())
}
