//! Boxes that show a value of the rules, and give the new one.

use std::ops::RangeInclusive;

use eframe::egui::{DragValue, Key, Slider, SliderClamping, TextEdit, Ui, vec2};

/// A box with `present` in it. What is typed counts once the box is left, unless by Escape.
pub fn text(ui: &mut Ui, label: &str, present: &str, width: f32) -> Option<String> {
    let id = ui.make_persistent_id(label);
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| present.to_owned());
    let field = TextEdit::singleline(&mut typed).id(id);
    let response = ui.add_sized(vec2(width, ui.spacing().interact_size.y), field).accessible_name(label);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    (typed != present && !ui.input(|input| input.key_pressed(Key::Escape))).then_some(typed)
}

/// A box for a whole number. One past the rules' limits is for them to refuse.
pub fn whole_number(ui: &mut Ui, label: &str, present: i64) -> Option<i64> {
    let mut number = present;
    ui.add(DragValue::new(&mut number).speed(0.05).update_while_editing(false)).accessible_name(label);
    (number != present).then_some(number)
}

/// A row of a grid with a slider over the `usual` values. Others can be typed.
pub fn slider(ui: &mut Ui, label: &str, hint: &str, value: &mut f32, usual: RangeInclusive<f32>) {
    let name = ui.label(label).on_hover_text(hint);
    // A slider rounds the value that it is given, which must not count as a change.
    let mut shown = *value;
    let slider = Slider::new(&mut shown, usual).clamping(SliderClamping::Never).max_decimals(2);
    if ui.add(slider.update_while_editing(false)).labelled_by(name.id).changed() {
        *value = shown;
    }
    ui.end_row();
}
