//! What has happened: the latest news, and the whole log.

use eframe::egui::{Label, RichText, Sense, Ui};

use super::game_view::GameView;
use crate::base::text::listed;
use crate::empire::{Controller, Event, Happening, PlayerId, View};
use crate::games::empire::play::Play;
use crate::grid::Position;
use crate::view::{theme, widgets};

const LINES_SHOWN: usize = 30;
const ALERTS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fortune {
    Good,
    Bad,
    News,
}

/// How `event` went for `player`, if it is worth an alert.
fn fortune(event: &Event, player: PlayerId) -> Option<Fortune> {
    let (winner, loser) = match event.what {
        Happening::Fought { enemy, won: false, both_stand, harm: (dealt, taken), .. }
            if !both_stand || taken > dealt =>
        {
            (Some(enemy), Some(event.player))
        }
        Happening::Fought { enemy, .. } | Happening::Captured { from: enemy, .. } => {
            (Some(event.player), Some(enemy))
        }
        Happening::Starved { .. } | Happening::Deserted(_) => (None, Some(event.player)),
        Happening::Found(_) => (Some(event.player), None),
        Happening::PeaceRefused(asker) => (None, Some(asker)),
        Happening::PeaceMade { .. } => return Some(Fortune::Good),
        Happening::Met(_) | Happening::TruceEnded | Happening::PeaceEnded(_) | Happening::Eliminated => {
            return Some(Fortune::News);
        }
        _ => return None,
    };
    if loser == Some(player) { Some(Fortune::Bad) } else { (winner == Some(player)).then_some(Fortune::Good) }
}

/// One line of the alerts or the log.
struct Line {
    text: String,
    fortune: Option<Fortune>,
    position: Option<Position>,
}

impl Line {
    fn of(event: &Event, play: &Play) -> Self {
        let fortune = play.view().and_then(|view| fortune(event, view.player()));
        Self { text: play.game().describe(event).unwrap_or_default(), fortune, position: event.position }
    }

    /// A click on it looks at where it happened.
    fn show(self, ui: &mut Ui, play: &Play, screen: &mut GameView) {
        let text = RichText::new(self.text).small();
        let text = match self.fortune {
            Some(Fortune::Good) => text.color(theme::good(ui)),
            Some(Fortune::Bad) => text.color(theme::bad(ui)),
            Some(Fortune::News) => text.strong(),
            None => text,
        };
        let clicked = ui.add(Label::new(text).wrap().selectable(false).sense(Sense::CLICK)).clicked();
        if let Some(position) = self.position.filter(|&at| clicked && play.game().size().contains(at)) {
            screen.look_at(position);
        }
    }
}

/// The news since the player last ended a move, and the dangers that stand.
pub fn show_alerts(ui: &mut Ui, play: &Play, view: View<'_>, screen: &mut GameView) {
    let news = play.log_since_last_move(view.player()).iter().rev();
    let news = news.filter(|event| play.is_known(event) && fortune(event, view.player()).is_some());
    // A meeting or a treaty is not pushed out by blows.
    let is_blow = |event: &&Event| matches!(event.what, Happening::Fought { .. });
    let mut blows = 0;
    let news = news.filter(|event| {
        blows += usize::from(is_blow(event));
        !is_blow(event) || blows <= ALERTS_SHOWN
    });
    let mut lines = Vec::from_iter(news.take(2 * ALERTS_SHOWN).map(|event| announcement(event, play)));
    lines.reverse();
    lines.extend(dangers(play, view));
    if lines.is_empty() {
        return;
    }
    let is_bad = lines.iter().any(|line| line.fortune == Some(Fortune::Bad));
    let colour = if is_bad { theme::bad(ui) } else { theme::good(ui) };
    widgets::card(ui).inner_margin(8).stroke((1.0, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        lines.into_iter().for_each(|line| line.show(ui, play, screen));
    });
}

/// A bot that is met is introduced with its manner.
fn announcement(event: &Event, play: &Play) -> Line {
    let mut line = Line::of(event, play);
    if let Happening::Met(rival) = event.what
        && let Some(rival) = play.game().player_ids().find(|&id| id == rival).map(|id| play.game().player(id))
        && rival.controller != Controller::Person
    {
        line.text += &format!(" {}", rival.style.manner());
    }
    line
}

fn dangers(play: &Play, view: View<'_>) -> Vec<Line> {
    let threatened = Vec::from_iter(view.threats().into_iter().map(|(city, _)| city));
    let threat = threatened.first().map(|first| {
        let names = listed(threatened.iter().map(|city| &city.name), "and");
        Line {
            text: format!("Rival soldiers are near {names}."),
            fortune: Some(Fortune::Bad),
            position: Some(first.position),
        }
    });
    let has_bots = view.rivals().any(|rival| play.game().player(rival).controller != Controller::Person);
    let envy = (view.is_runaway(view.player()) && has_bots).then(|| Line {
        text: "You are far ahead, so the bots arm against you and will make no peace.".to_owned(),
        fortune: Some(Fortune::News),
        position: None,
    });
    threat.into_iter().chain(envy).collect()
}

/// The newest first. The cities that have just grown share one line, which then goes.
pub fn show(ui: &mut Ui, play: &Play, screen: &mut GameView) {
    // An onlooker would see little else.
    let is_routine = |what| {
        use Happening::{Bought, Found, Grew, Halted, Learnt, Met, PeaceOffered, PeaceRefused};
        play.view().is_none()
            && matches!(
                what,
                Grew { .. }
                    | Bought(..)
                    | Halted(_)
                    | Learnt(_)
                    | Found(_)
                    | Met(_)
                    | PeaceOffered(_)
                    | PeaceRefused(_)
            )
    };
    let is_stale =
        |event: &Event| matches!(event.what, Happening::Grew { .. }) && event.turn < play.game().turn() - 1;
    let known = play
        .log
        .iter()
        .rev()
        .filter(|event| play.is_known(event) && !is_routine(event.what) && !is_stale(event));
    let known = Vec::from_iter(known.take(LINES_SHOWN));
    for events in known.chunk_by(|one, next| one.turn == next.turn) {
        widgets::section(ui, &format!("Turn {}", events[0].turn));
        let grown = Vec::from_iter(events.iter().rev().filter_map(|event| match event.what {
            Happening::Grew { city, .. } => play.game().cities().iter().find(|known| known.id == city),
            _ => None,
        }));
        if !grown.is_empty() {
            let mut names = Vec::from_iter(grown.iter().map(|city| &city.name));
            names.dedup();
            ui.label(RichText::new(format!("{} grew.", listed(names, "and"))).small().weak());
        }
        for event in events.iter().filter(|event| !matches!(event.what, Happening::Grew { .. })) {
            Line::of(event, play).show(ui, play, screen);
        }
    }
}
