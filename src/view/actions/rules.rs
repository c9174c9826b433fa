//! The Rules menu, below the rule sets.

use super::{Action, Groups};
use crate::base::text::file_stem;
use crate::format::rules_mod::EXTENSION;
use crate::model::editing::{EditCommand, EditTask};
use crate::model::{PathRequest, RulesCommand, Wanted};
use crate::view::{move_rules, rules_editor};

const LOAD: Action = Action::new("Load a rules file…", |cx| cx.send(RulesCommand::Choose));
const UPDATE_CODES: Action =
    Action::new("Bring the map's codes up to date", |cx| cx.send(EditCommand::Run(EditTask::UpdateCodes)))
        .when(|_, model| model.open().is_some_and(|open| open.document().has_earlier_codes()));
const GATHER: Action = Action::new("Gather the rules as a mod…", |cx| {
    let wanted = Wanted::NewFile { name: file_stem(cx.model.rules().name()), extension: EXTENSION };
    cx.send(PathRequest::new("Gather a mod", wanted, RulesCommand::Gather));
});
const INSTALL: Action = Action::new("Install a mod…", |cx| {
    cx.send(PathRequest::new("Install a mod", Wanted::File(&[EXTENSION]), RulesCommand::Install));
});
const SHOW: Action = Action::new("Show the config folder", |cx| cx.send(RulesCommand::ShowConfig));
const COPY: Action = Action::new("Copy the defaults out for editing", |cx| cx.send(RulesCommand::CopyConfig));

/// The menu's entries.
pub const ACTIONS: Groups = &[
    &[rules_editor::EDIT_RULES, LOAD],
    &[move_rules::MOVE_RULES, UPDATE_CODES],
    &[GATHER, INSTALL],
    &[SHOW, COPY],
];
