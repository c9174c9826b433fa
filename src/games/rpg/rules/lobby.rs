//! The menus outside the world: the main one, and those that create a character.

use std::time::Duration;

use super::abilities::Abilities;
use super::action::{LobbyAction, LobbyMenu};
use super::hero::Hero;
use super::record::Best;
use super::screen::Prompt;
use super::{Line, Refusal, Screen};
use crate::base::text::{ago, counted, printable};

const LONGEST_NAME: usize = 24;

/// Another save, which the main menu offers to continue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The name under which it is stored.
    pub slot: String,
    pub hero: String,
    pub world: String,
    pub age: Duration,
}

/// The character being created, and the other saves.
#[derive(Clone, Debug, Default)]
pub struct Lobby {
    pub name: Option<String>,
    pub abilities: Option<Abilities>,
    pub others: Vec<SavedGame>,
}

impl Lobby {
    pub fn set_name(&mut self, name: &str) -> Result<(), Refusal> {
        let name = name.trim();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || printable(name) != name {
            return Err(Refusal::BadName(LONGEST_NAME));
        }
        self.name = Some(name.to_owned());
        Ok(())
    }

    /// Hands over the new character, or tells what it lacks.
    pub fn finish(&mut self) -> Result<(String, Abilities), &'static str> {
        match (self.name.clone(), self.abilities) {
            (Some(name), Some(abilities)) => {
                self.name = None;
                self.abilities = None;
                Ok((name, abilities))
            }
            (Some(_), None) => Err("stats"),
            (None, Some(_)) => Err("a name"),
            (None, None) => Err("a name and stats"),
        }
    }

    /// The screen of `menu`, in the world called `world`, where `hero` may already be playing.
    pub fn screen(&self, menu: LobbyMenu, world: &str, hero: Option<&Hero>, best: Option<&Best>) -> Screen {
        match menu {
            LobbyMenu::Main => self.main_menu(world, hero, best),
            LobbyMenu::Replace => warning(hero),
            LobbyMenu::Create => self.creation(),
            LobbyMenu::Name => {
                let screen = Screen::new("Name Character", [Line::prose("What is your character called?")]);
                Screen { prompt: Some(Prompt::Name), ..screen.returning('R', LobbyMenu::Create) }
            }
            LobbyMenu::Rolled(abilities) => {
                let mut screen = Screen::new("Roll for Stats", abilities.lines());
                screen.offer('a', "Keep These Stats", LobbyAction::Keep(abilities));
                screen.offer('b', "Roll Again", LobbyAction::Roll);
                screen.returning('R', LobbyMenu::Create)
            }
            LobbyMenu::Saves => {
                let mut screen = Screen::new("Saved Games", []);
                for (index, other) in self.others.iter().enumerate() {
                    let detail = format!("{}; saved {}", other.world, ago(other.age));
                    screen.list(&other.hero, LobbyAction::Continue(index)).explain(detail);
                }
                screen.returning('R', LobbyMenu::Main)
            }
        }
    }

    fn main_menu(&self, world: &str, hero: Option<&Hero>, best: Option<&Best>) -> Screen {
        let mut screen = Screen::new("Main Menu", [Line::fact("World", world)]);
        screen.offer(
            'a',
            "Create Character",
            if hero.is_some() { LobbyMenu::Replace } else { LobbyMenu::Create },
        );
        if let Some(hero) = hero {
            screen.page.lines.push(Line::fact("Character", hero.summary()));
            screen.page.lines.extend(best.map(|best| Line::fact("Best Victory", best)));
            screen.offer('b', "Enter World", LobbyAction::EnterWorld);
        } else if self.others.iter().any(|other| other.world == world) {
            screen.page.lines.push(Line::prose(
                "Saved Games has a character in another world of this name. Other tiles make another world.",
            ));
        }
        if !self.others.is_empty() {
            screen
                .offer('c', "Saved Games", LobbyMenu::Saves)
                .explain(counted(self.others.len(), "other game"));
        }
        screen.offer('Q', "Quit", LobbyAction::Quit);
        screen
    }

    fn creation(&self) -> Screen {
        let name = self.name.iter().map(|name| Line::fact("Name", name));
        let mut screen = Screen::new(
            "Create Character",
            name.chain(self.abilities.into_iter().flat_map(Abilities::lines)),
        );
        screen.offer('a', "Name Character", LobbyMenu::Name);
        screen.offer('b', "Roll for Stats", LobbyAction::Roll);
        let back = screen.offer('R', "Return to previous menu", LobbyAction::FinishCharacter);
        if self.name.is_some() && self.abilities.is_some() {
            back.explain("your character is ready");
        }
        screen
    }
}

fn warning(hero: Option<&Hero>) -> Screen {
    let lines = hero.map(|hero| {
        Line::prose(format!(
            "You have already created a character: {}. Finishing a new one removes the old one for good, and \
             the world begins afresh. Continue?",
            hero.summary()
        ))
    });
    let mut screen = Screen::new("Replace Character", lines);
    screen.offer('y', "Yes", LobbyMenu::Create).explain("create a new character");
    screen.offer('n', "No", LobbyMenu::Main).explain("keep the old one");
    screen
}
