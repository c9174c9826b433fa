//! What has happened: the latest gains and losses, and the whole log.

use eframe::egui::{Label, RichText, Sense, Ui};

use super::game_view::GameView;
use crate::games::empire::play::Play;
use crate::games::empire::rules::{Event, Happening, PlayerId, View};
use crate::view::{theme, widgets};

const LINES_SHOWN: usize = 40;
const ALERTS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fortune {
    Good,
    Bad,
}

/// How `event` went for `player`, if it was a gain or a loss.
fn fortune(event: &Event, player: PlayerId) -> Option<Fortune> {
    let (winner, loser) = match event.what {
        Happening::Fought { enemy, won: true, .. } | Happening::Captured { from: enemy, .. } => {
            (Some(event.player), enemy)
        }
        Happening::Fought { enemy, won: false, .. } => (Some(enemy), event.player),
        Happening::Starved { .. } | Happening::Deserted(_) => (None, event.player),
        _ => return None,
    };
    if loser == player { Some(Fortune::Bad) } else { (winner == Some(player)).then_some(Fortune::Good) }
}

/// The player's gains and losses since the last move ended, which the log below might not have in view.
pub fn show_alerts(ui: &mut Ui, play: &Play, view: View<'_>, screen: &mut GameView) {
    let (turn, own) = (play.game().turn(), view.player());
    // Those who sit later last moved in the turn before, which the harvest ended.
    let is_recent = |event: &&Event| {
        let is_harvest = matches!(event.what, Happening::Starved { .. } | Happening::Deserted(_));
        event.turn == turn || event.player > own || is_harvest
    };
    let alerts = play.log.iter().rev().take_while(|event| event.turn + 1 >= turn).filter(is_recent);
    let alerts = Vec::from_iter(alerts.filter(|event| fortune(event, own).is_some()).take(ALERTS_SHOWN));
    if alerts.is_empty() {
        return;
    }
    let has_loss = alerts.iter().any(|event| fortune(event, own) == Some(Fortune::Bad));
    let colour = if has_loss { theme::bad(ui) } else { theme::good(ui) };
    widgets::card(ui).inner_margin(8).stroke((1.0, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        for event in alerts.into_iter().rev() {
            log_line(ui, event, play, screen);
        }
    });
}

/// The newest first.
pub fn show(ui: &mut Ui, play: &Play, screen: &mut GameView) {
    // An onlooker would see little else.
    let is_routine = |what| {
        play.view().is_none()
            && matches!(what, Happening::Grew { .. } | Happening::Bought(..) | Happening::Halted(_))
    };
    let known = play.log.iter().rev().filter(|event| play.is_known(event) && !is_routine(event.what));
    let mut last_turn = None;
    for event in known.take(LINES_SHOWN) {
        if last_turn.replace(event.turn) != Some(event.turn) {
            widgets::section(ui, &format!("Turn {}", event.turn));
        }
        log_line(ui, event, play, screen);
    }
}

/// A click on it looks at where it happened.
fn log_line(ui: &mut Ui, event: &Event, play: &Play, screen: &mut GameView) {
    let mut line = RichText::new(play.game().describe(event).unwrap_or_default()).small();
    match play.view().and_then(|view| fortune(event, view.player())) {
        Some(Fortune::Good) => line = line.color(theme::good(ui)),
        Some(Fortune::Bad) => line = line.color(theme::bad(ui)),
        None => {}
    }
    let clicked = ui.add(Label::new(line).wrap().selectable(false).sense(Sense::CLICK)).clicked();
    if let Some(position) =
        event.position.filter(|&position| clicked && play.game().size().contains(position))
    {
        screen.look_at(position);
    }
}
