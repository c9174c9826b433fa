//! The lists in the panel: what is worth buying, the player's cities and the scores.

use std::cmp::Reverse;

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use super::game_view::GameView;
use super::intent::Chosen;
use super::{city_card, words};
use crate::games::empire::rules::{Building, Controller, Game, Item, UnitKind, View};
use crate::view::annotations::player_badge;
use crate::view::{theme, widgets};

/// Points to what would raise the score, so that money does not lie forgotten.
pub fn show_offers(ui: &mut Ui, view: View<'_>, screen: &mut GameView) {
    for item in [Item::Unit(UnitKind::Settler), Item::Building(Building::Temple)] {
        let buyers = view.own_cities().filter(|city| view.check_purchase(city.id, item).is_ok());
        if let Some(city) = buyers.max_by_key(|city| city.size) {
            ui.add_space(4.0);
            let offer = Button::new(format!("{} can buy {}", city.name, item.with_article()));
            if ui.add(offer.stroke((1.0, theme::accent(ui))).wrap()).clicked() {
                screen.choose(Chosen::City(city.id), view);
            }
        }
    }
}

pub fn show_cities(ui: &mut Ui, view: View<'_>, screen: &mut GameView) {
    if view.own_cities().next().is_some() {
        widgets::section(ui, "Your cities");
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for city in view.own_cities() {
            let note = RichText::new(city_card::growth(city, view)).small().weak();
            let button = Button::new(format!("{}  {}", city.size, city.name)).right_text(note).truncate();
            let button = button.selected(screen.chosen() == Chosen::City(city.id));
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(&city.name).clicked()
            {
                screen.choose(Chosen::City(city.id), view);
            }
        }
    });
}

pub fn show_scores(ui: &mut Ui, game: &Game) {
    widgets::section(ui, "Scores");
    let mut players = Vec::from_iter(game.player_ids().map(|id| (id, game.score(id))));
    players.sort_by_key(|(_, score)| Reverse(score.total()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (id, score) in players {
            let player = game.player(id);
            ui.horizontal(|ui| {
                player_badge(ui, id.index());
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.strong(if player.is_out { "out".to_owned() } else { score.total().to_string() })
                        .on_hover_text(words::score(&score));
                    if let Controller::Bot(strength) = player.controller {
                        ui.label(RichText::new(format!("{} bot", strength.name())).small().weak());
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(&player.name).truncate())
                    });
                });
            });
        }
    });
}
