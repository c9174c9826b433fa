//! The search box, with its examples and its mistakes.

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align, Button, FontSelection, Id, Key, Layout, RichText, Sides, TextBuffer, TextEdit, Ui,
};

use super::match_table::MatchTable;
use crate::analysis::{self, Query, QueryError, examples, percent};
use crate::base::text::{self, counted, grouped};
use crate::editor::Combine;
use crate::model::OpenMap;
use crate::model::analysis::{Analysis, AnalysisCommand};
use crate::model::editing::SelectCommand;
use crate::view::canvas::Canvas;
use crate::view::view_command::EditDialog;
use crate::view::{ViewContext, theme, widgets};
use crate::world::{Map, Rules};

/// What the tab remembers between frames.
#[derive(Default)]
pub struct SearchTab {
    /// Whether the box is to take the keyboard.
    pub wants_focus: bool,
    matches: MatchTable,
}

pub fn show(ui: &mut Ui, open: &OpenMap, tab: &mut SearchTab, canvas: &mut Canvas, cx: &mut ViewContext<'_>) {
    let (map, analysis) = (open.map(), &open.analysis);
    let search = &analysis.search;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !search.text().is_empty() && widgets::close_button(ui, "Clear the query") {
                replace(ui, cx, String::new());
            }
            field(ui, analysis, tab, canvas, cx);
        });
    });
    if let Some(mistake) = search.mistake() {
        show_mistake(ui, mistake, search.text(), cx);
    }
    match search.in_force().zip(analysis.answers.match_count()) {
        Some((query, count)) => {
            summary(ui, map, search.mistake().map(|_| query), count, cx);
            if count > 0 {
                match_buttons(ui, open, cx);
            }
            tab.matches.show(ui, open, canvas, cx);
        }
        None if search.in_force().is_none() => introduction(ui, map.rules(), cx),
        None => {}
    }
}

fn field_id() -> Id {
    Id::unique("query")
}

fn field(
    ui: &mut Ui,
    analysis: &Analysis,
    tab: &mut SearchTab,
    canvas: &mut Canvas,
    cx: &mut ViewContext<'_>,
) {
    let search = &analysis.search;
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
        let mistake = search.mistake().filter(|_| text.as_str() == search.text());
        ui.painter().layout_job(marked(ui, text.as_str(), mistake))
    };
    let mut text = search.text().to_owned();
    let field = TextEdit::singleline(&mut text)
        .id(field_id())
        .hint_text("Type a query")
        .char_limit(Query::LONGEST_TYPED);
    let response =
        ui.add(field.margin(5).desired_width(f32::INFINITY).layouter(&mut layouter)).accessible_name("Query");
    if std::mem::take(&mut tab.wants_focus) {
        response.request_focus();
    }
    if response.changed() {
        cx.send(AnalysisCommand::Search(text));
    } else if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        response.request_focus();
        match search.mistake() {
            Some(mistake) => {
                if let Some(mended) = mistake.mend(&text) {
                    replace(ui, cx, mended);
                }
            }
            None if analysis.answers.pending => {}
            None => tab.matches.visit_next(canvas, &analysis.answers),
        }
    }
}

/// `text`, with the span of `mistake` underlined.
fn marked(ui: &Ui, text: &str, mistake: Option<&QueryError>) -> LayoutJob {
    let [before, fault, after] = mistake.map_or([text, "", ""], |mistake| mistake.split(text));
    let plain = |part: &str| RichText::new(part).color(ui.visuals().text_color());
    let mut job = LayoutJob { break_on_newline: false, ..LayoutJob::default() };
    for part in [plain(before), plain(fault).color(theme::bad(ui)).underline(), plain(after)] {
        part.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job
}

/// Puts `text` in the box with the cursor at its end, so that typing goes on from there.
fn replace(ui: &Ui, cx: &mut ViewContext<'_>, text: String) {
    if let Some(mut state) = TextEdit::load_state(ui.ctx(), field_id()) {
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), field_id());
    }
    cx.send(AnalysisCommand::Search(text));
}

fn show_mistake(ui: &mut Ui, mistake: &QueryError, typed: &str, cx: &mut ViewContext<'_>) {
    let sentence = text::capitalised(&mistake.message);
    ui.horizontal_wrapped(|ui| {
        ui.colored_label(theme::bad(ui), format!("{sentence}."));
        if let Some((suggestion, mended)) = mistake.suggestion.as_ref().zip(mistake.mend(typed)) {
            let button = widgets::primary_button(ui, &format!("Use {}", text::quoted(suggestion)));
            if ui.add(button).on_hover_text("Or press Enter").clicked() {
                replace(ui, cx, mended);
                ui.memory_mut(|memory| memory.request_focus(field_id()));
            }
        }
    });
}

/// How many tiles match. `earlier` is the query in force, if that is not the one in the box.
fn summary(ui: &mut Ui, map: &Map, earlier: Option<&str>, count: usize, cx: &mut ViewContext<'_>) {
    if let Some(query) = earlier {
        ui.weak(format!("Still showing {}", text::quoted(query)));
    }
    let all = map.size().cells();
    let share = percent(count as f64 / all as f64);
    let summary = match count {
        0 => "No tile matches".to_owned(),
        _ => format!("{} of {} ({share})", grouped(count), counted(all, "tile")),
    };
    Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.strong(summary),
        |ui| ui.menu_button("Examples", |ui| example_buttons(ui, map.rules(), cx)),
    );
}

/// What can be done with the matches.
fn match_buttons(ui: &mut Ui, open: &OpenMap, cx: &mut ViewContext<'_>) {
    let Some(query) = open.analysis.search.query() else { return };
    let ways = [
        (Combine::Replace, "Select them", "Select the matches"),
        (Combine::Add, "+", "Add the matches to the selection"),
        (Combine::Subtract, "−", "Subtract the matches from the selection"),
    ];
    let offered = if open.toolbox.selection().is_some() { ways.len() } else { 1 };
    ui.horizontal_wrapped(|ui| {
        for &(combine, word, name) in &ways[..offered] {
            if ui.button(word).on_hover_text(name).accessible_name(name).clicked() {
                cx.send(SelectCommand::Matches(query.clone(), combine));
            }
        }
        if ui.button("Change them…").clicked() {
            cx.tell_view(EditDialog::ChangeMatches);
        }
    });
}

fn example_buttons(ui: &mut Ui, rules: &Rules, cx: &mut ViewContext<'_>) {
    for example in examples(rules) {
        if ui.add(Button::new(&example)).clicked() {
            replace(ui, cx, example);
        }
    }
}

fn introduction(ui: &mut Ui, rules: &Rules, cx: &mut ViewContext<'_>) {
    widgets::section(ui, "Try one");
    ui.horizontal_wrapped(|ui| example_buttons(ui, rules, cx));
    widgets::section(ui, "Or write your own");
    let keys = text::listed(analysis::Key::all(rules).map(|key| key.name(rules)), "or");
    ui.weak("Name a terrain or a resource, or write all, land, coast or passable.");
    ui.weak("near(coast, 2) finds the tiles within 2 of a match.");
    ui.weak(format!("Compare {keys} with a number, using = != < <= > >="));
    ui.weak("Join them with not, and, or and brackets.");
    ui.weak("Enter flies to each match in turn.");
}
