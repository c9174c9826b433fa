use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, Sides, TextEdit, Ui, vec2};

use crate::base::text;
use crate::model::{Command, Library, ListedMap, OpenIn, TabCommand};
use crate::view::{ViewContext, theme, widgets};

const ROW_HEIGHT: f32 = 22.0;
const ROOM_FOR_THE_SIZE: f32 = 92.0;

/// A line of the list: a group's heading, or one of its maps.
#[derive(Clone, Copy)]
struct Row {
    group: usize,
    map: Option<usize>,
}

/// The side list of maps. Only the lines in view are laid out, so its length costs nothing.
#[derive(Default)]
pub struct MapList {
    filter: String,
    /// The library that `rows` index.
    library: Arc<Library>,
    rows: Vec<Row>,
}

impl MapList {
    /// Fills `ui` with the list.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let field =
            TextEdit::singleline(&mut self.filter).hint_text("Filter by name").desired_width(f32::INFINITY);
        let filtered = ui.add(field).accessible_name("Filter the maps").changed();
        if filtered || !Arc::ptr_eq(&self.library, &cx.model.library) {
            self.library = Arc::clone(&cx.model.library);
            self.rows = rows(&self.library, &self.filter.trim().to_lowercase());
        }
        if self.rows.is_empty() && !self.filter.is_empty() {
            ui.weak("No map has that in its name.");
        }
        show_missing_folder(ui, cx);
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        list.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, in_view| {
            for row in &self.rows[in_view] {
                let group = &self.library.groups[row.group];
                match row.map {
                    Some(place) => show_map(ui, &group.maps[place], cx),
                    None => {
                        let size = vec2(ui.available_width(), ROW_HEIGHT);
                        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                            ui.set_min_size(size);
                            widgets::caption(ui, group.name).on_hover_text(&group.description);
                            if group.maps.is_empty() {
                                ui.label(RichText::new("No maps yet").small().weak());
                            }
                        });
                    }
                }
            }
        });
    }
}

/// Says where the Desktop's folder was looked for: in full at the start, and later only in a tooltip.
fn show_missing_folder(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let looked = &cx.model.library.missing_desktop;
    if looked.is_empty() {
        return;
    }
    let places = text::listed(looked.iter().map(|path| path.display().to_string()), "and");
    let explanation =
        format!("Maps in a Desktop folder called map4xfiles are listed here. Looked for {places}.");
    let create = |ui: &mut Ui| ui.add(Button::new(RichText::new("Create it").small()).small()).clicked();
    let note =
        |ui: &mut Ui| ui.label(RichText::new("No Desktop folder").small().weak()).on_hover_text(&explanation);
    if Sides::new().show(ui, note, create).1 {
        cx.send(Command::CreateDesktopFolder);
    }
    if cx.model.open().is_none() {
        ui.label(RichText::new(explanation).small().weak());
    }
}

fn rows(library: &Library, filter: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for (group, content) in library.groups.iter().enumerate() {
        let matches = |&place: &usize| content.maps[place].title.to_lowercase().contains(filter);
        let maps: Vec<_> = (0..content.maps.len()).filter(matches).collect();
        if filter.is_empty() || !maps.is_empty() {
            rows.push(Row { group, map: None });
            rows.extend(maps.into_iter().map(|place| Row { group, map: Some(place) }));
        }
    }
    rows
}

fn show_map(ui: &mut Ui, listed: &ListedMap, cx: &mut ViewContext<'_>) {
    let is_open = cx.model.open().is_some_and(|open| open.origin == listed.origin);
    let size = listed.size.map_or_else(|| "?".to_owned(), |size| size.to_string());
    let fault = listed.trial.as_ref().and_then(|trial| trial.as_ref().err());
    let note = match fault {
        Some(_) => RichText::new("has errors").color(theme::bad(ui)),
        None => RichText::new(size).weak(),
    };
    let title = widgets::elided(ui, &listed.title, ui.available_width() - ROOM_FOR_THE_SIZE);
    let button = Button::selectable(is_open, title.as_str()).right_text(note.small());
    let mut response = ui.add(button.truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT)));
    if let Some(fault) = fault {
        response = response.on_hover_text(fault);
    }
    if title != listed.title {
        response = response.on_hover_text(&listed.title).accessible_name(&listed.title);
    }
    let mut in_new_tab =
        response.middle_clicked() || response.clicked() && ui.input(|input| input.modifiers.command);
    response.context_menu(|ui| in_new_tab |= ui.button("Open in a new tab").clicked());
    if in_new_tab {
        cx.send(TabCommand::Open(listed.origin.clone(), OpenIn::NewTab));
    } else if response.clicked() {
        cx.send(TabCommand::Open(listed.origin.clone(), OpenIn::Preview));
    }
}
