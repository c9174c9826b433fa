//! The side panel: a button for whatever the player can be expected to know.

use eframe::egui::{Button, Grid, Response, RichText, Sense, Stroke, Ui, vec2};

use super::press;
use crate::base::text;
use crate::games::adventure::play::Play;
use crate::games::adventure::rules::{Action, Command, Game, Object, Round};
use crate::games::adventure::session::AdventureSession;
use crate::view::{ViewContext, widgets};

/// The directions that always have a place, by label and full name. The gap in the middle is for Look.
const COMPASS: [[(&str, &str); 5]; 3] = [
    [("NW", "NORTHWEST"), ("N", "NORTH"), ("NE", "NORTHEAST"), ("Up", "UP"), ("In", "IN")],
    [("W", "WEST"), ("Look", ""), ("E", "EAST"), ("Down", "DOWN"), ("Out", "OUT")],
    [("SW", "SOUTHWEST"), ("S", "SOUTH"), ("SE", "SOUTHEAST"), ("", ""), ("", "")],
];
const KEY_SIZE: [f32; 2] = [47.0, 36.0];
const PEBBLE: f32 = 22.0;
/// Pebbles are laid out in rows of this many, to be easy to count.
const PEBBLES_IN_A_ROW: usize = 5;

/// Fills the panel.
pub fn show(ui: &mut Ui, session: &AdventureSession, play: &Play, cx: &mut ViewContext<'_>) {
    let game = &play.game;
    ui.add_space(6.0);
    ui.weak(game.setup().title());
    ui.label(RichText::new(&game.here().name).size(19.0).strong());
    ui.add_space(6.0);
    if let Some(round) = game.round() {
        troll(ui, round, cx);
    } else if game.is_over() {
        widgets::section(ui, "The end");
    } else {
        compass(ui, game, cx);
        words(ui, game, cx);
        objects(ui, ("Here", "Take"), game.objects_here(), Action::Take, cx);
        objects(ui, ("Carrying", "Drop"), game.carried(), Action::Drop, cx);
    }
    ui.add_space(4.0);
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        for (label, _, command) in super::file_commands(play).into_iter().take(4) {
            let clicked = ui.add_enabled(command.is_some(), Button::new(label)).clicked();
            if clicked && let Some(command) = command {
                cx.send(command);
            }
        }
        act(ui.button("Map in words"), "map", Action::Map, cx);
        act(ui.button("Hints"), "help", Action::Help, cx);
    });
    super::reading_controls(ui, session, cx);
}

fn act(response: Response, words: &str, action: Action, cx: &mut ViewContext<'_>) {
    if response.clicked() {
        cx.send(press(words, Command::Act(action)));
    }
}

fn compass(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        Grid::new("compass").spacing([4.0, 4.0]).show(ui, |ui| {
            for row in COMPASS {
                for (label, name) in row.into_iter().filter(|(label, _)| !label.is_empty()) {
                    compass_key(ui, game, label, name, cx);
                }
                ui.end_row();
            }
        });
    });
}

fn compass_key(ui: &mut Ui, game: &Game, label: &str, name: &str, cx: &mut ViewContext<'_>) {
    let way = game.directions().find(|(own, _)| *own == name);
    let button = if way.is_some() { widgets::primary_button(ui, label) } else { Button::new(label) };
    let response =
        ui.add_enabled_ui(way.is_some() || name.is_empty(), |ui| ui.add_sized(KEY_SIZE, button)).inner;
    if name.is_empty() {
        return act(response, label, Action::Look, cx);
    }
    let response = response.accessible_name(format!("Go {}", name.to_lowercase()));
    if let Some((_, word)) = way {
        act(response, name, Action::Go(word.to_owned()), cx);
    }
}

/// The plain directions that the compass lacks, and the secret words that have been used.
fn words(ui: &mut Ui, game: &Game, cx: &mut ViewContext<'_>) {
    let off_compass =
        game.directions().filter(|(name, _)| COMPASS.as_flattened().iter().all(|(_, own)| own != name));
    let words: Vec<&str> = off_compass.map(|(_, word)| -> &str { word }).chain(game.secrets()).collect();
    if !words.is_empty() {
        widgets::section(ui, "Words");
        ui.horizontal_wrapped(|ui| {
            for word in words {
                act(ui.button(text::shortened(word, 24).as_ref()), word, Action::Go(word.to_owned()), cx);
            }
        });
    }
}

fn objects<'a>(
    ui: &mut Ui,
    (heading, verb): (&str, &str),
    objects: impl Iterator<Item = &'a Object>,
    action: fn(String) -> Action,
    cx: &mut ViewContext<'_>,
) {
    widgets::section(ui, heading);
    ui.horizontal_wrapped(|ui| {
        let mut objects = objects.peekable();
        if objects.peek().is_none() {
            ui.weak("Nothing");
        }
        for Object { name, description, .. } in objects {
            let words = format!("{verb} {}", name.to_lowercase());
            let response = ui.button(text::shortened(&words, 30).as_ref());
            let response = response.on_hover_text(format!("{description}\nRight-click to examine it."));
            if response.secondary_clicked() {
                cx.send(press(&format!("examine {name}"), Command::Act(Action::Examine(name.clone()))));
            }
            act(response, &words, action(name.clone()), cx);
        }
    });
}

fn troll(ui: &mut Ui, round: Round, cx: &mut ViewContext<'_>) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::section(ui, &format!("Last Pebble: {} left", round.heap));
        ui.horizontal(|ui| {
            ui.add(cx.sprites.picture(ui, "adventure/troll", 88.0));
            pebbles(ui, round.heap);
        });
        ui.horizontal_wrapped(|ui| {
            for count in 1..=round.handful {
                let button = widgets::primary_button(ui, &count.to_string()).min_size(vec2(36.0, 36.0));
                let response = ui.add_enabled(round.choices().contains(&count), button);
                let words = format!("Take {}", text::counted(count, "pebble"));
                act(response.accessible_name(words), &count.to_string(), Action::Grab(count), cx);
            }
            act(ui.add(Button::new("Flee").min_size(vec2(36.0, 36.0))), "flee", Action::Flee, cx);
        });
    });
}

fn pebbles(ui: &mut Ui, heap: usize) {
    let place = |column: usize, row: usize| vec2(column as f32, row as f32) * PEBBLE;
    let (rect, _) =
        ui.allocate_exact_size(place(PEBBLES_IN_A_ROW, heap.div_ceil(PEBBLES_IN_A_ROW)), Sense::hover());
    let (fill, edge) = (ui.visuals().weak_text_color(), Stroke::new(1.0, ui.visuals().strong_text_color()));
    for pebble in 0..heap {
        let corner = rect.min + place(pebble % PEBBLES_IN_A_ROW, pebble / PEBBLES_IN_A_ROW);
        ui.painter().circle(corner + vec2(PEBBLE, PEBBLE) / 2.0, PEBBLE * 0.38, fill, edge);
    }
}
