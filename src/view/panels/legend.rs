//! Every terrain and resource with its yields. Clicking one lights up its tiles.

use std::sync::Arc;

use eframe::egui::{Align, Atom, Button, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui, vec2};

use crate::art::Sprite;
use crate::model::analysis::AnalysisCommand;
use crate::view::{ViewContext, widgets};
use crate::world::{Rules, Wealth};

const ROW_HEIGHT: f32 = 25.0;
const ICON_SIDE: f32 = 22.0;
const AMOUNT_WIDTH: f32 = 36.0;

/// The most of the side panel's height that the legend takes.
const LARGEST_SHARE: f32 = 0.58;

/// Shows the legend at the bottom of `ui`.
pub fn show(ui: &mut Ui, rules: &Arc<Rules>, cx: &mut ViewContext<'_>) {
    let rows = 1 + rules.terrains().len() + rules.resources().len();
    let height = (rows as f32 * ROW_HEIGHT + 18.0).min(ui.available_height() * LARGEST_SHARE);
    Panel::bottom("legend").frame(Frame::NONE).exact_size(height).show(ui, |ui| {
        ui.add_space(6.0);
        let narrowest = 110.0 + AMOUNT_WIDTH * rules.wealth_kinds().len() as f32;
        ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.set_width(ui.available_width().max(narrowest));
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            heading(ui, rules);
            for id in rules.terrain_ids() {
                let terrain = rules.terrain(id);
                let line = (Sprite::Terrain(id, 0), terrain.code(), terrain.name(), terrain.yields());
                entry(ui, rules, line, cx);
            }
            ui.add_space(6.0);
            for id in rules.resource_ids() {
                let resource = rules.resource(id);
                let line = (Sprite::Resource(id), resource.code(), resource.name(), resource.yields());
                entry(ui, rules, line, cx);
            }
        });
    });
}

fn heading(ui: &mut Ui, rules: &Rules) {
    row(
        ui,
        rules,
        |ui, _| drop(widgets::section(ui, "Legend")),
        |ui, kind| {
            let name = RichText::new(rules.wealth_kinds()[kind].name()).small().weak();
            ui.add(Label::new(name).truncate());
        },
    );
}

fn entry(
    ui: &mut Ui,
    rules: &Arc<Rules>,
    (sprite, code, name, yields): (Sprite, &str, &str, Wealth),
    cx: &mut ViewContext<'_>,
) {
    let label = |ui: &mut Ui, width: f32| {
        ui.spacing_mut().button_padding = vec2(3.0, 1.0);
        let icon = cx.sprites.sprite(ui, rules, sprite, ICON_SIDE).corner_radius(3);
        let lit = cx.model.open().and_then(|open| open.analysis.search.in_force()) == Some(code);
        let button = Button::selectable(lit, (icon, name, Atom::grow())).gap(7.0).truncate();
        let response = ui.add(button.min_size(vec2(width, 0.0))).accessible_name(name);
        if response.on_hover_text(format!("Light up every tile with {code}")).clicked() {
            cx.send(AnalysisCommand::Search(if lit { String::new() } else { code.to_owned() }));
        }
    };
    row(ui, rules, label, |ui, kind| drop(ui.label(widgets::signed(ui, yields.amount(kind)))));
}

/// A line with a wide first cell, and a narrow one for each kind of wealth.
fn row(ui: &mut Ui, rules: &Rules, first: impl FnOnce(&mut Ui, f32), mut amount: impl FnMut(&mut Ui, usize)) {
    let kinds = rules.wealth_kinds().len();
    let width = ui.available_width() - AMOUNT_WIDTH * kinds as f32 - 6.0;
    ui.horizontal(|ui| {
        cell(ui, width, Layout::left_to_right(Align::Center), |ui| first(ui, width));
        for kind in 0..kinds {
            cell(ui, AMOUNT_WIDTH, Layout::right_to_left(Align::Center), |ui| amount(ui, kind));
        }
    });
}

fn cell(ui: &mut Ui, width: f32, layout: Layout, content: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), layout, |ui| {
        ui.set_min_size(vec2(width, ROW_HEIGHT));
        content(ui);
    });
}
