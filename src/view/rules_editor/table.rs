//! The table of a rule set's terrains, resources or kinds of wealth.

use std::sync::Arc;

use eframe::egui::{Button, Checkbox, ComboBox, Grid, Ui};

use super::fields;
use crate::art::Sprite;
use crate::base::RonPath;
use crate::base::ron_edit::written;
use crate::model::DraftCommand;
use crate::view::ViewContext;
use crate::world::{EntryEdit, Names, ResourceId, Role, Rules, RulesEdit, Section, TerrainId, Wealth};

/// The picture of the entry at `place`.
pub fn sprite(section: Section, place: usize) -> Sprite {
    match section {
        Section::Terrains => Sprite::Terrain(TerrainId(place as u8), 0),
        Section::Resources => Sprite::Resource(ResourceId(place as u8)),
        Section::Wealth => Sprite::Wealth(place),
    }
}

/// Shows the table. A row that is clicked or changed becomes the `selected` one.
pub fn show(
    ui: &mut Ui,
    rules: &Arc<Rules>,
    section: Section,
    selected: &mut String,
    cx: &mut ViewContext<'_>,
) {
    let kinds = rules.wealth_kinds().iter().map(|kind| kind.name());
    let headings: Vec<&str> = match section {
        Section::Terrains => kinds.chain(["Water", "Impassable"]).collect(),
        Section::Resources => kinds.chain(["Danger"]).collect(),
        Section::Wealth => vec!["Role"],
    };
    let (entries, current) = (section.names(rules), section.find(rules, selected).unwrap_or(0));
    Grid::new((section, headings.len())).min_col_width(16.0).spacing([6.0, 3.0]).striped(true).show(
        ui,
        |ui| {
            for heading in ["", "Name", "Code"].iter().chain(&headings) {
                ui.weak(*heading);
            }
            ui.end_row();
            for (place, names) in entries.iter().enumerate() {
                let picture = cx.sprites.sprite(ui, rules, sprite(section, place), 20.0).corner_radius(3);
                let button = ui.add(Button::new(picture).small().selected(place == current));
                let is_clicked = button
                    .on_hover_text("Its look and placement")
                    .accessible_name(format!("Show {}", names.code))
                    .clicked();
                let mut row = Row { ui, names, edits: Vec::new() };
                row.show(rules, section, place);
                let Row { edits, .. } = row;
                if is_clicked || !edits.is_empty() {
                    selected.clone_from(&names.code);
                }
                for edit in edits {
                    cx.send(DraftCommand::Edit(RulesEdit::Entry(section, names.code.clone(), edit)));
                }
                ui.end_row();
            }
        },
    );
}

/// The cells of one entry, and the changes made in them.
struct Row<'a> {
    ui: &'a mut Ui,
    names: &'a Names,
    edits: Vec<EntryEdit>,
}

impl Row<'_> {
    fn show(&mut self, rules: &Rules, section: Section, place: usize) {
        let Names { code, shown, .. } = self.names;
        if let Some(name) = fields::text(self.ui, &format!("Name of {code}"), shown, 96.0) {
            self.set("name".into(), Some(written(name.trim())));
        }
        self.edits
            .extend(fields::text(self.ui, &format!("Code of {code}"), code, 88.0).map(EntryEdit::Rename));
        match section {
            Section::Terrains => {
                let terrain = &rules.terrains()[place];
                self.yields(rules, terrain.yields());
                self.flag("water", terrain.is_water());
                self.flag("impassable", !terrain.is_passable());
            }
            Section::Resources => {
                self.yields(rules, rules.resources()[place].yields());
                self.flag("danger", rules.resources()[place].is_danger());
            }
            Section::Wealth => self.role(rules.wealth_kinds()[place].role()),
        }
    }

    fn set(&mut self, path: RonPath, value: Option<String>) {
        self.edits.push(EntryEdit::Set(path, value));
    }

    fn yields(&mut self, rules: &Rules, yields: Wealth) {
        for (place, kind) in rules.wealth_kinds().iter().enumerate() {
            let label = format!("{} from {}", kind.name(), self.names.code);
            if let Some(amount) = fields::whole_number(self.ui, &label, yields.amount(place)) {
                self.set(RonPath::from("yields").join(written(kind.code())), Some(amount.to_string()));
            }
        }
    }

    fn flag(&mut self, field: &str, mut is_on: bool) {
        let response = self.ui.add(Checkbox::without_text(&mut is_on));
        if response.accessible_name(format!("{} is {field}", self.names.code)).changed() {
            self.set(field.into(), is_on.then(|| true.to_string()));
        }
    }

    fn role(&mut self, present: Option<Role>) {
        let (mut role, name) =
            (present, |role: Option<Role>| role.map_or("None".to_owned(), |role| written(&role)));
        let menu = ComboBox::from_id_salt(&self.names.code).width(70.0).selected_text(name(role)).show_ui(
            self.ui,
            |ui| {
                for choice in [None, Some(Role::Money), Some(Role::Food)] {
                    ui.selectable_value(&mut role, choice, name(choice));
                }
            },
        );
        let hint = "What the games spend, and what they eat. The first kind with a role plays it.";
        menu.response.on_hover_text(hint).accessible_name(format!("Role of {}", self.names.code));
        if role != present {
            self.set("role".into(), role.map(|role| written(&role)));
        }
    }
}
