//! The bar above the board, with the turn and the treasury, and the one below, with what a click would do.

use eframe::egui::{Align, Button, Key, KeyboardShortcut, Label, Layout, Modifiers, RichText, Ui};

use super::game_view::GameView;
use super::intent::{Chosen, Forecast, Intent};
use super::scene::{Light, Scene};
use super::{advances, keys, look, words};
use crate::art::Sprite;
use crate::base::text::{self, counted, grouped};
use crate::empire::{Action, Order, Route, View};
use crate::games::empire::play::{Eyes, Pace, Play};
use crate::games::empire::session::EmpireCommand;
use crate::games::screen::pressed;
use crate::grid::Position;
use crate::view::annotations::player_badge;
use crate::view::{ViewContext, theme, widgets};

const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);

pub fn show_turn(ui: &mut Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let game = play.game();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if play.eyes != Eyes::Onlooker {
                turn_buttons(ui, play, screen, cx);
            } else if game.ending().is_none() {
                pace_buttons(ui, play.pace, cx);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if let Some(view) = play.view() {
                    player_badge(ui, view.player().index()).on_hover_text(&game.player(view.player()).name);
                }
                ui.strong(format!("Turn {} of {}", game.turn(), game.turn_limit()));
                if let Some(view) = play.view() {
                    ui.separator();
                    ui.add(cx.sprites.sprite(
                        ui,
                        game.rules(),
                        Sprite::Wealth(game.currencies().money),
                        20.0,
                    ));
                    treasury(ui, view, &words::money(game));
                }
                let truce = game.config().fights.truce;
                if game.turn() <= truce && game.ending().is_none() {
                    ui.add(Label::new(RichText::new(format!("Truce to turn {truce}")).weak()).truncate());
                }
            });
        });
    });
}

fn treasury(ui: &mut Ui, view: View<'_>, money: &str) {
    let budget = view.budget();
    let details = format!(
        "Each turn, in {money}: {} from cities and {} as a stipend, less {} for units and {} for buildings",
        budget.tiles, budget.stipend, budget.unit_upkeep, budget.building_upkeep
    );
    ui.strong(grouped(view.money())).on_hover_text(&details);
    ui.label(widgets::signed(ui, budget.net())).on_hover_text(details);
}

fn turn_buttons(ui: &mut Ui, play: &Play, screen: &mut GameView, cx: &mut ViewContext<'_>) {
    let view = play.mover();
    let idle = view.map_or(0, |view| view.own_units().filter(|unit| unit.needs_orders()).count());
    if keys::urged_if(ui, idle == 0, "End turn", Key::E, view.is_some()) {
        cx.send(EmpireCommand::EndTurn);
    }
    let next = Button::new(if idle == 0 { "Next unit".to_owned() } else { format!("Next unit ({idle})") });
    if keys::button(ui, next, "Next unit", Key::N, idle > 0)
        && let Some((view, unit)) = view.and_then(|view| Some((view, screen.next_unit(view)?)))
    {
        screen.choose(unit, view);
    }
    let (learn, is_open) = (RichText::new("Advances"), screen.chosen() == Chosen::Advances);
    let learn =
        if view.is_some_and(advances::can_learn) && !is_open { learn.color(theme::good(ui)) } else { learn };
    let learn = Button::new(learn).selected(is_open);
    if keys::button(ui, learn, "Advances", Key::L, view.is_some())
        && let Some(view) = view
    {
        let back = screen.next_unit(view).unwrap_or_default();
        screen.choose(if screen.chosen() == Chosen::Advances { back } else { Chosen::Advances }, view);
    }
    let undo = ui.add_enabled(play.can_undo(), Button::new("Undo"));
    if undo.on_disabled_hover_text("Only what revealed nothing can be undone").clicked() || pressed(ui, UNDO)
    {
        cx.send(EmpireCommand::Undo);
    }
    let is_muted = cx.model.settings.muted;
    let (sign, name) = if is_muted { ("muted", "Unmute") } else { ("sound", "Mute") };
    let sign = widgets::icon_button(cx.sprites.picture(ui, &look::picture(sign), 16.0));
    let mute = ui.add(sign).on_hover_text(format!("{name} (M)"));
    if mute.accessible_name(name).clicked() || keys::plain(ui, Key::M) {
        cx.send(cx.model.settings.with(|settings| settings.muted = !is_muted));
    }
}

fn pace_buttons(ui: &mut Ui, current: Pace, cx: &mut ViewContext<'_>) {
    for (pace, label) in [(Pace::Fast, "Fast"), (Pace::Slow, "Slow"), (Pace::Paused, "Pause")] {
        if ui.add(Button::new(label).selected(pace == current)).clicked() {
            cx.send(EmpireCommand::SetPace(pace));
        }
    }
    if keys::plain(ui, Key::Space) {
        cx.send(EmpireCommand::SetPace(if current == Pace::Paused { Pace::Slow } else { Pace::Paused }));
    }
}

/// Two lines of a fixed height, so that the board keeps still.
pub fn show_forecast(ui: &mut Ui, play: &Play, screen: &GameView) {
    let Some(scene) = &screen.scene else { return };
    let action = match (play.refusal, &screen.forecast) {
        (Some(refusal), _) | (_, &Some(Forecast { intent: Intent::Refused(refusal), .. })) => {
            RichText::new(refusal.to_string()).color(theme::bad(ui))
        }
        (None, Some(forecast)) => RichText::new(describe_click(forecast, play)).strong(),
        (None, None) if play.view().is_some() && play.mover().is_none() => {
            RichText::new("The others are moving…")
        }
        (None, None) => RichText::new(""),
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(Label::new(action).truncate());
    let tile = screen.pointed().map(|tile| describe_tile(tile, scene, play));
    ui.add(
        Label::new(tile.unwrap_or_else(|| "Right-click a tile to see what it yields.".to_owned())).truncate(),
    );
}

fn describe_click(forecast: &Forecast, play: &Play) -> String {
    let game = play.game();
    let way = |route: &Route| {
        let fare =
            (route.fare > 0).then(|| format!(", and {} {} for a boat", route.fare, words::money(game)));
        let time =
            if route.turns() > 1 { counted(route.turns() as usize, "turn") } else { "this turn".to_owned() };
        time + &fare.unwrap_or_default()
    };
    let click = match &forecast.intent {
        Intent::Travel(Action::Order(_, Order::Settle(_)), route) => {
            format!("Go and found a city: {}.", way(route))
        }
        Intent::Travel(_, route) if play.view().is_some_and(|view| has_rival(forecast.tile, view)) => {
            format!("No attack from here. Go towards it: {}.", way(route))
        }
        Intent::Travel(_, route) => format!("Go there: {}.", way(route)),
        Intent::Attack(_, odds) => words::fight(odds),
        Intent::Choose(_) | Intent::Inspect | Intent::Refused(_) => String::new(),
    };
    let city = forecast.city.as_ref().map(|city| format!(" {}", words::site(city, game)));
    (click + &city.unwrap_or_default()).trim_start().to_owned()
}

fn has_rival(tile: Position, view: View<'_>) -> bool {
    let owner = view.unit_at(tile).map(|unit| unit.owner).or(view.city_at(tile).map(|city| city.owner));
    owner.is_some_and(|owner| !view.is_ally(owner))
}

fn describe_tile(tile: Position, scene: &Scene, play: &Play) -> String {
    if scene.light[tile] == Light::Hidden {
        return "Not explored yet.".to_owned();
    }
    let (game, rules) = (play.game(), scene.map.rules());
    let name = |player| text::shortened(&game.player(player).name, 24).into_owned();
    let bare = game.currencies().split(rules.wealth_of(scene.map[tile]));
    let own = play.view().and_then(|view| view.yield_at(tile)).unwrap_or(bare);
    let yields = game.describe_yield(own) + if own == bare { "" } else { " with your advances" };
    let mut parts = vec![format!("{}: {yields}", rules.describe(scene.map[tile]))];
    if scene.ruins.contains(&tile) {
        let find = play
            .view()
            .map(|view| format!(": a unit would find {} there", game.describe_find(view.next_find())));
        parts.push(format!("Ruins{}", find.unwrap_or_default()));
    }
    let health = |wounds: u32| format!("health {}", game.config().fights.health - wounds);
    if let Some(city) = scene.cities.iter().find(|city| city.position == tile) {
        parts.push(format!(
            "{}, {}'s city of {}, militia's {}",
            game.city(city.id).name,
            name(city.owner),
            city.size,
            health(city.wounds)
        ));
    }
    if let Some(unit) = scene.units.iter().find(|unit| unit.position == tile) {
        let figures = game.config().unit(unit.kind);
        let (owner, kind) = (name(unit.owner), unit.kind.name());
        parts.push(if unit.kind.is_soldier() {
            format!(
                "{owner}'s {kind}, {}, attack {}, defence {}",
                health(unit.wounds),
                figures.attack,
                figures.defence
            )
        } else {
            format!("{owner}'s {kind}, {}", health(unit.wounds))
        });
    }
    parts.join("  ·  ")
}
