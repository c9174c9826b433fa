use std::ops::Range;

use eframe::egui::{Button, DragValue, Rect, RichText, Sense, Shape, Stroke, Ui, Vec2, vec2};
use egui_extras::TableRow;

use super::table::{self, ROW_HEIGHT};
use crate::analysis::{Key, Order};
use crate::art::Sprite;
use crate::base::text::grouped;
use crate::grid::Position;
use crate::model::OpenMap;
use crate::model::analysis::{AnalysisCommand, Answers};
use crate::view::canvas::Canvas;
use crate::view::{ViewContext, number_box, theme, widgets};
use crate::world::{Map, Rules};

/// egui scrolls in `f32`, which cannot place the rows of a much longer table.
const PAGE_LENGTH: usize = 100_000;

const ICON_SIDE: f32 = 17.0;

/// The sortable table of matches. It lays out only the rows in view.
#[derive(Default)]
pub struct MatchTable {
    /// The query and order of the rows. With others, the table starts again from the top.
    listing: Option<(String, Order)>,
    page: usize,
    /// The place of the row after the one last visited.
    next: usize,
    /// The place of a row to bring into view.
    reveal: Option<usize>,
}

impl MatchTable {
    /// Flies to the first match, and on each further call to the one after.
    pub fn visit_next(&mut self, canvas: &mut Canvas, answers: &Answers) {
        let place = if self.next < answers.listed_count() { self.next } else { 0 };
        if let Some(position) = answers.listed(place) {
            canvas.fly_to(position);
            (self.page, self.next, self.reveal) = (place / PAGE_LENGTH, place + 1, Some(place));
        }
    }

    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, open: &OpenMap, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
        let (map, analysis) = (open.map(), &open.analysis);
        let listing = analysis.search.in_force().map(|query| (query.to_owned(), analysis.order));
        if self.listing != listing {
            *self = Self { listing, reveal: Some(0), ..Self::default() };
        }
        let places = self.turn_pages(ui, analysis.answers.listed_count());
        if places.is_empty() {
            return;
        }
        let columns = columns(map.rules());
        let widths =
            Vec::from_iter(columns.iter().map(|&(key, heading)| table::width(ui, heading, digits(map, key))));
        table::show(ui, "matches", &widths, |mut table| {
            if let Some(place) = self.reveal.take() {
                table = table.animate_scrolling(false).scroll_to_row(place % PAGE_LENGTH, None);
            }
            let table = table.header(ROW_HEIGHT + 4.0, |mut row| {
                for &(key, title) in &columns {
                    row.col(|ui| heading(ui, key, title, analysis.order, cx));
                }
            });
            table.body(|body| {
                body.rows(ROW_HEIGHT, places.len(), |row| {
                    if let Some(at) = analysis.answers.listed(places.start + row.index()) {
                        table::tile_row(row, (at.row + 1).to_string(), at, canvas, |row| {
                            cells(row, map, at, cx);
                        });
                    }
                });
            });
        });
    }

    /// Offers a choice of page if there are several, and gives the places on the one chosen.
    fn turn_pages(&mut self, ui: &mut Ui, count: usize) -> Range<usize> {
        let pages = count.div_ceil(PAGE_LENGTH).max(1);
        let mut number = (self.page + 1).min(pages);
        if pages > 1 {
            ui.horizontal_wrapped(|ui| {
                let label = ui.label("Page");
                number_box::show(ui, DragValue::new(&mut number).speed(0.1), 1..=pages).labelled_by(label.id);
                ui.label(format!("of {}", grouped(pages)));
                number -= usize::from(ui.add_enabled(number > 1, Button::new("Previous")).clicked());
                number += usize::from(ui.add_enabled(number < pages, Button::new("Next")).clicked());
            });
        }
        let first = (number - 1) * PAGE_LENGTH;
        if self.page != number - 1 {
            (self.page, self.reveal) = (number - 1, Some(first));
        }
        first..count.min(first + PAGE_LENGTH)
    }
}

fn columns(rules: &Rules) -> Vec<(Key, &str)> {
    let fixed =
        [(Key::Row, "Row"), (Key::Column, "Col."), (Key::Terrain, "Tile"), (Key::Resources, "Resources")];
    let kinds = (0..rules.wealth_kinds().len()).map(Key::Wealth).map(|key| (key, key.label(rules)));
    fixed.into_iter().chain(kinds).chain([(Key::Total, "Total")]).collect()
}

/// About how many characters wide the cells under `key` may be.
fn digits(map: &Map, key: Key) -> usize {
    let rules = map.rules();
    let yields = || {
        rules.terrains().iter().map(|it| it.yields()).chain(rules.resources().iter().map(|it| it.yields()))
    };
    let signed = |most: i64| most.to_string().len() + 1;
    match key {
        Key::Row => map.rows().to_string().len(),
        Key::Column => map.columns().to_string().len(),
        Key::Terrain => 3,
        Key::Resources => 9,
        Key::Wealth(kind) => signed(yields().map(|wealth| wealth.amount(kind).abs()).sum()),
        Key::Total => signed(yields().map(|wealth| wealth.total().abs()).sum()),
    }
}

fn heading(ui: &mut Ui, key: Key, title: &str, order: Order, cx: &mut ViewContext<'_>) {
    let colour = if order.key == key { theme::accent(ui) } else { ui.visuals().weak_text_color() };
    let name = format!("Sort by {}", key.label(cx.model.rules()));
    let button = Button::new(RichText::new(title).small().color(colour)).frame(false).truncate();
    let response = ui.add(button).on_hover_text(&name).accessible_name(name);
    if order.key == key {
        let middle = response.rect.center() + vec2(0.0, 10.0);
        let tip = if order.ascending { -2.0 } else { 2.0 };
        let corners = [vec2(-4.0, -tip), vec2(4.0, -tip), vec2(0.0, tip)].map(|offset| middle + offset);
        ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
    if response.clicked() {
        cx.send(AnalysisCommand::SortBy(key));
    }
}

fn cells(row: &mut TableRow<'_, '_>, map: &Map, position: Position, cx: &ViewContext<'_>) {
    let (rules, tile) = (map.rules(), map[position]);
    row.col(|ui| drop(ui.label((position.column + 1).to_string())));
    let (_, terrain) = row.col(|ui| {
        let ground = cx.sprites.sprite(ui, rules, Sprite::Terrain(tile.terrain(), 0), ROW_HEIGHT - 2.0);
        ui.add(ground.corner_radius(3).alt_text(rules.describe(tile)));
    });
    let (_, resources) = row.col(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ICON_SIDE), Sense::empty());
        let gaps = tile.resource_count().saturating_sub(1) as f32;
        let step = ((rect.width() - ICON_SIDE) / gaps.max(1.0)).min(ICON_SIDE);
        for (place, resource) in tile.resources().enumerate() {
            let corner = rect.right_top() - vec2(ICON_SIDE + (gaps - place as f32) * step, 0.0);
            let icon = cx.sprites.sprite(ui, rules, Sprite::Resource(resource), ICON_SIDE);
            icon.paint_at(ui, Rect::from_min_size(corner, Vec2::splat(ICON_SIDE)));
        }
    });
    terrain.union(resources).on_hover_ui(|ui| drop(ui.label(rules.describe(tile))));
    let wealth = rules.wealth_of(tile);
    for amount in (0..rules.wealth_kinds().len()).map(|kind| wealth.amount(kind)).chain([wealth.total()]) {
        row.col(|ui| drop(ui.label(widgets::signed(ui, amount))));
    }
}
