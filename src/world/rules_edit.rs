//! Changes to a rule set. They are made in the text of its file, so that its comments stay.

use super::{Names, Rules, Section};
use crate::base::ron_edit::{self, written};
use crate::base::text::{capitalised, quoted};
use crate::base::{Checker, ConfigFile, Problem, Report, RonPath};

/// One change to a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesEdit {
    /// Gives the set another name.
    Name(String),
    /// Adds an entry with this name, and a code made of it.
    Add(Section, String),
    /// Changes the entry with this code.
    Entry(Section, String, EntryEdit),
    /// Gives a path in the file a value, written as RON.
    Set(RonPath, String),
}

/// One change to a terrain, a resource or a kind of wealth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryEdit {
    /// Gives it another code, and keeps the old one in `was`.
    Rename(String),
    Remove,
    MoveUp,
    MoveDown,
    /// Gives a path in the entry a value, written as RON, or takes the value out.
    Set(RonPath, Option<String>),
}

impl RulesEdit {
    /// The edit that makes `value` the entry of `code` in a `part` of the file, `art` or `generator`.
    pub fn of_part(part: &str, section: Section, code: &str, value: &impl serde::Serialize) -> Self {
        Self::Set(RonPath::from(part).join(section.field()).join(written(code)), written(value))
    }

    /// Whether it sets the same value as `earlier`, as the moves of one drag do.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set(path, _), Self::Set(other, _)) => path == other,
            (
                Self::Entry(_, code, EntryEdit::Set(path, _)),
                Self::Entry(_, old, EntryEdit::Set(other, _)),
            ) => (code, path) == (old, other),
            _ => false,
        }
    }

    /// `rules` after the edit, unless that leaves them faulty.
    pub fn applied_to(&self, rules: &Rules) -> Result<Rules, Report> {
        let mut text = rules.file_text();
        match self {
            Self::Name(name) => ron_edit::set(&mut text, &"name".into(), &written(name.trim())),
            Self::Add(section, name) => {
                let entry = format!(
                    "(code: {}, name: {})",
                    written(&code_of(name)),
                    written(&capitalised(name.trim()))
                );
                ron_edit::push(&mut text, &section.field().into(), &entry);
            }
            Self::Entry(section, code, edit) => {
                let missing = || Problem::error(format!("there is no {} {}", section.noun(), quoted(code)));
                let place = section.find(rules, code).ok_or_else(missing)?;
                edit.make(&mut text, *section, place, section.names(rules)[place])?;
            }
            Self::Set(path, value) => ron_edit::set(&mut text, path, value),
        }
        Rules::from_file(&ConfigFile::new(rules.file().origin(), text.as_bytes()))
    }
}

impl Rules {
    /// These rules, which were edited from the `shipped` ones, as the user's own set called `name`.
    pub(crate) fn copied_from(&self, shipped: &Self, name: &str) -> Result<Self, Report> {
        let text = self.file_text();
        let lines = text.split_inclusive('\n').skip_while(|line| line.starts_with("//"));
        let mut text =
            format!("// Made from the rule set {}.\n", quoted(shipped.name())) + &lines.collect::<String>();
        ron_edit::set(&mut text, &"name".into(), &written(name));
        ron_edit::set(&mut text, &"like".into(), &written(shipped.like.as_deref().unwrap_or(shipped.name())));
        text.parse()
    }
}

impl EntryEdit {
    fn make(&self, text: &mut String, section: Section, place: usize, names: &Names) -> Result<(), Problem> {
        let list = RonPath::from(section.field());
        let inside =
            |path: &RonPath| path.steps().iter().fold(list.join(place), |path, step| path.join(step));
        match self {
            Self::Rename(code) => {
                let code = code_of(code);
                let was = names.was.iter().chain([&names.code]).filter(|old| **old != code);
                for path in mentions(text, section, names) {
                    ron_edit::rename(text, &path, &written(&code));
                }
                ron_edit::set(text, &inside(&"code".into()), &written(&code));
                ron_edit::set(text, &inside(&"was".into()), &written(&Vec::from_iter(was)));
                if code_of(&names.shown) == names.code {
                    ron_edit::set(
                        text,
                        &inside(&"name".into()),
                        &written(&capitalised(&code.replace('_', " "))),
                    );
                }
            }
            Self::Remove => {
                // From the last, since a list's later places move up.
                for path in mentions(text, section, names).iter().rev() {
                    ron_edit::remove(text, path);
                }
                ron_edit::remove(text, &list.join(place));
            }
            Self::MoveUp if place == 0 => return Err(Problem::error("it is the first already")),
            Self::MoveUp => ron_edit::swap(text, &list, place - 1),
            Self::MoveDown => ron_edit::swap(text, &list, place),
            Self::Set(path, Some(value)) => ron_edit::set(text, &inside(path), value),
            Self::Set(path, None) => ron_edit::remove(text, &inside(path)),
        }
        Ok(())
    }
}

/// The code for what someone typed: `Lava field` gives `lava_field`.
pub fn code_of(name: &str) -> String {
    Vec::from_iter(name.to_lowercase().split_whitespace()).join("_")
}

/// Where else the rules file `text` names an entry of `section`.
fn mentions(text: &str, section: Section, names: &Names) -> Vec<RonPath> {
    let patterns = match section {
        Section::Terrains => "on.* art.terrains.* generator.terrains.* terrains.*.near.*",
        Section::Resources => "art.resources.* generator.resources.* resources.*.near.*",
        Section::Wealth => "yields.* art.wealth.*",
    };
    let file = ConfigFile::new("", text.as_bytes());
    let found = Checker::new(&file).words(&[(patterns, ())]);
    found.into_iter().filter(|(_, code, ())| names.has(&code.to_lowercase())).map(|(path, ..)| path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::fixtures::{classic, custom, tile};

    fn entry(rules: &Rules, section: Section, code: &str, edit: EntryEdit) -> Result<Rules, Report> {
        RulesEdit::Entry(section, code.to_owned(), edit).applied_to(rules)
    }

    fn renamed(rules: &Rules, section: Section, code: &str, new: &str) -> Rules {
        entry(rules, section, code, EntryEdit::Rename(new.to_owned())).unwrap()
    }

    #[test]
    fn a_rename_changes_one_line_and_keeps_the_old_code() {
        let rules = renamed(&classic(), Section::Resources, "fossilfuel", "Crude oil");
        let old = r#"(code: "fossilfuel", name: "Fossil fuel", yields: {"gold": 4, "food": -2}"#;
        let new = r#"(code: "crude_oil", name: "Fossil fuel", yields: {"gold": 4, "food": -2}, was: ["fossilfuel"]"#;
        assert_eq!(rules.file().text(), classic().file().text().replace(old, new));
        assert_eq!(tile(&rules, "hills fossilfuel"), tile(&rules, "hills crude_oil"));
        let back = renamed(&rules, Section::Resources, "crude_oil", "fossilfuel");
        assert_eq!(back.resources()[3].names().was, ["crude_oil"]);
    }

    #[test]
    fn what_names_an_entry_follows_its_rename_and_removal() {
        let rules = renamed(&custom(), Section::Wealth, "mana", "magic");
        assert!(rules.file().text().contains(r#"{"silver": 2, "magic": 5}"#));
        let rules = entry(&rules, Section::Wealth, "magic", EntryEdit::Remove).unwrap();
        assert!(rules.file().text().contains(r#"{"silver": 2}"#) && !rules.file().text().contains("magic"));
    }

    #[test]
    fn an_edit_that_would_leave_the_rules_faulty_is_refused() {
        let rules = renamed(&custom(), Section::Terrains, "lake", "mere");
        for (name, cause) in
            [("Meadow", "defined twice"), ("lake", "defined twice"), ("a\"b", "must be a letter")]
        {
            let refusal = RulesEdit::Add(Section::Resources, name.to_owned()).applied_to(&rules).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{refusal}");
        }
    }

    #[test]
    fn entries_are_added_and_moved() {
        let rules = RulesEdit::Add(Section::Terrains, "lava field".to_owned()).applied_to(&custom()).unwrap();
        let rules = entry(&rules, Section::Terrains, "lava_field", EntryEdit::MoveUp).unwrap();
        let rules = entry(&rules, Section::Terrains, "meadow", EntryEdit::MoveDown).unwrap();
        let names = Vec::from_iter(rules.terrains().iter().map(|terrain| terrain.name()));
        assert_eq!(names, ["Tundra", "meadow", "Lava field", "lake"]);
    }
}
