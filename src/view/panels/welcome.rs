//! What the window shows until a map is chosen: the last tabs, the user's own maps, and the samples.

use std::sync::Arc;

use eframe::egui::{
    Align2, Button, Color32, CursorIcon, Label, RichText, Role, ScrollArea, Sense, TextStyle, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::base::{Latest, text};
use crate::format::map4x;
use crate::model::samples::Sample;
use crate::model::{LastTab, MapCard, OpenIn, Origin, TabCommand};
use crate::view::canvas::MapPicture;
use crate::view::file_actions;
use crate::view::{ViewContext, editor, generate, map_preview, widgets};
use crate::world::Rules;

const CARD: Vec2 = vec2(208.0, 144.0);
const CAPTION_HEIGHT: f32 = 30.0;
const ROOM_FOR_THE_SIZE: f32 = 78.0;
const GAP: f32 = 12.0;
const MOST_COLUMNS: usize = 4;

/// The cards, whose pictures are painted on workers.
#[derive(Default)]
pub struct Welcome {
    reading: Latest<(), Vec<MapCard>>,
    samples: Shelf,
    own: Shelf,
}

#[derive(Default)]
struct Shelf {
    cards: Arc<[MapCard]>,
    pictures: Vec<MapPicture>,
}

fn show_heading(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    ui.horizontal(|ui| {
        ui.add(cx.sprites.picture(ui, "icon", 40.0));
        ui.label(RichText::new("Choose a map").size(26.0).strong());
    });
    let last =
        Vec::from_iter(cx.model.last_tabs.iter().filter_map(LastTab::origin).map(|origin| origin.title()));
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 6.0);
        let mut open = widgets::primary_button(ui, "Open a file…");
        if !last.is_empty() {
            file_actions::REOPEN.button(ui, widgets::primary_button(ui, "Carry on where you were"), cx);
            open = Button::new("Open a file…");
        }
        if ui.add(open).clicked() {
            file_actions::OPEN.run(cx);
        }
        for action in [generate::GENERATE, editor::NEW_MAP] {
            action.button(ui, Button::new(action.label), cx);
        }
    });
    let hint = if last.is_empty() {
        "Pick one from the list or from those below, or drop a .map4x file on this window.".to_owned()
    } else {
        format!("Last time you had {} open.", text::listed(last, "and"))
    };
    ui.add(Label::new(RichText::new(hint).weak()).truncate());
    ui.add_space(GAP / 2.0);
}

impl Welcome {
    /// Asks for a map.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let columns = ((ui.available_width() / (CARD.x + 1.5 * GAP)) as usize).clamp(1, MOST_COLUMNS);
        let width = columns as f32 * (CARD.x + GAP) - GAP;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(2.0 * GAP);
            ui.horizontal(|ui| {
                ui.add_space(((ui.available_width() - width) / 2.0).max(0.0));
                ui.vertical(|ui| {
                    ui.set_width(width);
                    show_heading(ui, cx);
                    self.show_shelves(ui, columns, cx);
                });
            });
            ui.add_space(GAP);
        });
    }

    fn show_shelves(&mut self, ui: &mut Ui, columns: usize, cx: &mut ViewContext<'_>) {
        if let Some(samples) = self.reading.update(cx.workers, &(), |(), _| read_samples()) {
            self.samples = Shelf::new(samples.into());
        }
        if !Arc::ptr_eq(&self.own.cards, &cx.model.own_maps) {
            self.own = Shelf::new(Arc::clone(&cx.model.own_maps));
        }
        self.own.show(ui, "Your maps", columns, cx);
        self.samples.show(ui, "Samples", columns, cx);
    }
}

impl Shelf {
    fn new(cards: Arc<[MapCard]>) -> Self {
        Self { pictures: cards.iter().map(|_| MapPicture::default()).collect(), cards }
    }

    fn show(&mut self, ui: &mut Ui, heading: &str, columns: usize, cx: &mut ViewContext<'_>) {
        if !self.cards.is_empty() {
            widgets::section(ui, heading);
        }
        for (cards, pictures) in self.cards.chunks(columns).zip(self.pictures.chunks_mut(columns)) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                cards.iter().zip(pictures).for_each(|(card, picture)| show_card(ui, card, picture, cx));
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
        }
    }
}

/// The largest first.
fn read_samples() -> Vec<MapCard> {
    let rules = Rules::built_in();
    let read = |sample: Sample| {
        let map = map4x::read_map(sample.bytes(), &rules).ok()?.into_map();
        Some(MapCard { origin: Origin::Sample(sample), size: map.size(), map: Some(map) })
    };
    let mut cards: Vec<_> = Sample::all().filter_map(read).collect();
    cards.sort_by_key(|card| std::cmp::Reverse(card.size.cells()));
    cards
}

fn show_card(ui: &mut Ui, card: &MapCard, picture: &mut MapPicture, cx: &mut ViewContext<'_>) {
    let (title, (rect, mut response)) = (card.origin.title(), ui.allocate_exact_size(CARD, Sense::click()));
    let (kind, origin) = match &card.origin {
        Origin::Sample(sample) => ("Sample", cx.model.library.origin_of(*sample)),
        own => ("Your map", own.clone()),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{kind} {title}")));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let lit = response.hovered() || response.has_focus();
    let stroke = if lit { visuals.widgets.active.bg_stroke } else { visuals.window_stroke };
    painter.add(widgets::card(ui).inner_margin(0).stroke(stroke).paint(rect));

    let (room, caption) = rect.shrink(8.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
    let write = |corner, anchor, words: &str, style: TextStyle, colour: Color32| {
        painter.text(corner, anchor, words, style.resolve(ui.style()), colour);
    };
    if let Some(map) = &card.map {
        map_preview::paint_map(ui, cx, picture, map, room);
    } else {
        write(
            room.center(),
            Align2::CENTER_CENTER,
            "No preview",
            TextStyle::Small,
            visuals.weak_text_color(),
        );
    }
    let (name, size) =
        (widgets::elided(ui, &title, caption.width() - ROOM_FOR_THE_SIZE), card.size.to_string());
    write(caption.left_bottom(), Align2::LEFT_BOTTOM, &name, TextStyle::Body, visuals.text_color());
    write(caption.right_bottom(), Align2::RIGHT_BOTTOM, &size, TextStyle::Small, visuals.weak_text_color());
    if let Some(path) = card.origin.path() {
        response = response.on_hover_text(text::printable(&path.to_string_lossy()));
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        cx.send(TabCommand::Open(origin, OpenIn::Preview));
    }
}
