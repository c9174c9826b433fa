//! Who plays, and how they are doing.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::AdvanceId;

/// A player's place among the seats, which is also that of its start on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The place, for indexing.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some of the players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerSet(u16);

impl PlayerSet {
    pub const EVERYONE: Self = Self(u16::MAX);

    pub fn only(player: PlayerId) -> Self {
        Self(1 << player.0)
    }

    pub fn contains(self, player: PlayerId) -> bool {
        self.0 >> player.0 & 1 == 1
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// In the order of the seats.
    pub fn iter(mut self) -> impl Iterator<Item = PlayerId> + Clone {
        std::iter::from_fn(move || {
            let next = (self.0 != 0).then(|| PlayerId(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(next)
        })
    }
}

impl BitOr for PlayerSet {
    type Output = Self;

    fn bitor(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }
}

impl FromIterator<PlayerId> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = PlayerId>>(players: I) -> Self {
        players.into_iter().map(Self::only).fold(Self::default(), BitOr::bitor)
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

impl Strength {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// What a bot likes to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Expander,
    Builder,
    Raider,
}

impl Style {
    /// In the order of the menus.
    pub const ALL: [Self; 3] = [Self::Expander, Self::Builder, Self::Raider];

    /// The styles dealt round the table, of which this is the one at `place`.
    pub fn dealt(place: usize) -> Self {
        Self::ALL[place % Self::ALL.len()]
    }

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Expander => "expander",
            Self::Builder => "builder",
            Self::Raider => "raider",
        }
    }

    /// What follows a bot's name.
    pub fn title(self) -> &'static str {
        match self {
            Self::Expander => "the Pioneer",
            Self::Builder => "the Mason",
            Self::Raider => "the Wolf",
        }
    }

    /// What to expect of it.
    pub fn manner(self) -> &'static str {
        match self {
            Self::Expander => "Races you for every good site, and asks for peace when it is pressed.",
            Self::Builder => "Learns and builds, and offers peace to all it meets.",
            Self::Raider => "Arms early and falls on a neighbour. It makes no peace with its prey.",
        }
    }
}

/// Who gives a player's orders. The rules are the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    Person,
    Bot(Strength),
}

/// A place at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub controller: Controller,
    /// It matters only for a bot.
    pub style: Style,
    /// Seats with the same number share their sight and win together, unless that is all of them.
    pub team: Option<u8>,
}

/// One player in a game. Games of the first version stored only the fields that have no default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub controller: Controller,
    pub money: i64,
    /// All the wealth so far that is neither money nor food.
    pub other_wealth: i64,
    /// Whether it has lost its last city, or its last settler before it had one.
    pub is_out: bool,
    #[serde(default)]
    pub style: Style,
    #[serde(default)]
    pub team: Option<u8>,
    /// In the order in which it learnt them.
    #[serde(default)]
    pub advances: Vec<AdvanceId>,
    /// How many more it may learn for nothing.
    #[serde(default)]
    pub free_advances: u16,
    #[serde(default)]
    pub festivals: u16,
    /// How many it has searched.
    #[serde(default)]
    pub ruins: u16,
    /// How many soldiers and militias it has beaten.
    #[serde(default)]
    pub victories: u16,
    /// The players that it knows of.
    #[serde(default)]
    pub(super) met: PlayerSet,
}

impl Player {
    pub(super) fn new(seat: &Seat, money: i64) -> Self {
        Self {
            name: seat.name.clone(),
            controller: seat.controller,
            money,
            other_wealth: 0,
            is_out: false,
            style: seat.style,
            team: seat.team,
            advances: Vec::new(),
            free_advances: 0,
            festivals: 0,
            ruins: 0,
            victories: 0,
            met: PlayerSet::default(),
        }
    }

    /// The name, with its title if it is a bot.
    pub fn titled(&self) -> String {
        match self.controller {
            Controller::Person => self.name.clone(),
            Controller::Bot(_) => format!("{} {}", self.name, self.style.title()),
        }
    }
}

/// A player's money each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    /// From the cities and the tiles that they work.
    pub tiles: i64,
    pub stipend: i64,
    pub unit_upkeep: i64,
    pub building_upkeep: i64,
}

impl Budget {
    /// What comes in.
    pub fn income(self) -> i64 {
        self.tiles + self.stipend
    }

    /// What is left after upkeep.
    pub fn net(self) -> i64 {
        self.income() - self.unit_upkeep - self.building_upkeep
    }
}

/// A player's points, by what they are for. The first three are lost with a city, and the others never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub citizens: i64,
    pub land: i64,
    pub temples: i64,
    pub advances: i64,
    pub festivals: i64,
    pub ruins: i64,
    pub victories: i64,
    pub other_wealth: i64,
}

impl Score {
    /// Each part, with its name in lower case.
    pub fn parts(self) -> [(&'static str, i64); 8] {
        [
            ("citizens", self.citizens),
            ("land", self.land),
            ("temples", self.temples),
            ("advances", self.advances),
            ("festivals", self.festivals),
            ("ruins", self.ruins),
            ("victories", self.victories),
            ("other wealth", self.other_wealth),
        ]
    }

    /// All the points.
    pub fn total(self) -> i64 {
        self.parts().iter().map(|(_, points)| points).sum()
    }
}
