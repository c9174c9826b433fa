//! Reads `items.ron` and `monsters.ron`, on which every world draws.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::text::quoted;
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::games::rpg::rules::abilities::{Abilities, Ability};
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::dice::Dice;
use crate::games::rpg::rules::fighter::Fighter;
use crate::games::rpg::rules::foe::{Foe, Temper};
use crate::games::rpg::rules::item::{Gear, Item, Kind, Slot};
use crate::games::rpg::rules::words::{Name, Prose};

/// The items and monsters, by code.
pub struct Catalogue {
    pub items: Vec<(String, Item)>,
    pub monsters: Vec<(String, Foe)>,
    pub kit: Arc<Kit>,
}

/// What a new character has, and what the shops stock.
#[derive(Debug, Serialize, Deserialize)]
pub struct Kit {
    pub gear: Gear,
    pub coins: Coins,
    pub wares: Vec<Item>,
}

#[derive(Deserialize)]
#[serde(rename = "Items", deny_unknown_fields)]
struct ItemsEntry {
    start: Possessions,
    items: Vec<Item>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Possessions {
    weapon: Option<String>,
    armour: Option<String>,
    bag: Vec<String>,
    coins: Coins,
}

#[derive(Deserialize)]
#[serde(rename = "Monster", deny_unknown_fields)]
struct MonsterEntry {
    code: String,
    name: Name,
    text: Prose,
    level: u8,
    hit_points: u16,
    abilities: Abilities,
    #[serde(default)]
    peaceful: bool,
    unarmed: Option<Dice>,
    #[serde(default)]
    hide: u8,
    #[serde(default)]
    ward: u8,
    #[serde(default = "Foe::usual_winds_up")]
    winds_up: u8,
    #[serde(default)]
    has: Possessions,
}

impl Catalogue {
    pub fn load(config: &Config) -> Result<Self, Report> {
        let mut catalogue = Self::of_items(&config.file("rpg/items.ron")?)?;
        let file = config.file("rpg/monsters.ron")?;
        let entries: Vec<MonsterEntry> = file.parse()?;
        let mut check = Checker::new(&file);
        check.distinct(&RonPath::default(), entries.iter().map(|entry| &entry.code));
        for (index, entry) in entries.into_iter().enumerate() {
            let at = RonPath::default().join(index);
            catalogue.monsters.push((entry.code.clone(), entry.resolve(&at, &catalogue.items, &mut check)));
        }
        check.finish(catalogue)
    }

    fn of_items(file: &ConfigFile) -> Result<Self, Report> {
        let ItemsEntry { start, items } = file.parse()?;
        let mut check = Checker::new(file);
        check.distinct(&"items".into(), items.iter().map(|item| &item.code));
        for (index, item) in items.iter().enumerate() {
            if let Kind::Weapon { threat, multiplier, .. } = item.kind {
                let at = RonPath::from("items").join(index).join("kind");
                check.within(at.join("threat"), "threat", threat, 2..=20);
                check.within(at.join("multiplier"), "multiplier", multiplier, 1..=10);
            }
        }
        let wares = items.iter().filter(|item| !item.rare && item.kind != Kind::Treasure).cloned().collect();
        let items: Vec<_> = items.into_iter().map(|item| (item.code.clone(), item)).collect();
        let kit = Kit { gear: start.gear(&"start".into(), &items, &mut check), coins: start.coins, wares };
        check.finish(Self { items, monsters: Vec::new(), kit: Arc::new(kit) })
    }
}

impl Possessions {
    fn gear(&self, at: &RonPath, items: &[(String, Item)], check: &mut Checker<'_>) -> Gear {
        let mut gear =
            Gear { bag: check.find_all(at.join("bag"), "item", &self.bag, items), ..Gear::default() };
        for (slot, code) in [(Slot::Weapon, &self.weapon), (Slot::Armour, &self.armour)] {
            let Some(code) = code else { continue };
            let field = slot.name().to_lowercase();
            let item = check.find(at.join(&field), "item", code, items);
            if item.as_ref().is_some_and(|item| item.slot() != Some(slot)) {
                check.fault(at.join(&field), format!("{} is no {field}", quoted(code)));
            }
            gear.equip(slot, item);
        }
        gear
    }
}

impl MonsterEntry {
    fn resolve(self, at: &RonPath, items: &[(String, Item)], check: &mut Checker<'_>) -> Foe {
        check.within(at.join("level"), "level", self.level, 1..=Fighter::HIGHEST_LEVEL);
        check.within(at.join("hit_points"), "hit_points", self.hit_points, 1..=u16::MAX);
        check.within(at.join("winds_up"), "winds_up", self.winds_up, 0..=100);
        for (index, ability) in Ability::ALL.into_iter().enumerate() {
            let path = at.join("abilities").join(index);
            check.within(path, ability.name(), self.abilities.score(ability), Abilities::SCORES);
        }
        let fighter = Fighter {
            level: self.level,
            abilities: self.abilities,
            hit_points: self.hit_points,
            most_hit_points: self.hit_points,
            gear: self.has.gear(&at.join("has"), items, check),
            coins: self.has.coins,
            unarmed: self.unarmed.unwrap_or(Fighter::FISTS),
            hide: self.hide,
            ward: self.ward,
        };
        let temper = if self.peaceful { Temper::Peaceful } else { Temper::Hostile };
        Foe {
            name: self.name,
            text: self.text,
            temper,
            fighter,
            is_final: false,
            winds_up: self.winds_up,
            is_risen: false,
        }
    }
}
