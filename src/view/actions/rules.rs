//! The Rules menu, below the rule sets.

use super::{Action, Groups};
use crate::model::RulesCommand;
use crate::view::move_rules;

const LOAD: Action = Action::new("Load a rules file…", |_, cx| cx.send(RulesCommand::Choose));
const COPY: Action =
    Action::new("Copy the defaults out for editing", |_, cx| cx.send(RulesCommand::CopyConfig));

/// The menu's entries.
pub const ACTIONS: Groups = &[&[LOAD, COPY], &[move_rules::MOVE_RULES]];
