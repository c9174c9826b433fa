use crate::base::text;
use crate::editor::Paint;
use crate::world::{ResourceId, Rules, TerrainId, Translation};

/// What the tools paint with.
#[derive(Clone, Copy)]
pub struct Palette {
    /// A terrain, a resource to add, or a whole tile.
    swatch: Paint,
    /// Whether to remove the chosen resource, or all of them if none is chosen.
    pub erasing: bool,
}

impl Default for Palette {
    fn default() -> Self {
        Self { swatch: Paint::Terrain(TerrainId::default()), erasing: false }
    }
}

impl Palette {
    /// Keeps the same codes chosen under `rules`, or else chooses their first terrain.
    pub(super) fn change_rules(&mut self, old: &Rules, rules: &Rules) {
        let same = match self.swatch {
            Paint::Terrain(id) => rules.find_terrain(old.terrain(id).code()).map(Paint::Terrain),
            Paint::Add(id) => rules.find_resource(old.resource(id).code()).map(Paint::Add),
            Paint::Whole(tile) => Translation::between(old, rules).tile(tile).map(Paint::Whole),
            Paint::Remove(_) | Paint::RemoveAll => None,
        };
        self.swatch = same.unwrap_or(Self::default().swatch);
    }

    /// Chooses `swatch`. Only a resource leaves the eraser on.
    pub(super) fn choose(&mut self, swatch: Paint) {
        self.swatch = swatch;
        self.erasing &= matches!(swatch, Paint::Add(_));
    }

    /// The terrain or resource so many `steps` on from the one chosen, going round.
    pub(super) fn neighbour(&self, rules: &Rules, steps: isize) -> Paint {
        let swatches = Vec::from_iter(
            rules.terrain_ids().map(Paint::Terrain).chain(rules.resource_ids().map(Paint::Add)),
        );
        let place = swatches.iter().position(|&swatch| swatch == self.swatch);
        swatches
            [place.map_or(0, |place| (place as isize + steps).rem_euclid(swatches.len() as isize) as usize)]
    }

    /// What the tools do.
    pub fn paint(&self) -> Paint {
        match self.swatch {
            Paint::Add(resource) if self.erasing => Paint::Remove(resource),
            _ if self.erasing => Paint::RemoveAll,
            swatch => swatch,
        }
    }

    /// [`Self::paint`] in words.
    pub fn describe(&self, rules: &Rules) -> String {
        match self.paint() {
            Paint::Terrain(id) => format!("Paints {}", rules.terrain(id).name()),
            Paint::Add(id) => format!("Adds {}{}", rules.resource(id).name(), where_allowed(rules, id)),
            Paint::Remove(id) => format!("Removes {}", rules.resource(id).name()),
            Paint::RemoveAll => "Removes every resource".to_owned(),
            Paint::Whole(tile) if tile.resource_count() == 0 => {
                format!("Paints {} with no resources", rules.describe(tile))
            }
            Paint::Whole(tile) => format!("Paints {}", rules.describe(tile)),
        }
    }
}

/// `, only on Hills` or `, but not on Ocean`, whichever is shorter, if the rules limit `resource`.
fn where_allowed(rules: &Rules, resource: ResourceId) -> String {
    let (allowed, barred): (Vec<_>, Vec<_>) = rules.terrain_ids().partition(|&id| rules.allows(id, resource));
    let names =
        |ids: Vec<TerrainId>, word| text::listed(ids.into_iter().map(|id| rules.terrain(id).name()), word);
    match barred.len() {
        0 => String::new(),
        count if count < allowed.len() => format!(", but not on {}", names(barred, "or")),
        _ => format!(", only on {}", names(allowed, "and")),
    }
}
