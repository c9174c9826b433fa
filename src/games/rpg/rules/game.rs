use std::sync::Arc;
use std::time::Duration;

use super::abilities::Abilities;
use super::action::{LobbyAction, LobbyMenu, WorldAction};
use super::hero::Hero;
use super::journey::Journey;
use super::lobby::Lobby;
use super::{Action, Event, Refusal, Save, SavedGame, Screen, Setup};
use crate::base::Chance;
use crate::grid::Position;

/// The game in one world, from its main menu on.
#[derive(Clone, Debug)]
pub struct Game {
    /// The world that a new character finds. A saved journey has its own, which may be older.
    setup: Arc<Setup>,
    slot: String,
    chance: Chance,
    lobby: Lobby,
    /// `None` while the player is in the world.
    menu: Option<LobbyMenu>,
    pub(super) journey: Option<Journey>,
    unsaved: bool,
}

impl Game {
    /// The longest that play goes unsaved. Saving each of a run of quick steps would make them stutter.
    pub const AUTOSAVE: Duration = Duration::from_secs(1);

    /// The main menu of `setup`'s world, with the character of `save` if there is one.
    pub fn new(setup: Setup, seed: u64, save: Option<Save>) -> Self {
        Self {
            slot: setup.slot(),
            setup: Arc::new(setup),
            chance: Chance::new(seed),
            lobby: Lobby::default(),
            menu: Some(LobbyMenu::Main),
            journey: save.map(Journey::from),
            unsaved: false,
        }
    }

    /// The main menu of the world that `save` holds, which is stored as `slot`.
    pub fn resume(slot: &str, seed: u64, save: Save) -> Self {
        Self::new(save.setup().clone(), seed, Some(save)).stored_as(slot)
    }

    /// The same game, stored under another name than its world's own.
    pub fn stored_as(self, slot: &str) -> Self {
        Self { slot: slot.to_owned(), ..self }
    }

    /// Lets the main menu offer `others`.
    pub fn offer_saves(&mut self, others: Vec<SavedGame>) {
        self.lobby.others = others;
    }

    /// The name under which this game is stored.
    pub fn slot(&self) -> &str {
        &self.slot
    }

    /// Whether anything happened since [`Self::mark_saved`].
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// What there is to store, if anything happened since [`Self::mark_saved`].
    pub fn unsaved(&self) -> Option<Save> {
        self.journey.as_ref().filter(|_| self.unsaved).map(Journey::save)
    }

    /// Notes that the game is stored as it is now.
    pub fn mark_saved(&mut self) {
        self.unsaved = false;
    }

    /// The journey, while the player is in the world.
    pub fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref().filter(|_| self.menu.is_none())
    }

    /// Whether the screen is that of a fight.
    pub fn is_fighting(&self) -> bool {
        self.journey().is_some_and(|journey| journey.opponent().is_some())
    }

    /// What the player sees and may choose now.
    pub fn screen(&self) -> Screen {
        self.journey().map(Journey::screen).unwrap_or_else(|| {
            let hero = self.journey.as_ref().map(Journey::hero);
            self.lobby.screen(self.menu.unwrap_or(LobbyMenu::Main), self.setup.name(), hero)
        })
    }

    /// The next action on the known way to the room at `goal`: a step, or the way out of a menu.
    pub fn step_towards(&self, goal: Position) -> Option<Action> {
        let step =
            WorldAction::Go(self.journey().filter(|_| !self.is_fighting())?.exit_towards(goal)?).into();
        let screen = self.screen();
        match screen.permit(&step) {
            Ok(()) => Some(step),
            Err(_) => screen.way_back().map(|choice| choice.action.clone()),
        }
    }

    /// Does an action that [`Self::screen`] offers. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.screen().permit(&action)?;
        match action {
            Action::Lobby(request) => self.grant(request),
            Action::World(world_action) => {
                let events = self.journey.as_mut().ok_or(Refusal::NotOffered)?.perform(world_action)?;
                self.unsaved = true;
                if events.contains(&Event::Left) {
                    self.menu = Some(LobbyMenu::Main);
                }
                Ok(events)
            }
        }
    }

    fn grant(&mut self, request: LobbyAction) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.menu = match request {
            LobbyAction::Show(menu) => Some(menu),
            LobbyAction::Name(name) => {
                self.lobby.set_name(&name)?;
                Some(LobbyMenu::Create)
            }
            LobbyAction::Roll => Some(LobbyMenu::Rolled(Abilities::roll(&mut self.chance))),
            LobbyAction::Keep(abilities) => {
                self.lobby.abilities = Some(abilities);
                Some(LobbyMenu::Create)
            }
            LobbyAction::FinishCharacter => {
                events.push(self.finish_character());
                Some(LobbyMenu::Main)
            }
            LobbyAction::EnterWorld => {
                self.journey.as_mut().ok_or(Refusal::NotOffered)?.arrive(&mut events);
                None
            }
            LobbyAction::Continue(index) => {
                events.push(Event::ContinueWanted(self.lobby.others[index].slot.clone()));
                Some(LobbyMenu::Main)
            }
            LobbyAction::Quit => return Ok(vec![Event::Quit]),
        };
        Ok(events)
    }

    fn finish_character(&mut self) -> Event {
        match self.lobby.finish() {
            Ok((name, abilities)) => {
                let hero = Hero::new(name.clone(), abilities, self.setup.kit());
                self.journey = Some(Journey::new(Arc::clone(&self.setup), hero, self.chance.bits()));
                self.unsaved = true;
                Event::Created(name)
            }
            Err(lack) => Event::Unfinished(lack),
        }
    }
}
