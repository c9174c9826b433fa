use std::sync::Arc;

use super::catalogue::Catalogue;
use super::colour::{self, Colour, Pixel};
use super::look::{Look, scatter};
use super::shading::{self, LEVELS};
use super::shore::ShoreColours;
use super::stand_ins::Purpose;
use super::{Picture, Sprite, layout, lines, marks};
use crate::base::{Config, Report};
use crate::grid::{Layout, Point, Position};
use crate::world::{ResourceId, Rules, Section, TerrainId};

/// A ground on which marks of every colour show, in either theme.
const UNDER_A_MARK: Colour = [176, 190, 160];

/// How the terrains, resources and kinds of wealth of one rule set look.
#[derive(Debug)]
pub struct Art {
    pub(super) terrains: Vec<Look>,
    pub(super) resources: Vec<Look>,
    wealth: Vec<Look>,
    pub(super) shore: ShoreColours,
    land_tints: [Pixel; LEVELS],
    water_tints: [Pixel; LEVELS],
}

impl Art {
    /// The art for `rules`, and what is wrong with the user's files. Whatever is faulty has a stand-in.
    pub fn new(config: &Config, rules: &Arc<Rules>) -> (Self, Report) {
        let mut faults = Report::default();
        let catalogue = Catalogue::of(config, rules, &mut faults);
        let ground = |is_water| if is_water { Purpose::Water } else { Purpose::Land };
        let terrains = rules.terrains().iter().map(|terrain| (terrain.code(), ground(terrain.is_water())));
        let resources = rules.resources().iter().map(|resource| (resource.code(), Purpose::Icon));
        let wealth = rules.wealth_kinds().iter().map(|kind| (kind.code(), Purpose::Icon));
        let shore = catalogue.shore.unwrap_or_default();
        let art = Self {
            terrains: Look::of_each(config, &catalogue.terrains, terrains, &mut faults),
            resources: Look::of_each(config, &catalogue.resources, resources, &mut faults),
            wealth: Look::of_each(config, &catalogue.wealth, wealth, &mut faults),
            shore,
            land_tints: shading::tints_of_land(),
            water_tints: shading::tints_of_water(shore.shallows()),
        };
        (art, faults)
    }

    /// The colour of the entry at `place`, whether it was given or chosen.
    pub fn colour(&self, section: Section, place: usize) -> Colour {
        let looks = [&self.terrains, &self.resources, &self.wealth][section as usize];
        looks.get(place).map_or(colour::BLACK, |look| look.colour)
    }

    /// The colour of a terrain's ground.
    pub fn terrain_colour(&self, id: TerrainId) -> Colour {
        self.terrains.get(id.index()).map_or(colour::BLACK, |look| look.colour)
    }

    /// The colour of a resource's mark.
    pub fn resource_colour(&self, id: ResourceId) -> Colour {
        self.resources.get(id.index()).map_or(colour::BLACK, |look| look.colour)
    }

    /// How many pictures a terrain has: at least one.
    pub fn variants(&self, id: TerrainId) -> u8 {
        self.terrains.get(id.index()).map_or(1, |look| look.drawings.len().max(1) as u8)
    }

    /// Which of its terrain's pictures the tile at `position` shows.
    pub fn variant(&self, id: TerrainId, position: Position) -> u8 {
        self.terrains.get(id.index()).map_or(0, |look| look.variant(scatter(position.row, position.column)))
    }

    /// `sprite`, `side` pixels wide and high.
    pub fn render(&self, sprite: Sprite, side: usize) -> Picture {
        let mut picture = Picture::clear(side, side);
        let drawn = |look: &Look, variant: u8| look.render(variant, side, side);
        let top = match sprite {
            Sprite::Terrain(id, variant) => {
                picture.pixels.fill(colour::opaque(self.terrain_colour(id)));
                self.terrains.get(id.index()).map(|look| drawn(look, variant))
            }
            Sprite::Resource(id) => self.resources.get(id.index()).map(|look| drawn(look, 0)),
            Sprite::Mark(id, tile) => {
                picture.pixels.fill(colour::opaque(UNDER_A_MARK));
                self.resources.get(id.index()).map(|look| mark(look, tile.into(), side))
            }
            Sprite::Wealth(kind) => self.wealth.get(kind).map(|look| drawn(look, 0)),
        };
        if let Some(top) = top {
            let inset = |length: usize| (side as isize - length as isize) / 2;
            picture.lay(&top, inset(top.width), inset(top.height));
        }
        picture
    }

    /// `sprite` on a tile of `layout` whose box is `width` by `height`, and clear outside the tile's outline.
    ///
    /// A resource has a place that no other of the rule set takes.
    pub fn render_tile(&self, sprite: Sprite, layout: Layout, width: usize, height: usize) -> Picture {
        let (whole, mut tile) = (layout.tile_box(), Picture::clear(width, height));
        let scale = (width as f64 / whole.x).min(height as f64 / whole.y);
        let side = ((scale * marks::room(layout.shape())) as usize).max(1);
        if let Sprite::Terrain(id, _) = sprite {
            tile.pixels.fill(colour::opaque(self.terrain_colour(id)));
        }
        let middle = match sprite {
            Sprite::Resource(id) => self.render_in_slot(id, side),
            _ => self.render(sprite, side),
        };
        tile.lay(&middle, (width - side) as isize / 2, (height - side) as isize / 2);
        for (at, pixel) in tile.pixels.iter_mut().enumerate() {
            let place = |at: usize, length: usize| (at as f64 + 0.5) / length as f64 - 0.5;
            let (x, y) = (place(at % width, width) * whole.x, place(at / width, height) * whole.y);
            // Half a pixel more leaves no gap between neighbours.
            if layout.directions().any(|way: Point| x * way.x + y * way.y > 0.5 + 0.5 / scale) {
                *pixel = colour::CLEAR;
            }
        }
        tile
    }

    /// A clear tile with one resource on it, in a place that no other resource of the rule set takes.
    pub fn render_in_slot(&self, id: ResourceId, side: usize) -> Picture {
        let (x, y, size) = layout::slot(id.index(), self.resources.len(), side);
        let mut tile = Picture::clear(side, side);
        tile.lay(&self.render(Sprite::Resource(id), size), x, y);
        tile
    }

    /// What each level of light lays over water, or over land.
    pub(super) fn tints(&self, water: bool) -> &[Pixel; LEVELS] {
        if water { &self.water_tints } else { &self.land_tints }
    }
}

/// The mark of a lone resource on a tile of `tile` pixels, enlarged to about `side`.
fn mark(look: &Look, tile: usize, side: usize) -> Picture {
    if !look.is_line {
        let mark = marks::lone(look, tile);
        return mark.enlarged((side * 7 / 8 / mark.width.max(2)).max(1));
    }
    let mut picture = Picture::clear(side, side);
    if let Some(line) = lines::sample(look.colour) {
        line.draw_on(&mut picture);
    }
    picture
}
