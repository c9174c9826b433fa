//! The chosen unit, and the orders that it can take.

use eframe::egui::{Button, Key, RichText, Ui};

use super::{keys, look, words};
use crate::base::text::{capitalised, counted};
use crate::empire::{Action, Game, Job, Order, Unit, UnitId, UnitKind, View};
use crate::games::empire::session::EmpireCommand;
use crate::grid::Position;
use crate::model::Prompt;
use crate::view::{ViewContext, theme, widgets};

/// `sites` are those that are starred for a settler, the best first.
pub fn show(
    ui: &mut Ui,
    game: &Game,
    view: View<'_>,
    id: UnitId,
    sites: &[Position],
    cx: &mut ViewContext<'_>,
) {
    let Ok(unit) = view.own_unit(id) else { return };
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        heading(ui, unit, view, cx);
        match unit.kind {
            UnitKind::Settler => {
                founding(ui, unit, game, view, cx);
                if let Some(&best) = sites.first()
                    && keys::button(
                        ui,
                        Button::new("Settle at the best star"),
                        "Settle at the best star",
                        Key::B,
                        true,
                    )
                {
                    cx.send(EmpireCommand::Act(Action::Order(id, Order::Settle(best))));
                }
            }
            UnitKind::Worker => jobs(ui, unit, game, view, cx),
            _ => {}
        }
        ui.horizontal_wrapped(|ui| {
            let orders = [
                ("Explore", Key::X, Order::Explore),
                ("Skip", Key::Space, Order::Skip),
                ("Rest", Key::R, Order::Rest),
            ];
            for (label, key, order) in orders {
                if keys::button(ui, Button::new(label), label, key, unit.order != Some(order)) {
                    cx.send(EmpireCommand::Act(Action::Order(id, order)));
                }
            }
            if unit.order.is_some() && keys::button(ui, Button::new("Stop"), "Stop", Key::S, true) {
                cx.send(EmpireCommand::Act(Action::Wake(id)));
            }
            // Without a city, that would be the end of the player.
            let has_city = view.own_cities().next().is_some();
            if has_city
                && ui
                    .button("Disband")
                    .on_hover_text("It goes home for good, which saves its upkeep")
                    .clicked()
            {
                cx.send(EmpireCommand::Act(Action::Disband(id)));
            }
        });
    });
}

fn heading(ui: &mut Ui, unit: &Unit, view: View<'_>, cx: &ViewContext<'_>) {
    let figures = view.config().unit(unit.kind);
    ui.horizontal(|ui| {
        ui.add(
            cx.sprites
                .picture(ui, &look::picture(unit.kind.name()), 24.0)
                .tint(ui.visuals().strong_text_color()),
        );
        ui.heading(RichText::new(capitalised(unit.kind.name())).strong());
        ui.weak(format!("{} left", counted(unit.moves, "move")));
    });
    if unit.kind.is_soldier() {
        ui.label(format!(
            "Attack {}, defence {}, upkeep {}",
            figures.attack, figures.defence, figures.upkeep
        ));
    }
    if unit.wounds > 0 {
        let health = view.config().fights.health;
        let note = format!("Health {} of {health}. It heals while it stays still.", health - unit.wounds);
        ui.label(RichText::new(note).small().color(theme::bad(ui)));
    }
    let left = |turns: u32| counted(turns as usize, "turn");
    let doing = unit.order.map(|order| match order {
        Order::Go(_) => "On its way".to_owned(),
        Order::Settle(_) => "On its way to found a city".to_owned(),
        Order::Explore => "Exploring".to_owned(),
        Order::Work(_) => {
            format!("At work: {} to go", left(view.config().work.turns.saturating_sub(unit.turns_worked)))
        }
        Order::AutoWork => "Cleaning up".to_owned(),
        Order::Rest => "Resting until an enemy comes".to_owned(),
        Order::Skip => "Waiting this turn".to_owned(),
    });
    if let Some(doing) = doing {
        ui.label(doing);
    }
}

fn founding(ui: &mut Ui, unit: &Unit, game: &Game, view: View<'_>, cx: &mut ViewContext<'_>) {
    let preview = view.preview_city(unit.position);
    let is_poor = preview.as_ref().is_ok_and(|city| city.is_poor);
    let label = if is_poor { "Found a city even so" } else { "Found a city" };
    let is_pressed = keys::urged_if(ui, !is_poor, label, Key::F, preview.is_ok());
    let about = preview.map_or_else(|refusal| refusal.to_string(), |city| words::site(&city, game));
    let found = EmpireCommand::Act(Action::Found(unit.id));
    // One key must not sink a whole game.
    if is_pressed && is_poor && view.own_cities().next().is_none() {
        let prompt = Prompt::new(
            "Found your first city here?",
            format!("{about} Stars mark the best sites in sight."),
        );
        cx.send(prompt.choice("Found it here", found).or("Look further"));
    } else if is_pressed {
        cx.send(found);
    }
    let about = RichText::new(about).small();
    ui.label(if is_poor { about.color(theme::bad(ui)) } else { about });
}

fn jobs(ui: &mut Ui, unit: &Unit, game: &Game, view: View<'_>, cx: &mut ViewContext<'_>) {
    let (work, has_dangers) = (&view.config().work, view.dangers().next().is_some());
    if keys::button(ui, Button::new("Clean up everywhere"), "Clean up everywhere", Key::A, has_dangers) {
        cx.send(EmpireCommand::Act(Action::Order(unit.id, Order::AutoWork)));
    }
    let jobs = view.jobs_at(unit.position);
    for (place, &job) in jobs.iter().enumerate() {
        let label = match job {
            Job::Clean => "Clean this tile".to_owned(),
            Job::Strip(resource) => {
                let name = game.rules().resources()[usize::from(resource)].name().to_lowercase();
                format!("Strip {name} for {}", game.describe_yield(view.gain(job)))
            }
        };
        let button = Button::new(&label).wrap();
        let is_pressed = if place == 0 {
            keys::button(ui, button, &label, Key::W, true)
        } else {
            ui.add(button).clicked()
        };
        if is_pressed {
            cx.send(EmpireCommand::Act(Action::Order(unit.id, Order::Work(job))));
        }
    }
    let note = if jobs.is_empty() {
        "Move it onto a danger or a resource inside your borders.".to_owned()
    } else {
        let turns = counted(work.turns as usize, "turn");
        format!(
            "A job takes {turns}. A stripped resource is gone, and leaves a danger {}% of the time.",
            work.strip_risk
        )
    };
    ui.label(RichText::new(note).small());
}
