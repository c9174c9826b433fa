//! The choices in the dialog that exports a Freeciv scenario.

use eframe::egui::{Checkbox, RadioButton, Ui};

use super::widgets;
use crate::base::text::listed;
use crate::format::{GameRuleset, Nations, ScenarioOptions};
use crate::world::Map;

/// Lets the user change `options` for `map`.
pub fn show_choices(ui: &mut Ui, options: &mut ScenarioOptions, map: &Map) {
    let (markers, has_teams) = (map.markers(), ScenarioOptions::of(map).teams);
    widgets::section(ui, "Ruleset");
    ui.horizontal(|ui| {
        for ruleset in GameRuleset::ALL {
            ui.radio_value(&mut options.ruleset, ruleset, ruleset.name());
        }
    });
    if !options.ruleset.matches(map.rules()) {
        ui.weak(format!("Tiles yield other amounts there than under the rules {}.", map.rules().name()));
    }
    if options.could_rebalance(map) {
        let choice = ui.checkbox(&mut options.rebalances, "Balance the starts again for Freeciv");
        choice.on_hover_text("Changes some resources in the scenario. The map itself stays as it is.");
    }

    widgets::section(ui, "Teams");
    options.teams &= has_teams;
    ui.add_enabled(has_teams, Checkbox::new(&mut options.teams, "Seat the teams"));
    ui.weak(if has_teams {
        let names = listed(markers.sides().iter().map(|side| side.name()), "and");
        format!("A script beside the scenario seats {names}. Give it to the server with --read.")
    } else {
        "This map has no teams.".to_owned()
    });

    widgets::section(ui, "Nations");
    // A team's seats are found by their nations.
    if options.teams && options.nations == Nations::Any {
        options.nations = Nations::Fixed;
    }
    let has_names = markers.starts.iter().any(|start| !start.text().is_empty());
    for (nations, label, is_possible) in [
        (Nations::Any, "Anyone may begin at any start", !options.teams),
        (Nations::Fixed, "Give each start a nation", !markers.starts.is_empty()),
        (Nations::Named, "The starts' names are nations", has_names),
    ] {
        if ui.add_enabled(is_possible, RadioButton::new(options.nations == nations, label)).clicked() {
            options.nations = nations;
        }
    }

    widgets::section(ui, "Huts");
    ui.checkbox(&mut options.scatters_huts, "Freeciv scatters huts when play starts");
}
