//! Editing a rule set, with the open maps following each change.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::App;
use super::jobs::Job;
use crate::art;
use crate::base::text::{self, counted, quoted};
use crate::base::{Problem, Report};
use crate::editor::Way;
use crate::model::{Afterwards, Command, DraftCommand, MapId, Prompt, RulesDraft};
use crate::platform::{library, user_config};
use crate::world::{RuleBook, Rules, RulesEdit, Section, Translation};

/// How many of the maps that a change affects are named.
const MOST_NAMED: usize = 12;

impl App {
    pub(super) fn handle_draft(&mut self, command: DraftCommand) {
        let outcome = match command {
            DraftCommand::Open => {
                // A map keeps its own copy through a change to nothing but comments.
                let in_use = self.model.rules();
                let rules = Arc::clone(self.model.rule_sets.named(in_use.name()).unwrap_or(in_use));
                let path = self.path_of(&rules);
                self.model.rule_sets.draft.get_or_insert_with(|| RulesDraft::new(rules, path));
                Ok(())
            }
            DraftCommand::Edit(edit) => self.edit_rules(edit),
            DraftCommand::Go(way) => self.go_through_rules(way),
            DraftCommand::UsePicture(section, code, path) => self.use_picture(section, &code, &path),
            DraftCommand::Save(afterwards) => return self.ask_to_write_rules(afterwards),
            DraftCommand::Write(afterwards) => return self.write_rules(afterwards),
            DraftCommand::Close => return self.close_rules_editor(Afterwards::Close),
            DraftCommand::Discard(then) => return self.discard_rules(then),
        };
        if let Some(draft) = &mut self.model.rule_sets.draft {
            draft.refusal = outcome.err().unwrap_or_default();
        }
    }

    /// The user's file that holds the set called like `rules`.
    fn path_of(&self, rules: &Rules) -> Option<PathBuf> {
        let sets = &self.model.rule_sets;
        let loaded = sets.loaded().find(|(_, loaded)| loaded.name() == rules.name());
        loaded.map(|(path, _)| path.to_owned()).or_else(|| {
            let known = sets.book.find(rules.name()).ok()?;
            user_config::path_of(known, &self.model.config, &self.platform.folders.config)
        })
    }

    fn edit_rules(&mut self, edit: RulesEdit) -> Result<(), Report> {
        let sets = &self.model.rule_sets;
        let Some(draft) = &sets.draft else { return Ok(()) };
        let is_taken =
            |name: &str| sets.stored().any(|rules| rules.name().to_lowercase() == name.to_lowercase());
        let old = Arc::clone(draft.rules());
        let mut new = edit.applied_to(&old)?;
        if new.file().text() == old.file().text() {
            return Ok(());
        }
        if draft.path.is_none() && !draft.is_modified() && is_taken(old.name()) {
            let free = text::first_free(&format!("my-{}", old.name()), |name| !is_taken(name));
            new = new.copied_from(&old, if new.name() == old.name() { &free } else { new.name() })?;
        }
        if new.name().to_lowercase() != draft.saved.name().to_lowercase() && is_taken(new.name()) {
            return Err(
                Problem::error(format!("another rule set is already named {}", quoted(new.name()))).into()
            );
        }
        self.change_draft(&Arc::new(new), |draft, new| draft.advance(edit, new))
    }

    fn go_through_rules(&mut self, way: Way) -> Result<(), Report> {
        let Some(next) = self.model.rule_sets.draft.as_ref().and_then(|draft| draft.next(way)) else {
            return Ok(());
        };
        self.change_draft(&Arc::clone(next), |draft, _| draft.go(way))
    }

    /// Has `change` take the draft to `new`, unless those lack a code of a map that follows it.
    fn change_draft(
        &mut self,
        new: &Arc<Rules>,
        change: impl FnOnce(&mut RulesDraft, Arc<Rules>),
    ) -> Result<(), Report> {
        let followers = self.followers(new);
        for open in followers.iter().filter_map(|&id| self.model.tabs.get(id)) {
            if !Translation::between(open.map().rules(), new).is_complete() {
                let refusal = |missing| {
                    format!("{} would not follow: {missing}. Change those tiles first.", open.origin.title())
                };
                open.map().check_rules(new).map_err(|missing| Problem::error(refusal(missing)))?;
            }
        }
        let Some(draft) = &mut self.model.rule_sets.draft else { return Ok(()) };
        let old = Arc::clone(draft.rules());
        change(draft, Arc::clone(new));
        self.follow_draft(&followers, &old, new);
        Ok(())
    }

    /// The maps that take the draft's next state, `new`. Of those under a shipped set, only the one in front takes a copy.
    fn followers(&self, new: &Rules) -> Vec<MapId> {
        let Some(draft) = &self.model.rule_sets.draft else { return Vec::new() };
        let front = self.model.open().map(|open| open.id);
        let is_copied = draft.path.is_none() && !draft.is_modified() && new.name() != draft.saved.name();
        let following = self.model.tabs.all().iter().filter(|open| {
            let (name, is_front) = (open.map().rules().name(), Some(open.id) == front);
            name == draft.rules().name() && (is_front || !is_copied)
                || is_front && name == draft.saved.name() && open.map().check_rules(draft.rules()).is_ok()
        });
        following.map(|open| open.id).collect()
    }

    fn follow_draft(&mut self, followers: &[MapId], old: &Rules, new: &Arc<Rules>) {
        if self.model.open().is_none() || self.model.rule_sets.chosen.as_deref() == Some(old.name()) {
            self.model.rule_sets.chosen = Some(new.name().to_owned());
        }
        for &id in followers {
            self.with_map(id, |_, cx| cx.take_edited_rules(new));
        }
    }

    fn use_picture(&mut self, section: Section, code: &str, path: &Path) -> Result<(), Report> {
        let name = user_config::add_picture(path, &self.platform.folders.config)?;
        self.reload_config();
        let Some(draft) = &self.model.rule_sets.draft else { return Ok(()) };
        let catalogue = art::Catalogue::of(&self.model.config, draft.rules(), &mut Report::default());
        let own = art::Entry { pictures: vec![name], joins: Some(false), ..art::Entry::default() };
        let look = catalogue.entry(section, code).with_pictures_of(&own);
        self.edit_rules(RulesEdit::of_part("art", section, code, &look))
    }

    /// Finds out what saving would do to the listed maps, and asks if it would do anything.
    fn ask_to_write_rules(&mut self, afterwards: Afterwards) {
        let sets = &self.model.rule_sets;
        let Some(draft) = &sets.draft else { return };
        let (before, after) = (Vec::from_iter(sets.stored().cloned()), Vec::from_iter(sets.all().cloned()));
        let (maps, path, saved) =
            (Arc::clone(&self.model.library), draft.path.clone(), Arc::clone(&draft.saved));
        let title = format!("Save the rules {}?", quoted(draft.rules().name()));
        let label = "Looking for the maps that the rules affect".to_owned();
        let job = Job::fallible(
            &self.platform.workers,
            label,
            "The rules are not saved".to_owned(),
            move |progress| {
                let mut lines = library::effects_of_rules(&maps, &before, &after, progress)?;
                let count = lines.len();
                if count > MOST_NAMED {
                    lines.splice(MOST_NAMED.., [format!("and {}", counted(count - MOST_NAMED, "more map"))]);
                }
                if count > 0 {
                    lines.insert(0, format!("This affects {} in the list:", counted(count, "map")));
                }
                let on_disk = path.and_then(|path| user_config::read(&path).ok());
                if on_disk.is_some_and(|file| file.text() != saved.file().text()) {
                    lines.insert(
                        0,
                        "Another program has changed the file, and saving replaces what it wrote.\n"
                            .to_owned(),
                    );
                }
                let write = DraftCommand::Write(afterwards);
                let asking = |write| Prompt::new(title, lines.join("\n")).choice("Save", write).or("Cancel");
                Ok(if lines.is_empty() { write.into() } else { asking(write).into() })
            },
        );
        self.jobs.loads.push(job);
    }

    fn write_rules(&mut self, afterwards: Afterwards) {
        let Some(draft) = &mut self.model.rule_sets.draft else { return };
        let rules = Arc::clone(draft.rules());
        let path = match user_config::save_rules(&rules, draft.path.as_deref(), &self.platform.folders.config)
        {
            Ok(path) => path,
            Err(report) => return self.handle(Prompt::problems("The rules are not saved", report)),
        };
        (draft.saved, draft.path) = (Arc::clone(&rules), Some(path.clone()));
        self.reload_config();
        self.reload_rules_file(&path);
        // The user's folder is not followed while another file there is faulty.
        if !self.model.rule_sets.stored().any(|stored| *stored == rules) {
            self.model.rule_sets.load(path.clone(), rules);
        }
        self.model.status = format!("Saved the rules to {}.", text::printable(&path.to_string_lossy()));
        if afterwards != Afterwards::GoOnEditing {
            self.discard_rules(afterwards);
        }
    }

    /// Closes the editor and goes on with `then`, but asks first if that would lose changes.
    pub(super) fn close_rules_editor(&mut self, then: Afterwards) {
        let Some(draft) = self.model.rule_sets.draft.as_ref().filter(|draft| draft.is_modified()) else {
            return self.discard_rules(then);
        };
        let title = format!("Save the changes to the rules {}?", quoted(draft.rules().name()));
        let prompt = Prompt::new(title, "A map that uses their new codes will not open without them.")
            .either(["Save", "Don't save"], move |saves| {
                if saves { DraftCommand::Save(then) } else { DraftCommand::Discard(then) }
            });
        self.handle(prompt.or("Cancel"));
    }

    fn discard_rules(&mut self, then: Afterwards) {
        if let Some(draft) = self.model.rule_sets.draft.take() {
            let saved = self.model.rule_sets.named(draft.saved.name()).map_or(&draft.saved, |known| known);
            let maps =
                self.model.tabs.all().iter().filter(|open| open.map().rules().name() == draft.rules().name());
            self.follow_draft(&Vec::from_iter(maps.map(|open| open.id)), draft.rules(), &Arc::clone(saved));
        }
        if then == Afterwards::Quit {
            self.handle(Command::quit());
        }
    }

    /// Has an editor without changes show what its file holds now.
    pub(super) fn refresh_draft(&mut self) {
        let sets = &mut self.model.rule_sets;
        let Some(draft) = sets.draft.as_ref().filter(|draft| !draft.is_modified()) else { return };
        let stored = Vec::from_iter(sets.stored().cloned());
        let now = RuleBook::among(&stored, draft.saved.name());
        if let Some(now) = now.filter(|now| now.file().text() != draft.saved.file().text()) {
            self.model.rule_sets.draft = Some(RulesDraft::new(Arc::clone(now), self.path_of(now)));
        }
    }
}
