//! The part of the panel that belongs to the tool in hand.

use eframe::egui::{Button, CollapsingHeader, Sides, Slider, Ui};

use super::actions::{
    ADD_TWINS, BULK, COPY, CROP, CUT, ERASER, FILL_SELECTION, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM, GROW, INVERT,
    LAND_WAND, LASSO, ONLY_LAND, PASTE, SELECTION_STATISTICS, SHRINK, TERRAIN_WAND, TURN_ANTICLOCKWISE,
    TURN_CLOCKWISE,
};
use super::parts::{self, GAP};
use super::ruler::Ruler;
use crate::base::text::counted;
use crate::editor::{Brush, Combine, Ground, Paint, Selection, Share, Tip};
use crate::generator::Symmetry;
use crate::model::editing::{SelectCommand, Selector, Tool, ToolCommand, Toolbox};
use crate::view::action::Action;
use crate::view::{ViewContext, widgets};

const TIPS: [(Tip, &str, &str); 2] =
    [(Tip::Round, "round", "Round brush"), (Tip::Square, "square", "Square brush")];

const MIRRORS: [(Symmetry, &str, &str); 6] = [
    (Symmetry::None, "mirror-none", "No mirror"),
    (Symmetry::LeftRight, "mirror-left-right", "Mirror left and right"),
    (Symmetry::TopBottom, "mirror-top-bottom", "Mirror top and bottom"),
    (Symmetry::Rotate, "mirror-rotate", "Mirror by a half turn"),
    (Symmetry::BothMirrors, "mirror-both", "Mirror both ways, for four players"),
    (Symmetry::QuarterTurns, "mirror-quarter-turns", "Mirror by quarter turns, for four players"),
];

const GROUNDS: [(Ground, &str); 3] =
    [(Ground::Any, "Anywhere"), (Ground::Land, "On land"), (Ground::Water, "On water")];

const COMBINES: [(Combine, &str); 3] =
    [(Combine::Replace, "New"), (Combine::Add, "Add"), (Combine::Subtract, "Subtract")];

const CLIPBOARD: [(Action, &str); 4] = [(CUT, "cut"), (COPY, "copy"), (PASTE, "paste"), (CROP, "crop")];

const TRANSFORMS: [(Action, &str); 4] = [
    (FLIP_LEFT_RIGHT, "flip-left-right"),
    (FLIP_TOP_BOTTOM, "flip-top-bottom"),
    (TURN_ANTICLOCKWISE, "turn-anticlockwise"),
    (TURN_CLOCKWISE, "turn-clockwise"),
];

/// Shows the options of the tool in hand, and what can be done with the selection.
pub fn show(ui: &mut Ui, toolbox: &Toolbox, ruler: &Ruler, cx: &mut ViewContext<'_>) {
    match toolbox.tool() {
        None => pasting(ui, toolbox, cx),
        Some(Tool::Select(selector)) => selecting(ui, toolbox, selector, cx),
        Some(Tool::Brush | Tool::Fill | Tool::Rectangle | Tool::Picker) => painting(ui, toolbox, cx),
        Some(Tool::Ruler) => {
            if let Some(reading) = ruler.text() {
                ui.strong(reading);
            }
        }
        Some(Tool::Move | Tool::Hand) => {}
    }
    if let Some(selection) = toolbox.selection().filter(|_| toolbox.tool().is_some()) {
        ui.separator();
        selected(ui, toolbox, selection, cx);
    }
}

fn painting(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    palette(ui, toolbox, cx);
    if toolbox.tool() == Some(Tool::Brush) {
        brush(ui, toolbox, cx);
    }
    mirrors(ui, toolbox, cx);
    CollapsingHeader::new("Limit or scatter").show_unindented(ui, |ui| limits(ui, toolbox, cx));
    if let Some(limits) = toolbox.limits().describe() {
        ui.strong(limits);
    }
}

fn palette(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    let rules = cx.model.rules();
    let (terrain, resources) = match toolbox.palette.paint() {
        Paint::Terrain(id) => (Some(id), 0),
        Paint::Add(id) | Paint::Remove(id) => (None, 1 << id.0),
        Paint::RemoveAll => (None, u32::MAX),
        Paint::Whole(tile) => (Some(tile.terrain()), tile.resource_bits()),
    };
    widgets::section(ui, "Terrain");
    if let Some(id) = parts::terrains(ui, cx, rules, terrain) {
        cx.send(ToolCommand::Choose(Paint::Terrain(id)));
    }
    widgets::section(ui, "Resources");
    if let Some(id) = parts::resources(ui, cx, rules, resources, "") {
        cx.send(ToolCommand::Choose(Paint::Add(id)));
    }
    parts::labelled_action(ui, ERASER, "eraser", cx);
    ui.strong(toolbox.palette.describe(rules));
}

fn brush(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    let mut brush = toolbox.brush;
    widgets::section(ui, "Brush width");
    parts::button_row(ui, |ui| {
        for (tip, icon, name) in TIPS {
            if icon_choice(ui, cx, icon, name, brush.tip == tip) {
                brush.tip = tip;
            }
        }
        ui.add_space(GAP);
        ui.spacing_mut().slider_width = 130.0;
        ui.add(Slider::new(&mut brush.width, 1..=Brush::WIDEST).logarithmic(true))
            .accessible_name("Width in tiles");
    });
    if brush != toolbox.brush {
        cx.send(ToolCommand::SetBrush(brush));
    }
}

fn limits(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    if let Some(ground) = word_choice(ui, &GROUNDS, toolbox.ground) {
        cx.send(ToolCommand::SetGround(ground));
    }
    let mut percent = toolbox.scatter.percent();
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = 130.0;
        let label = ui.label("Scatter").on_hover_text("The share of the tiles under the tool that it paints");
        let slider = Slider::new(&mut percent, 1.0..=100.0).logarithmic(true).max_decimals(0).suffix("%");
        if ui.add(slider).labelled_by(label.id).changed()
            && let Ok(scatter) = Share::new(percent, toolbox.scatter.seed)
        {
            cx.send(ToolCommand::SetScatter(scatter));
        }
    });
}

fn mirrors(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Mirror");
    parts::button_row(ui, |ui| {
        for (symmetry, icon, name) in MIRRORS {
            let obstacle = cx.model.map().and_then(|map| symmetry.check(map.topology()).err());
            let reason =
                obstacle.as_ref().map_or_else(String::new, |problem| parts::sentence(problem.message()));
            let button = parts::icon_button(ui, cx, icon).selected(toolbox.symmetry == symmetry);
            let response = ui.add_enabled(obstacle.is_none(), button).on_disabled_hover_text(reason);
            if response.on_hover_text(name).accessible_name(name).clicked() {
                cx.send(ToolCommand::SetSymmetry(symmetry));
            }
        }
    });
}

fn selecting(ui: &mut Ui, toolbox: &Toolbox, selector: Selector, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Select by");
    parts::button_row(ui, |ui| {
        if icon_choice(ui, cx, "select", "Select a rectangle", selector == Selector::Rectangle) {
            cx.send(ToolCommand::Take(Tool::Select(Selector::Rectangle)));
        }
        for (action, icon) in [(LASSO, "lasso"), (TERRAIN_WAND, "wand"), (LAND_WAND, "land-mass")] {
            action.button(ui, parts::icon_button(ui, cx, icon), cx);
        }
    });
    if let Some(combine) = word_choice(ui, &COMBINES, toolbox.combine()) {
        cx.send(SelectCommand::SetCombine(combine));
    }
}

fn pasting(ui: &mut Ui, toolbox: &Toolbox, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Pasting");
    parts::action_row(ui, &TRANSFORMS, cx);
    if ui.checkbox(&mut { toolbox.pastes_only_land }, ONLY_LAND.label).clicked() {
        ONLY_LAND.run(cx);
    }
    if toolbox.pastes_nothing() {
        ui.colored_label(ui.visuals().warn_fg_color, "The copied tiles have no land.");
    }
    mirrors(ui, toolbox, cx);
}

fn selected(ui: &mut Ui, toolbox: &Toolbox, selection: &Selection, cx: &mut ViewContext<'_>) {
    let count = format!("{} selected", counted(selection.count(), "tile"));
    if Sides::new().show(ui, |ui| ui.strong(count), |ui| widgets::close_button(ui, "Deselect")).1 {
        cx.send(SelectCommand::Nothing);
    }
    parts::action_row(ui, &[CLIPBOARD, TRANSFORMS].concat(), cx);
    let mut row = |ui: &mut Ui, actions: &[(Action, &str)]| {
        ui.horizontal_wrapped(|ui| {
            for (action, word) in actions {
                action.button(ui, Button::new(*word), cx);
            }
        });
    };
    row(ui, &[(INVERT, "Invert"), (GROW, "Grow"), (SHRINK, "Shrink")]);
    row(ui, &[(FILL_SELECTION, "Paint"), (BULK, "Change…"), (SELECTION_STATISTICS, "Statistics")]);
    if toolbox.symmetry != Symmetry::None {
        row(ui, &[(ADD_TWINS, "Add its mirror image")]);
    }
}

/// Says whether it was clicked.
fn icon_choice(ui: &mut Ui, cx: &ViewContext<'_>, icon: &str, name: &str, is_chosen: bool) -> bool {
    let button = parts::icon_button(ui, cx, icon).selected(is_chosen);
    ui.add(button).on_hover_text(name).accessible_name(name).clicked()
}

/// A row of words, of which one is `chosen`. Gives the one clicked.
fn word_choice<T: Copy + PartialEq>(ui: &mut Ui, choices: &[(T, &str)], chosen: T) -> Option<T> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 5.0;
        for &(value, word) in choices {
            if ui.add(Button::new(word).selected(value == chosen)).clicked() {
                clicked = Some(value);
            }
        }
    });
    clicked
}
