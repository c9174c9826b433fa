use indexmap::IndexSet;

use super::conventions;
use super::element::Element;
use super::geometry::Geometry;
use super::properties::Properties;
use super::warnings::{Warnings, title};
use crate::base::Problem;
use crate::base::text::{self, grouped, quoted};
use crate::grid::{Point, Size};
use crate::world::Map;

/// The most cells in all the layers together. It bounds the work that a small file can ask for.
const MOST_CELLS: u64 = 32 * Map::MOST_TILES as u64;

const MOST_PROPERTIES_NAMED: usize = 8;

/// A layer, with what the groups around it do to it.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub element: Element<'a>,
    /// On the plane.
    pub offset: Point,
    pub hidden: bool,
}

/// A TMX file's size, properties and layers, before any layer is unpacked.
pub struct Outline<'a> {
    pub size: Size,
    pub geometry: Geometry,
    /// The name of the rule set that it was exported under.
    pub rules: Option<String>,
    /// Out of their groups, from the bottom up. There is at least one.
    pub tile_layers: Vec<Layer<'a>>,
    pub object_layers: Vec<Layer<'a>>,
}

impl<'a> Outline<'a> {
    /// Refuses a `<map>` that is not a rectangle of a size that a map can have.
    pub fn of(map: Element<'a>, warnings: &mut Warnings) -> Result<Self, Problem> {
        if map.attribute("infinite").is_some_and(|flag| flag != "0" && flag != "false") {
            return Err(map.error("the map is infinite; clear Infinite under Map Properties in Tiled"));
        }
        let size = Map::check_size(size_of(map)?).map_err(|fault| map.error(fault))?;
        let mut outline = Self {
            size,
            geometry: Geometry::of(map)?,
            rules: Properties::of(map).all(conventions::RULES).next().map(str::to_owned),
            tile_layers: Vec::new(),
            object_layers: Vec::new(),
        };
        warn_of_properties(map, warnings);
        outline.gather(Layer { element: map, offset: Point::default(), hidden: false }, warnings)?;
        outline.drop_common_offset();
        match outline.tile_layers.len() {
            0 => Err(map.error("the map has no tile layer")),
            count if count as u64 * size.cells() as u64 > MOST_CELLS => Err(map.error(format!(
                "{count} layers of {size} are past the limit of {} cells",
                grouped(MOST_CELLS)
            ))),
            _ => Ok(outline),
        }
    }

    fn gather(&mut self, group: Layer<'a>, warnings: &mut Warnings) -> Result<(), Problem> {
        for element in group.element.children() {
            let is_zero = |name| element.attribute(name).is_some_and(|value| value.trim().parse() == Ok(0.0));
            let hidden = group.hidden || is_zero("visible") || is_zero("opacity");
            let layer = Layer { element, offset: group.offset + self.geometry.offset(element)?, hidden };
            if element.is("group") {
                self.gather(layer, warnings)?;
            } else if element.is("layer") {
                let size = size_of(element)?;
                if size != self.size {
                    return Err(element.error(format!(
                        "{} is {size}, but the map is {}",
                        title(element),
                        self.size
                    )));
                }
                self.tile_layers.push(layer);
            } else if element.is("objectgroup") {
                self.object_layers.push(layer);
            } else if element.is("imagelayer") {
                warnings.about(element, "holds no tiles and is left out");
            }
        }
        Ok(())
    }

    /// If all the tile layers are moved together, Tiled shows the whole map, only in another place.
    fn drop_common_offset(&mut self) {
        let Some(common) = self.tile_layers.first().map(|layer| layer.offset) else { return };
        if self.tile_layers.iter().all(|layer| layer.offset == common) {
            for layer in self.tile_layers.iter_mut().chain(&mut self.object_layers) {
                layer.offset = layer.offset - common;
            }
        }
    }
}

/// Names the custom properties in the file that a map has no place for.
fn warn_of_properties(map: Element, warnings: &mut Warnings) {
    let (mut names, mut first) = (IndexSet::new(), None);
    let mut elements = vec![map];
    while let Some(element) = elements.pop() {
        let known = match element {
            _ if element.is("map") => conventions::OF_MAP,
            _ if element.is("object") => conventions::OF_OBJECT,
            _ if element.is("tile") => conventions::OF_TILE,
            _ => &[],
        };
        names.extend(Properties::of(element).others(known));
        if !names.is_empty() {
            first.get_or_insert(element);
        }
        elements
            .extend(element.children().rev().filter(|child| !child.is("properties") && !child.is("data")));
    }
    let Some(first) = first else { return };
    let more = names.len().checked_sub(MOST_PROPERTIES_NAMED).filter(|&more| more > 0);
    let named = names.iter().take(MOST_PROPERTIES_NAMED).map(|name| quoted(name));
    let list = text::listed(named.chain(more.map(|more| format!("{more} more"))), "and");
    warnings.add(first, format!("custom properties are left out: {list}"));
}

fn size_of(element: Element) -> Result<Size, Problem> {
    Ok(Size::new(element.required("height")?, element.required("width")?))
}
