use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use eframe::egui::{Color32, Image, Painter, Rect, Ui};

use crate::base::Config;
use crate::games::towers::rules::{Effect, EnemyKind, TowerKind, TowersConfig};
use crate::view::sprites::Sprites;

/// The picture of a coin.
pub const COIN: &str = "wealth/coin";

/// The game's sprites. A tower or an enemy that has none of its own borrows the plainest.
pub struct Pictures<'a> {
    pub sprites: &'a Sprites,
    missing: BTreeSet<String>,
}

impl<'a> Pictures<'a> {
    /// Finds out which of the towers and enemies have pictures.
    pub fn new(kinds: &TowersConfig, sprites: &'a Sprites, config: &Config) -> Self {
        let towers =
            kinds.towers.iter().flat_map(|kind| ["base", "turret"].map(|part| name(part, &kind.code)));
        let wanted = towers.chain(kinds.enemies.iter().map(|kind| name("enemy", &kind.code)));
        Self {
            sprites,
            missing: wanted.filter(|name| config.find(&format!("art/{name}.svg")).is_none()).collect(),
        }
    }

    /// Draws a tower whose turret has turned to `angle`, or else is at rest.
    pub fn tower(&self, painter: &Painter, kind: &TowerKind, rect: Rect, tint: Color32, angle: Option<f32>) {
        let angle = if kind.weapon.turn == 0 { 0.0 } else { angle.unwrap_or(-FRAC_PI_2) };
        self.sprites.paint_picture(painter, &self.find("base", &kind.code), rect, tint, 0.0);
        self.sprites.paint_picture(painter, &self.find("turret", &kind.code), rect, tint, angle);
    }

    /// Draws an enemy that faces `angle`.
    pub fn enemy(&self, painter: &Painter, kind: &EnemyKind, rect: Rect, tint: Color32, angle: f32) {
        self.sprites.paint_picture(painter, &self.find("enemy", &kind.code), rect, tint, angle);
    }

    /// An enemy for a label.
    pub fn enemy_image(&self, ui: &Ui, kind: &EnemyKind, side: f32) -> Image<'static> {
        self.sprites.picture(ui, &self.find("enemy", &kind.code), side)
    }

    fn find(&self, part: &str, code: &str) -> String {
        let own = name(part, code);
        if self.missing.contains(&own) { name(part, "simple") } else { own }
    }
}

/// The name of the picture that stands for an upgrade, among those of Towers.
pub fn badge(effect: Effect) -> &'static str {
    match effect {
        Effect::Level => "upgrade-level",
        Effect::Attack(_) => "upgrade-attack",
        Effect::Range(_) => "upgrade-range",
        Effect::Cooldown(_) => "upgrade-rate",
        Effect::Chill(_) => "upgrade-chill",
    }
}

fn name(part: &str, code: &str) -> String {
    format!("towers/{part}-{code}")
}
