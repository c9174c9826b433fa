use std::sync::Arc;

use super::{Map, Markers, ResourceId, RuleBook, Rules, TerrainId, Tile};
use crate::base::text;

/// A rule set lacks codes that a map uses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules {} lack {}, which this map uses", text::quoted(rules), text::listed(codes.iter().map(|code| text::quoted(code)), "and"))]
pub struct MissingCodes {
    rules: String,
    codes: Vec<String>,
}

/// Turns the tiles of one rule set into the tiles of another that have, or had, the same codes.
pub struct Translation {
    terrains: Vec<Option<TerrainId>>,
    resources: Vec<Option<ResourceId>>,
}

impl Translation {
    /// The translation of `from`'s tiles into `to`'s.
    pub fn between(from: &Rules, to: &Rules) -> Self {
        Self {
            terrains: from
                .terrains()
                .iter()
                .map(|terrain| terrain.names().codes().find_map(|code| to.find_terrain(code)))
                .collect(),
            resources: from
                .resources()
                .iter()
                .map(|resource| resource.names().codes().find_map(|code| to.find_resource(code)))
                .collect(),
        }
    }

    /// The tile with the same codes, unless one is missing.
    pub fn tile(&self, tile: Tile) -> Option<Tile> {
        let bare = Tile::new(self.terrains[tile.terrain().index()]?);
        tile.resources().try_fold(bare, |tile, id| Some(tile.with(self.resources[id.index()]?)))
    }

    /// Whether no code is missing.
    pub fn is_complete(&self) -> bool {
        self.terrains.iter().all(Option::is_some) && self.resources.iter().all(Option::is_some)
    }

    /// Whether every code keeps its place, as after an edit of yields alone.
    pub fn changes_no_tile(&self) -> bool {
        self.terrains.iter().enumerate().all(|(place, id)| id.map(TerrainId::index) == Some(place))
            && self.resources.iter().enumerate().all(|(place, id)| id.map(ResourceId::index) == Some(place))
    }
}

impl Map {
    /// Refuses rules that lack a code in use.
    pub(crate) fn check_rules(&self, rules: &Rules) -> Result<(), MissingCodes> {
        let (mut terrains, mut resources) = ([false; 256], 0);
        for tile in (0..self.rows()).flat_map(|row| self.row(row)) {
            terrains[tile.terrain().index()] = true;
            resources |= tile.resource_bits();
        }
        let (own, translation) = (self.rules(), Translation::between(self.rules(), rules));
        let terrains =
            own.terrain_ids().filter(|id| terrains[id.index()] && translation.terrains[id.index()].is_none());
        let resources = Tile::from_parts(TerrainId(0), resources).resources();
        let resources = resources.filter(|id| translation.resources[id.index()].is_none());
        let codes =
            terrains.map(|id| own.terrain(id).code()).chain(resources.map(|id| own.resource(id).code()));
        let codes = Vec::from_iter(codes.map(str::to_owned));
        if codes.is_empty() { Ok(()) } else { Err(MissingCodes { rules: rules.name().to_owned(), codes }) }
    }

    /// The same map under other rules.
    pub(crate) fn with_rules(&self, rules: &Arc<Rules>) -> Result<Self, MissingCodes> {
        let translation = Translation::between(self.rules(), rules);
        if translation.changes_no_tile() {
            return Ok(self.relabelled(Arc::clone(rules)));
        }
        self.check_rules(rules)?;
        let tile = |position| translation.tile(self[position]).unwrap_or(self[position]);
        Ok(Self::from_fn(Arc::clone(rules), self.size(), tile).with_markers(Arc::clone(self.markers())))
    }

    /// Has the markers no longer name `rules`, which the map has left. They may be gone, as after a rename.
    pub(crate) fn forget_name_of(&mut self, rules: &Rules) {
        if self
            .markers()
            .rules
            .as_ref()
            .is_some_and(|name| name.to_lowercase() == rules.name().to_lowercase())
        {
            self.set_markers(Markers { rules: None, ..Markers::clone(self.markers()) });
        }
    }

    /// As [`Self::name_rules`], for a new file. That names any set but a shipped one, as it may travel without it.
    pub(crate) fn name_rules_in_new_file(&mut self, known: &[Arc<Rules>]) {
        let own = self.rules().name();
        if self.markers().rules.is_none() && !RuleBook::is_shipped(own) {
            self.set_markers(Markers { rules: Some(own.to_owned()), ..Markers::clone(self.markers()) });
        }
        self.name_rules(known);
    }

    /// Names the map's rules in its markers if, among the `known` sets, it would otherwise open under others.
    pub(crate) fn name_rules(&mut self, known: &[Arc<Rules>]) {
        let own = self.rules().name();
        let fits = |rules: &&Arc<Rules>| rules.name() == own || self.check_rules(rules).is_ok();
        let opens_as_own = |found: Option<&Arc<Rules>>| found.is_none_or(|rules| rules.name() == own);
        let named = self.markers().rules.as_ref().map(|name| name.to_lowercase());
        let by_name = known.iter().find(|rules| Some(rules.name().to_lowercase()) == named).filter(fits);
        if named == Some(own.to_lowercase()) {
            return;
        }
        let rules = match (opens_as_own(known.iter().find(fits)), by_name) {
            (false, _) => Some(own.to_owned()),
            (true, Some(_)) => None,
            // A name that is not installed here may be right where the file comes from.
            (true, None) => return,
        };
        self.set_markers(Markers { rules, ..Markers::clone(self.markers()) });
    }
}

#[cfg(test)]
mod tests {
    use crate::world::fixtures::{classic, coin, example, map};

    #[test]
    fn a_map_changes_rules_only_if_they_have_its_codes() {
        let lines = ["hills fossilfuel", "desert"];
        assert_eq!(map(&classic(), 2, &lines).with_rules(&coin()), Ok(map(&coin(), 2, &lines)));
        let refusal = example().with_rules(&coin()).unwrap_err().to_string();
        assert_eq!(refusal, r#"the rules "coin" lack "grassland", which this map uses"#);
    }
}
