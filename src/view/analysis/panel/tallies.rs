//! The counts of terrains and resources, each over a bar of its share.

use std::sync::Arc;

use eframe::egui::{Align, Label, Layout, Rect, RichText, Ui, vec2};

use crate::analysis::{Statistics, percent};
use crate::art::Sprite;
use crate::base::text::grouped;
use crate::view::{ViewContext, theme, widgets};
use crate::world::Rules;

const HEIGHT: f32 = 22.0;
const SHARE_WIDTH: f32 = 52.0;

pub fn show(ui: &mut Ui, rules: &Arc<Rules>, statistics: &Statistics, cx: &ViewContext<'_>) {
    let terrains = rules.terrain_ids().map(|id| (Sprite::Terrain(id, 0), rules.terrain(id).name()));
    let resources = rules.resource_ids().map(|id| (Sprite::Resource(id), rules.resource(id).name()));
    let groups = [
        ("Terrains", Vec::from_iter(terrains.zip(&statistics.terrains))),
        ("Resources", Vec::from_iter(resources.zip(&statistics.resources))),
    ];
    for (title, lines) in groups.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        widgets::section(ui, title);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for ((sprite, name), &count) in lines {
                ui.horizontal(|ui| {
                    ui.add(cx.sprites.sprite(ui, rules, sprite, HEIGHT).corner_radius(3).alt_text(name));
                    line(ui, name, count, statistics.share(count).unwrap_or(0.0));
                });
            }
        });
    }
}

fn line(ui: &mut Ui, name: &str, count: usize, share: f64) {
    let bar = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width() * share as f32, HEIGHT));
    ui.painter().rect_filled(bar, 3, theme::accent(ui).gamma_multiply(0.2));
    ui.add_space(4.0);
    let from_right = Layout::right_to_left(Align::Center);
    ui.with_layout(from_right, |ui| {
        ui.allocate_ui_with_layout(vec2(SHARE_WIDTH, HEIGHT), from_right, |ui| {
            ui.set_min_width(SHARE_WIDTH);
            ui.label(RichText::new(percent(share)).weak());
        });
        ui.label(grouped(count));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
    });
}
