//! The trader between two levels of an expedition.

use eframe::egui::{Atom, Button, RichText, Ui, vec2};

use super::pieces;
use crate::base::text::grouped;
use crate::games::dungeon::command::{DungeonCommand, Input};
use crate::games::dungeon::rules::{Action, Game, Ware};
use crate::games::screen::LOW_WINDOW;
use crate::view::{ViewContext, theme, widgets};

/// Shows the wares and the way on.
pub fn show(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    if ui.ctx().content_rect().height() >= LOW_WINDOW {
        widgets::section(ui, "The trader");
    }
    for (ware, key) in Ware::ALL.into_iter().zip(1_u8..) {
        let Ok(price) = game.price(ware) else { continue };
        let refusal = game.afford(ware).err();
        let colour =
            if price > game.pack().purse() { theme::bad(ui) } else { ui.visuals().strong_text_color() };
        let picture = cx.sprites.picture(ui, &pieces::art(ware.name()), 20.0);
        let contents = (
            picture,
            format!("Buy one {}", ware.name()),
            Atom::grow(),
            RichText::new(grouped(price)).color(colour),
        );
        let response = ui
            .add_enabled(refusal.is_none(), Button::new(contents).min_size(vec2(ui.available_width(), 0.0)))
            .accessible_name(format!("Buy one {} for {price}", ware.name()))
            .on_hover_text(format!("Key: {key}"))
            .on_disabled_hover_text(refusal.map(|refusal| refusal.to_string()).unwrap_or_default());
        if response.clicked() {
            cx.send(Input::Act(Action::Buy(ware)));
        }
        ui.label(RichText::new(ware.about()).small().weak());
    }
    ui.horizontal(|ui| {
        if ui.add(widgets::primary_button(ui, "Next level")).on_hover_text("N").clicked() {
            cx.send(Input::Act(Action::Descend));
        }
        if ui.button("Climb out").on_hover_text("Ends the expedition, alive.").clicked() {
            cx.send(DungeonCommand::AskToGiveUp);
        }
    });
}
