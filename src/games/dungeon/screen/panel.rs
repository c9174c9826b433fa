//! The side panel: the pack, this place, the controls and the log.

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Ui, vec2};

use super::controls::Controls;
use super::pieces;
use crate::base::text::{counted, grouped};
use crate::games::dungeon::command::{DungeonCommand, Input};
use crate::games::dungeon::rules::{Action, Ending, Game, Gem, Item, Pack, Setup, Smell};
use crate::games::dungeon::session::DungeonSession;
use crate::games::screen::LOW_WINDOW;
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
        let seed_first = (height >= LOW_WINDOW).then(|| show_seed(ui, game.setup()));
        show_pack(ui, game.pack(), cx);
        match game.ending() {
            Some(ending) => show_ending(ui, ending, session, cx),
            None => {
                show_place(ui, game, cx);
                controls.show(ui, session, cx);
            }
        }
        seed_first.unwrap_or_else(|| show_seed(ui, game.setup()))
    });
    ui.separator();
    ui.push_id(session.attempt, |ui| transcript::show(ui, &session.transcript, &cx.model.settings));
    wants_settings.inner
}

fn show_seed(ui: &mut Ui, setup: &Setup) -> bool {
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
    row.inner
}

fn show_pack(ui: &mut Ui, pack: Pack, cx: &ViewContext<'_>) {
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
        ui.weak(format!("Treasure worth {}", grouped(pack.worth)));
    });
}

fn show_place(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    let here = game.player();
    let kind = if game.maze().exits(here).is_cave() { "Cave" } else { "Tunnel" };
    widgets::section(ui, &format!("{kind} at {here}"));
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
        Ending::Won => ("end", "Victory", theme::good(ui)),
        Ending::Eaten => ("otyugh", "Eaten", theme::bad(ui)),
        Ending::GaveUp => ("start", "Back in the light", ui.visuals().text_color()),
    };
    widgets::card(ui).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add(cx.sprites.picture(ui, &pieces::art(picture), 56.0).alt_text(picture));
            ui.label(RichText::new(title).size(22.0).color(colour));
            ui.label(session.game.record());
        });
        ui.add_space(4.0);
        ui.vertical_centered_justified(|ui| {
            for (place, (label, _, restart)) in super::restarts(session).into_iter().enumerate() {
                if ui
                    .add(if place == 0 { widgets::primary_button(ui, label) } else { Button::new(label) })
                    .clicked()
                {
                    cx.send(DungeonCommand::Restart(restart));
                }
            }
        });
    });
}
