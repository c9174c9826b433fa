//! The bars and the panel round the board.

use eframe::egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::game_view::GameView;
use super::intent::Chosen;
use super::{advances, board, city_card, ending, hints, keys, log, overview, rivals, status, unit_card};
use crate::base::Report;
use crate::empire::PlayerId;
use crate::games::empire::play::{Eyes, Play};
use crate::games::empire::session::EmpireCommand;
use crate::games::screen::PANEL_WIDTH;
use crate::view::annotations::player_badge;
use crate::view::{ViewContext, bar_frame, theme, widgets};

/// Fills `ui` with the game. `save_fault` is why it was last not saved.
pub fn show(
    ui: &mut Ui,
    play: &Play,
    save_fault: Option<&Report>,
    screen: &mut GameView,
    cx: &mut ViewContext<'_>,
) {
    if let Eyes::Awaiting(player) = play.eyes {
        return hand_over(ui, play, player, cx);
    }
    screen.update(play, ui.input(|input| input.time));
    let attention = (screen.chosen(), screen.pointed());
    keys::handle(ui, play, screen, cx);
    Panel::top("empire turn").frame(bar_frame(ui)).show(ui, |ui| status::show_turn(ui, play, screen, cx));
    Panel::bottom("empire tile").frame(bar_frame(ui)).show(ui, |ui| status::show_forecast(ui, play, screen));
    Panel::right("empire panel").resizable(false).exact_size(PANEL_WIDTH).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(fault) = save_fault {
                ui.colored_label(theme::bad(ui), "The game is not being saved");
                widgets::report(ui, fault);
            }
            if play.game().ending().is_some() {
                return ending::show(ui, play, screen, cx);
            }
            if let Some(view) = play.mover() {
                log::show_alerts(ui, play, view, screen);
                rivals::show_offers(ui, play.game(), view, cx);
                if play.is_turn_held {
                    ui.colored_label(
                        theme::accent(ui),
                        "The turn goes on: a unit has finished its order, and can still move.",
                    );
                }
                hints::show(ui, play, view, screen, cx);
                match screen.chosen() {
                    Chosen::Unit(id) => {
                        unit_card::show(ui, play.game(), view, id, &screen.prospects.sites, cx);
                    }
                    Chosen::City(id) => city_card::show(ui, play.game(), view, id, cx),
                    Chosen::Advances => advances::show(ui, play.game(), view, cx),
                    Chosen::Nothing => overview::show_offers(ui, view, screen),
                }
            }
            if let Some(view) = play.view() {
                overview::show_cities(ui, view, screen);
            }
            rivals::show_scores(ui, play, cx);
            log::show(ui, play, screen);
        });
    });
    CentralPanel::no_frame().show(ui, |ui| board::show(ui, play, screen, cx));
    // A refusal takes the place of the forecast, so it goes once the player turns to something else.
    if play.refusal.is_some() && attention != (screen.chosen(), screen.pointed()) {
        cx.send(EmpireCommand::ForgetRefusal);
    }
}

/// Hides the map while people change seats.
fn hand_over(ui: &mut Ui, play: &Play, player: PlayerId, cx: &mut ViewContext<'_>) {
    CentralPanel::default().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.3);
            player_badge(ui, player.index());
            ui.heading(RichText::new(format!("Over to {}", play.game().player(player).name)).strong());
            ui.label("The others should look away.");
            let ready = ui.add(widgets::primary_button(ui, "Ready"));
            widgets::focus_by_default(&ready);
            if ready.clicked() {
                cx.send(EmpireCommand::TakeSeat);
            }
        });
    });
}
