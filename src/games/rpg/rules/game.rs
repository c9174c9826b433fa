use std::sync::Arc;

use super::abilities::Abilities;
use super::action::{LobbyAction, LobbyMenu, WorldAction};
use super::hero::Hero;
use super::journey::Journey;
use super::lobby::Lobby;
use super::{Action, Event, Refusal, Save, SavedGame, Screen, Setup};
use crate::base::Chance;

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
        let mut game = Self::new(save.setup().clone(), seed, Some(save));
        game.store_as(slot);
        game
    }

    /// Has the game stored under another name than its world's own.
    pub fn store_as(&mut self, slot: &str) {
        slot.clone_into(&mut self.slot);
    }

    /// Whether the main menu is showing and nothing is unsaved, so that [`Self::take_up`] would lose nothing.
    pub fn is_idle(&self) -> bool {
        self.menu == Some(LobbyMenu::Main) && !self.unsaved
    }

    /// Replaces the character by that of `save`.
    pub fn take_up(&mut self, save: Save) {
        self.journey = Some(save.into());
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
            let best = self.journey.as_ref().and_then(|journey| journey.best.as_ref());
            self.lobby.screen(self.menu.unwrap_or(LobbyMenu::Main), self.setup.name(), hero, best)
        })
    }

    /// Does an action that [`Self::screen`] offers, or outside a fight travels anywhere. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let may_travel = self.journey().is_some() && !self.is_fighting();
        match self.screen().permit(&action) {
            Err(Refusal::NotOffered)
                if may_travel && matches!(action, Action::World(WorldAction::Travel(_))) => {}
            verdict => verdict?,
        }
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
                let best = self.journey.take().and_then(|journey| journey.best);
                self.journey = Some(Journey::new(Arc::clone(&self.setup), hero, best, self.chance.bits()));
                self.unsaved = true;
                Event::Created(name)
            }
            Err(lack) => Event::Unfinished(lack),
        }
    }
}
