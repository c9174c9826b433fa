//! The colour and the picture of one entry.

use eframe::egui::{Button, Color32, Sense, Slider, Ui, Vec2};

use super::details::Details;
use super::{fields, table};
use crate::art::{ColourCode, Entry};
use crate::model::{DraftCommand, PathRequest, Wanted};
use crate::view::{ViewContext, theme, widgets};
use crate::world::{RulesEdit, Section};

const SIDE: f32 = 28.0;

/// Shows the look of the entry at `place`.
pub fn show(ui: &mut Ui, details: &Details, section: Section, place: usize, cx: &mut ViewContext<'_>) {
    let Details { rules, looks, shipped_looks, .. } = details;
    let code = &section.names(rules)[place].code;
    let present = Entry {
        colour: Some(ColourCode(cx.sprites.art(rules).colour(section, place))),
        ..looks.entry(section, code)
    };
    let choices = shipped_looks.choices(section);
    let mut look = present.clone();
    ui.horizontal_wrapped(|ui| {
        ui.add(cx.sprites.sprite(ui, rules, table::sprite(section, place), 44.0).corner_radius(4));
        let ColourCode(mut colour) = look.colour.unwrap_or_default();
        let mut is_changed = ui.color_edit_button_srgb(&mut colour).accessible_name("Colour").changed();
        if let Some(typed) = fields::text(ui, "Colour as text", &String::from(ColourCode(colour)), 84.0) {
            let typed = ColourCode::try_from(format!("#{}", typed.trim().trim_start_matches('#')));
            (colour, is_changed) = typed.map_or((colour, false), |ColourCode(typed)| (typed, true));
        }
        if is_changed {
            let drawn = choices.iter().find(|choice| choice.pictures == look.pictures);
            look.drawn_for = look.drawn_for.or(drawn.and_then(|choice| choice.drawn_for));
            look.colour = Some(ColourCode(colour));
        }
        if ui.button("Picture file…").on_hover_text("A square SVG or PNG file").clicked() {
            let code = code.clone();
            let then = move |path| DraftCommand::UsePicture(section, code, path);
            cx.send(PathRequest::new("Choose a picture", Wanted::File(&["svg", "png"]), then));
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for choice in &choices {
            if show_choice(ui, choice, section, choice.pictures == present.pictures, cx) {
                look = look.clone().with_pictures_of(choice);
            }
        }
        if ui.add(Button::new("No picture").selected(present.pictures.is_empty())).clicked() {
            look = look.clone().with_pictures_of(&Entry::default());
        }
    });
    if section == Section::Terrains && !rules.terrains()[place].is_water() {
        let mut height = look.height.unwrap_or(0);
        if ui.add(Slider::new(&mut height, 0..=Entry::HIGHEST).text("Relief")).changed() {
            look.height = Some(height);
        }
    }
    if look != present {
        cx.send(DraftCommand::Edit(RulesEdit::of_part("art", section, code, &look)));
    }
}

/// Shows a shipped picture on the ground that it was drawn for, and says whether it was clicked.
fn show_choice(ui: &mut Ui, choice: &Entry, section: Section, is_chosen: bool, cx: &ViewContext<'_>) -> bool {
    let picture = &choice.pictures[0];
    let name = picture.rsplit('/').next().unwrap_or(picture).trim_end_matches("-1");
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click());
    let visuals = ui.style().interact_selectable(&response, is_chosen);
    let ground = choice
        .drawn_for
        .filter(|_| section == Section::Terrains)
        .map(|ColourCode([red, green, blue])| Color32::from_rgb(red, green, blue));
    ui.painter().rect_filled(rect, 4, ground.unwrap_or(visuals.weak_bg_fill));
    cx.sprites.paint_picture(ui.painter(), picture, rect.shrink(1.0), Color32::WHITE, 0.0);
    if is_chosen || response.hovered() || response.has_focus() {
        widgets::outline(ui.painter(), rect, theme::accent(ui));
    }
    response.on_hover_text(name).accessible_name(format!("Picture {name}")).clicked()
}
