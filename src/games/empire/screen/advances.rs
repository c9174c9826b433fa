//! The tree of advances, with what each would bring the player's own cities.

use eframe::egui::{Atom, Button, RichText, Ui, vec2};

use super::words;
use crate::base::text::{counted, printable};
use crate::empire::{Action, Advance, AdvanceId, Game, Refusal, View, Yield};
use crate::games::empire::session::EmpireCommand;
use crate::games::keys::Press;
use crate::view::{ViewContext, theme, widgets};

/// The advance that comes next in each branch, and the one that it leads to.
fn open(view: View<'_>) -> Vec<(AdvanceId, &Advance, Option<&Advance>)> {
    let all = view.config().advances();
    let next = |id| all.clone().find(|&(.., earlier)| earlier == Some(id)).map(|(_, advance, _)| advance);
    let is_open = |id| matches!(view.check_advance(id), Ok(()) | Err(Refusal::TooDear { .. }));
    all.clone().filter(|&(id, ..)| is_open(id)).map(|(id, advance, _)| (id, advance, next(id))).collect()
}

/// Whether the player can learn anything now.
pub fn can_learn(view: View<'_>) -> bool {
    view.config().advances().any(|(id, ..)| view.check_advance(id).is_ok())
}

pub fn show(ui: &mut Ui, game: &Game, view: View<'_>, cx: &mut ViewContext<'_>) {
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        ui.heading(RichText::new("Advances").strong());
        let (open, config) = (open(view), view.config());
        let price = match view.advance_price() {
            0 => "The next is free".to_owned(),
            price => format!("The next costs {price} {}", words::money(game)),
        };
        let terms = format!("{price}. Each scores {}, and makes the rest dearer.", config.score.advance);
        ui.label(RichText::new(if open.is_empty() { "Nothing is left to learn." } else { &terms }).small());
        for (id, advance, next) in open {
            // A branch keeps its key when one above it is finished.
            let digit =
                config.advances().filter(|&(first, _, earlier)| earlier.is_none() && first.0 <= id.0).count();
            ui.add_space(4.0);
            offer(ui, id, advance, digit, game, view, cx);
            let mut about = game.describe_advance(advance);
            if let Some(land) = advance.land {
                about += &format!(" You hold {}.", counted(view.lands()[land as usize].1, "such tile"));
            }
            ui.label(RichText::new(about).small());
            if let Some(next) = next {
                let leads = format!("Then {}: {}", printable(&next.name), game.describe_advance(next));
                ui.label(RichText::new(leads).small().weak());
            }
        }
        let known = game.player(view.player()).advances.iter().filter_map(|&id| config.advance(id));
        let known = Vec::from_iter(known.map(|advance| printable(&advance.name)));
        if !known.is_empty() {
            ui.separator();
            ui.label(RichText::new(format!("Learnt: {}.", known.join(", "))).small());
        }
    });
}

fn offer(
    ui: &mut Ui,
    id: AdvanceId,
    advance: &Advance,
    digit: usize,
    game: &Game,
    view: View<'_>,
    cx: &mut ViewContext<'_>,
) {
    let (name, gain) = (printable(&advance.name), view.advance_gain(id));
    let gain = if gain == Yield::default() {
        String::new()
    } else {
        format!("{} a turn", words::change(gain, game))
    };
    let number = RichText::new(digit.to_string()).small().weak();
    let button =
        Button::new((number, &*name, Atom::grow(), RichText::new(gain).small().color(theme::good(ui))));
    let verdict = view.check_advance(id);
    let response = ui
        .add_enabled(verdict.is_ok(), button.min_size(vec2(ui.available_width(), 0.0)))
        .on_hover_text("The figure is what your cities would gain at their present size")
        .on_disabled_hover_text(verdict.err().map(|refusal| refusal.to_string()).unwrap_or_default());
    if response.accessible_name(format!("Learn {name}")).clicked() || is_keyed(ui, digit) {
        cx.send(EmpireCommand::Act(Action::Learn(id)));
    }
}

/// Whether the key of an offer was pressed. It is taken even if the offer is refused, for the refusal to show.
pub fn is_keyed(ui: &Ui, digit: usize) -> bool {
    widgets::screen_has_keys(ui) && Press::all(ui).iter().any(|press| press.digit() == Some(digit))
}
