//! The small pictures of the worlds on offer, with the figures that tell them apart.

use std::time::Duration;

use eframe::egui::{
    Button, ComboBox, Id, Label, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::figure::Figure;
use super::picks::{COUNT, Picks};
use super::worlds::{Made, Wish, Worlds};
use crate::view::canvas::MapPicture;
use crate::view::{ViewContext, map_preview, theme};

/// The narrowest that a picture gets before a row holds fewer.
const NARROWEST: f32 = 76.0;

const GAP: f32 = 6.0;

/// How often the progress of a balancing is drawn again.
const REFRESH: Duration = Duration::from_millis(500);

/// The height of a picture as a part of its width.
const SHAPE: f32 = 0.66;

/// The pictures and their order.
#[derive(Default)]
pub struct Gallery {
    pictures: [MapPicture; COUNT],
    sorted_by: Option<Figure>,
}

impl Gallery {
    /// Shows the `worlds` that were made for `wishes`, and lets the user choose among them or ask for others.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &ViewContext<'_>,
        wishes: &[Wish; COUNT],
        worlds: &Worlds,
        picks: &mut Picks,
    ) {
        let figures = Figure::all_for(&wishes[0].recipe);
        self.sorted_by = self.sorted_by.filter(|figure| figures.contains(figure));
        ui.horizontal_wrapped(|ui| {
            buttons(ui, picks);
            ui.add_space(8.0);
            self.sort_menu(ui, figures);
        });
        let room = ui.available_width() + GAP;
        let across = [6, 4, 3].into_iter().find(|&count| room / count as f32 >= NARROWEST + GAP).unwrap_or(2);
        let width = (room / across as f32 - GAP).floor();
        for row in self.places(worlds).chunks(across) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing = vec2(GAP, 0.0);
                for &place in row {
                    let (made, is_chosen) = (worlds.at(place), place == picks.place());
                    let is_current = made.is_some_and(|made| made.wish == wishes[place]);
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        ui.multiply_opacity(if is_current { 1.0 } else { 0.5 });
                        if self.picture(ui, cx, place, made, is_chosen) {
                            picks.choose(place);
                        }
                        caption(ui, made, figures, worlds.balancing(place));
                    });
                }
            });
        }
    }

    /// The places of the worlds, the highest figure first.
    fn places(&self, worlds: &Worlds) -> [usize; COUNT] {
        let value = |place| {
            let world = worlds.at(place).and_then(|made| made.outcome.as_ref().ok());
            self.sorted_by.zip(world).and_then(|(figure, world)| figure.value(world)).unwrap_or(f64::MIN)
        };
        let mut places = std::array::from_fn(|place| place);
        places.sort_by(|&a, &b| value(b).total_cmp(&value(a)));
        places
    }

    fn sort_menu(&mut self, ui: &mut Ui, figures: &[Figure]) {
        let name = |figure: Option<Figure>| figure.map_or("Not sorted", Figure::sorted);
        let menu = ComboBox::from_id_salt("sort").width(150.0).selected_text(name(self.sorted_by)).show_ui(
            ui,
            |ui| {
                for figure in [None].into_iter().chain(figures.iter().copied().map(Some)) {
                    ui.selectable_value(&mut self.sorted_by, figure, name(figure));
                }
            },
        );
        menu.response.accessible_name("Sort the worlds");
    }

    /// Says whether it was clicked.
    fn picture(
        &mut self,
        ui: &mut Ui,
        cx: &ViewContext<'_>,
        place: usize,
        made: Option<&Made>,
        is_chosen: bool,
    ) -> bool {
        let width = ui.available_width();
        let (_, frame) = ui.allocate_space(vec2(width, (width * SHAPE).round()));
        // The id follows the world, so that the keyboard stays with it while the gallery is sorted.
        let response = ui.interact(frame, Id::unique(("world", place)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, true, is_chosen, format!("World {}", place + 1))
        });
        ui.painter().rect_filled(frame, 4, theme::backdrop(ui));
        if let Some(Made { outcome: Ok(world), .. }) = made {
            map_preview::paint_map(ui, cx, &mut self.pictures[place], &world.map, frame.shrink(3.0));
        }
        let stroke = if response.has_focus() || response.hovered() && !is_chosen {
            Stroke::new(1.5, ui.visuals().strong_text_color())
        } else {
            Stroke::NONE
        };
        ui.painter().rect_stroke(frame, 4, stroke, StrokeKind::Outside);
        if is_chosen {
            ui.painter().rect_stroke(frame, 4, Stroke::new(3.0, theme::accent(ui)), StrokeKind::Inside);
        }
        response.clicked()
    }
}

fn buttons(ui: &mut Ui, picks: &mut Picks) {
    if ui.button("New worlds").on_hover_text("The same choices with new seeds").clicked() {
        picks.renew();
    }
    let like = ui.button("More like this");
    if like
        .on_hover_text("The chosen world's land in the same places, with other coasts and climate")
        .clicked()
    {
        picks.offer_variants();
    }
    let back = ui.add_enabled(picks.can_go_back(), Button::new("Back"));
    if back.on_hover_text("The worlds before these").clicked() {
        picks.go_back();
    }
}

/// A line for each figure, even an empty one, so that nothing moves as they fill in.
fn caption(ui: &mut Ui, made: Option<&Made>, figures: &[Figure], balancing: Option<f32>) {
    for (line, figure) in Figure::IN_CAPTIONS.iter().enumerate() {
        let text = match made {
            _ if !figures.contains(figure) => String::new(),
            Some(_) if *figure == Figure::Fairness && balancing.is_some() => "Balancing…".to_owned(),
            Some(made @ Made { outcome: Ok(world), .. }) => figure.words(made, world),
            Some(_) if line == 0 => "Cannot be made".to_owned(),
            _ => String::new(),
        };
        ui.add(Label::new(RichText::new(text).small()).truncate());
    }
    // A bar, since a percentage would be taken for the fairness.
    if let Some(done) = balancing {
        let cell = ui.min_rect();
        let line = Stroke::new(2.0, theme::accent(ui));
        ui.painter().hline(cell.left()..=cell.left() + done * cell.width(), cell.bottom() + 1.0, line);
        ui.ctx().request_repaint_after(REFRESH);
    }
}
