//! The choices that all the gallery's worlds share.

use std::ops::RangeInclusive;
use std::sync::Arc;

use clap::ValueEnum;
use eframe::egui::{Button, ComboBox, DragValue, Event, Grid, Slider, TextEdit, Ui, vec2};

use super::picks::{Pick, Picks};
use super::worlds::Wish;
use crate::base::text;
use crate::generator::{Recipe, Style, Survey, Symmetry};
use crate::grid::{Shape, Size, Tiling, Topology, Wrap};
use crate::model::Model;
use crate::view::{grid_choice, number_box, teams_menu, widgets};
use crate::world::Rules;

const SIZES: [(&str, Size); 4] = [
    ("Small", Size::new(40, 60)),
    ("Medium", Size::new(60, 90)),
    ("Large", Size::new(100, 160)),
    ("Huge", Size::new(200, 400)),
];

const USUAL_PLAYERS: u8 = 4;

/// In a lower window the rows close up, so that the buttons stay in view.
const ROOMY_HEIGHT: f32 = 620.0;

/// The rule set and the grid of a default game of Freeciv.
const FREECIV: (&str, Tiling) = ("civ2civ3", Tiling::new(Shape::HexColumns, Wrap { x: true, y: true }));

/// The fewest rows and columns of those hexagons that Freeciv takes.
const LEAST_FOR_FREECIV: Size = Size::new(8, 32);

/// The choices in the dialog.
pub struct Form {
    /// All but the seed and the variant. It keeps the choices that the style has no use for.
    recipe: Recipe,
    /// The name of the rule set.
    pub rules: String,
}

impl Default for Form {
    fn default() -> Self {
        Self { recipe: Recipe::new(SIZES[1].1, 0), rules: String::new() }
    }
}

impl Form {
    /// What to generate for `pick`.
    pub fn wish(&self, Pick { seed, variant }: Pick, model: &Model) -> Wish {
        let mut recipe = Recipe { seed, variant, ..self.recipe };
        if recipe.style != Style::Continents {
            recipe.continents = None;
        }
        if recipe.style == Style::Random {
            (recipe.mountains, recipe.desert) = (None, None);
        }
        Wish { recipe, rules: Arc::clone(self.rule_set(model)), config: model.config.clone() }
    }

    /// Shows the choices. An amount that is left to the style shows what the `survey` found.
    pub fn show(&mut self, ui: &mut Ui, model: &Model, survey: &Survey, picks: &mut Picks) {
        let gap = if ui.ctx().content_rect().height() < ROOMY_HEIGHT { 3.0 } else { 7.0 };
        Grid::new("recipe").num_columns(2).spacing([10.0, gap]).show(ui, |ui| {
            row(ui, "For", |ui| self.game(ui, model));
            row(ui, "Rules", |ui| {
                widgets::choose_rules(ui, model.rule_sets.all(), self.rule_set(model), &mut self.rules);
            });
            let recipe = &mut self.recipe;
            row(ui, "Size", |ui| size_presets(ui, &mut recipe.size));
            row(ui, "", |ui| sides(ui, &mut recipe.size));
            row(ui, "Grid", |ui| grid_choice::shape(ui, &mut recipe.tiling.shape));
            row(ui, "Wrapping", |ui| grid_choice::wrap(ui, &mut recipe.tiling.wrap));
            row(ui, "Style", |ui| styles(ui, &mut recipe.style));
            amounts(ui, recipe, survey);
            row(ui, "Symmetry", |ui| symmetries(ui, recipe.topology(), &mut recipe.symmetry));
            row(ui, "Players", |ui| players(ui, recipe));
            row(ui, "Seed", |ui| seed(ui, picks));
        });
    }

    fn rule_set<'a>(&self, model: &'a Model) -> &'a Arc<Rules> {
        model.rule_sets.named(&self.rules).unwrap_or(model.rule_sets.preferred())
    }

    /// Buttons that set the rules and the grid together.
    fn game(&mut self, ui: &mut Ui, model: &Model) {
        let is_freeciv = |rules: &Rules| rules.is_like("freeciv");
        let for_freeciv = is_freeciv(self.rule_set(model));
        if ui.selectable_label(!for_freeciv, "Any game").clicked() && for_freeciv {
            let plain = [model.rule_sets.preferred()].into_iter().chain(model.rule_sets.all());
            self.rules = plain.filter(|rules| !is_freeciv(rules)).map(|rules| rules.name()).take(1).collect();
            self.recipe.tiling = Tiling::default();
        }
        let freeciv = ui.selectable_label(for_freeciv, "Freeciv").accessible_name("For Freeciv");
        if freeciv.on_hover_text("The rules, hexagons and wrapping of a default game").clicked() {
            let Recipe { size, tiling, symmetry, .. } = &mut self.recipe;
            (self.rules, *tiling) = (FREECIV.0.to_owned(), FREECIV.1);
            size.rows = size.rows.max(LEAST_FOR_FREECIV.rows);
            size.columns = size.columns.max(LEAST_FOR_FREECIV.columns).next_multiple_of(2);
            if !symmetry.fits(Topology::new(*size, *tiling)) {
                *symmetry = Symmetry::Rotate;
            }
        }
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

/// The word and the help that the command line has for `value`.
fn words(value: &impl ValueEnum) -> (String, String) {
    let words = value.to_possible_value().unwrap_or_default();
    (text::capitalised(words.get_name()), words.get_help().map(ToString::to_string).unwrap_or_default())
}

fn styles(ui: &mut Ui, current: &mut Style) {
    for style in Style::value_variants() {
        let (name, help) = words(style);
        ui.selectable_value(current, *style, name).on_hover_text(help);
    }
}

fn symmetry_name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => "None",
        Symmetry::LeftRight => "Left mirrors right",
        Symmetry::TopBottom => "Top mirrors bottom",
        Symmetry::Rotate => "Half turn",
        Symmetry::BothMirrors => "Mirrored both ways",
        Symmetry::QuarterTurns => "Quarter turns",
    }
}

/// A menu in which those that the map cannot have are greyed, and say why.
fn symmetries(ui: &mut Ui, topology: Topology, current: &mut Symmetry) {
    let menu = ComboBox::from_id_salt("symmetry")
        .width(180.0)
        .selected_text(symmetry_name(*current))
        .show_ui(ui, |ui| {
            for symmetry in Symmetry::value_variants() {
                let (name, help, fault) =
                    (symmetry_name(*symmetry), words(symmetry).1, symmetry.check(topology).err());
                let entry = ui.add_enabled(fault.is_none(), Button::selectable(current == symmetry, name));
                let reason = fault.map(|fault| text::capitalised(fault.message())).unwrap_or_default();
                if entry.on_hover_text(help).on_disabled_hover_text(reason).clicked() {
                    *current = *symmetry;
                }
            }
        });
    menu.response.accessible_name("Kind of symmetry");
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

fn players(ui: &mut Ui, Recipe { players, teams, .. }: &mut Recipe) {
    let (mut is_wanted, mut count) = (players.is_some(), players.unwrap_or(USUAL_PLAYERS));
    let (least, most) = Recipe::PLAYERS.into_inner();
    ui.checkbox(&mut is_wanted, "Fair starts for")
        .on_hover_text("The coasts may change a little to suit them");
    let number = number_box::show(ui, DragValue::new(&mut count).speed(0.05), least.into()..=most.into());
    is_wanted |= number.accessible_name("Number of players").changed();
    if let Some(picked) = teams_menu::show(ui, count.into(), teams.map_or(0, usize::from)) {
        *teams = u8::try_from(picked).ok().filter(|&picked| picked > 0);
        is_wanted |= teams.is_some();
    }
    *players = is_wanted.then_some(count);
    teams.take_if(|teams| !is_wanted || count == *teams || !count.is_multiple_of(*teams));
}

fn seed(ui: &mut Ui, picks: &mut Picks) {
    let (mut text, mut variant) = (picks.seed_text(), picks.chosen().variant);
    if ui.add(TextEdit::singleline(&mut text).desired_width(150.0)).accessible_name("Seed").changed() {
        picks.type_seed(text);
    }
    ui.add_space(4.0);
    ui.weak("variant");
    let number = number_box::show(ui, DragValue::new(&mut variant).speed(0.05), 0..=u32::MAX as usize);
    if number.accessible_name("Variant").changed() {
        picks.set_variant(variant);
    }
}

/// A row for each amount that may be left to the style. One that would do nothing is greyed.
fn amounts(ui: &mut Ui, recipe: &mut Recipe, survey: &Survey) {
    let Recipe { style, continents, land, mountains, desert, resources, .. } = recipe;
    let share = |name, meaning, found| Amount { name, meaning, found, range: 0..=100, unit: "%" };
    let count = Amount {
        range: Recipe::CONTINENTS,
        unit: "",
        ..share("continents", "Number of continents", Some(survey.continents as f32))
    };
    count.show(ui, continents, *style == Style::Continents);
    share("land", "Share of the tiles that are land", Some(survey.land)).show(ui, land, true);
    let has_climate = *style != Style::Random;
    share("mountains", "Share of the land that is mountains", survey.mountains).show(
        ui,
        mountains,
        has_climate,
    );
    share("desert", "Share of the land that is desert", survey.desert).show(ui, desert, has_climate);
    share("resources", "Share of the tiles with resources", Some(survey.resources)).show(ui, resources, true);
}

struct Amount {
    name: &'static str,
    meaning: &'static str,
    /// What the last world has, if its rules have any such thing.
    found: Option<f32>,
    range: RangeInclusive<u8>,
    unit: &'static str,
}

impl Amount {
    fn show(self, ui: &mut Ui, amount: &mut Option<u8>, suits_style: bool) {
        let Self { name, meaning, found, range, unit } = self;
        let (least, most) = (*range.start(), *range.end());
        let found_amount = (found.unwrap_or(0.0).round() as u8).clamp(least, most);
        let mut value = amount.filter(|_| suits_style).unwrap_or(found_amount);
        row(ui, &text::capitalised(name), |ui| {
            if !suits_style || found.is_none() && amount.is_none() {
                ui.disable();
            }
            ui.spacing_mut().slider_width = 160.0;
            let slider = ui.add(Slider::new(&mut value, range).show_value(false).trailing_fill(true));
            let number = DragValue::new(&mut value).suffix(unit).min_size(vec2(52.0, 0.0));
            let number = number_box::show(ui, number, least.into()..=most.into());
            // Typing the number that is shown changes nothing, but is a choice all the same.
            let is_typed = number.has_focus()
                && ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))));
            if is_typed
                | slider.on_hover_text(meaning).accessible_name(meaning).changed()
                | number.accessible_name(format!("Amount of {name}")).changed()
            {
                *amount = Some(value);
            }
            let mut is_automatic = amount.is_none();
            let automatic = ui.checkbox(&mut is_automatic, "Auto").on_hover_text("Leave it to the style");
            if automatic.accessible_name(format!("Automatic {name}")).changed() {
                *amount = (!is_automatic).then_some(value);
            }
        });
    }
}
