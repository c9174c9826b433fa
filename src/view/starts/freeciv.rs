//! Having Freeciv's own server judge or balance a map.

use std::time::Duration;

use eframe::egui::{Button, ProgressBar, RichText, Ui};

use crate::base::text::capitalised;
use crate::fairness;
use crate::model::exchange::{ExchangeCommand, ServerWork};
use crate::model::starts::StartsCommand;
use crate::model::{NoticeCommand, OpenMap};
use crate::view::ViewContext;
use crate::view::action::Action;

/// How often the time left is drawn again.
const REFRESH: Duration = Duration::from_secs(1);

pub const JUDGE: Action =
    Action::new("Judge in Freeciv", |cx| ask_for(ServerWork::Judge, cx)).when(|_, model| {
        model
            .open()
            .is_some_and(|open| open.map().markers().starts.len() > 1 && open.starts.balancing.is_none())
    });

pub const BALANCE: Action =
    Action::new("Balance in Freeciv", |cx| ask_for(ServerWork::Balance, cx)).with_map();

pub const CHOOSE_SERVER: Action =
    Action::new("Choose Freeciv's server…", |cx| cx.send(ExchangeCommand::ChooseServer(None)));

fn ask_for(work: ServerWork, cx: &mut ViewContext<'_>) {
    if let Some(open) = cx.model.open() {
        cx.send(StartsCommand::Show(true));
        cx.send(ExchangeCommand::UseServer(open.id, work));
    }
}

/// The buttons for a map under Freeciv's rules, or the games under way.
pub fn show(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let starts = &open.starts;
    if let Some(progress) =
        starts.judging.as_ref().and_then(|judging| judging.progress().filter(|_| judging.is_real))
    {
        ui.ctx().request_repaint_after(REFRESH);
        ui.horizontal(|ui| {
            if ui.button("Stop").on_hover_text("Keep the games that have ended").clicked() {
                cx.send(NoticeCommand::Cancel(progress.clone()));
            }
            let text =
                progress.time_left().map_or("Freeciv is playing".to_owned(), |left| capitalised(&left));
            ui.add(ProgressBar::new(progress.fraction()).text(text));
        });
    } else if fairness::is_for_freeciv(open.map().rules()) && starts.balancing.is_none() {
        ui.horizontal_wrapped(|ui| {
            JUDGE.button(ui, Button::new(JUDGE.label), cx);
            BALANCE.button(ui, Button::new(BALANCE.label), cx);
        });
        ui.label(
            RichText::new("These have Freeciv's server play real games, for some minutes.").small().weak(),
        );
    }
    if let Some(failure) = &starts.server_failure {
        ui.label(
            RichText::new(format!("{}.", capitalised(&failure.to_string())))
                .small()
                .color(ui.visuals().warn_fg_color),
        );
        CHOOSE_SERVER.button(ui, Button::new("Choose another server…"), cx);
    }
}
