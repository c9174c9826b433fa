//! The chosen city: its harvest, and what it can buy.

use eframe::egui::{Atom, Button, ProgressBar, RichText, Ui, vec2};

use super::{advances, look};
use crate::base::text::{capitalised, counted, printable};
use crate::empire::{Action, City, CityId, Focus, Game, Item, Refusal, View, Yield};
use crate::games::empire::session::EmpireCommand;
use crate::view::{ViewContext, theme, widgets};

pub fn show(ui: &mut Ui, game: &Game, view: View<'_>, id: CityId, cx: &mut ViewContext<'_>) {
    let Ok(city) = view.own_city(id) else { return };
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.horizontal_wrapped(|ui| {
            ui.heading(RichText::new(&city.name).strong());
            ui.weak(counted(city.size, "citizen"));
        });
        let eaten = view.config().cities.appetite * city.size as i64;
        ui.label(format!("Gathers {}; eats {eaten}.", game.describe_yield(city.harvest.yields)));
        if city.harvest.wasted != Yield::default() {
            let rules = &view.config().cities;
            let why = format!(
                "Of a city's spare food beyond {0}, and of its money beyond {0}, {1}% is lost",
                rules.kept_whole, rules.waste
            );
            let wasted = format!("Wastes {}.", game.describe_yield(city.harvest.wasted));
            ui.label(RichText::new(wasted).small()).on_hover_text(why);
        }
        let stored = city.food as f32 / city.food_to_grow(view.config()).max(1) as f32;
        ui.add(ProgressBar::new(stored).desired_height(6.0).fill(theme::good(ui)))
            .accessible_name("Stored food");
        ui.label(RichText::new(capitalised(&growth(city, view))).small());
        ui.horizontal(|ui| {
            for focus in Focus::ALL {
                let button = Button::new(capitalised(focus.name())).selected(focus == city.focus);
                if ui.add(button).on_hover_text("What the citizens choose their tiles for").clicked() {
                    cx.send(EmpireCommand::Act(Action::SetFocus(id, focus)));
                }
            }
        });
        ui.separator();
        for (item, digit) in Item::all().zip(1..) {
            offer(ui, item, digit, city, view, cx);
        }
        if city.has_bought {
            ui.label(RichText::new(Refusal::HasBought.to_string()).small());
        }
    });
}

/// "grows in 3 turns".
pub fn growth(city: &City, view: View<'_>) -> String {
    match city.turns_to_grow(view.config()) {
        Some(turns) => format!("grows in {}", counted(turns.max(1) as usize, "turn")),
        None if city.harvest.spare_food < 0 => "short of food".to_owned(),
        None if !city.harvest.has_room => "as large as its land can feed".to_owned(),
        None => "no food to spare".to_owned(),
    }
}

fn offer(ui: &mut Ui, item: Item, digit: usize, city: &City, view: View<'_>, cx: &mut ViewContext<'_>) {
    let (config, verdict) = (view.config(), view.check_purchase(city.id, item));
    let price = match (verdict, view.lacks(item).and_then(|advance| config.advance(advance))) {
        (Err(Refusal::AlreadyBuilt), _) => RichText::new("built"),
        (_, Some(advance)) => RichText::new(format!("needs {}", printable(&advance.name))).small(),
        _ => RichText::new(view.price(item).to_string()),
    };
    let strength = match item {
        Item::Unit(kind) if kind.is_soldier() => {
            format!("{} / {}", config.unit(kind).attack, config.unit(kind).defence)
        }
        _ => String::new(),
    };
    let icon = cx.sprites.picture(ui, &look::picture(item.name()), 18.0);
    let parts = (
        RichText::new(digit.to_string()).small().weak(),
        icon,
        capitalised(item.name()),
        RichText::new(strength).small().weak(),
        Atom::grow(),
        price,
    );
    let button =
        Button::new(parts).image_tint_follows_text_color(true).min_size(vec2(ui.available_width(), 0.0));
    let mut about = format!("{} Upkeep {}.", config.purpose(item), config.upkeep(item));
    if let Item::Unit(kind) = item {
        let figures = config.unit(kind);
        about += &format!(
            " Attack {}, defence {}, {}.",
            figures.attack,
            figures.defence,
            counted(figures.moves, "move")
        );
    }
    let refusal = verdict.err().map(|refusal| format!("{about}\n{refusal}")).unwrap_or_default();
    let response =
        ui.add_enabled(verdict.is_ok(), button).on_hover_text(about).on_disabled_hover_text(refusal);
    if response.accessible_name(format!("Buy {}", item.with_article())).clicked()
        || advances::is_keyed(ui, digit)
    {
        cx.send(EmpireCommand::Act(Action::Buy(city.id, item)));
    }
}
