use std::sync::Arc;

use eframe::egui::{Button, Ui};

use crate::model::{Model, RulesCommand};
use crate::view::{ViewContext, widgets};
use crate::world::{MissingCodes, Rules, Snapshot};

/// The menu of rule sets, in which those that lack a code of the open map are disabled.
#[derive(Default)]
pub struct RulesMenu {
    /// The map that `verdicts` are about. Each takes a pass over it, so they are kept.
    map: Option<Snapshot>,
    verdicts: Vec<(Arc<Rules>, Option<MissingCodes>)>,
}

impl RulesMenu {
    /// Shows the entries.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let model = cx.model;
        self.refresh(model);
        for (rules, missing) in &self.verdicts {
            let button = Button::new(widgets::menu_label(rules.name()));
            let entry = ui.add_enabled(missing.is_none(), button);
            widgets::menu_tick(ui, &entry, rules.name(), rules.name() == model.rules().name());
            if entry.clicked() {
                cx.send(RulesCommand::Use(rules.name().to_owned()));
            }
            if let Some(missing) = missing {
                widgets::menu_note(ui, &missing.to_string());
            }
        }
    }

    fn refresh(&mut self, model: &Model) {
        let map = model.map().map(|map| map.snapshot());
        if self.map != map || !self.verdicts.iter().map(|(rules, _)| rules).eq(model.rule_sets.all()) {
            let missing = |rules: &Arc<Rules>| {
                map.as_ref().filter(|map| map.rules() != rules)?.check_rules(rules).err()
            };
            self.verdicts = model.rule_sets.all().map(|rules| (Arc::clone(rules), missing(rules))).collect();
            self.map = map;
        }
    }
}
