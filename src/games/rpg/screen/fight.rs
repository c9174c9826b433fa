//! The two sides of a fight.

use eframe::egui::{Label, RichText, TextStyle, Ui};

use super::{pictures, sheet};
use crate::games::rpg::rules::{Journey, Sign};
use crate::view::{ViewContext, theme, widgets};

/// Shows the present fight, if there is one. Its height holds still, so the choices stay under the pointer.
pub fn show_card(ui: &mut Ui, journey: &Journey, is_roomy: bool, cx: &ViewContext<'_>) {
    let Some(foe) = journey.opponent() else { return };
    let (hero, sign) = (journey.hero(), if foe.is_final { Sign::FinalFoe } else { Sign::Hostile });
    let side = if is_roomy { 64.0 } else { ui.text_style_height(&TextStyle::Body) * 2.0 };
    ui.add_space(6.0);
    widgets::card(ui).show(ui, |ui| {
        if is_roomy {
            ui.label(RichText::new(foe.text.to_string()).weak().italics());
        }
        ui.horizontal(|ui| {
            ui.add(cx.sprites.picture(ui, &pictures::of_foe(&foe.name, sign, &cx.model.config), side));
            ui.vertical(|ui| {
                sheet::show_health(ui, &foe.name.heading(), &foe.fighter);
                let state = if journey.is_foe_winding_up() {
                    RichText::new("Winding up a heavy blow!").color(theme::bad(ui)).strong()
                } else {
                    RichText::new(foe.hint(&hero.fighter)).weak()
                };
                ui.add(Label::new(state).truncate());
            });
        });
        ui.horizontal(|ui| {
            ui.add(cx.sprites.picture(ui, pictures::of_hero(false), side));
            ui.vertical(|ui| sheet::show_health(ui, &hero.name, &hero.fighter));
        });
    });
}
