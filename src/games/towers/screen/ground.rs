//! What lies under the pieces: the land and the road.

use std::sync::Arc;

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke};

use super::board_painter::{BoardPainter, INK, PAPER};
use crate::art::Overlay;
use crate::games::towers::rules::{Board, Game, Ground};
use crate::grid::Area;
use crate::world::{Map, Tile};

const LAWN: [Color32; 2] = [Color32::from_rgb(0x9c, 0xc4, 0x6c), Color32::from_rgb(0xa6, 0xcc, 0x77)];
const WOOD: Color32 = Color32::from_rgb(0x74, 0xa5, 0x58);
const ROAD: Color32 = Color32::from_rgb(0xf3, 0xe3, 0xb8);
const VERGE: Color32 = Color32::from_rgb(0xbd, 0x9c, 0x62);

/// Draws the land, and the enemies' route over it.
pub fn paint(stage: &BoardPainter<'_>, game: &Game) {
    match game.setup().land() {
        Some(land) => paint_land(stage, land, game.board()),
        None => paint_lawn(stage, game.board()),
    }
    let route: Vec<Pos2> = game.route().into_iter().map(|cell| stage.middle(cell)).collect();
    for (width, colour) in [(0.46, VERGE), (0.4, ROAD)] {
        for step in route.windows(2) {
            let stretch = Rect::from_two_pos(step[0], step[1]).expand(width * stage.cell / 2.0);
            stage.painter.rect_filled(stretch, width * stage.cell / 2.0, colour);
        }
    }
    for step in route.windows(2) {
        let (middle, ahead) = (step[0].lerp(step[1], 0.5), (step[1] - step[0]) * 0.07);
        let chevron = vec![middle + ahead.rot90(), middle + ahead, middle - ahead.rot90()];
        stage.painter.add(Shape::line(chevron, stage.stroke(0.025, VERGE)));
    }
}

fn paint_land(stage: &BoardPainter<'_>, land: &Map, board: &Board) {
    // Resources show only faintly over the bare terrain, or they would be taken for enemies.
    let bare = Map::from_fn(Arc::clone(land.rules()), land.size(), |cell| Tile::new(land[cell].terrain()));
    let (sprites, mut faint) = (stage.pictures.sprites, stage.painter.clone());
    faint.set_opacity(0.4);
    sprites.paint_map(&stage.painter, &bare, land.size().area(), stage.rect, &Overlay::default());
    for (cell, &ground) in board.ground.iter() {
        let tile = stage.tile(cell);
        if ground == Ground::Open {
            if land[cell] != bare[cell] {
                sprites.paint_map(&faint, land, Area::spanning(cell, cell), tile, &Overlay::default());
            }
            // A veil keeps the land behind the pieces.
            stage.painter.rect_filled(tile, 0, PAPER.gamma_multiply(0.3));
            let corner = vec![tile.left_bottom(), tile.left_top(), tile.right_top()];
            stage.painter.add(Shape::line(corner, Stroke::new(1.0, INK.gamma_multiply(0.12))));
        } else {
            stage.painter.rect_filled(tile, 0, INK.gamma_multiply(0.25));
        }
    }
}

/// The classic board: a chequered lawn between two strips of wood.
fn paint_lawn(stage: &BoardPainter<'_>, board: &Board) {
    for (cell, &ground) in board.ground.iter() {
        let tile = stage.tile(cell);
        let in_margin = cell.column == board.gate.column || cell.column == board.keep.column;
        stage.painter.rect_filled(tile, 0, if in_margin { WOOD } else { LAWN[(cell.row + cell.column) % 2] });
        if ground == Ground::Margin {
            stage.picture("trees", tile, 0.0);
        } else if (cell.row * 3 + cell.column * cell.column).is_multiple_of(4) {
            stage.picture("tuft", tile, 0.0);
        }
    }
}
