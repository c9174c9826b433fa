use super::RULES;
use super::element::Element;
use crate::base::text::{grouped, quoted};
use crate::base::{Problem, Report};
use crate::grid::Size;
use crate::world::Map;

/// The most cells in all the layers together. It bounds the work that a small file can ask for.
const MOST_CELLS: u64 = 32 * Map::MOST_TILES as u64;

const MOST_WARNINGS: usize = 20;

/// A TMX file's size, properties and layers, before any layer is unpacked.
pub struct Outline<'a> {
    pub size: Size,
    /// The name of the rule set that it was exported under.
    pub rules: Option<String>,
    /// The tile layers, out of their groups, from the bottom up.
    pub layers: Vec<&'a Element<'a>>,
    pub warnings: Report,
}

impl<'a> Outline<'a> {
    /// Refuses a `<map>` that is not a rectangle of square tiles of a size that a map can have.
    pub fn of(map: &'a Element<'a>) -> Result<Self, Problem> {
        if let Some(other) =
            map.attribute("orientation").filter(|way| way != "orthogonal" && way != "isometric")
        {
            return Err(map.error(format!("the map is {}; expected an orthogonal map", quoted(&other))));
        }
        if map.attribute("infinite").is_some_and(|flag| flag != "0" && flag != "false") {
            return Err(map.error("the map is infinite; clear Infinite under Map Properties in Tiled"));
        }
        let size = Map::check_size(size_of(map)?).map_err(|fault| map.error(fault))?;
        let mut outline =
            Self { size, rules: map.property(RULES), layers: Vec::new(), warnings: Report::default() };
        outline.gather(map)?;
        match outline.layers.len() {
            0 => Err(map.error("the map has no tile layer")),
            count if count as u64 * size.cells() as u64 > MOST_CELLS => Err(map.error(format!(
                "{count} layers of {size} are past the limit of {} cells",
                grouped(MOST_CELLS)
            ))),
            _ => Ok(outline),
        }
    }

    fn gather(&mut self, group: &'a Element<'a>) -> Result<(), Problem> {
        for child in &group.children {
            if child.is("group") {
                self.gather(child)?;
            } else if child.is("layer") {
                let size = size_of(child)?;
                if size != self.size {
                    return Err(child.error(format!(
                        "{} is {size}, but the map is {}",
                        title(child),
                        self.size
                    )));
                }
                self.layers.push(child);
            } else if child.is("objectgroup") || child.is("imagelayer") {
                self.warn(child, "holds no tiles and is left out");
            }
        }
        Ok(())
    }

    /// Notes something odd about `layer`.
    pub fn warn(&mut self, layer: &Element, remark: &str) {
        if self.warnings.problems().len() < MOST_WARNINGS {
            self.warnings.push(layer.place(Problem::warning(format!("{} {remark}", title(layer)))));
        } else {
            self.warnings.omit(1);
        }
    }
}

/// The name of `layer` in a message.
pub fn title(layer: &Element) -> String {
    format!("layer {}", quoted(&layer.attribute("name").unwrap_or_default()))
}

fn size_of(element: &Element) -> Result<Size, Problem> {
    Ok(Size::new(element.required("height")?, element.required("width")?))
}
