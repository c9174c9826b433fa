use serde::{Deserialize, Serialize};

use super::Line;
use super::coins::Coins;
use super::item::{Gear, Item};
use super::words::{Name, Prose};
use crate::base::text::listed;

/// Something that lies in a room or in a container.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Object {
    Item(Item),
    Coins(Coins),
    Scenery {
        name: Name,
        text: Prose,
    },
    Container {
        name: Name,
        text: Prose,
        holds: Vec<Object>,
    },
    /// The dead hero's.
    Body(Box<Gear>),
}

impl Object {
    pub fn name(&self) -> Name {
        match self {
            Self::Item(Item { name, .. }) | Self::Scenery { name, .. } | Self::Container { name, .. } => {
                name.clone()
            }
            Self::Coins(coins) => Name::new(&coins.to_string()),
            Self::Body(_) => Name::new("your body"),
        }
    }

    pub fn description(&self) -> Vec<Line> {
        match self {
            Self::Item(item) => vec![Line::prose(&item.text), Line::fact("Attributes", item.attributes())],
            Self::Coins(_) => vec![Line::prose("Coins, worn smooth and good in any shop.")],
            Self::Scenery { text, .. } | Self::Container { text, .. } => vec![Line::prose(text)],
            Self::Body(gear) => {
                let items = listed(gear.items().map(|item| item.name.to_string()), "and");
                let items = (!items.is_empty()).then(|| Line::prose(format!("It still has {items}.")));
                [Line::prose("You look smaller from outside.")].into_iter().chain(items).collect()
            }
        }
    }

    pub fn can_be_taken(&self) -> bool {
        matches!(self, Self::Item(_) | Self::Coins(_))
    }

    /// Whether it, or anything inside it, can be taken.
    pub fn is_loot(&self) -> bool {
        self.can_be_taken() || self.contents().is_some_and(|holds| holds.iter().any(Self::is_loot))
    }

    pub fn is_body(&self) -> bool {
        matches!(self, Self::Body(_))
    }

    /// What it holds, if it is a container.
    pub fn contents(&self) -> Option<&[Self]> {
        if let Self::Container { holds, .. } = self { Some(holds) } else { None }
    }

    pub fn contents_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Self::Container { holds, .. } = self { Some(holds) } else { None }
    }
}
