//! The list of keys, and the credits.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Align2, Ui, Window};

use crate::view::{ViewContext, action, actions, widgets};

fn mouse(ui: &Ui) -> [(&'static str, &'static str); 5] {
    // The windowing library hears of no pinch on Linux.
    let zoom = if ui.ctx().os() == OperatingSystem::Nix { "Scroll" } else { "Scroll or pinch" };
    [
        ("Click", "Inspect a tile"),
        ("Drag", "Pan; while editing, with the middle or right button"),
        (zoom, "Zoom about the pointer"),
        ("Right-click", "Put a start or label on a tile, or play there"),
        ("Escape", "Close a window"),
    ]
}

fn centred<'a>(ui: &Ui, title: &'a str, open: &'a mut bool) -> Window<'a> {
    let middle = ui.ctx().content_rect().center();
    Window::new(title).open(open).collapsible(false).pivot(Align2::CENTER_CENTER).default_pos(middle)
}

pub fn show_keys(ui: &Ui, open: &mut bool) {
    let height = ui.ctx().content_rect().height() * 0.7;
    centred(ui, actions::view_menu::HELP.label, open).vscroll(true).default_size([460.0, height]).show(
        ui.ctx(),
        |ui| {
            widgets::controls(ui, "Mouse and trackpad", mouse(ui));
            for (heading, parts) in actions::TABLE {
                let ctx = ui.ctx().clone();
                let keyed: Vec<_> = action::flattened(parts)
                    .filter_map(|action| Some((ctx.format_shortcut(&action.shortcut?), action.label)))
                    .collect();
                if !keyed.is_empty() {
                    widgets::controls(ui, heading, keyed);
                }
            }
        },
    );
}

pub fn show_about(ui: &Ui, open: &mut bool, cx: &ViewContext<'_>) {
    centred(ui, "About", open).resizable(false).default_width(320.0).show(ui.ctx(), |ui| {
        ui.vertical_centered(|ui| {
            ui.add(cx.sprites.picture(ui, "icon", 72.0));
            ui.heading(concat!("map4x ", env!("CARGO_PKG_VERSION")));
            ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
            ui.weak("The .map4x format is Nuno Fachada's. This program is under the MIT licence.");
        });
    });
}
