//! The screen before a game: the saved one, or the choices for a new one.

use eframe::egui::{CentralPanel, ComboBox, DragValue, Grid, Label, ProgressBar, RichText, ScrollArea, Ui};

use super::words;
use crate::base::text::{self, capitalised, counted};
use crate::empire::{self, Controller, EmpireConfig, Game, Setup, Strength};
use crate::games::empire::lobby::{Choices, SeatChoice, seat_name};
use crate::games::empire::session::{EmpireCommand, EmpireSession};
use crate::generator::Style;
use crate::view::annotations::player_badge;
use crate::view::{ViewContext, number_box, theme, widgets};
use crate::world::Map;

const WIDTH: f32 = 640.0;

const WORLDS: [(Style, &str); 3] =
    [(Style::Pangaea, "One land"), (Style::Continents, "Continents"), (Style::Islands, "Islands")];

/// The choices for a new game. They are kept for the one after.
#[derive(Default)]
pub struct LobbyForm {
    choices: Option<Choices>,
    /// Why the open map does not suit so many players, if it does not.
    unfit: Option<(usize, Option<String>)>,
}

impl LobbyForm {
    pub fn show(&mut self, ui: &mut Ui, session: &EmpireSession, cx: &mut ViewContext<'_>) {
        CentralPanel::default().show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let width = WIDTH.min(ui.available_width());
                ui.horizontal(|ui| {
                    ui.add_space((ui.available_width() - width) / 2.0);
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        self.show_column(ui, session, cx);
                    });
                });
            });
        });
    }

    fn show_column(&mut self, ui: &mut Ui, session: &EmpireSession, cx: &mut ViewContext<'_>) {
        ui.add_space(12.0);
        ui.heading(RichText::new("Empire").size(30.0).strong());
        ui.label("Explore a hidden world, found cities, and outgrow or conquer your rivals.");
        if let Some(saved) = &session.saved {
            widgets::card(ui).show(ui, |ui| saved_game(ui, &saved.game, cx));
        }
        let map = session.open_map.as_ref();
        let choices = self.choices.get_or_insert_with(|| Choices::usual(map, session.usual_turns));
        let players = choices.seats.len();
        self.unfit.take_if(|(checked, _)| *checked != players);
        let check =
            || map.and_then(|map| Setup::check_map(map, players).err()).map(|why| capitalised(why.message()));
        let (_, unfit) = self.unfit.get_or_insert_with(|| (players, check()));

        widgets::card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            world(ui, choices, map, unfit.as_deref());
            seats(ui, choices, map);
            ui.add_space(6.0);
            if !choices.has_rivals() {
                ui.colored_label(theme::bad(ui), "All are on one team, so there is nobody to play against.");
            }
            let can_start = (unfit.is_none() || choices.world.is_some()) && choices.has_rivals();
            ui.add_enabled_ui(can_start, |ui| start_line(ui, choices, session, cx));
        });
        if let Some(fault) = &session.fault {
            widgets::report(ui, fault);
        }
    }
}

fn saved_game(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    ui.set_width(ui.available_width());
    let players = counted(game.player_ids().count(), "player");
    ui.horizontal_wrapped(|ui| {
        let button = match game.ending() {
            Some(_) => ui.button("See how it ended"),
            None => ui.add(widgets::primary_button(ui, "Continue")),
        };
        if game.ending().is_none() {
            widgets::focus_by_default(&button);
        }
        if button.clicked() {
            cx.send(EmpireCommand::Resume);
        }
        ui.label(format!(
            "Your last game: turn {} of {}, {players}, {}",
            game.turn(),
            game.turn_limit(),
            game.size()
        ));
    });
}

fn world(ui: &mut Ui, choices: &mut Choices, map: Option<&Map>, unfit: Option<&str>) {
    widgets::section(ui, "World");
    ui.horizontal_wrapped(|ui| {
        if let Some(map) = map {
            ui.selectable_value(&mut choices.world, None, format!("The open map, {}", map.size()));
        }
        for (style, name) in WORLDS {
            ui.selectable_value(&mut choices.world, Some(style), name)
                .on_hover_text("A new world with balanced starts");
        }
    });
    if let Some(unfit) = unfit {
        let ink = if choices.world.is_none() { theme::bad(ui) } else { ui.visuals().weak_text_color() };
        ui.colored_label(ink, format!("{unfit}."));
    }
}

fn seats(ui: &mut Ui, choices: &mut Choices, map: Option<&Map>) {
    widgets::section(ui, "Players");
    let mut players = choices.seats.len();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for count in Setup::PLAYERS {
            ui.selectable_value(&mut players, count, count.to_string())
                .accessible_name(format!("{count} players"));
        }
    });
    let map = map.filter(|_| choices.world.is_none());
    choices.set_players(players, map);
    Grid::new("seats").min_col_width(0.0).show(ui, |ui| {
        for (index, seat) in choices.seats.iter_mut().enumerate() {
            let name = seat_name(map, index);
            player_badge(ui, index);
            ui.add(Label::new(text::shortened(&name, 14)).extend());
            let bots = Strength::ALL
                .map(|strength| (Controller::Bot(strength), format!("{} bot", capitalised(strength.name()))));
            for (choice, label) in [(Controller::Person, "Person".to_owned())].into_iter().chain(bots) {
                ui.selectable_value(&mut seat.controller, choice, &label)
                    .accessible_name(format!("{name}: {label}"));
            }
            if seat.controller == Controller::Person {
                ui.label("");
            } else {
                style(ui, seat, index, &name);
            }
            // Two can only play alone, but a team that was chosen for more must stay within reach.
            if players > 2 || seat.team.is_some() {
                team(ui, seat, index, &name, players);
            }
            ui.end_row();
        }
    });
}

fn style(ui: &mut Ui, seat: &mut SeatChoice, index: usize, name: &str) {
    let label = |style: Option<empire::Style>| {
        style.map_or("Any style".to_owned(), |style| capitalised(style.name()))
    };
    let menu = ComboBox::from_id_salt(("style", index)).width(96.0).selected_text(label(seat.style));
    let menu = menu.show_ui(ui, |ui| {
        ui.selectable_value(&mut seat.style, None, label(None));
        for style in empire::Style::ALL {
            ui.selectable_value(&mut seat.style, Some(style), label(Some(style)))
                .on_hover_text(style.manner());
        }
    });
    menu.response.accessible_name(format!("{name}: style"));
}

fn team(ui: &mut Ui, seat: &mut SeatChoice, index: usize, name: &str, players: usize) {
    let menu = ComboBox::from_id_salt(("team", index)).width(84.0).selected_text(words::team(seat.team));
    let menu = menu.show_ui(ui, |ui| {
        for team in [None].into_iter().chain((0..players.div_ceil(2) as u8).map(Some)) {
            ui.selectable_value(&mut seat.team, team, words::team(team));
        }
    });
    menu.response
        .accessible_name(format!("{name}: team"))
        .on_hover_text("A team shares its sight and wins together");
}

fn start_line(ui: &mut Ui, choices: &mut Choices, session: &EmpireSession, cx: &mut ViewContext<'_>) {
    ui.horizontal(|ui| {
        if let Some(progress) = session.progress() {
            if ui.button("Cancel").clicked() {
                cx.send(EmpireCommand::Cancel);
            }
            ui.add(ProgressBar::new(progress.fraction()).text("Preparing the world").animate(true));
            return;
        }
        let start = ui.add(widgets::primary_button(ui, "Start"));
        widgets::focus_by_default(&start);
        if start.clicked() {
            cx.send(EmpireCommand::AskToBegin(choices.clone()));
        }
        ui.add_space(12.0);
        let (least, most) = EmpireConfig::TURNS.into_inner();
        let label = ui.label("Turns");
        number_box::show(ui, DragValue::new(&mut choices.turns), least as usize..=most as usize)
            .labelled_by(label.id);
    });
}
