use std::sync::Arc;

use clap::ValueEnum;
use eframe::egui::{DragValue, Grid, Slider, TextEdit, Ui, vec2};

use super::preview::Census;
use crate::base::{Chance, Problem, text};
use crate::generator::{Recipe, Style, Symmetry};
use crate::grid::Size;
use crate::model::Model;
use crate::view::{number_box, widgets};
use crate::world::Rules;

const SIZES: [(&str, Size); 4] = [
    ("Small", Size::new(40, 60)),
    ("Medium", Size::new(100, 160)),
    ("Large", Size::new(200, 400)),
    ("Huge", Size::new(1000, 1600)),
];

const USUAL_PLAYERS: u8 = 4;

/// The choices in the dialog.
pub struct Form {
    /// All but the seed, which is `seed` once that reads as one.
    recipe: Recipe,
    seed: String,
    earlier_seeds: Vec<String>,
    /// The name of the rule set.
    pub rules: String,
}

impl Default for Form {
    fn default() -> Self {
        let seed = Chance::fresh_seed();
        let recipe = Recipe::new(SIZES[1].1, seed);
        Self { recipe, seed: seed.to_string(), earlier_seeds: Vec::new(), rules: String::new() }
    }
}

impl Form {
    /// What to generate.
    pub fn order(&self, model: &Model) -> Result<(Recipe, Arc<Rules>), Problem> {
        let not_a_seed =
            |_| Problem::error(format!("a seed is a whole number, not {}", text::quoted(&self.seed)));
        let seed = Chance::seed(self.seed.trim().parse().map_err(not_a_seed)?)?;
        Ok((Recipe { seed, ..self.recipe }, Arc::clone(self.rule_set(model))))
    }

    /// Takes a new seed, and remembers the last.
    pub fn reseed(&mut self) {
        self.earlier_seeds.push(std::mem::replace(&mut self.seed, Chance::fresh_seed().to_string()));
    }

    /// Whether there was a seed before this one.
    pub fn can_go_back(&self) -> bool {
        !self.earlier_seeds.is_empty()
    }

    /// Takes the seed before this one.
    pub fn go_back(&mut self) {
        if let Some(seed) = self.earlier_seeds.pop() {
            self.seed = seed;
        }
    }

    /// Shows the choices. A share that is left to the style shows what `census` found.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, census: &Census) {
        Grid::new("recipe").num_columns(2).spacing([12.0, 12.0]).show(ui, |ui| {
            let Recipe { size, style, land, resources, symmetry, players, .. } = &mut self.recipe;
            row(ui, "Style", |ui| choice(ui, style, Style::value_variants()));
            row(ui, "Size", |ui| size_presets(ui, size));
            row(ui, "", |ui| sides(ui, size));
            row(ui, "Land", |ui| share(ui, "land", land, census.land));
            row(ui, "Resources", |ui| share(ui, "resources", resources, census.resources));
            let (halves, quarters) = Symmetry::value_variants().split_at(4);
            row(ui, "Symmetry", |ui| choice(ui, symmetry, halves));
            row(ui, "", |ui| choice(ui, symmetry, quarters));
            row(ui, "Players", |ui| player_count(ui, players));
            row(ui, "Rules", |ui| self.rule_sets(ui, model));
            row(ui, "Seed", |ui| {
                ui.add(TextEdit::singleline(&mut self.seed).desired_width(180.0)).accessible_name("Seed");
            });
        });
    }

    fn rule_set<'a>(&self, model: &'a Model) -> &'a Arc<Rules> {
        model.rule_sets.named(&self.rules).unwrap_or(model.rule_sets.preferred())
    }

    fn rule_sets(&mut self, ui: &mut Ui, model: &Model) {
        widgets::choose_rules(ui, model.rule_sets.all(), self.rule_set(model), &mut self.rules);
    }
}

fn row(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui)) {
    ui.label(label);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        controls(ui);
    });
    ui.end_row();
}

/// A button for each of `values`, with the word and the help that the command line has for it.
fn choice<T: ValueEnum + PartialEq>(ui: &mut Ui, current: &mut T, values: &[T]) {
    for value in values {
        let Some(words) = value.to_possible_value() else { continue };
        let name = text::capitalised(words.get_name());
        let help = words.get_help().map(ToString::to_string).unwrap_or_default();
        ui.selectable_value(current, value.clone(), name).on_hover_text(help);
    }
}

fn size_presets(ui: &mut Ui, size: &mut Size) {
    for (name, preset) in SIZES {
        ui.selectable_value(size, preset, name).on_hover_text(preset.to_string());
    }
}

fn sides(ui: &mut Ui, size: &mut Size) {
    for (name, side) in [("rows", &mut size.rows), ("columns", &mut size.columns)] {
        number_box::show_side(ui, DragValue::new(side)).accessible_name(format!("Number of {name}"));
        ui.weak(name);
        ui.add_space(8.0);
    }
}

fn player_count(ui: &mut Ui, players: &mut Option<u8>) {
    let (mut is_wanted, mut count) = (players.is_some(), players.unwrap_or(USUAL_PLAYERS));
    let (least, most) = Recipe::PLAYERS.into_inner();
    ui.checkbox(&mut is_wanted, "Balanced starts for")
        .on_hover_text("The coasts may change a little to suit them");
    let number = number_box::show(ui, DragValue::new(&mut count).speed(0.05), least.into()..=most.into());
    *players = (number.accessible_name("Number of players").changed() || is_wanted).then_some(count);
}

fn share(ui: &mut Ui, what: &str, share: &mut Option<u8>, found: u8) {
    let mut percent = share.unwrap_or(found);
    ui.spacing_mut().slider_width = 146.0;
    let slider = ui.add(Slider::new(&mut percent, 0..=100).show_value(false).trailing_fill(true));
    let number =
        number_box::show(ui, DragValue::new(&mut percent).suffix("%").min_size(vec2(52.0, 0.0)), 0..=100);
    if slider.accessible_name(format!("Share of {what}")).changed()
        | number.accessible_name(format!("Percent {what}")).changed()
    {
        *share = Some(percent);
    }
    let mut is_usual = share.is_none();
    let usual = ui.checkbox(&mut is_usual, "Usual").on_hover_text("Leave it to the style");
    if usual.accessible_name(format!("Usual {what}")).changed() {
        *share = (!is_usual).then_some(percent);
    }
}
