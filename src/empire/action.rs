//! What a player can do, and why not.

use super::{AdvanceId, CityId, Focus, Item, Order, PlayerId, UnitId};
use crate::grid::Position;

/// One thing that the player whose turn it is does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Gives a unit an order, which it starts on at once.
    Order(UnitId, Order),
    /// Takes a unit's order back.
    Wake(UnitId),
    /// A settler founds a city where it stands.
    Found(UnitId),
    /// A soldier walks up to a foreign unit or city that it can reach this turn, and attacks.
    Attack(UnitId, Position),
    /// Sends a unit home for good, which saves its upkeep.
    Disband(UnitId),
    Buy(CityId, Item),
    SetFocus(CityId, Focus),
    Learn(AdvanceId),
    /// Offers a rival peace, or takes the offer that it has made. An offer lapses when its answer is due.
    MakePeace(PlayerId),
    /// Has every unit carry on with its order now, and not at the end of the turn.
    FollowOrders,
    /// Gives up. The player's units go, and its cities stand still until somebody takes them.
    Resign,
    EndTurn,
}

/// Why an action was not taken. The game is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("You have no such unit.")]
    NoSuchUnit,
    #[error("You have no such city.")]
    NoSuchCity,
    #[error("That is off the map.")]
    OffTheMap,
    #[error("No unit can go onto that ground.")]
    Impassable,
    #[error("The unit is there already.")]
    AlreadyThere,
    #[error("That tile is taken, and the unit is as near as it can get.")]
    Taken,
    #[error("No way there is known.")]
    NoRoute,
    #[error("Taking to the water costs {fare}, and you have {money}.")]
    NoFare { fare: i64, money: i64 },
    #[error("The unit has no moves left this turn.")]
    NoMoves,
    #[error("Nothing is left to explore that the unit can reach.")]
    NothingToExplore,
    #[error("Only a settler can found a city.")]
    NotASettler,
    #[error("A city needs land that can be walked on.")]
    NotLand,
    #[error("Nobody has seen that tile yet.")]
    Unexplored,
    #[error("That land is inside another player's borders.")]
    ForeignLand,
    #[error("Cities must be at least {0} steps apart.")]
    TooNear(usize),
    #[error("Only a soldier can attack.")]
    NotASoldier,
    #[error("A truce holds until the end of turn {0}.")]
    Truce(u32),
    #[error("You are at peace with them until the end of turn {0}.")]
    Peace(u32),
    #[error("They are on your team.")]
    Ally,
    #[error("You have met no such rival.")]
    NoSuchRival,
    #[error("They will hear no further offer before turn {0}.")]
    AskedAlready(u32),
    #[error("There is no such advance left to learn.")]
    NothingToLearn,
    #[error("That needs an advance that you have not learnt.")]
    Unlearnt(AdvanceId),
    #[error("There is no foreign unit or city in sight there.")]
    NoTarget,
    #[error("The unit cannot get there and attack this turn.")]
    OutOfReach,
    #[error("Only a worker can do that.")]
    NotAWorker,
    #[error("A worker works only inside your own borders.")]
    NotYourLand,
    #[error("There is no danger here to clean.")]
    NothingToClean,
    #[error("There is no danger inside your borders that the worker can reach.")]
    NothingToWorkOn,
    #[error("There is no such resource here to strip.")]
    NothingToStrip,
    #[error("That costs {price}, and you have {money}.")]
    TooDear { price: i64, money: i64 },
    #[error("A city buys one thing a turn.")]
    HasBought,
    #[error("The city has that already.")]
    AlreadyBuilt,
    #[error("A settler takes one citizen, so the city needs at least 2.")]
    TooSmall,
    #[error("There is no free land in or next to the city for a new unit.")]
    NoRoom,
}
