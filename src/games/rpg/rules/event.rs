use std::fmt;

use super::Page;
use super::abilities::Ability;
use super::action::Transfer;
use super::coins::Coins;
use super::fighter::Blow;
use super::item::Item;
use super::record::{Best, Record};
use super::words::{Name, Prose};
use crate::base::text::{capitalised, counted, grouped, listed};

/// Something that happened. It displays as the player is told it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Created(String),
    /// The new character still lacks this.
    Unfinished(&'static str),
    /// The hero came into a room, which looked like this before any fight began.
    Arrived(Page),
    /// The hero walked so many steps in one go.
    Walked(usize),
    /// A sentence about why a walk ended.
    Halted(String),
    /// Places that came into sight, each with its bearing.
    Sighted(Vec<String>),
    /// Places came into sight during a walk.
    PassedSights,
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
        hero_began: bool,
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
    WoundUp(Name),
    /// The hero's heavy blow broke the foe's.
    Staggered(Name),
    Parried(Name),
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
    Won {
        ending: Prose,
        record: Record,
        /// The world's best victory before this one.
        best: Option<Best>,
    },
    Died {
        killer: Name,
        lost: Coins,
    },
    Revived(u16),
    Rested,
    FoesHealed,
    /// The final foe brought a slain one back.
    Risen {
        master: Name,
        foe: Name,
        room: Name,
    },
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
    /// What the player is told, without the dice.
    pub fn brief(&self) -> String {
        self.blow().map_or_else(|| self.to_string(), |(told, _)| told + ".")
    }

    /// The sentence for a blow, without its full stop, and the blow.
    fn blow(&self) -> Option<(String, Blow)> {
        let (attacker, [hit, miss], target, &blow) = match self {
            Self::Struck { foe, blow } => ("You".to_owned(), ["hit", "miss"], foe.definite(), blow),
            Self::WasStruck { foe, blow } => {
                (capitalised(&foe.definite()), ["hits", "misses"], "you".to_owned(), blow)
            }
            _ => return None,
        };
        let how = if blow.is_heavy { " with a heavy blow" } else { "" };
        let told = match (blow.damage, blow.critical) {
            (0, _) => format!("{attacker} {miss} {target}{how}"),
            (damage, false) => format!("{attacker} {hit} {target}{how} for {damage}"),
            (damage, true) => format!("Critical! {attacker} {hit} {target}{how} for {damage}"),
        };
        Some((told, blow))
    }

    /// Whether the game is to be stored after this.
    pub fn is_checkpoint(&self) -> bool {
        use Event::{ContinueWanted, Created, Died, Left, Levelled, Rested, SaveWanted, Won};
        matches!(
            self,
            Created(_)
                | Levelled { .. }
                | Won { .. }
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
            Self::Walked(steps) => format!("You have walked {}.", counted(*steps, "step")),
            Self::Halted(reason) => reason.clone(),
            Self::Sighted(places) => format!("You sight {}.", listed(places, "and")),
            Self::PassedSights => "Travel lists the places that you sighted on the way.".to_owned(),
            Self::Took(name) => format!("You take {}.", name.definite()),
            Self::Dropped(name) => format!("You drop {}.", name.definite()),
            Self::Equipped(name) => format!("You equip {}.", name.definite()),
            Self::Removed(name) => format!("You put {} in your bag.", name.definite()),
            Self::Drank { potion, healed } => {
                format!("You drink {} and regain {}.", potion.name, points(healed))
            }
            Self::Raised(ability, score) => format!("Your {} rises to {score}.", ability.name()),
            Self::Engaged { foe, hero_began: true, hero_first } => {
                format!(
                    "You attack {}, {} the initiative.",
                    foe.definite(),
                    if *hero_first { "and have" } else { "but lose" }
                )
            }
            Self::Engaged { foe, hero_first: true, .. } => {
                format!("You face {}, and you have the initiative.", foe.definite())
            }
            Self::Engaged { foe, hero_first: false, .. } => {
                format!("{} attacks, and has the initiative!", subject(foe))
            }
            Self::Struck { .. } | Self::WasStruck { .. } => self.blow().map(with_dice).unwrap_or_default(),
            Self::WoundUp(foe) => format!("{} winds up a heavy blow!", subject(foe)),
            Self::Staggered(foe) => format!("{} staggers, and its blow is lost.", subject(foe)),
            Self::Parried(foe) => format!("You turn the blow aside, and {} is left open.", foe.definite()),
            Self::Fled(exit) => format!("You run for it: {exit}!"),
            Self::Killed { foe, experience: 0 } => {
                format!("{} falls again, and teaches you nothing new.", subject(foe))
            }
            Self::Killed { foe, experience } => {
                format!("{} falls. You gain {} XP.", subject(foe), grouped(experience))
            }
            Self::Levelled { level, hit_points, point } => {
                let point = if *point { " Raise an ability on the Character screen." } else { "" };
                format!("You reach level {level} and gain {}!{point}", points(hit_points))
            }
            Self::Won { ending, record, best } => {
                let comparison = match best {
                    Some(best) if record.beats(Some(best)) => format!(" That beats {best}."),
                    Some(best) => format!(" The best here is still {best}."),
                    None => String::new(),
                };
                format!("{ending} You have won! It took {record}.{comparison}").trim_start().to_owned()
            }
            Self::Died { killer, lost } => {
                let theft =
                    if *lost > Coins::NONE { format!(" and takes your {lost}") } else { String::new() };
                format!("{} kills you{theft}. Your spirit drifts back to where you began.", subject(killer))
            }
            Self::Revived(hit_points) => format!("You enter your body and wake with {}.", points(hit_points)),
            Self::Rested => "You rest until your wounds have healed.".to_owned(),
            Self::FoesHealed => "Meanwhile, the foes that you wounded have healed.".to_owned(),
            Self::Risen { master, foe, room } => {
                format!(
                    "{} has raised {} again at {room}, with all that it had.",
                    subject(master),
                    foe.definite()
                )
            }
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

fn with_dice((told, Blow { roll, bonus, armour_class, .. }): (String, Blow)) -> String {
    format!("{told} (rolled {roll}{bonus:+} against AC {armour_class}).")
}
