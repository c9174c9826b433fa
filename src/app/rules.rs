//! Rules and the rest of the configuration: loading them, switching, and following their files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::map::LAST_GOOD_RULES;
use crate::art::Art;
use crate::base::{Config, Report, text};
use crate::config_check;
use crate::model::editing::EditCommand;
use crate::model::{Model, PathRequest, Prompt, RuleSets, RulesCommand, Settings, Topic, Wanted};
use crate::platform::{Platform, user_config};
use crate::world::{RuleBook, Rules};

const CONFIG_FAULT: &str = "A configuration file is faulty";

/// The model at the start. Faults in stored files become banners; only a bad `--rules` stops the start.
pub fn first_model(platform: &Platform, rules: Option<&Path>) -> Result<Model, Report> {
    let (config, book, faults) = load_config(platform);
    let mut sets = RuleSets::new(book);
    match rules {
        Some(path) if user_config::names_a_file(path, &sets.book) => {
            let rules = user_config::read_rules(path)?;
            sets.chosen = Some(rules.name().to_owned());
            sets.load(platform.folders.working.join(path), rules);
        }
        Some(name) => sets.chosen = Some(sets.book.find(&name.to_string_lossy())?.name().to_owned()),
        None => {}
    }
    sets.is_forced = rules.is_some();
    let stored = platform.settings().load();
    let mut model = Model::new(
        config,
        sets,
        stored.clone().ok().flatten().map_or_else(Settings::default, Settings::clamped),
    );
    model.notices.set_banner(
        Topic::Settings,
        "The stored settings are not in use",
        stored.err().unwrap_or_default(),
    );
    model.notices.set_banner(Topic::Config, CONFIG_FAULT, faults);
    Ok(model)
}

fn load_config(platform: &Platform) -> (Config, RuleBook, Report) {
    let (config, mut faults) = user_config::load(&platform.folders.config);
    let (book, rule_faults) = RuleBook::load(&config);
    faults.append(rule_faults);
    if config != Config::default() {
        let art = book.sets().iter().flat_map(|rules| Art::new(&config, rules).1.problems().to_vec());
        for problem in art.chain(config_check::of_copies(&config, book.sets())) {
            if !faults.problems().contains(&problem) {
                faults.push(problem);
            }
        }
    }
    (config, book, faults)
}

impl App {
    pub(super) fn handle_rules(&mut self, command: RulesCommand) {
        match command {
            RulesCommand::Use(name) => {
                if let Some(rules) = self.model.rule_sets.named(&name) {
                    self.switch_to(Arc::clone(rules));
                }
            }
            RulesCommand::Prefer(name) => {
                self.model.status = format!("Using the rules {}.", text::quoted(&name));
                self.model.rule_sets.chosen = Some(name);
                self.model.rule_sets.is_forced = false;
            }
            RulesCommand::Load(path) => self.load_rules(path),
            RulesCommand::Choose => {
                self.handle(PathRequest::new("Load rules", Wanted::File(&["ron"]), RulesCommand::Load));
            }
            RulesCommand::CopyConfig => self.copy_config(),
            RulesCommand::ShowConfig => match user_config::show(&self.platform.folders.config) {
                Ok(()) => {
                    self.model.status =
                        format!("Your files are in {}.", self.platform.folders.config.display());
                }
                Err(report) => self.handle(Prompt::problems("The folder cannot be shown", report)),
            },
            RulesCommand::Gather(path) => self.gather_mod(&path),
            RulesCommand::Install(path) => self.ask_to_install_mod(&path),
            RulesCommand::InstallAnyway(rules_mod) => self.install_mod(&rules_mod),
            RulesCommand::ReadUnknownCodes(path, codes) => self.read_unknown_codes(path, codes),
            RulesCommand::AskAboutCodes(mapping) => self.model.code_mapping = Some(*mapping),
            RulesCommand::MapCodes(table) => self.map_codes(table),
        }
    }

    fn load_rules(&mut self, path: PathBuf) {
        let rules = match user_config::read_rules(&path) {
            Ok(rules) => rules,
            Err(report) => return self.handle(Prompt::problems("These rules cannot be used", report)),
        };
        // Kept even if the open map refuses them: the user may be about to open a map that needs them.
        self.model.rule_sets.load(path, Arc::clone(&rules));
        self.model.notices.withdraw(Topic::RulesFile);
        self.model.notices.set_banner(
            Topic::RulesFile,
            CONFIG_FAULT,
            config_check::of_parts(&rules, &self.model.config),
        );
        self.switch_to(rules);
    }

    /// Gives `rules` to the map in front, and prefers them for the maps to come.
    fn switch_to(&mut self, rules: Arc<Rules>) {
        match self.model.open() {
            Some(_) => self.handle(EditCommand::ChooseRules(rules)),
            None => self.handle(RulesCommand::Prefer(rules.name().to_owned())),
        }
    }

    fn copy_config(&mut self) {
        let folder = &self.platform.folders.config;
        let prompt = match user_config::copy_out(folder, false) {
            Ok(copied) => {
                let text = format!(
                    "{} copied to {}, and {} already there kept.\n\nEdit the rules, the art or the games' figures there: the window follows each save.",
                    text::counted(copied.written, "file"),
                    folder.display(),
                    copied.kept
                );
                Prompt::new("Your copies are ready", text).or("Close")
            }
            Err(report) => Prompt::problems("The files cannot be copied", report),
        };
        self.handle(prompt);
    }

    /// Follows a change in the user's configuration. While a rules file is faulty, the last good rules stay.
    pub(super) fn reload_config(&mut self) {
        let (config, book, faults) = load_config(&self.platform);
        if RuleBook::load(&config).1.is_empty() {
            self.model.config = config;
            self.model.rule_sets.book = book;
            self.refresh_draft();
            self.with_each_map(|_, cx| cx.take_latest_rules());
            self.retry_refused_files();
        }
        self.model.notices.set_banner(Topic::Config, CONFIG_FAULT, faults);
    }

    /// Follows a change to the file at `path`, if rules were loaded from it.
    pub(super) fn reload_rules_file(&mut self, path: &Path) {
        let sets = &mut self.model.rule_sets;
        let Some((_, old)) = sets.loaded().find(|(loaded, _)| *loaded == path) else { return };
        let old_name = old.name().to_owned();
        let rules = match user_config::read_rules(path) {
            Ok(rules) => rules,
            Err(report) => return self.model.notices.set_banner(Topic::RulesFile, LAST_GOOD_RULES, report),
        };
        self.model.notices.withdraw(Topic::RulesFile);
        // Kept even if an open map refuses them: its file may be about to get the new codes.
        sets.load(path.to_owned(), Arc::clone(&rules));
        if sets.chosen.as_ref() == Some(&old_name) {
            sets.chosen = Some(rules.name().to_owned());
        }
        self.refresh_draft();
        // The editor's state of them, if it has one.
        let rules = self.model.rule_sets.named(rules.name()).map_or(Arc::clone(&rules), Arc::clone);
        self.with_each_map(|_, cx| {
            if cx.open.map().rules().name() == old_name {
                cx.take_edited_rules(&rules);
            }
        });
        self.retry_refused_files();
    }

    /// A file that was refused for a code may read under the edited rules.
    fn retry_refused_files(&mut self) {
        self.with_each_map(|tasks, cx| {
            if cx.open.notices.banners.contains_key(&Topic::MapFile) {
                tasks.file.check(cx);
            }
        });
    }
}
