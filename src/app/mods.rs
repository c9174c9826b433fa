//! Handing a rule set on with its art and placement, and installing one.

use std::path::Path;
use std::sync::Arc;

use super::App;
use crate::base::text::{counted, quoted};
use crate::format::rules_mod::RulesMod;
use crate::model::{Prompt, RulesCommand};
use crate::platform::saving;
use crate::platform::user_config::{self, Installation};

impl App {
    pub(super) fn gather_mod(&mut self, path: &Path) {
        let gathered = RulesMod::gather(&Arc::clone(self.model.rules()), &self.model.config);
        let written =
            gathered.and_then(|it| saving::write_with_folders(path, it.text().as_bytes()).map(|()| it));
        match written {
            Ok(RulesMod { rules, pictures }) => {
                let (name, pictures) = (quoted(rules.name()), counted(pictures.len(), "picture"));
                self.model.status =
                    format!("Gathered the rules {name} and {pictures} in {}.", path.display());
            }
            Err(report) => self.handle(Prompt::problems("The mod cannot be gathered", report)),
        }
    }

    pub(super) fn ask_to_install_mod(&mut self, path: &Path) {
        let rules_mod = match user_config::read(path).and_then(|file| RulesMod::read(&file)) {
            Ok(rules_mod) => rules_mod,
            Err(report) => return self.handle(Prompt::problems("The mod is not installed", report)),
        };
        let Installation { replaced, .. } = Installation::new(&rules_mod, &self.platform.folders.config);
        if replaced.is_empty() {
            return self.install_mod(&rules_mod);
        }
        let title = format!("Install the rules {}?", quoted(rules_mod.rules.name()));
        let prompt = Prompt::new(title, format!("The mod replaces:\n{}", replaced.join("\n")));
        self.handle(prompt.choice("Replace", RulesCommand::InstallAnyway(rules_mod)).or("Cancel"));
    }

    pub(super) fn install_mod(&mut self, rules_mod: &RulesMod) {
        if let Err(report) = Installation::new(rules_mod, &self.platform.folders.config).carry_out() {
            return self.handle(Prompt::problems("The mod is not installed", report));
        }
        self.reload_config();
        let name = rules_mod.rules.name();
        self.model.status = format!("Installed the rules {}. They are in the Rules menu.", quoted(name));
    }
}
