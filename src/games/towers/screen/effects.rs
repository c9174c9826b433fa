//! The visual effects of events: beams, blasts and rising numbers.

use eframe::egui::{Color32, Pos2, Shape, vec2};

use super::board_painter::{BoardPainter, GOLD, INK, PAPER, RED};
use super::words::bonus_words;
use crate::games::towers::effect::VisualEffect;
use crate::games::towers::rules::{Event, Game, Harm, Point};

const FIRE: Color32 = Color32::from_rgb(0xff, 0x8a, 0x1f);
const VIOLET: Color32 = Color32::from_rgb(0x7a, 0x4d, 0xf0);

/// Draws `effect` as far as it has got.
pub fn paint(stage: &BoardPainter<'_>, game: &Game, effect: &VisualEffect) {
    let progress = effect.progress();
    // It stays solid for the first half of its time.
    let opacity = (2.0 - 2.0 * progress).min(1.0);
    let ring = |centre: Pos2, radius: f32, colour: Color32| {
        let (radius, colour) =
            (radius * stage.cell * (0.4 + 0.6 * progress.sqrt()), colour.gamma_multiply(1.0 - progress));
        stage.painter.circle(centre, radius, colour.gamma_multiply(0.5), stage.stroke(0.04, colour));
    };
    let number = |centre: Pos2, text: String, colour: Color32| {
        let size = (stage.cell * 0.2).clamp(11.0, 16.0);
        stage.caption(centre - vec2(0.0, 0.45 * progress * stage.cell), text, size, colour, opacity);
    };
    match effect.event {
        Event::Struck { from, to, harm, .. } => paint_hit(stage, [stage.at(from), stage.at(to)], harm),
        Event::Arced { from, to } => paint_lightning(stage, from, to, opacity),
        Event::Exploded { at, radius } => ring(stage.at(at), radius + 0.25, FIRE),
        Event::Bought(cell) => ring(stage.middle(cell), 0.8, PAPER),
        Event::Sold { cell, coins } => number(stage.middle(cell), format!("+{coins}"), GOLD),
        Event::Killed { at, coins } => number(stage.at(at), format!("+{coins}"), GOLD),
        Event::Escaped { lives } => {
            let keep = stage.middle(game.board().keep);
            ring(keep, 0.6, RED);
            number(keep, format!("−{lives}"), RED.lerp_to_gamma(PAPER, 0.5));
        }
        Event::WaveSent(wave) => {
            stage.caption(
                stage.rect.center_top() + vec2(0.0, 30.0),
                format!("Wave {wave}"),
                24.0,
                PAPER,
                opacity,
            );
        }
        Event::Rewarded(bonus) => {
            let words = format!("No life lost: {}", bonus_words(bonus));
            stage.caption(stage.rect.center_top() + vec2(0.0, 64.0), words, 16.0, GOLD, opacity);
        }
        Event::Ended(_) => {}
    }
}

/// A stream of bullets, or else a beam.
fn paint_hit(stage: &BoardPainter<'_>, line: [Pos2; 2], harm: Harm) {
    let painter = &stage.painter;
    if harm == Harm::Projectile {
        for (radius, colour) in [(0.034, INK), (0.02, GOLD)] {
            painter.extend(Shape::dotted_line(
                &[line[1], line[0]],
                colour,
                0.2 * stage.cell,
                radius * stage.cell,
            ));
        }
        painter.circle_filled(line[0], 0.055 * stage.cell, GOLD);
    } else {
        painter.line_segment(line, stage.stroke(0.08, FIRE.gamma_multiply(0.85)));
        painter.line_segment(line, stage.stroke(0.028, PAPER));
        painter.circle(line[1], 0.06 * stage.cell, PAPER, stage.stroke(0.03, FIRE));
    }
}

fn paint_lightning(stage: &BoardPainter<'_>, from: Point, to: Point, opacity: f32) {
    const KINKS: u8 = 6;
    let (start, end) = (stage.at(from), stage.at(to));
    let aside = (end - start).rot90() * 0.1;
    // The position serves as the random seed, so that a bolt keeps its shape while it fades.
    let kink = |index: u8| {
        let swing = (to.x * 37.0 + to.y * 17.0 + f32::from(index) * 2.6).sin();
        start.lerp(end, f32::from(index) / f32::from(KINKS)) + aside * swing
    };
    let bolt: Vec<Pos2> = [start].into_iter().chain((1..KINKS).map(kink)).chain([end]).collect();
    for (width, colour) in [(0.08, VIOLET), (0.03, PAPER)] {
        stage.painter.add(Shape::line(bolt.clone(), stage.stroke(width, colour.gamma_multiply(opacity))));
    }
}
