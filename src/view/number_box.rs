//! Boxes for whole numbers, which say their limits where egui's would silently keep to them.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{DragValue, Response, Ui};

use crate::base::text::grouped;
use crate::world::Map;

/// How long the limits stay in view after the box is left.
const NOTE_TIME: Duration = Duration::from_secs(3);

/// Shows `field`, whose value stays in `range`.
pub fn show(ui: &mut Ui, field: DragValue<'_>, range: RangeInclusive<usize>) -> Response {
    show_with_limits(ui, field, range.clone(), range)
}

/// Shows `field` for a map's rows or columns. It takes a number past the limit, for the dialog to refuse.
pub fn show_side(ui: &mut Ui, field: DragValue<'_>) -> Response {
    show_with_limits(ui, field, 0..=999_999_999, 1..=Map::LONGEST_SIDE)
}

/// Shows `field`, with a note of `range` after anything is typed that is no number among those `taken`.
fn show_with_limits(
    ui: &mut Ui,
    field: DragValue<'_>,
    taken: RangeInclusive<usize>,
    range: RangeInclusive<usize>,
) -> Response {
    let fits = Rc::new(Cell::new(None));
    let (verdict, limits) = (Rc::clone(&fits), *taken.start() as f64..=*taken.end() as f64);
    let response = ui.add(field.range(taken).custom_parser(move |typed| {
        let number = parse(typed);
        verdict.set(Some(typed.is_empty() || number.is_some_and(|number| limits.contains(&number))));
        number
    }));
    let (id, now) = (response.id.with("limits"), ui.input(|input| input.time));
    let shown_until = match (fits.get(), ui.data(|data| data.get_temp::<f64>(id))) {
        (Some(true), _) => None,
        (Some(false), _) => Some(now + NOTE_TIME.as_secs_f64()),
        (None, until) => until.filter(|&until| response.has_focus() || now < until),
    };
    match shown_until {
        Some(until) => {
            ui.data_mut(|data| data.insert_temp(id, until));
            ui.ctx().request_repaint_after(NOTE_TIME);
            response.show_tooltip_text(format!(
                "A whole number from {} to {}",
                grouped(range.start()),
                grouped(range.end())
            ));
        }
        None => ui.data_mut(|data| data.remove::<f64>(id)),
    }
    response
}

/// A whole number, whose digits may be grouped in threes as the app itself shows them.
fn parse(typed: &str) -> Option<f64> {
    let typed = typed.trim().trim_end_matches('%').trim_end();
    let mut groups = typed.split([',', '.', ' ', '\'', '_', '\u{a0}', '\u{202f}']);
    let first = groups.next()?;
    let digits =
        groups.try_fold(first.to_owned(), |digits, group| (group.len() == 3).then(|| digits + group))?;
    digits.parse::<i128>().ok().map(|number| number as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_type_them() {
        for typed in ["8192", " 8,192 ", "8.192", "8 192", "+8192%"] {
            assert_eq!(parse(typed), Some(8192.0), "{typed}");
        }
        assert_eq!(["2.5", "8,19", "12x", "1e3", ""].map(parse), [None; 5]);
    }
}
