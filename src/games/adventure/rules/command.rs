//! From a typed line to what it asks for.

use super::setup::Object;
use super::words::{self, RESERVED};
use super::{Action, Game, Refusal};

const NUMBERS: [&str; 6] = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE"];

/// What a player asks for: a move, or something that the console or the window does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Undo,
    Save,
    Restore,
    /// Takes up the game that was kept automatically.
    Continue,
    Restart,
    /// Switches sound on or off, or with `None` over.
    Sound(Option<bool>),
    Quit,
}

impl Game {
    /// What `line` means here. The game's own words come before all built-in ones but the reserved.
    pub fn interpret(&self, line: &str) -> Result<Command, Refusal> {
        let line = words::folded(line);
        let (literal, plain) = (self.literally(&line), words::plainly(&line));
        match literal {
            Ok(Command::Act(action)) if self.misses(&action) && !plain.is_empty() => self.literally(&plain),
            literal => literal,
        }
    }

    /// Whether `action` names a motion or an object that is not to be had here.
    fn misses(&self, action: &Action) -> bool {
        match action {
            Action::Go(motion) => self.round().is_some() || !self.here().offers(motion),
            Action::Take(name) | Action::Drop(name) | Action::Examine(name) => !self.has_in_reach(name),
            Action::GoTo(_) => true,
            _ => false,
        }
    }

    fn in_reach(&self) -> impl Iterator<Item = &Object> {
        self.objects_here().chain(self.carried())
    }

    fn has_in_reach(&self, name: &str) -> bool {
        self.in_reach().any(|object| object.name == name)
    }

    fn literally(&self, line: &str) -> Result<Command, Refusal> {
        if let Some(action) = self.round().and_then(|_| answer_to_troll(line)) {
            return Ok(Command::Act(action));
        }
        let (typed, typed_rest) = first_word(line);
        // An alias may stand for a whole command, such as `TAKE LAMP`.
        let (meant, implied) = first_word(self.synonym(typed));
        let rest = if implied.is_empty() { typed_rest } else { implied };
        let is_command = RESERVED.contains(&meant) || (matches!(meant, "TAKE" | "DROP") && !rest.is_empty());
        let motion = self.motion(typed);
        if !is_command && self.here().offers(motion) {
            return Ok(Command::Act(Action::Go(motion.to_owned())));
        }
        // A slash reaches a built-in command whose name the game has taken.
        self.built_in(self.lengthened(meant).trim_start_matches('/'), rest)
    }

    fn built_in(&self, verb: &str, rest: &str) -> Result<Command, Refusal> {
        let action = match (verb, rest) {
            ("", _) => return Err(Refusal::Silence),
            ("QUIT", _) => return Ok(Command::Quit),
            ("SAVE", "" | "GAME") => return Ok(Command::Save),
            ("RESTORE" | "RESUME" | "LOAD", "" | "GAME") => return Ok(Command::Restore),
            ("CONTINUE", "" | "GAME") => return Ok(Command::Continue),
            ("UNDO", _) => return Ok(Command::Undo),
            ("RESTART", "" | "GAME") => return Ok(Command::Restart),
            ("SOUND", "" | "ON" | "OFF") => {
                return Ok(Command::Sound((!rest.is_empty()).then(|| rest == "ON")));
            }
            ("TAKE", "") => return Err(Refusal::Incomplete("Take")),
            ("DROP", "") => return Err(Refusal::Incomplete("Drop")),
            ("TAKE", _) => self.object_name(rest).map_or(Action::TakeAll, Action::Take),
            ("DROP", _) => self.object_name(rest).map_or(Action::DropAll, Action::Drop),
            ("GO", _) if rest.starts_with("TO ") && !self.here().offers("TO") => {
                Action::GoTo(first_word(rest).1.to_owned())
            }
            ("GO" | "SAY", _) if !rest.is_empty() => Action::Go(self.motion(first_word(rest).0).to_owned()),
            ("LOOK", _) if rest.starts_with("AT ") => self.examination(first_word(rest).1),
            ("LOOK", _) if self.has_in_reach(rest) => self.examination(rest),
            ("LOOK", _) | ("EXAMINE", "" | "ROOM") => Action::Look,
            ("EXAMINE", _) => self.examination(rest),
            ("MAP", _) => Action::Map,
            ("INVENTORY", _) => Action::Inventory,
            ("HELP", _) => Action::Help,
            ("EXITS" | "COMMANDS", _) => Action::Exits,
            ("AGAIN", _) => Action::Again,
            ("FLEE", _) => Action::Flee,
            _ => Action::Go(verb.to_owned()),
        };
        Ok(Command::Act(action))
    }

    fn examination(&self, typed: &str) -> Action {
        self.object_name(typed).map_or(Action::Look, Action::Examine)
    }

    fn synonym<'a>(&'a self, word: &'a str) -> &'a str {
        self.setup.synonyms.get(word).map_or(word, String::as_str)
    }

    /// The long form of `word`, unless the game has a use of its own for the short one.
    fn lengthened<'a>(&self, word: &'a str) -> &'a str {
        words::long_form(word).filter(|_| !self.setup.motions.contains(word)).unwrap_or(word)
    }

    /// The motion that `typed` stands for, or `typed` itself if only that leads anywhere.
    fn motion<'a>(&'a self, typed: &'a str) -> &'a str {
        let meant = self.lengthened(self.synonym(typed));
        if !self.here().offers(meant) && self.here().offers(typed) { typed } else { meant }
    }

    /// The name of the object that `typed` means, or `None` for all of them.
    fn object_name(&self, typed: &str) -> Option<String> {
        let replaced = typed.split(' ').map(|word| self.synonym(word)).collect::<Vec<_>>().join(" ");
        let described = || self.in_reach().find(|object| is_described_by(object, typed));
        match [replaced.as_str(), self.synonym(typed), typed].into_iter().find(|name| self.has_in_reach(name))
        {
            None if matches!(replaced.as_str(), "ALL" | "EVERYTHING") => None,
            found => Some(found.or_else(|| Some(&described()?.name)).unwrap_or(typed).to_owned()),
        }
    }
}

/// Whether `typed` is the name of `object` after some words of its description, as in `LONG OARS`.
fn is_described_by(object: &Object, typed: &str) -> bool {
    let description = words::words_of(&object.description);
    let describes = |word| description.iter().any(|own| own == word);
    let qualities = typed.strip_suffix(&object.name).and_then(|start| start.strip_suffix(' '));
    qualities.is_some_and(|qualities| qualities.split(' ').all(describes))
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// A troll is answered in its own words, whatever they mean in the adventure.
fn answer_to_troll(line: &str) -> Option<Action> {
    let (word, _) = first_word(line.strip_prefix("TAKE ").unwrap_or(line));
    let count = word.parse().ok().or_else(|| NUMBERS.iter().position(|number| *number == word));
    count.map(Action::Grab).or((word == "FLEE").then_some(Action::Flee))
}
