//! What the selected tile holds and yields.

use eframe::egui::{
    Align, Align2, Grid, Id, Label, Layout, RichText, ScrollArea, Sense, Ui, Vec2, Window, vec2,
};

use crate::art::{Overlay, Sprite};
use crate::base::text;
use crate::grid::{Area, Position};
use crate::view::{ViewContext, ViewState, widgets};
use crate::world::{Map, Resource};

const PICTURE_SIDE: f32 = 104.0;
const ICON_SIDE: f32 = 20.0;
const WIDTH: f32 = 280.0;

pub fn show(ui: &Ui, view: &mut ViewState, cx: &ViewContext<'_>) {
    let Some((map, position)) = cx.model.map().zip(view.map.canvas.selected) else {
        view.map.tile_window = false;
        return;
    };
    let canvas = view.map.canvas.camera.canvas();
    Window::new("Tile")
        .id(Id::unique("tile"))
        .open(&mut view.map.tile_window)
        .collapsible(false)
        .resizable(false)
        .default_width(WIDTH)
        .pivot(Align2::RIGHT_TOP)
        .default_pos(canvas.right_top() + vec2(-12.0, 12.0))
        .constrain_to(canvas)
        .show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            ScrollArea::both().max_height((canvas.height() - 80.0).max(60.0)).show(ui, |ui| {
                show_heading(ui, map, position, cx);
                ui.add_space(6.0);
                show_yields(ui, map, position, cx);
            });
        });
}

fn show_heading(ui: &mut Ui, map: &Map, position: Position, cx: &ViewContext<'_>) {
    let (rules, tile) = (map.rules(), map[position]);
    let terrain = rules.terrain_of(tile);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
        cx.sprites.paint_map(
            ui.painter(),
            map,
            Area::spanning(position, position),
            rect,
            &Overlay::default(),
        );
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.set_max_width(WIDTH - PICTURE_SIDE - 16.0);
            ui.heading(RichText::new(terrain.name()).strong());
            ui.label(format!("Row {}, column {}", position.row + 1, position.column + 1));
            let resources = text::listed(rules.resources_of(tile).map(Resource::name), "and");
            ui.weak(if resources.is_empty() {
                "No resources".to_owned()
            } else {
                format!("With {resources}")
            });
            if !terrain.is_passable() {
                ui.weak("Impassable");
            }
        });
    });
}

fn show_yields(ui: &mut Ui, map: &Map, position: Position, cx: &ViewContext<'_>) {
    let (rules, tile) = (map.rules(), map[position]);
    let kinds = rules.wealth_kinds();
    let terrain = rules.terrain_of(tile);
    let resources = tile
        .resources()
        .map(|id| (Sprite::Resource(id), rules.resource(id).name(), rules.resource(id).yields()));
    let parts = std::iter::once((Sprite::Terrain(tile.terrain(), 0), terrain.name(), terrain.yields()))
        .chain(resources);
    let named = |ui: &mut Ui, sprite, name: &str| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.add(cx.sprites.sprite(ui, rules, sprite, ICON_SIDE).corner_radius(3));
        ui.add(Label::new(name).extend());
    };
    let amount = |ui: &mut Ui, number: RichText| {
        let cell = vec2(56.0, ICON_SIDE);
        ui.allocate_ui_with_layout(cell, Layout::right_to_left(Align::Center), |ui| ui.label(number)).inner
    };

    Grid::new("yields").spacing(vec2(12.0, 3.0)).show(ui, |ui| {
        ui.allocate_space(vec2(120.0, 0.0));
        for (place, kind) in kinds.iter().enumerate() {
            ui.horizontal(|ui| named(ui, Sprite::Wealth(place), kind.name()));
        }
        ui.end_row();
        for (sprite, name, yields) in parts {
            ui.horizontal(|ui| named(ui, sprite, name));
            for place in 0..kinds.len() {
                amount(ui, widgets::signed(ui, yields.amount(place)));
            }
            ui.end_row();
        }
        ui.label(RichText::new("Per turn").size(17.0).strong());
        for (place, kind) in kinds.iter().enumerate() {
            let total = rules.wealth_of(tile).amount(place);
            let shown = amount(ui, RichText::new(total.to_string()).size(19.0).strong());
            ui.ctx().accesskit_node_builder(shown.id, |node| {
                node.set_value(format!("{total} {} per turn", kind.name()));
            });
        }
        ui.end_row();
    });
}
