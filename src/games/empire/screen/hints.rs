//! One line of advice at a time, for a first game.

use eframe::egui::{Align, Label, Layout, Ui};

use super::game_view::GameView;
use super::intent::Chosen;
use super::{advances, overview};
use crate::empire::{Item, UnitKind, View};
use crate::games::empire::play::Play;
use crate::games::empire::session::EmpireCommand;
use crate::view::{ViewContext, theme, widgets};

/// The controls are explained in this many first turns.
const FIRST_TURNS: u32 = 3;

/// The end of the truce is warned of this many turns ahead.
const WARNING_TURNS: u32 = 3;

pub fn show(ui: &mut Ui, play: &Play, view: View<'_>, screen: &GameView, cx: &mut ViewContext<'_>) {
    let Some(hint) = hint(play.game().turn(), view, screen).filter(|_| play.shows_hints) else { return };
    widgets::card(ui).inner_margin(8).stroke((1.0, theme::accent(ui))).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if widgets::close_button(ui, "No more hints") {
                cx.send(EmpireCommand::ShowHints(false));
            }
            ui.vertical(|ui| ui.add(Label::new(hint).wrap()));
        });
    });
}

fn hint(turn: u32, view: View<'_>, screen: &GameView) -> Option<&'static str> {
    let has = |kind| view.own_units().any(|unit| unit.kind == kind);
    let can_buy = |kind| view.own_cities().any(|city| view.check_purchase(city.id, Item::Unit(kind)).is_ok());
    let chosen_kind = if let Chosen::Unit(id) = screen.chosen() {
        view.own_unit(id).ok().map(|unit| unit.kind)
    } else {
        None
    };
    let (cities, truce) = (view.own_cities().count(), view.config().fights.truce);
    let is_idle = view.next_idle_unit(None).is_some();
    let knows_nothing = view.config().advances().all(|(id, ..)| !view.knows(id));
    Some(if screen.chosen() == Chosen::Advances {
        return None;
    } else if cities == 0 && !screen.prospects.sites.is_empty() {
        "This is no good place for a city. Stars mark the best in sight: click one, and the settler founds it there."
    } else if cities == 0 {
        "Begin with a city: choose your settler, and press Found a city."
    } else if chosen_kind == Some(UnitKind::Settler) && cities < 3 {
        "Stars mark good places for a city. Click one, and the settler goes there and founds it."
    } else if screen.prospects.targets.iter().any(|&(tile, _)| view.city_at(tile).is_some()) {
        "A city can buy a new defender each turn. Bring enough catapults to beat both it and the militia in one turn."
    } else if !screen.prospects.targets.is_empty() {
        "The figures on a rival are the health that it would lose, and that you would. Click to attack."
    } else if turn <= FIRST_TURNS && chosen_kind.is_some_and(UnitKind::is_soldier) {
        "Click a tile to send this unit there, or press Explore and it finds its own way. Ruins hold gifts for the first to come."
    } else if knows_nothing && advances::can_learn(view) {
        "Press Advances, and learn what suits your land. Or save up: at size 2 the city can buy a settler."
    } else if view.turns_left() < overview::FESTIVE_TURNS {
        "Money that is left at the end scores nothing. Spend it on temples, advances and festivals."
    } else if turn <= FIRST_TURNS && is_idle && chosen_kind.is_none() {
        "Citizens work the ringed tiles. Save up: at size 2 the city can buy a settler. Now press Next unit."
    } else if can_buy(UnitKind::Settler) && !has(UnitKind::Settler) && cities < 4 {
        "You can buy a settler: choose a city of size 2 or more. More cities mean more land, money and points."
    } else if (truce.saturating_sub(WARNING_TURNS)..=truce + WARNING_TURNS).contains(&turn)
        && !has(UnitKind::Spearman)
    {
        "After the truce, cities can be taken. A spearman that rests in a city defends it well."
    } else if view.dangers().next().is_some()
        && !has(UnitKind::Worker)
        && can_buy(UnitKind::Worker)
        && cities > 1
    {
        "A danger spoils one of your tiles. A worker can clean it away."
    } else if turn <= 2 * FIRST_TURNS && !is_idle {
        "Every unit has its orders. Press End turn: your cities harvest, and the others move."
    } else {
        return None;
    })
}
