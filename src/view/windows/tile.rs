//! What the selected tile holds and yields.

use eframe::egui::{
    Align, Align2, Color32, Grid, Id, Label, Layout, Rect, RichText, ScrollArea, Sense, Shape, Stroke, Ui,
    Vec2, Window, vec2,
};

use crate::art::Sprite;
use crate::base::text;
use crate::grid::Position;
use crate::view::canvas::{CRAMPED_MARGIN, Canvas, GAP};
use crate::view::{ViewContext, widgets};
use crate::world::{Map, Resource};

const PICTURE_SIDE: f32 = 104.0;
const ICON_SIDE: f32 = 20.0;
/// The width for two kinds of wealth, and what each further kind adds.
const WIDTH: f32 = 280.0;
const COLUMN_WIDTH: f32 = 82.0;

const CORNERS: [Align2; 4] = [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];

/// What the window takes besides its content.
const FRAME: f32 = 28.0;
const TITLE_HEIGHT: f32 = 52.0;

/// Shows the window of the tile of `map` that `canvas` has selected, while it `is_open`.
pub fn show(ui: &Ui, map: Option<&Map>, canvas: &mut Canvas, is_open: &mut bool, cx: &ViewContext<'_>) {
    let id = Id::unique("tile");
    let Some((map, position)) = map.zip(canvas.selected).filter(|_| *is_open) else {
        *is_open = false;
        if canvas.window_size.take().is_some() {
            // A fitted map goes back to the middle.
            ui.ctx().request_repaint();
        }
        ui.data_mut(|data| data.remove::<bool>(id));
        return;
    };
    let bounds = canvas.camera.canvas();
    let cramped_room = canvas.cramped_room();
    let is_roomy = cramped_room.is_none();
    let mut window = Window::new("Tile").id(id).collapsible(false).resizable(false).title_bar(is_roomy);
    let last = ui.memory(|memory| memory.area_rect(id));
    if let Some(place) = place(ui, id, last, canvas) {
        window = window.current_pos(place.min);
    }
    let wanted = WIDTH + COLUMN_WIDTH * map.rules().wealth_kinds().len().saturating_sub(2) as f32;
    let width = wanted.min(bounds.width() - 2.0 * GAP - FRAME);
    let mut inside = vec2(width, bounds.height() - 2.0 * GAP - FRAME - TITLE_HEIGHT);
    if let Some(room) = cramped_room {
        let frame = widgets::card(ui).inner_margin(CRAMPED_MARGIN);
        inside = room - frame.total_margin().sum();
        window = window.frame(frame);
    }
    let Vec2 { x: width, y: height } = inside;
    let shown = window.open(&mut *is_open).default_width(width).constrain_to(bounds).show(ui.ctx(), |ui| {
        ui.set_width(width.max(0.0));
        ui.set_max_height(height.max(0.0));
        let scroll = ScrollArea::new([is_roomy, true]).min_scrolled_height(0.0).show(ui, |ui| {
            if !is_roomy {
                return show_brief(ui, map, position);
            }
            show_heading(ui, map, position, cx);
            ui.add_space(6.0);
            show_yields(ui, map, position, cx);
            false
        });
        scroll.inner
    });
    if let Some(shown) = shown {
        *is_open &= shown.inner != Some(true);
        // Only growing, it does not shake a fitted map from one tile to the next.
        let (size, largest) = (shown.response.rect.size(), canvas.window_size);
        canvas.window_size = Some(largest.filter(|_| is_roomy).map_or(size, |largest| largest.max(size)));
        if largest.is_none() || last.is_none_or(|last| (last.size() - size).length() > 0.5) {
            // Its place, and that of a fitted map, follow from its size.
            ui.ctx().request_repaint();
        }
    }
}

/// Where the window should go. Once the user has dragged it, it stays until it is over the selected tile.
fn place(ui: &Ui, id: Id, last: Option<Rect>, canvas: &Canvas) -> Option<Rect> {
    let grip =
        ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.is_decidedly_dragging()));
    let mut was_dragged = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if let Some(grip) = grip {
        was_dragged |=
            last.is_some_and(|last| last.contains(grip)) && !ui.ctx().is_being_dragged(Canvas::id());
    } else if last.zip(canvas.selected_rect()).is_some_and(|(last, tile)| last.intersects(tile)) {
        was_dragged = false;
    }
    ui.data_mut(|data| data.insert_temp(id, was_dragged));
    (!was_dragged)
        .then(|| canvas.place_for(last.map_or(Vec2::splat(WIDTH), |last| last.size()), CORNERS, canvas.card))
}

/// The tile in a few lines. Says whether its cross was clicked.
fn show_brief(ui: &mut Ui, map: &Map, position: Position) -> bool {
    let (rules, tile) = (map.rules(), map[position]);
    let kinds = rules.wealth_kinds().iter().enumerate();
    let amounts = Vec::from_iter(
        kinds.map(|(place, kind)| format!("{} {}", kind.name(), rules.wealth_of(tile).amount(place))),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    let heading = ui.horizontal_top(|ui| {
        ui.spacing_mut().button_padding = vec2(3.0, 0.0);
        let closed = widgets::close_button(ui, "Close window");
        ui.add(Label::new(RichText::new(amounts.join(", ")).strong()).wrap());
        closed
    });
    ui.label(RichText::new(format!("{}, {position}", rules.describe(tile))).small());
    heading.inner
}

fn show_heading(ui: &mut Ui, map: &Map, position: Position, cx: &ViewContext<'_>) {
    let (rules, tile) = (map.rules(), map[position]);
    let terrain = rules.terrain_of(tile);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
        let whole = map.topology().tiling().layout().tile_box();
        let tile_side = PICTURE_SIDE / whole.x.max(whole.y) as f32;
        let corners = cx
            .sprites
            .paint_around(ui.painter(), map, position, rect, tile_side)
            .cell_outline(position.into());
        ui.painter_at(rect)
            .add(Shape::closed_line(corners, Stroke::new(1.5, Color32::from_black_alpha(130))));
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
    let resources = tile.resources().map(|id| (Sprite::Resource(id), rules.resource_on(tile.terrain(), id)));
    let ground = (Sprite::Terrain(tile.terrain(), 0), (terrain.name().to_owned(), terrain.yields()));
    let parts = std::iter::once(ground).chain(resources);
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
        for (sprite, (name, yields)) in parts {
            ui.horizontal(|ui| named(ui, sprite, &name));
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
