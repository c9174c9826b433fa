use eframe::egui::{Color32, RichText, Shape, Stroke, Ui, vec2};

use super::board_painter::{BoardPainter, INK, PAPER, RED};
use super::pieces::paint_range;
use super::words::sale_warning;
use crate::base::text::counted;
use crate::games::towers::rules::{Game, Refusal, TowerKind};
use crate::grid::Position;
use crate::view::theme;

/// What building on a cell would do.
pub struct Preview<'a> {
    kind: &'a TowerKind,
    cell: Position,
    /// The enemies' new route, if a tower may stand there.
    route: Result<Vec<Position>, Refusal>,
}

impl<'a> Preview<'a> {
    /// For the shop's `kind`th tower on `cell`.
    pub fn new(game: &'a Game, kind: usize, cell: Position) -> Self {
        Self { kind: &game.config().towers[kind], cell, route: game.route_around(cell) }
    }

    /// Draws the tower, its range and the new route, or a cross where it cannot be built.
    pub fn paint(&self, stage: &BoardPainter<'_>, game: &Game) {
        let Ok(route) = &self.route else { return self.paint_refusal(stage, game) };
        let affordable = game.afford(self.kind.price).is_ok();
        paint_range(stage, self.cell, self.kind.weapon.range, if affordable { PAPER } else { RED });
        if *route != game.route() {
            let mut line: Vec<_> = route.iter().map(|&cell| stage.middle(cell)).collect();
            // It stops at the edges of the gate and the keep.
            for (end, inner) in [(0, 1), (line.len() - 1, line.len() - 2)] {
                line[end] = line[end].lerp(line[inner], 0.5);
            }
            stage.painter.add(Shape::line(line.clone(), stage.stroke(0.09, INK.gamma_multiply(0.75))));
            let dash = stage.cell / 8.0;
            stage.painter.extend(Shape::dashed_line(&line, stage.stroke(0.045, PAPER), dash, dash));
        }
        if affordable {
            let ghost = Color32::WHITE.gamma_multiply(0.75);
            stage.pictures.tower(&stage.painter, self.kind, stage.tile(self.cell), ghost, None);
        } else {
            self.paint_cross(stage);
        }
    }

    fn paint_refusal(&self, stage: &BoardPainter<'_>, game: &Game) {
        if let Some(tower) = game.towers().get(&self.cell) {
            paint_range(stage, self.cell, tower.weapon().range, PAPER);
        }
        self.paint_cross(stage);
    }

    fn paint_cross(&self, stage: &BoardPainter<'_>) {
        let (centre, arm) = (stage.middle(self.cell), 0.3 * stage.cell);
        for stroke in [Stroke::new(arm * 0.3 + 3.0, PAPER), Stroke::new(arm * 0.3, RED)] {
            let ends =
                [vec2(arm, arm), vec2(arm, -arm), vec2(-arm, arm), vec2(-arm, -arm)].map(|end| centre + end);
            for end in ends {
                stage.painter.line_segment([centre, end], stroke);
                stage.painter.circle_filled(end, stroke.width / 2.0, stroke.color);
            }
        }
    }

    /// What a click would do, or why it would do nothing.
    pub fn advice(&self, ui: &Ui, game: &Game) -> RichText {
        let coins = |amount: u32| counted(amount as usize, "coin");
        if let Some(tower) = game.towers().get(&self.cell) {
            let (name, sale) = (&tower.kind().name, game.sale(tower));
            let (refund, warning) = (coins(sale.coins), sale_warning(sale).unwrap_or_default());
            return format!("{name}: click to upgrade, or right-click to sell for {refund}. {warning}")
                .into();
        }
        match self.route.clone().and_then(|route| Ok((route, game.afford(self.kind.price)?))) {
            Ok((route, price)) => {
                let detour = route.len() - game.route().len();
                let gain = (detour > 0).then(|| format!(" The route grows by {}.", counted(detour, "cell")));
                format!("Build: {} for {}.{}", self.kind.name, coins(price), gain.unwrap_or_default()).into()
            }
            Err(refusal) => RichText::new(refusal.to_string()).color(theme::bad(ui)),
        }
    }
}
