use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Aim, Harm, Mode, Point, Speed};
use crate::grid::Position;

/// Everything that can be done to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Buys the shop's `kind`th tower.
    Build {
        kind: usize,
        cell: Position,
    },
    /// Sells the tower on a cell.
    Sell(Position),
    /// Buys the `upgrade`th of the upgrades of the tower on `cell`.
    Upgrade {
        cell: Position,
        upgrade: usize,
    },
    /// Tells the tower on `cell` which enemy to shoot at.
    SetAim {
        cell: Position,
        aim: Aim,
    },
    /// Chooses the difficulty, before the first wave.
    SetMode(Mode),
    /// Turns a game that is won into an endless one.
    PlayOn,
    /// Sends the next wave, even into the last, and ends a pause.
    NextWave,
    /// Stops or starts the clock. The player may build while it is stopped.
    SetPaused(bool),
    SetSpeed(Speed),
    /// Lets time pass, which runs every update that falls due.
    Elapse(Duration),
}

/// Something that happened, for the window to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A tower was built or upgraded.
    Bought(Position),
    Sold {
        cell: Position,
        coins: u32,
    },
    /// A wave set out. They count from 1.
    WaveSent(usize),
    /// A wave was beaten without the loss of a life, and that paid.
    Rewarded(Bonus),
    /// A bullet or a beam hit at once.
    Struck {
        tower: Position,
        from: Point,
        to: Point,
        harm: Harm,
    },
    /// Lightning made one leap.
    Arced {
        from: Point,
        to: Point,
    },
    /// A missile ended.
    Exploded {
        at: Point,
        radius: f32,
    },
    Killed {
        at: Point,
        coins: u32,
    },
    /// An enemy reached the keep.
    Escaped {
        lives: u32,
    },
    Ended(Outcome),
}

/// What a wave pays if it is beaten without the loss of a life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub coins: u32,
    pub score: u32,
}

/// The terms on which a tower would be sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sale {
    pub coins: u32,
    /// The score that it costs.
    pub penalty: u32,
    /// Whether the cell stays blocked until the enemies are gone.
    pub rubble: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// Why an action was not carried out. It changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("The last wave has been sent.")]
    NoMoreWaves,
    #[error("The difficulty is fixed once the first wave is sent.")]
    Begun,
    #[error("Only a game that is won can go on.")]
    NotWon,
    #[error("That is not for sale.")]
    NotForSale,
    #[error("That costs {price} coins, and you have {coins}.")]
    TooDear { price: u32, coins: u32 },
    #[error("Nothing can be built on this ground.")]
    NoGround,
    #[error("The gate and the keep must stay clear.")]
    EndOfRoute,
    #[error("A tower stands here already.")]
    Occupied,
    #[error("A tower here would cut off the keep.")]
    CutsRoute,
    #[error("A tower here would trap an enemy.")]
    TrapsEnemy,
    #[error("No tower stands here.")]
    NoTower,
    #[error("The tower has this upgrade already.")]
    AlreadyOwned,
    #[error("The level before this one comes first.")]
    LevelSkipped,
}
