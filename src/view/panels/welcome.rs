//! What the window shows until a map is chosen.

use eframe::egui::{
    Align2, Button, Color32, CursorIcon, Rect, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::art::Overlay;
use crate::base::Latest;
use crate::format::map4x;
use crate::model::samples::Sample;
use crate::model::{Placement, TabCommand};
use crate::view::actions::file;
use crate::view::canvas::MapPicture;
use crate::view::{ViewContext, ViewState, editor, generate, widgets};
use crate::world::{Map, Rules};

const CARD: Vec2 = vec2(216.0, 150.0);
const CAPTION_HEIGHT: f32 = 30.0;
const HEADING_HEIGHT: f32 = 140.0;
const GAP: f32 = 12.0;
const MOST_COLUMNS: usize = 4;

/// The samples, read and painted on workers.
#[derive(Default)]
pub struct Welcome {
    reading: Latest<(), Vec<(Sample, Map)>>,
    cards: Vec<(Sample, Map, MapPicture)>,
}

/// Asks for a map.
pub fn show(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let columns = ((ui.available_width() / (CARD.x + 1.5 * GAP)) as usize).clamp(1, MOST_COLUMNS);
    let width = columns as f32 * (CARD.x + GAP) - GAP;
    let height = HEADING_HEIGHT + Sample::all().count().div_ceil(columns) as f32 * (CARD.y + GAP);
    let top = ((ui.available_height() - height) / 2.0).max(GAP);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(top);
        ui.horizontal(|ui| {
            ui.add_space(((ui.available_width() - width) / 2.0).max(0.0));
            ui.vertical(|ui| {
                ui.set_width(width);
                show_heading(ui, view, cx);
                view.panels.welcome.show_samples(ui, columns, cx);
            });
        });
        ui.add_space(GAP);
    });
}

fn show_heading(ui: &mut Ui, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    ui.horizontal(|ui| {
        ui.add(cx.sprites.picture(ui, "icon", 44.0));
        ui.label(RichText::new("Choose a map").size(28.0).strong());
    });
    ui.weak("Pick one from the list or from the samples below, or drop a .map4x file on this window.");
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 6.0);
        if ui.add(widgets::primary_button(ui, "Open a file…")).clicked() {
            file::OPEN.run(view, cx);
        }
        for action in [generate::GENERATE, editor::NEW_MAP] {
            action.button(ui, Button::new(action.label), view, cx);
        }
    });
    ui.add_space(GAP);
}

impl Welcome {
    fn show_samples(&mut self, ui: &mut Ui, columns: usize, cx: &mut ViewContext<'_>) {
        if let Some(maps) = self.reading.update(cx.workers, &(), |(), _| read_samples()) {
            self.cards = maps.into_iter().map(|(sample, map)| (sample, map, MapPicture::default())).collect();
        }
        for row in self.cards.chunks_mut(columns) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for (sample, map, picture) in row {
                    show_card(ui, *sample, map, picture, cx);
                }
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
        }
    }
}

/// The largest first.
fn read_samples() -> Vec<(Sample, Map)> {
    let rules = Rules::built_in();
    let read = |sample: Sample| Some((sample, map4x::read_map(sample.bytes(), &rules).ok()?.into_map()));
    let mut maps: Vec<_> = Sample::all().filter_map(read).collect();
    maps.sort_by_key(|(_, map)| std::cmp::Reverse(map.size().cells()));
    maps
}

fn show_card(ui: &mut Ui, sample: Sample, map: &Map, picture: &mut MapPicture, cx: &mut ViewContext<'_>) {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Sample {}", sample.title())));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let lit = response.hovered() || response.has_focus();
    let stroke = if lit { visuals.widgets.active.bg_stroke } else { visuals.window_stroke };
    painter.add(widgets::card(ui).inner_margin(0).stroke(stroke).paint(rect));

    let (room, caption) = rect.shrink(8.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    let size = picture.request_whole(ui.ctx(), cx, map, &Overlay::default(), room.size());
    picture.paint(painter, Rect::from_min_size((room.center() - size / 2.0).round(), size));
    let write = |corner, anchor, words: &str, style: TextStyle, colour: Color32| {
        painter.text(corner, anchor, words, style.resolve(ui.style()), colour);
    };
    write(caption.left_bottom(), Align2::LEFT_BOTTOM, sample.title(), TextStyle::Body, visuals.text_color());
    write(
        caption.right_bottom(),
        Align2::RIGHT_BOTTOM,
        &map.size().to_string(),
        TextStyle::Small,
        visuals.weak_text_color(),
    );
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        cx.send(TabCommand::Open(cx.model.library.origin_of(sample), Placement::Preview));
    }
}
