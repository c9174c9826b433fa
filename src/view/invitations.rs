use eframe::egui::{Button, RichText, Ui};

use crate::base::Config;
use crate::grid::Position;
use crate::model::game::{GameCommand, Launch};
use crate::view::{ViewContext, widgets};
use crate::world::{Site, Snapshot, Unplayable};

/// The games on offer at a tile. Each is tried out once, and not on every frame that the menu is open.
#[derive(Default)]
pub struct Invitations {
    tried: Option<(Snapshot, Position, Config)>,
    refusals: Vec<Option<Unplayable>>,
}

impl Invitations {
    /// Shows an entry for each game at `position`; one that cannot be played there says why.
    pub fn show(&mut self, ui: &mut Ui, position: Position, cx: &mut ViewContext<'_>) {
        let Some(map) = cx.model.map() else { return };
        let asked = Some((map.snapshot(), position, cx.model.config.clone()));
        if self.tried != asked {
            let site = Site::new(map, position, None);
            self.refusals =
                cx.model.games.iter().map(|game| (game.check_site)(&site, &cx.model.config).err()).collect();
            self.tried = asked;
        }
        for (index, (game, refusal)) in cx.model.games.iter().zip(&self.refusals).enumerate() {
            let button = Button::new(widgets::menu_label(game.invitation))
                .right_text(RichText::new(game.title).weak().small());
            if ui.add_enabled(refusal.is_none(), button).accessible_name(game.invitation).clicked() {
                let site =
                    if game.takes_whole_map { Site::whole(map) } else { Site::new(map, position, None) };
                cx.send(GameCommand::Start(index, Box::new(Launch::at(site))));
            }
            if let Some(refusal) = refusal {
                widgets::menu_note(ui, &refusal.0);
            }
        }
    }

    /// Shows the entries for the `selected` tile, or says how to get them.
    pub fn show_for_selected(&mut self, ui: &mut Ui, selected: Option<Position>, cx: &mut ViewContext<'_>) {
        match selected {
            Some(position) => {
                widgets::menu_note(ui, &format!("On the map, at {position}"));
                self.show(ui, position, cx);
            }
            None => widgets::menu_note(
                ui,
                "Empire takes the whole map. For the others, select or right-click one of its tiles.",
            ),
        }
    }
}
