use eframe::egui::{Key, TextEdit, Tooltip, Ui};

use crate::grid::{Position, Size};
use crate::view::theme;

/// The box in which a row and a column are typed.
#[derive(Default)]
pub struct GoTo {
    text: String,
    fault: Option<String>,
    wants_focus: bool,
}

impl GoTo {
    /// Empties the box and gives it the keyboard.
    pub fn take_focus(&mut self) {
        *self = Self { wants_focus: true, ..Self::default() };
    }

    /// Shows the box, and gives the tile that was entered.
    pub fn show(&mut self, ui: &mut Ui, size: Size) -> Option<Position> {
        let label = ui.label("Go to");
        let field = TextEdit::singleline(&mut self.text).hint_text("row, column").desired_width(96.0);
        let response = ui.add(field).labelled_by(label.id);
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        if response.changed() || response.lost_focus() {
            self.fault = None;
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            match parse(&self.text, size) {
                Ok(position) => return Some(position),
                Err(fault) => self.fault = Some(fault),
            }
            response.request_focus();
        }
        if let Some(fault) = &self.fault {
            Tooltip::for_widget(&response).show(|ui| ui.colored_label(theme::bad(ui), fault));
        }
        None
    }
}

fn parse(text: &str, size: Size) -> Result<Position, String> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|word| !word.is_empty());
    match words.map(str::parse).collect::<Result<Vec<i64>, _>>().as_deref() {
        Ok(&[row, column]) => size.numbered(row, column).map_err(|fault| fault.to_string()),
        _ => Err("type a row and a column, such as 2, 3".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_numbers_are_read_however_they_are_parted() {
        for text in ["2,3", " 2 3 ", "2x3", "row 2, column 3"] {
            assert_eq!(parse(text, Size::new(3, 4)), Ok(Position::new(1, 2)), "{text}");
        }
        for text in ["", "2", "0,1", "4,1", "-2,3", "1,2,3", "99999999999999999999,1"] {
            assert!(parse(text, Size::new(3, 4)).is_err(), "{text}");
        }
    }
}
