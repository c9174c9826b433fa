//! The lists in the panel: what is worth buying, and the player's cities.

use eframe::egui::{Button, RichText, Ui, vec2};

use super::game_view::GameView;
use super::intent::Chosen;
use super::{advances, city_card};
use crate::empire::{Building, Item, UnitKind, View};
use crate::view::{theme, widgets};

/// Festivals are pointed to in this many last turns, when money has little other use.
pub const FESTIVE_TURNS: u32 = 12;

/// Points to what would raise the score, so that money does not lie forgotten.
pub fn show_offers(ui: &mut Ui, view: View<'_>, screen: &mut GameView) {
    let items =
        [Item::Unit(UnitKind::Settler), Item::Building(Building::Granary), Item::Building(Building::Temple)];
    let is_late = view.turns_left() < FESTIVE_TURNS;
    let items = items.into_iter().filter(|&item| !is_late || item != Item::Building(Building::Granary));
    let purchases = items.chain(is_late.then_some(Item::Festival)).filter_map(|item| {
        let buyers = view.own_cities().filter(|city| view.check_purchase(city.id, item).is_ok());
        let city = buyers.max_by_key(|city| city.size)?;
        Some((format!("{} can buy {}", city.name, item.with_article()), Chosen::City(city.id)))
    });
    let lesson =
        if view.advance_price() == 0 { "Choose your free advance" } else { "You can learn an advance" };
    let learning = advances::can_learn(view).then(|| (lesson.to_owned(), Chosen::Advances));
    for (offer, chosen) in learning.into_iter().chain(purchases) {
        ui.add_space(2.0);
        if ui.add(Button::new(offer).stroke((1.0, theme::accent(ui))).wrap()).clicked() {
            screen.choose(chosen, view);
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
