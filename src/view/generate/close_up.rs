//! The large picture of the chosen world, with its figures and terrains.

use eframe::egui::{
    Label, Painter, Rect, RichText, Role, ScrollArea, Sense, Spinner, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::figure::Figure;
use super::worlds::{Made, World};
use crate::art::Sprite;
use crate::art::annotations::captions;
use crate::base::Report;
use crate::generator::Recipe;
use crate::view::annotations::paint_figures;
use crate::view::canvas::{MapPicture, Projection};
use crate::view::{ViewContext, map_preview, theme, widgets};
use crate::world::Map;

/// The width of the figures beside the picture.
const FACTS_WIDTH: f32 = 250.0;

const ICON_SIDE: f32 = 16.0;

/// Shows the world that was `made`, in `height`. `is_busy` while a newer one is on its way.
pub fn show(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    picture: &mut MapPicture,
    made: Option<&Made>,
    is_busy: bool,
    height: f32,
) {
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (frame, facts) = whole.split_left_right_at_x(whole.right() - FACTS_WIDTH.min(0.4 * whole.width()));
    ui.painter().rect_filled(frame, 6, theme::backdrop(ui));
    if let Some(made @ Made { outcome: Ok(world), wish }) = made {
        let place = map_preview::paint_map(ui, cx, picture, &world.map, frame.shrink(6.0));
        paint_starts(&ui.painter_at(frame), &world.map, place);
        let Recipe { size, style, seed, variant, .. } = wish.recipe;
        let name = format!("Preview: {size}, {style}, seed {seed}, variant {variant}");
        ui.interact(frame, ui.scope_id().with("preview"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let mut beside = ui.new_child(UiBuilder::new().max_rect(facts.with_min_x(facts.left() + 10.0)));
        ScrollArea::vertical()
            .id_salt("facts")
            .auto_shrink(false)
            .show(&mut beside, |ui| show_facts(ui, cx, made, world));
    }
    if is_busy {
        Spinner::new().paint_at(ui, Rect::from_min_size(frame.min + Vec2::splat(12.0), Vec2::splat(18.0)));
    }
}

/// Shows in `height` why there is no world.
pub fn show_fault(ui: &mut Ui, fault: &Report, height: f32) {
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(frame, 6, theme::backdrop(ui));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(frame.shrink(12.0)));
    inside.colored_label(theme::bad(ui), "No world can be made yet");
    ScrollArea::vertical().show(&mut inside, |ui| widgets::report(ui, fault));
}

/// Marks the starts of `map`, whose picture fills `place`.
fn paint_starts(painter: &Painter, map: &Map, place: Rect) {
    let projection = Projection::filling(map.topology(), place);
    for caption in captions(map, &map.markers().starts, &[], &projection, painter) {
        paint_figures(painter, &caption.figures);
    }
}

fn show_facts(ui: &mut Ui, cx: &ViewContext<'_>, made: &Made, world: &World) {
    ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = ICON_SIDE;
    for figure in Figure::all_for(&made.wish.recipe) {
        match world.verdict.as_ref().filter(|_| *figure == Figure::Fairness) {
            Some(verdict) => ui.strong(verdict.headline()).on_hover_text(verdict.sentences(&world.map)),
            None => ui.label(figure.words(made, world)).on_hover_text(figure.meaning()),
        };
    }
    if let Some(shortfall) = &world.shortfall {
        ui.label(RichText::new(shortfall).small().color(ui.visuals().warn_fg_color));
    }
    if made.wish.is_reduced() {
        ui.label(RichText::new("Shown and measured in fewer tiles than the map will have.").small().weak());
    }
    ui.add_space(6.0);
    ui.label(RichText::new("Of all the tiles").small().weak());
    let rules = world.map.rules();
    let terrains = Vec::from_iter(rules.terrain_ids().zip(&world.survey.terrains));
    ui.columns(2, |columns| {
        for (ui, half) in columns.iter_mut().zip(terrains.chunks(terrains.len().div_ceil(2))) {
            for &(id, &percent) in half {
                ui.horizontal(|ui| {
                    ui.add(cx.sprites.sprite(ui, rules, Sprite::Terrain(id, 0), ICON_SIDE).corner_radius(3));
                    let share = if percent > 0.0 && percent < 1.0 {
                        "<1".to_owned()
                    } else {
                        format!("{percent:.0}")
                    };
                    let words = RichText::new(format!("{share}% {}", rules.terrain(id).name())).small();
                    ui.add(Label::new(words).truncate());
                });
            }
        }
    });
}
