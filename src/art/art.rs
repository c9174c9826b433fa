use std::sync::{Arc, Mutex};

use super::catalogue::{Catalogue, Entries};
use super::colour::{self, Colour, Pixel};
use super::drawing::Drawing;
use super::shore::{self, Shore, ShoreColours};
use super::sprite_cache::SpriteCache;
use super::stand_ins::Purpose;
use super::{Layer, Overlay, Picture, Sprite, layout};
use crate::base::{Config, Report};
use crate::grid::Position;
use crate::world::{Map, ResourceId, Rules, Terrain, TerrainId, Tile};

/// How the terrains, resources and kinds of wealth of one rule set look.
#[derive(Debug)]
pub struct Art {
    /// Whether each terrain is water.
    water: [bool; 256],
    terrains: Vec<Look>,
    resources: Vec<Look>,
    wealth: Vec<Look>,
    shore: ShoreColours,
    /// The sprites that [`Self::paint`] has rendered so far.
    pub(super) sprite_cache: Mutex<SpriteCache>,
}

#[derive(Debug)]
struct Look {
    colour: Colour,
    drawings: Vec<Drawing>,
}

impl Art {
    /// The art for `rules`, and what is wrong with the user's files. Whatever is faulty has a stand-in.
    pub fn new(config: &Config, rules: &Arc<Rules>) -> (Self, Report) {
        let mut faults = Report::default();
        let catalogue = Catalogue::load(config, &mut faults);
        let ground = |is_water| if is_water { Purpose::Water } else { Purpose::Land };
        let terrains = rules.terrains().iter().map(|terrain| (terrain.code(), ground(terrain.is_water())));
        let resources = rules.resources().iter().map(|resource| (resource.code(), Purpose::Icon));
        let wealth = rules.wealth_kinds().iter().map(|kind| (kind.code(), Purpose::Icon));
        let art = Self {
            water: std::array::from_fn(|id| rules.terrains().get(id).is_some_and(Terrain::is_water)),
            terrains: looks(config, &catalogue.terrains, terrains, &mut faults),
            resources: looks(config, &catalogue.resources, resources, &mut faults),
            wealth: looks(config, &catalogue.wealth, wealth, &mut faults),
            shore: catalogue.shore.unwrap_or_default(),
            sprite_cache: Mutex::default(),
        };
        (art, faults)
    }

    /// The colour of a terrain's ground.
    pub fn terrain_colour(&self, id: TerrainId) -> Colour {
        self.terrains.get(id.index()).map_or(colour::BLACK, |look| look.colour)
    }

    /// The colour of a resource's dot.
    pub fn resource_colour(&self, id: ResourceId) -> Colour {
        self.resources.get(id.index()).map_or(colour::BLACK, |look| look.colour)
    }

    /// How many pictures a terrain has: at least one.
    pub fn variants(&self, id: TerrainId) -> u8 {
        self.terrains.get(id.index()).map_or(1, |look| look.drawings.len().max(1) as u8)
    }

    /// Which of its terrain's pictures the tile at `position` shows.
    pub fn variant(&self, id: TerrainId, position: Position) -> u8 {
        let mixed = (position.row as u32).wrapping_mul(0x9e37_79b1)
            ^ (position.column as u32).wrapping_mul(0x85eb_ca6b);
        let hash = (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16;
        ((hash * u32::from(self.variants(id))) >> 16) as u8
    }

    /// `sprite`, `side` pixels wide and high.
    pub fn render(&self, sprite: Sprite, side: usize) -> Picture {
        self.render_stretched(sprite, side, side)
    }

    /// A clear tile with one resource on it, in a place that no other resource of the rule set takes.
    pub fn render_in_slot(&self, id: ResourceId, side: usize) -> Picture {
        let layer = layout::resource(id, id.index(), self.resources.len());
        let ((x, width), (y, height)) = layer.pixels_in(&(0..side as isize), &(0..side as isize));
        let mut tile = Picture::clear(side, side);
        tile.lay(&self.render_stretched(layer.sprite, width, height), x, y);
        tile
    }

    pub(super) fn render_stretched(&self, sprite: Sprite, width: usize, height: usize) -> Picture {
        let drawn = |ground: Pixel, look: Option<&Look>, variant: u8| {
            let mut picture = Picture::filled(width, height, ground);
            if let Some(drawing) = look.and_then(|look| look.drawings.get(usize::from(variant))) {
                drawing.draw_on(&mut picture);
            }
            picture
        };
        match sprite {
            Sprite::Terrain(id, variant) => {
                drawn(colour::opaque(self.terrain_colour(id)), self.terrains.get(id.index()), variant)
            }
            Sprite::Shore(shore) => {
                shore.picture(width, height, |distance| self.shore.at(distance, width as f32))
            }
            Sprite::Resource(id) => drawn(colour::CLEAR, self.resources.get(id.index()), 0),
            Sprite::Coastline(shore) => {
                shore.picture(width, height, |distance| shore::line_at(distance, width as f32))
            }
            Sprite::Wealth(kind) => drawn(colour::CLEAR, self.wealth.get(kind), 0),
        }
    }

    /// Gives `each` the layers of the tile at `position`, from the bottom up.
    pub fn layers(&self, map: &Map, position: Position, mut each: impl FnMut(Layer)) {
        let Some(tile) = map.tile(position) else { return };
        each(Layer::whole(Sprite::Terrain(tile.terrain(), self.variant(tile.terrain(), position))));
        if let Some(shore) = self.shore_at(map, position) {
            each(Layer::whole(Sprite::Shore(shore)));
        }
        layout::resources(tile).for_each(each);
    }

    /// The coastline, drawn over a tile's tint when a heat map hides the shore.
    pub fn layer_over_tint(&self, map: &Map, overlay: &Overlay, position: Position) -> Option<Layer> {
        overlay.heat.as_ref()?;
        self.shore_at(map, position).map(|shore| Layer::whole(Sprite::Coastline(shore)))
    }

    #[inline]
    pub(super) fn is_water(&self, tile: Tile) -> bool {
        self.water[tile.terrain().index()]
    }

    /// The colour laid over the edge of water where tiles are too small for shores.
    pub(super) fn surf(&self) -> Pixel {
        self.shore.surf()
    }

    fn shore_at(&self, map: &Map, position: Position) -> Option<Shore> {
        let is_land = |at| map.tile(at).is_some_and(|tile| !self.is_water(tile));
        if is_land(position) { None } else { Shore::at(position, is_land) }
    }
}

/// The look of each code: as listed in `entries`, with stand-ins for what is missing.
fn looks<'a>(
    config: &Config,
    entries: &Entries,
    codes: impl Iterator<Item = (&'a str, Purpose)> + Clone,
    faults: &mut Report,
) -> Vec<Look> {
    let listed_colour = |code: &str| Some(entries.get(code)?.colour?.0);
    let mut taken: Vec<Colour> = codes.clone().filter_map(|(code, _)| listed_colour(code)).collect();
    let look = |(number, (code, purpose)): (usize, (&str, Purpose))| {
        let colour = listed_colour(code).unwrap_or_else(|| purpose.fresh_colour(&taken));
        taken.push(colour);
        let names = entries.get(code).into_iter().flat_map(|entry| &entry.pictures);
        let mut drawings: Vec<_> = names.filter_map(|name| drawing(config, name, faults)).collect();
        if drawings.is_empty() {
            drawings.extend(purpose.shape(number, colour));
        }
        Look { colour, drawings }
    };
    codes.enumerate().map(look).collect()
}

/// The picture called `name`, or the shipped one if the user's copy is faulty.
fn drawing(config: &Config, name: &str, faults: &mut Report) -> Option<Drawing> {
    let users = Drawing::load(config, name).map_err(|report| faults.append(report));
    users.ok().or_else(|| Drawing::load(&Config::default(), name).ok())
}
