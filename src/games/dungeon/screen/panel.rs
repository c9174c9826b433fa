//! The side panel: the pack, this place, the controls and the log.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Ui, vec2};

use super::controls::Controls;
use super::{pieces, trader};
use crate::base::text::{counted, grouped};
use crate::games::dungeon::command::{DungeonCommand, Input};
use crate::games::dungeon::rules::{Action, Ending, Game, Gem, Item, Setup, Smell, Ware};
use crate::games::dungeon::session::DungeonSession;
use crate::games::screen::{LOW_WINDOW, unsaved_warning};
use crate::model::Settings;
use crate::view::{ViewContext, theme, transcript, widgets};

/// The least share of the height that the rest leaves to the log.
const LOG_SHARE: f32 = 0.17;

/// Says whether the player asked for the settings.
pub fn show(
    ui: &mut Ui,
    session: &DungeonSession,
    controls: &mut Controls,
    cx: &mut ViewContext<'_>,
) -> bool {
    let (game, height) = (&session.game, ui.available_height());
    let above_log = ScrollArea::vertical().id_salt("controls").max_height(height * (1.0 - LOG_SHARE));
    let wants_settings = above_log.show(ui, |ui| {
        ui.add_space(6.0);
        let seed_first = (height >= LOW_WINDOW).then(|| show_seed(ui, game.setup(), cx));
        if game.is_expedition() && unsaved_warning(ui, session.logbook.slot.fault()) {
            cx.send(DungeonCommand::Save);
        }
        show_pack(ui, game, cx);
        match game.ending() {
            Some(ending) => show_ending(ui, ending, session, cx),
            None if game.is_trading() => trader::show(ui, game, cx),
            None => {
                show_place(ui, game, cx);
                controls.show(ui, session, cx);
            }
        }
        seed_first.unwrap_or_else(|| show_seed(ui, game.setup(), cx))
    });
    ui.separator();
    let settings = fitted(&cx.model.settings, ui.available_height());
    ui.push_id(session.attempt, |ui| transcript::show(ui, &session.transcript, &settings));
    wants_settings.inner
}

/// `settings`, with enlarged text shrunk until a log of `height` has room for two lines of it.
fn fitted(settings: &Settings, height: f32) -> Settings {
    let line = transcript::text_size(settings) * f32::from(settings.line_spacing) / 100.0;
    let most = (f32::from(settings.transcript_size) * height / (2.0 * line)) as u16;
    Settings { transcript_size: settings.transcript_size.min(most.max(100)), ..settings.clone() }
}

fn show_seed(ui: &mut Ui, setup: &Setup, cx: &mut ViewContext<'_>) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        ui.weak(format!("Seed {}", setup.seed())).on_hover_text(setup.settings().to_string());
        let memory = ui.scope_id().with("copied");
        let copied = ui.data(|data| data.get_temp(memory)) == Some(setup.command());
        if ui.button(if copied { "Copied" } else { "Copy" }).on_hover_text(setup.command()).clicked() {
            ui.ctx().copy_text(setup.command());
            ui.data_mut(|data| data.insert_temp(memory, setup.command()));
        }
        ui.button("Settings…").clicked()
    });
    if setup.depth().is_none() {
        let invitation = Button::new("Go on an expedition").min_size(vec2(ui.available_width(), 0.0));
        if ui
            .add(invitation)
            .on_hover_text("Level after level with one pack, or on with the saved one.")
            .clicked()
        {
            cx.send(DungeonCommand::AskToSetOut(None));
        }
    }
    row.inner
}

fn show_pack(ui: &mut Ui, game: &Game, cx: &ViewContext<'_>) {
    let pack = game.pack();
    let gems =
        Gem::ALL.into_iter().zip(pack.gems).map(|(gem, count)| (gem.name(), count, gem.counted(count)));
    let held = std::iter::once((Item::Arrow.name(), pack.arrows, counted(pack.arrows, "arrow"))).chain(gems);
    widgets::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.columns(4, |columns| {
            for (ui, (name, count, words)) in columns.iter_mut().zip(held) {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    ui.add(cx.sprites.picture(ui, &pieces::art(name), 24.0).alt_text(name));
                    ui.label(RichText::new(count.to_string()).size(17.0).strong()).on_hover_text(words);
                });
            }
        });
        ui.horizontal(|ui| {
            let Some(depth) = game.setup().depth() else {
                return drop(ui.weak(format!("Treasure worth {}", grouped(pack.worth))));
            };
            ui.strong(format!("Level {depth}")).on_hover_text(game.setup().settings().to_string());
            ui.weak(format!("{} to spend", grouped(pack.purse())))
                .on_hover_text(format!("Of treasure worth {} found in all", grouped(pack.worth)));
            for ware in Ware::ALL.into_iter().filter(|&ware| pack.is_full_of(ware)) {
                let picture = cx.sprites.picture(ui, &pieces::art(ware.name()), 18.0).alt_text(ware.name());
                ui.add(picture).on_hover_text(ware.about());
            }
        });
    });
}

fn show_place(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    let here = game.player();
    let kind = if game.maze().exits(here).is_cave() { "Cave" } else { "Tunnel" };
    if game.is_at_exit() {
        let label = if game.is_expedition() { "Take the stairs" } else { "Leave the dungeon" };
        if ui.add(widgets::primary_button(ui, label)).on_hover_text("E").clicked() {
            cx.send(Input::Exit);
        }
    } else if ui.ctx().content_rect().height() >= LOW_WINDOW {
        // A row is as high as the button that may replace it.
        ui.horizontal(|ui| {
            ui.label(RichText::new(format!("{kind} at {here}")).color(theme::accent(ui)).size(15.0))
        });
    }
    ui.horizontal(|ui| {
        let smell = game.smell();
        if let Some(name) = pieces::smell_name(smell) {
            ui.add(cx.sprites.picture(ui, &pieces::art(name), 20.0).alt_text("smell"));
        }
        match smell {
            Smell::Fresh => ui.weak("No smell"),
            Smell::Faint => ui.colored_label(ui.visuals().warn_fg_color, "Faint smell: two moves away"),
            Smell::Strong => ui.colored_label(theme::bad(ui), "Strong smell: close, or several"),
        }
    });
    // The row keeps its height when empty, so the buttons below stay under the pointer.
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 28.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.set_min_height(28.0);
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            let mut items = game.room(here).items().peekable();
            ui.weak(if items.peek().is_some() { "Take" } else { "Nothing to take" });
            items.for_each(|item| show_item(ui, item, cx));
        },
    );
}

fn show_item(ui: &mut Ui, item: Item, cx: &mut ViewContext<'_>) {
    let picture = cx.sprites.picture(ui, &pieces::art(item.name()), 20.0);
    let (button, keys) = match item {
        Item::Arrow => (Button::new(picture), "P".to_owned()),
        Item::Gem { kind, worth } => {
            (Button::new((picture, worth.to_string())), format!("{}, then T", kind as usize + 1))
        }
    };
    let response = ui.add(button).accessible_name(format!("Take the {}", item.name()));
    if response.on_hover_text(format!("Take {item} ({keys})")).clicked() {
        cx.send(Input::Act(Action::Take(item.into())));
    }
}

fn show_ending(ui: &mut Ui, ending: Ending, session: &DungeonSession, cx: &mut ViewContext<'_>) {
    let (picture, title, colour) = match ending {
        Ending::Won | Ending::Left => ("end", "Victory", theme::good(ui)),
        Ending::Eaten => ("otyugh", "Eaten", theme::bad(ui)),
        Ending::GaveUp => ("start", "Back in the light", ui.visuals().text_color()),
    };
    widgets::card(ui).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            if ui.ctx().content_rect().height() >= LOW_WINDOW {
                ui.add(cx.sprites.picture(ui, &pieces::art(picture), 56.0).alt_text(picture));
            }
            ui.label(RichText::new(title).size(22.0).color(colour));
            ui.label(session.game.record());
            if let Some(verdict) = &session.verdict {
                ui.colored_label(theme::good(ui), verdict);
            }
        });
        ui.add_space(4.0);
        ui.vertical_centered_justified(|ui| {
            if let Some(places) = session.places_beyond() {
                let label = format!("Explore on: {} beyond", counted(places, "place"));
                if ui.button(label).on_hover_text("Your win stands, whatever happens. (E)").clicked() {
                    cx.send(Input::Exit);
                }
                if ui.button("See the map").clicked() {
                    cx.send(DungeonCommand::Reveal);
                }
            }
            for (place, (label, _, restart)) in super::restarts(session).into_iter().enumerate() {
                if ui
                    .add(if place == 0 { widgets::primary_button(ui, label) } else { Button::new(label) })
                    .clicked()
                {
                    cx.send(DungeonCommand::Restart(restart));
                }
            }
            if ui.button("Best results").clicked() {
                cx.send(DungeonCommand::ShowResults);
            }
        });
    });
}
