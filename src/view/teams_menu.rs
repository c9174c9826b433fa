//! The menu with which a panel or dialog puts players in equal teams.

use eframe::egui::{ComboBox, Ui};

use crate::base::text::counted;

/// Shows `teams`, where 0 is none, and the numbers that `players` can form. Gives the one picked.
pub fn show(ui: &mut Ui, players: usize, teams: usize) -> Option<usize> {
    let name = |count: usize| match count {
        0 => "No teams".to_owned(),
        _ if players.is_multiple_of(count) => format!("{} of {}", counted(count, "team"), players / count),
        _ => counted(count, "team"),
    };
    let mut picked = None;
    let menu = ComboBox::from_id_salt("teams").selected_text(name(teams)).show_ui(ui, |ui| {
        for count in std::iter::once(0).chain((2..players).filter(|&count| players.is_multiple_of(count))) {
            if ui.selectable_label(count == teams, name(count)).clicked() {
                picked = Some(count);
            }
        }
    });
    menu.response.accessible_name("Teams");
    picked
}
