use std::path::PathBuf;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Atom, Button, Frame, Id, Key, Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::base::text;
use crate::model::{BrowseCommand, Browser, FolderEntry, Wanted};
use crate::view::{ViewContext, theme, widgets};

const ROW_HEIGHT: f32 = 22.0;

/// The file browser for systems that have no file dialog.
pub struct BrowserView {
    /// A name or a whole path.
    typed: String,
    folder: PathBuf,
}

impl BrowserView {
    /// A view of `browser`, with the name that it suggests.
    pub fn new(browser: &Browser) -> Self {
        Self { typed: suggested_name(browser), folder: browser.folder.clone() }
    }

    /// Shows the browser as a dialog.
    pub fn show(&mut self, ui: &Ui, browser: &Browser, cx: &mut ViewContext<'_>) {
        if self.folder != browser.folder {
            // A typed folder has been entered, and is no name for a file in it.
            if self.folder.join(&self.typed) == browser.folder {
                self.typed = suggested_name(browser);
            }
            self.folder.clone_from(&browser.folder);
        }
        let escaped = widgets::dialog(ui, browser.request.title, 560.0, |ui| {
            show_places(ui, browser, cx);
            self.show_entries(ui, browser, cx);
            self.show_choice(ui, browser, cx);
        });
        if escaped {
            cx.send(BrowseCommand::Cancel);
        }
    }

    fn show_entries(&mut self, ui: &mut Ui, browser: &Browser, cx: &mut ViewContext<'_>) {
        let height = (ui.ctx().content_rect().height() - 300.0).clamp(70.0, 320.0);
        Frame::new().fill(theme::backdrop(ui)).corner_radius(5).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if let (Wanted::File(extensions @ [_, ..]), []) = (&browser.request.wanted, &*browser.entries) {
                let text = RichText::new(format!("No .{} files here.", extensions.join(" or ."))).weak();
                ui.add_sized(vec2(ui.available_width(), height), Label::new(text));
                return;
            }
            let list = ScrollArea::vertical().id_salt(&browser.folder).auto_shrink(false);
            list.max_height(height).min_scrolled_height(height).show_rows(
                ui,
                ROW_HEIGHT,
                browser.entries.len(),
                |ui, rows| {
                    for FolderEntry { path, is_folder } in &browser.entries[rows] {
                        let name = path.file_name().unwrap_or_default().to_string_lossy();
                        let shown = RichText::new(format!(
                            "{}{}",
                            text::printable(&name),
                            if *is_folder { "/" } else { "" }
                        ));
                        let shown = if *is_folder { shown.color(theme::accent(ui)) } else { shown };
                        let button = Button::selectable(self.typed == name, (shown, Atom::grow())).truncate();
                        if !ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT))).clicked() {
                            continue;
                        }
                        match browser.request.wanted {
                            _ if *is_folder => cx.send(BrowseCommand::Enter(path.clone())),
                            Wanted::NewFile { .. } => self.typed = name.into_owned(),
                            _ => cx.send(BrowseCommand::Choose(path.clone())),
                        }
                    }
                },
            );
        });
    }

    fn show_choice(&mut self, ui: &mut Ui, browser: &Browser, cx: &mut ViewContext<'_>) {
        let mut chosen = false;
        ui.horizontal(|ui| {
            let label = ui.label("Name or path");
            let response = ui
                .add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY))
                .labelled_by(label.id);
            chosen = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let had_focus = response.has_focus();
            widgets::focus_by_default(&response);
            if !had_focus && response.has_focus() && self.typed == suggested_name(browser) {
                select_all(ui, response.id, &self.typed);
            }
        });
        if let Some(fault) = &browser.fault {
            ui.colored_label(theme::bad(ui), fault);
        }
        let (verb, needs_name) = match browser.request.wanted {
            Wanted::File(_) => ("Open", true),
            Wanted::NewFile { .. } => ("Save", true),
            Wanted::Folder => ("Choose this folder", false),
        };
        let ready = !needs_name || !self.typed.trim().is_empty();
        widgets::dialog_buttons(ui, |ui| {
            chosen |= ui.add_enabled(ready, widgets::primary_button(ui, verb)).clicked();
            if ui.button("Cancel").clicked() {
                cx.send(BrowseCommand::Cancel);
            }
        });
        if chosen && ready {
            cx.send(BrowseCommand::Choose(self.typed.trim().into()));
        }
    }
}

/// Selects the `text` in the box `id`, so that typing replaces it.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

fn suggested_name(browser: &Browser) -> String {
    if let Wanted::NewFile { name, extension } = &browser.request.wanted {
        format!("{name}.{extension}")
    } else {
        String::new()
    }
}

fn show_places(ui: &mut Ui, browser: &Browser, cx: &mut ViewContext<'_>) {
    ui.horizontal_wrapped(|ui| {
        let parent = browser.folder.parent().map(|parent| ("Up", parent));
        for (name, path) in
            parent.into_iter().chain(browser.places.iter().map(|(name, path)| (*name, path.as_path())))
        {
            if ui.button(name).clicked() {
                cx.send(BrowseCommand::Enter(path.to_owned()));
            }
        }
    });
    ui.add(Label::new(RichText::new(text::printable(&browser.folder.to_string_lossy())).weak()).truncate());
}
