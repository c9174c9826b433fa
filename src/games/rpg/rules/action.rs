//! What a player can ask for, and why the game may say no.

use super::abilities::{Abilities, Ability};
use super::coins::{CoinError, Coins};
use super::item::Slot;
use crate::grid::{Direction, Position};

/// What a choice does. The numbers in it count from 0 in the list that they refer to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Lobby(LobbyAction),
    World(WorldAction),
}

/// An action in the menus outside the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Show(LobbyMenu),
    Name(String),
    Roll,
    Keep(Abilities),
    FinishCharacter,
    EnterWorld,
    Continue(usize),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyMenu {
    Main,
    Replace,
    Create,
    Name,
    Rolled(Abilities),
    Saves,
}

/// An action in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorldAction {
    Show(Menu),
    Go(usize),
    /// Walks on in one direction until there is a reason to stop.
    GoFar(Direction),
    /// Walks to a room, unless a fight bars the way.
    Travel(Position),
    /// Takes one of the objects of a room or container, or else all that can be taken.
    Take {
        from: Vec<usize>,
        only: Option<usize>,
    },
    Drop(usize),
    Equip(usize),
    Remove(Slot),
    Drink(usize),
    Raise(Ability),
    Attack(usize),
    FightOn,
    HeavyBlow,
    Guard,
    Run,
    EnterBody,
    Rest,
    CheckBalance,
    Transfer(Transfer, Coins),
    Buy(usize),
    Sell(usize),
    Save,
    Leave,
}

impl WorldAction {
    /// Whether it counts as one turn. A longer walk counts its own steps.
    pub fn takes_a_turn(&self) -> bool {
        use WorldAction::{Attack, Drink, FightOn, Go, Guard, HeavyBlow, Rest, Run};
        matches!(self, Go(_) | Attack(_) | FightOn | HeavyBlow | Guard | Run | Drink(_) | Rest)
    }
}

/// The screens in the world. Paths are those of [`Room::object`](super::room::Room::object).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Menu {
    /// The room, or the fight if there is one.
    #[default]
    Room,
    Character,
    Inventory,
    Dropping(usize),
    Equipment,
    Potions,
    Objects(Vec<usize>),
    Object(Vec<usize>),
    Targets,
    Travel,
    Bank(Transfer),
    Stock,
    Selling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Deposit,
    Withdraw,
}

impl Transfer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Deposit => "Deposit",
            Self::Withdraw => "Withdraw",
        }
    }
}

impl From<LobbyAction> for Action {
    fn from(request: LobbyAction) -> Self {
        Self::Lobby(request)
    }
}

impl From<LobbyMenu> for Action {
    fn from(menu: LobbyMenu) -> Self {
        LobbyAction::Show(menu).into()
    }
}

impl From<WorldAction> for Action {
    fn from(world_action: WorldAction) -> Self {
        Self::World(world_action)
    }
}

impl From<Menu> for Action {
    fn from(menu: Menu) -> Self {
        WorldAction::Show(menu).into()
    }
}

/// Why nothing happened, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You cannot do that now.")]
    NotOffered,
    #[error("You know no way there.")]
    NoKnownWay,
    #[error("You are there already.")]
    AlreadyThere,
    /// A sentence about the fight in the way.
    #[error("{0}")]
    Barred(String),
    #[error("There is no heavy blow to guard against.")]
    NothingToGuard,
    #[error("{typed} is not a choice here. Choose {keys}.")]
    UnknownKey { typed: String, keys: String },
    #[error("A name has 1 to {0} printable characters.")]
    BadName(usize),
    #[error(transparent)]
    Coins(#[from] CoinError),
    #[error("The amount must be more than 0.")]
    Nothing,
    #[error("You have nothing there to remove.")]
    NotEquipped,
    #[error("You have no potions.")]
    NoPotions,
    #[error("You are at full health already.")]
    Unhurt,
}
