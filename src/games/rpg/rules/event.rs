use std::fmt;

use super::Page;
use super::abilities::Ability;
use super::action::Transfer;
use super::coins::Coins;
use super::fighter::Blow;
use super::item::Item;
use super::words::{Name, Prose, capitalised};
use crate::base::text::{counted, grouped};

/// Something that happened. It displays as the player is told it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Created(String),
    /// The new character still lacks this.
    Unfinished(&'static str),
    /// The hero came into a room, which looked like this before any fight began.
    Arrived(Page),
    Took(Name),
    Dropped(Name),
    Equipped(Name),
    Removed(Name),
    Drank {
        potion: Item,
        healed: u16,
    },
    Raised(Ability, u8),
    Engaged {
        foe: Name,
        hero_first: bool,
    },
    Struck {
        foe: Name,
        blow: Blow,
    },
    WasStruck {
        foe: Name,
        blow: Blow,
    },
    Fled(Name),
    Killed {
        foe: Name,
        experience: u32,
    },
    Levelled {
        level: u8,
        hit_points: u16,
        point: bool,
    },
    Won(Prose),
    Died {
        killer: Name,
        lost: Coins,
    },
    Revived(u16),
    Rested,
    Balance(Coins),
    Transferred(Transfer, Coins),
    Bought(Item),
    Sold(Item),
    /// Whoever runs the game is to store it now.
    SaveWanted,
    /// The player went back to the main menu.
    Left,
    /// Whoever runs the game is to replace it by the save of this name.
    ContinueWanted(String),
    Quit,
}

impl Event {
    /// Whether the game is to be stored after this.
    pub fn is_checkpoint(&self) -> bool {
        use Event::{ContinueWanted, Created, Died, Left, Levelled, Rested, SaveWanted, Won};
        matches!(
            self,
            Created(_)
                | Levelled { .. }
                | Won(_)
                | Died { .. }
                | Rested
                | SaveWanted
                | Left
                | ContinueWanted(_)
        )
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = |foe: &Name| capitalised(&foe.definite());
        let points = |count: &u16| counted((*count).into(), "hit point");
        f.write_str(&match self {
            Self::Created(name) => format!("{name} is ready to enter the world."),
            Self::Unfinished(lack) => format!("The new character still needs {lack}."),
            Self::Arrived(page) => page.title.clone(),
            Self::Took(name) => format!("You take {}.", name.definite()),
            Self::Dropped(name) => format!("You drop {}.", name.definite()),
            Self::Equipped(name) => format!("You equip {}.", name.definite()),
            Self::Removed(name) => format!("You put {} in your bag.", name.definite()),
            Self::Drank { potion, healed } => {
                format!("You drink {} and regain {}.", potion.name, points(healed))
            }
            Self::Raised(ability, score) => format!("Your {} rises to {score}.", ability.name()),
            Self::Engaged { foe, hero_first: true } => {
                format!("You face {}, and you have the initiative.", foe.definite())
            }
            Self::Engaged { foe, hero_first: false } => {
                format!("{} attacks, and has the initiative!", subject(foe))
            }
            Self::Struck { foe, blow } => tell_blow(blow, "You", ["hit", "miss"], &foe.definite()),
            Self::WasStruck { foe, blow } => tell_blow(blow, &subject(foe), ["hits", "misses"], "you"),
            Self::Fled(exit) => format!("You run for it: {exit}!"),
            Self::Killed { foe, experience } => {
                format!("{} falls. You gain {} XP.", subject(foe), grouped(experience))
            }
            Self::Levelled { level, hit_points, point } => {
                let point = if *point { " Raise an ability on the Character screen." } else { "" };
                format!("You reach level {level} and gain {}!{point}", points(hit_points))
            }
            Self::Won(ending) => format!("{ending} You have won!"),
            Self::Died { killer, lost } => {
                let theft =
                    if *lost > Coins::NONE { format!(" and takes your {lost}") } else { String::new() };
                format!("{} kills you{theft}. Your spirit drifts back to where you began.", subject(killer))
            }
            Self::Revived(hit_points) => format!("You enter your body and wake with {}.", points(hit_points)),
            Self::Rested => "You rest until your wounds have healed.".to_owned(),
            Self::Balance(balance) => format!("You have {balance} in the bank."),
            Self::Transferred(transfer, amount) => {
                format!("You {} {amount}.", transfer.name().to_lowercase())
            }
            Self::Bought(item) => {
                let hint = if item.slot().is_some() { " Equip it on the Character screen." } else { "" };
                format!("You buy {} for {}.{hint}", item.name, item.price)
            }
            Self::Sold(item) => format!("You sell {} for {}.", item.name.definite(), item.price.resale()),
            Self::SaveWanted | Self::Left | Self::ContinueWanted(_) | Self::Quit => String::new(),
        })
    }
}

fn tell_blow(blow: &Blow, attacker: &str, [hit, miss]: [&str; 2], target: &str) -> String {
    let Blow { roll, bonus, armour_class, damage, critical } = *blow;
    let dice = format!("(rolled {roll}{bonus:+} against AC {armour_class})");
    match (damage, critical) {
        (0, _) => format!("{attacker} {miss} {target} {dice}."),
        (_, false) => format!("{attacker} {hit} {target} for {damage} {dice}."),
        (_, true) => format!("Critical! {attacker} {hit} {target} for {damage} {dice}."),
    }
}
