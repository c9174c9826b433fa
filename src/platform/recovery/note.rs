use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::model::OpenMap;
use crate::platform::Stored;
use crate::world::{Role, Rules, Wealth};

/// What is known of some unsaved work, beside its map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    pub title: String,
    /// The file that the map was opened from.
    pub origin: Option<PathBuf>,
    /// When that file was changed, and its length, as last seen. Saving asks if they differ now.
    #[serde(default)]
    pub stamp: Option<(Option<SystemTime>, u64)>,
    pub kept_at: SystemTime,
    /// The text of a rules file, since the user's own may be gone by the next start.
    pub rules: String,
    /// Which of two files holds the map. They take turns, so a note never meets another note's map.
    pub in_second_file: bool,
}

impl Stored for Note {
    const VERSION: u32 = 1;
}

impl Note {
    /// A note dated now.
    pub fn new(open: &OpenMap) -> Self {
        Self {
            title: open.origin.title(),
            // RON cannot hold other paths, and the work matters more than where it came from.
            origin: open.origin.path().filter(|path| path.to_str().is_some()).map(Path::to_owned),
            stamp: open.stamp.map(|stamp| (stamp.modified, stamp.length)),
            kept_at: SystemTime::now(),
            rules: rules_file(open.map().rules()),
            in_second_file: false,
        }
    }
}

/// A rules file that reads as `rules`. RON escapes strings as Rust does.
fn rules_file(rules: &Rules) -> String {
    let entry = |code: &str, name: &str, rest: String| format!("(code: {code:?}, name: {name:?}, {rest}),");
    let yields = |wealth: Wealth| {
        let kinds = rules.wealth_kinds().iter().enumerate();
        let amounts = kinds.map(|(place, kind)| format!("{:?}: {},", kind.code(), wealth.amount(place)));
        format!("yields: {{{}}}", String::from_iter(amounts))
    };
    let wealth = String::from_iter(rules.wealth_kinds().iter().enumerate().map(|(place, kind)| {
        let role =
            [Role::Money, Role::Food].into_iter().find(|&role| rules.wealth_with_role(role) == Some(place));
        entry(kind.code(), kind.name(), format!("role: {role:?}"))
    }));
    let terrains = String::from_iter(rules.terrains().iter().map(|terrain| {
        let roles = format!("water: {}, impassable: {}", terrain.is_water(), !terrain.is_passable());
        entry(terrain.code(), terrain.name(), format!("{}, {roles}", yields(terrain.yields())))
    }));
    let resources = String::from_iter(rules.resources().iter().map(|resource| {
        let rest = format!("{}, danger: {}", yields(resource.yields()), resource.is_danger());
        entry(resource.code(), resource.name(), rest)
    }));
    format!(
        "(name: {:?}, wealth: [{wealth}], terrains: [{terrains}], resources: [{resources}])",
        rules.name()
    )
}
