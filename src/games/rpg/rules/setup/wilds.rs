//! Reads `wilds.ron`, which says how tiles become rooms.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalogue::{Catalogue, Kit};
use super::places::Places;
use crate::base::{Checker, Config, Report, RonPath};
use crate::games::rpg::rules::foe::Foe;
use crate::games::rpg::rules::item::Item;
use crate::games::rpg::rules::room::Service;
use crate::games::rpg::rules::words::Prose;

/// All that a world on a map takes from the configuration. Load it once for any number of sites.
#[derive(Clone, Debug)]
pub struct WildsConfig {
    pub(super) ending: Prose,
    pub(super) kit: Arc<Kit>,
    pub(super) contents: Arc<TileContents>,
}

/// What is found on tiles. A save keeps a copy.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Lore")]
pub struct TileContents {
    pub figures: WildsNumbers,
    pub texts: Texts,
    /// By the code of a resource.
    pub haunts: BTreeMap<String, Haunt>,
    /// For a resource that is a danger and has no haunt of its own.
    pub danger: Haunt,
    /// For any tile.
    pub strays: Haunt,
    pub final_foes: Vec<Foe>,
    pub finds: Vec<Item>,
    #[serde(default)]
    pub places: Places,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Figures", deny_unknown_fields)]
pub struct WildsNumbers {
    pub safe_steps: u8,
    pub steps_a_level: u8,
    pub town_steps: u8,
    pub district_side: u8,
    pub wealthy: u8,
    pub cache_percent: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Texts {
    pub camp: Prose,
    pub lair: Prose,
    pub cache: Prose,
    pub services: BTreeMap<Service, Prose>,
    pub terrains: BTreeMap<String, Vec<Prose>>,
    pub resources: BTreeMap<String, Prose>,
}

/// The monsters that may live on a tile, and how often one does.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt<Monster = Foe> {
    pub percent: u8,
    pub monsters: Vec<Monster>,
}

#[derive(Deserialize)]
#[serde(rename = "Wilds", deny_unknown_fields)]
struct WildsEntry {
    figures: WildsNumbers,
    haunts: BTreeMap<String, Haunt<String>>,
    danger: Haunt<String>,
    strays: Haunt<String>,
    final_foes: Vec<String>,
    finds: Vec<String>,
    ending: Prose,
    texts: Texts,
}

impl WildsConfig {
    /// Reads `wilds.ron` and `places.ron` in `config/rpg`, and the items and monsters.
    pub fn load(config: &Config) -> Result<Self, Report> {
        let (catalogue, file) = (Catalogue::load(config)?, config.file("rpg/wilds.ron")?);
        let entry: WildsEntry = file.parse()?;
        let mut check = Checker::new(&file);
        entry.check_figures(&mut check);
        let mut haunt = |at: RonPath, haunt: &Haunt<String>| {
            check_percent(at.join("percent"), haunt.percent, &mut check);
            let monsters =
                check.find_all(at.join("monsters"), "monster", &haunt.monsters, &catalogue.monsters);
            Haunt { percent: haunt.percent, monsters }
        };
        let contents = TileContents {
            haunts: entry
                .haunts
                .iter()
                .map(|(code, entry)| (code.to_lowercase(), haunt(RonPath::from("haunts").join(code), entry)))
                .collect(),
            danger: haunt("danger".into(), &entry.danger),
            strays: haunt("strays".into(), &entry.strays),
            final_foes: check.find_all("final_foes", "monster", &entry.final_foes, &catalogue.monsters),
            finds: check.find_all("finds", "item", &entry.finds, &catalogue.items),
            figures: entry.figures,
            texts: entry.texts,
            places: Places::load(config)?,
        };
        check.finish(Self { ending: entry.ending, kit: catalogue.kit, contents: Arc::new(contents) })
    }
}

impl WildsEntry {
    fn check_figures(&self, check: &mut Checker<'_>) {
        let WildsNumbers { steps_a_level, district_side, cache_percent, .. } = self.figures;
        for (field, value) in [("steps_a_level", steps_a_level), ("district_side", district_side)] {
            check.require(
                value > 0,
                RonPath::from("figures").join(field),
                format!("`{field}` must be at least 1"),
            );
        }
        check_percent("figures.cache_percent".into(), cache_percent, check);
        check.require(!self.final_foes.is_empty(), "final_foes", "`final_foes` needs at least one monster");
    }
}

fn check_percent(at: RonPath, percent: u8, check: &mut Checker<'_>) {
    check.require(percent <= 100, at, format!("{percent} is past 100 percent"));
}
