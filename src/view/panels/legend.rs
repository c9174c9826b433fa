//! Every terrain and resource as the map shows it, with its yields. Clicking one lights up its tiles.
//!
//! A resource always has its picture here, and beside it the mark that stands for it on small tiles.

use std::sync::Arc;

use eframe::egui::{
    Align, Atom, Button, Color32, Frame, Image, IntoAtoms as _, Label, Layout, Panel, RichText, ScrollArea,
    TextStyle, Ui, Vec2, vec2,
};

use crate::art::{MARKS_FROM, Sprite, TEXTURE_FROM};
use crate::model::analysis::AnalysisCommand;
use crate::view::canvas::{Canvas, HiddenResources};
use crate::view::{ViewContext, widgets};
use crate::world::{ResourceId, Rules, TerrainId, Wealth};

const ROW_HEIGHT: f32 = 26.0;
const ICON_SIDE: f32 = 24.0;
const MARK_SIDE: f32 = 16.0;
const SWITCH_SIDE: f32 = 16.0;
const LEAST_AMOUNT_WIDTH: f32 = 28.0;

/// What a row's button takes besides the name, and what the two switches and the scroll bar take.
const ROUND_THE_NAME: f32 = ICON_SIDE + MARK_SIDE + 18.0;
const SWITCHES_WIDTH: f32 = 2.0 * (SWITCH_SIDE + 2.0);
const BAR_WIDTH: f32 = 6.0;

/// A longer name wraps, unless the panel has room for it.
const WIDEST_NAME: f32 = 110.0;

/// The most of the side panel's height that the legend takes.
const LARGEST_SHARE: f32 = 0.58;

/// The widths of the columns that cut no name short.
struct Columns {
    first: f32,
    amounts: Vec<f32>,
}

impl Columns {
    fn fitting(ui: &Ui, rules: &Rules) -> Self {
        let width = |text: &str, style: TextStyle| {
            ui.painter()
                .layout_no_wrap(text.to_owned(), style.resolve(ui.style()), Color32::WHITE)
                .size()
                .x
                .ceil()
        };
        let terrains = rules.terrains().iter().map(|terrain| (terrain.name(), terrain.yields()));
        let rows =
            terrains.chain(rules.resources().iter().map(|resource| (resource.name(), resource.yields())));
        let longest = rows.clone().map(|(name, _)| width(name, TextStyle::Button)).fold(0.0, f32::max);
        let amounts = rules.wealth_kinds().iter().enumerate().map(|(place, kind)| {
            let largest = rows.clone().map(|(_, yields)| yields.amount(place).abs()).max().unwrap_or(0);
            let widest =
                width(kind.name(), TextStyle::Small).max(width(&format!("+{largest}"), TextStyle::Body));
            (widest + 6.0).max(LEAST_AMOUNT_WIDTH)
        });
        Self { first: ROUND_THE_NAME + longest.min(WIDEST_NAME) + SWITCHES_WIDTH, amounts: amounts.collect() }
    }

    fn total(&self) -> f32 {
        self.first + self.amounts.iter().sum::<f32>() + BAR_WIDTH
    }

    /// A line with a wide first cell, and a narrow one for each kind of wealth.
    fn row(&self, ui: &mut Ui, first: impl FnOnce(&mut Ui), mut amount: impl FnMut(&mut Ui, usize)) {
        ui.horizontal(|ui| {
            cell(ui, self.first, Layout::left_to_right(Align::Center), first);
            for (kind, &width) in self.amounts.iter().enumerate() {
                cell(ui, width, Layout::right_to_left(Align::Center), |ui| amount(ui, kind));
            }
        });
    }

    fn entry(&self, ui: &mut Ui, yields: Wealth, first: impl FnOnce(&mut Ui)) {
        self.row(ui, first, |ui, kind| drop(ui.label(widgets::signed(ui, yields.amount(kind)))));
    }
}

/// Shows the legend at the bottom of `ui`.
pub fn show(ui: &mut Ui, rules: &Arc<Rules>, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    let rows = 1 + rules.terrains().len() + rules.resources().len();
    let height = (rows as f32 * ROW_HEIGHT + 28.0).min(ui.available_height() * LARGEST_SHARE);
    let scale = canvas.camera.projection(ui.pixels_per_point()).scale();
    Panel::bottom("legend").frame(Frame::NONE).exact_size(height).show(ui, |ui| {
        ui.add_space(6.0);
        let mut columns = Columns::fitting(ui, rules);
        columns.first += (ui.available_width() - columns.total()).max(0.0);
        ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            ui.spacing_mut().button_padding = vec2(3.0, 1.0);
            columns.row(
                ui,
                |ui| drop(widgets::section(ui, "Legend")),
                |ui, kind| {
                    ui.add(
                        Label::new(RichText::new(rules.wealth_kinds()[kind].name()).small().weak()).extend(),
                    );
                },
            );
            for id in rules.terrain_ids() {
                let (terrain, icon) = (rules.terrain(id), terrain_icon(ui, rules, id, scale, cx));
                columns.entry(ui, terrain.yields(), |ui| {
                    name(ui, icon, None, terrain.code(), terrain.name(), columns.first, cx);
                });
            }
            if scale < MARKS_FROM && !rules.resources().is_empty() {
                ui.label(RichText::new("Point at a resource, or zoom in").small().weak());
            } else {
                ui.add_space(6.0);
            }
            for id in rules.resource_ids() {
                let (resource, is_hidden) = (rules.resource(id), canvas.hidden.contains(rules, id));
                let image = |sprite, side| {
                    let image = cx.sprites.sprite(ui, rules, sprite, side);
                    if is_hidden { image.tint(Color32::from_white_alpha(70)) } else { image }
                };
                let icon = image(Sprite::Resource(id), ICON_SIDE);
                let mark = Sprite::mark(id, scale).map(|mark| image(mark, MARK_SIDE));
                columns.entry(ui, resource.yields(), |ui| {
                    if name(
                        ui,
                        icon,
                        mark,
                        resource.code(),
                        resource.name(),
                        columns.first - SWITCHES_WIDTH,
                        cx,
                    ) {
                        canvas.pointed = Some(id);
                    }
                    switches(ui, rules, id, &mut canvas.hidden, cx);
                });
            }
        });
    });
}

fn terrain_icon(
    ui: &Ui,
    rules: &Arc<Rules>,
    id: TerrainId,
    scale: f64,
    cx: &ViewContext<'_>,
) -> Image<'static> {
    let variant = if scale >= TEXTURE_FROM { 0 } else { u8::MAX };
    cx.sprites.sprite(ui, rules, Sprite::Terrain(id, variant), ICON_SIDE)
}

/// The button that lights up the tiles with `code`. Says whether it is pointed at.
fn name(
    ui: &mut Ui,
    icon: Image<'static>,
    mark: Option<Image<'static>>,
    code: &str,
    name: &str,
    width: f32,
    cx: &mut ViewContext<'_>,
) -> bool {
    let lit = cx.model.open().and_then(|open| open.analysis.search.in_force()) == Some(code);
    let mut atoms = (icon.corner_radius(3), name, Atom::grow()).into_atoms();
    if let Some(mark) = mark {
        atoms.push_right(mark.corner_radius(3));
    }
    let button = Button::selectable(lit, atoms).gap(5.0).wrap();
    cell(ui, width, Layout::left_to_right(Align::Center), |ui| {
        let response = ui.add(button.min_size(vec2(width, 0.0))).accessible_name(name);
        let response = response.on_hover_text(format!("Light up every tile with {code}"));
        if response.clicked() {
            cx.send(AnalysisCommand::Search(if lit { String::new() } else { code.to_owned() }));
        }
        !lit && (response.hovered() || response.has_focus())
    })
}

/// The buttons that hide a resource, and that show it alone.
fn switches(ui: &mut Ui, rules: &Rules, id: ResourceId, hidden: &mut HiddenResources, cx: &ViewContext<'_>) {
    ui.spacing_mut().button_padding = Vec2::splat(1.0);
    let mut switch = |picture: &str, is_on: bool, label: String| {
        let tint = if is_on { ui.visuals().warn_fg_color } else { ui.visuals().weak_text_color() };
        let icon = cx.sprites.picture(ui, picture, SWITCH_SIDE).tint(tint);
        ui.add(Button::new(icon).frame_when_inactive(false))
            .on_hover_text(&label)
            .accessible_name(&label)
            .clicked()
    };
    let (name, is_hidden) = (rules.resource(id).name(), hidden.contains(rules, id));
    let (picture, verb) = if is_hidden { ("legend/hidden", "Show") } else { ("legend/shown", "Hide") };
    if switch(picture, is_hidden, format!("{verb} {name}")) {
        hidden.toggle(rules, id);
    }
    let is_alone = hidden.leaves_only(rules, id);
    let label =
        if is_alone { format!("Show the others beside {name}") } else { format!("Show {name} alone") };
    if rules.resources().len() > 1 && switch("legend/alone", is_alone, label) {
        hidden.toggle_alone(rules, id);
    }
}

fn cell<T>(ui: &mut Ui, width: f32, layout: Layout, content: impl FnOnce(&mut Ui) -> T) -> T {
    let cell = ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), layout, |ui| {
        ui.set_min_size(vec2(width, ROW_HEIGHT));
        content(ui)
    });
    cell.inner
}
