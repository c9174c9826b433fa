//! The chosen unit, and the orders that it can take.

use eframe::egui::{Button, Key, RichText, Ui};

use super::{keys, pieces, words};
use crate::base::text::{capitalised, counted};
use crate::games::empire::rules::{Action, Game, Job, Order, Unit, UnitId, UnitKind, View};
use crate::games::empire::session::EmpireCommand;
use crate::view::{ViewContext, widgets};
use crate::world::Rules;

pub fn show(ui: &mut Ui, game: &Game, view: View<'_>, id: UnitId, rules: &Rules, cx: &mut ViewContext<'_>) {
    let Ok(unit) = view.own_unit(id) else { return };
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        heading(ui, unit, view, cx);
        match unit.kind {
            UnitKind::Settler => founding(ui, unit, game, view, rules, cx),
            UnitKind::Worker => jobs(ui, unit, game, view, rules, cx),
            _ => {}
        }
        ui.horizontal_wrapped(|ui| {
            let orders = [
                ("Explore", Key::X, Order::Explore),
                ("Skip", Key::Space, Order::Skip),
                ("Rest", Key::R, Order::Rest),
            ];
            for (label, key, order) in orders {
                if keys::button(ui, Button::new(label), label, key, unit.order != Some(order)).1 {
                    cx.send(EmpireCommand::Act(Action::Order(id, order)));
                }
            }
            if unit.order.is_some() && keys::button(ui, Button::new("Stop"), "Stop", Key::S, true).1 {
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
                .picture(ui, &pieces::picture(unit.kind.name()), 24.0)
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
    let left = |turns: u32| counted(turns as usize, "turn");
    let doing = unit.order.map(|order| match order {
        Order::Go(_) => "On its way".to_owned(),
        Order::Settle(_) => "On its way to found a city".to_owned(),
        Order::Explore => "Exploring".to_owned(),
        Order::Work(_) => {
            format!("At work: {} to go", left(view.config().work.turns.saturating_sub(unit.turns_worked)))
        }
        Order::AutoWork => "Cleaning up".to_owned(),
        Order::Rest => "Resting until a stranger comes".to_owned(),
        Order::Skip => "Waiting this turn".to_owned(),
    });
    if let Some(doing) = doing {
        ui.label(doing);
    }
}

fn founding(ui: &mut Ui, unit: &Unit, game: &Game, view: View<'_>, rules: &Rules, cx: &mut ViewContext<'_>) {
    let preview = view.preview_city(unit.position);
    let label = "Found a city";
    if keys::button(ui, widgets::primary_button(ui, label), label, Key::F, preview.is_ok()).1 {
        cx.send(EmpireCommand::Act(Action::Found(unit.id)));
    }
    ui.label(
        RichText::new(match preview {
            Ok(city) => format!(
                "Here it would start on {} a turn. All its {} hold {}.",
                words::yields(city.first_harvest.yields, game, rules),
                counted(city.tiles.len() + 1, "tile"),
                words::yields(city.all_tiles, game, rules)
            ),
            Err(refusal) => refusal.to_string(),
        })
        .small(),
    );
}

fn jobs(ui: &mut Ui, unit: &Unit, game: &Game, view: View<'_>, rules: &Rules, cx: &mut ViewContext<'_>) {
    let (work, has_dangers) = (&view.config().work, view.dangers().next().is_some());
    if keys::button(ui, Button::new("Clean up everywhere"), "Clean up everywhere", Key::A, has_dangers).1 {
        cx.send(EmpireCommand::Act(Action::Order(unit.id, Order::AutoWork)));
    }
    let jobs = view.jobs_at(unit.position);
    for (place, &job) in jobs.iter().enumerate() {
        let label = match job {
            Job::Clean => "Clean this tile".to_owned(),
            Job::Strip(resource) => {
                let name = rules.resources()[usize::from(resource)].name().to_lowercase();
                format!("Strip {name} for {}", words::yields(view.gain(job), game, rules))
            }
        };
        let button = Button::new(&label).wrap();
        let is_pressed = if place == 0 {
            keys::button(ui, button, &label, Key::W, true).1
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
