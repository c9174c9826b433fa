//! An object as Tiled shows it, with what it takes from its template and its tile.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use super::element::Element;
use super::geometry::Geometry;
use super::properties::Properties;
use super::{MOST_FILES, NUMBER_BITS, external};
use crate::base::Problem;
use crate::base::text::quoted;
use crate::format::Fetch;
use crate::grid::Point;

/// What the import needs of an object.
#[derive(Clone, Default)]
pub struct Object {
    pub name: String,
    /// Its type, which Tiled 1.9 calls its class. It may be empty.
    pub class: String,
    /// The words of a text.
    pub text: Option<String>,
    pub properties: Properties,
    place: Point,
    size: Point,
    degrees: f64,
    /// For a picture: how its tileset places it.
    picture: Option<Placing>,
    /// For a polygon or a line: the middle of its points, from its place.
    middle_of_points: Point,
}

impl Object {
    /// Its middle within its layer.
    pub fn middle(&self, geometry: Geometry) -> Point {
        let from_place = match self.picture {
            None => self.size * 0.5 + self.middle_of_points,
            Some(Placing { anchor, shift }) => {
                let anchor =
                    anchor.unwrap_or(Point::new(if geometry.is_isometric() { 0.5 } else { 0.0 }, 1.0));
                let seen = Point::new((0.5 - anchor.x) * self.size.x, (0.5 - anchor.y) * self.size.y) + shift;
                // A picture stands upright on the screen, though the grid is turned.
                let across = seen.x * geometry.height as f64 / geometry.width as f64;
                if geometry.is_isometric() { Point::new(seen.y + across, seen.y - across) } else { seen }
            }
        };
        let ((sin, cos), Point { x, y }) = (self.degrees.to_radians().sin_cos(), from_place);
        self.place + Point::new(x * cos - y * sin, x * sin + y * cos)
    }

    /// Takes on all that an `<object>` says.
    fn update(&mut self, element: Element) -> Result<(), Problem> {
        let Self { place, size, degrees, .. } = self;
        let numbers = [
            ("x", &mut place.x),
            ("y", &mut place.y),
            ("width", &mut size.x),
            ("height", &mut size.y),
            ("rotation", degrees),
        ];
        for (name, number) in numbers.into_iter().filter(|(name, _)| element.attribute(name).is_some()) {
            *number = element.real(name)?;
        }
        self.name = element.attribute("name").unwrap_or(std::mem::take(&mut self.name));
        self.class = class_of(element).unwrap_or(std::mem::take(&mut self.class));
        self.text = element.all("text").next().map(|text| text.text().to_owned()).or(self.text.take());
        self.properties = Properties::of(element).followed_by(std::mem::take(&mut self.properties));
        if let Some(points) = element.children().find_map(|shape| shape.attribute("points")) {
            let points = Vec::from_iter(points.split_whitespace().filter_map(|point| {
                let (x, y) = point.split_once(',')?;
                Some(Point::new(x.parse().ok()?, y.parse().ok()?))
            }));
            let middle = |along: fn(&Point) -> f64| {
                let ends =
                    [f64::min, f64::max].map(|pick| points.iter().map(along).reduce(pick).unwrap_or(0.0));
                ends[0].midpoint(ends[1])
            };
            self.middle_of_points = Point::new(middle(|point| point.x), middle(|point| point.y));
        }
        Ok(())
    }

    /// The object of a JSON template.
    fn from_json(object: &Value) -> Self {
        let words = |value: &Value| value.as_str().map(str::to_owned);
        let number = |name| object[name].as_f64().unwrap_or(0.0);
        Self {
            name: words(&object["name"]).unwrap_or_default(),
            class: words(&object["type"]).or_else(|| words(&object["class"])).unwrap_or_default(),
            text: words(&object["text"]["text"]),
            properties: Properties::from_json(object),
            size: Point::new(number("width"), number("height")),
            degrees: number("rotation"),
            ..Self::default()
        }
    }

    /// Makes it the picture of the tile `id` of `tileset`, whose type it takes unless it has its own.
    fn show(&mut self, tileset: &Pictures, id: u32) {
        self.picture = Some(tileset.placing);
        if self.class.is_empty() {
            self.class = tileset.classes.get(&id).cloned().unwrap_or_default();
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Placing {
    /// The point of a picture that is at its object's place, from 0 to 1 each way. Otherwise it is the map's usual one.
    anchor: Option<Point>,
    /// In pixels.
    shift: Point,
}

impl Placing {
    fn new(alignment: &str, shift: Point) -> Self {
        let along = |first, last| {
            if alignment.contains(first) {
                0.0
            } else if alignment.contains(last) {
                1.0
            } else {
                0.5
            }
        };
        let anchor = Point::new(along("left", "right"), along("top", "bottom"));
        Self { anchor: (!matches!(alignment, "" | "unspecified")).then_some(anchor), shift }
    }
}

/// What a tileset says of the objects that show its tiles.
#[derive(Default)]
struct Pictures {
    placing: Placing,
    /// By the tiles' IDs.
    classes: HashMap<u32, String>,
}

impl Pictures {
    fn from_xml(tileset: Element) -> Result<Self, Problem> {
        let shift = match tileset.all("tileoffset").next() {
            Some(shift) => Point::new(shift.real("x")?, shift.real("y")?),
            None => Point::default(),
        };
        let class = |tile: Element| Some((tile.required("id").ok()?, class_of(tile)?));
        Ok(Self {
            placing: Placing::new(&tileset.attribute("objectalignment").unwrap_or_default(), shift),
            classes: tileset.all("tile").filter_map(class).collect(),
        })
    }

    fn from_json(tileset: &Value) -> Self {
        let [x, y] = ["x", "y"].map(|axis| tileset["tileoffset"][axis].as_f64().unwrap_or(0.0));
        let class = |tile: &Value| {
            Some((tile["id"].as_u64()? as u32, tile["type"].as_str().or(tile["class"].as_str())?.to_owned()))
        };
        Self {
            placing: Placing::new(tileset["objectalignment"].as_str().unwrap_or_default(), Point::new(x, y)),
            classes: tileset["tiles"].as_array().into_iter().flatten().filter_map(class).collect(),
        }
    }

    fn fetched(source: &str, fetch: Fetch) -> Result<Self, String> {
        let pictures = external(source, fetch, "tileset", Self::from_xml, Self::from_json);
        pictures.map_err(|fault| format!("needs the tileset {}: {fault}", quoted(source)))
    }
}

/// Reads the objects of one map, and each file that they need once.
pub struct Objects<'a> {
    fetch: Fetch<'a>,
    /// By the number of the first tile of each.
    tilesets: BTreeMap<u32, Element<'a>>,
    pictures: HashMap<u32, Result<Pictures, String>>,
    templates: HashMap<String, Result<Object, String>>,
}

impl<'a> Objects<'a> {
    /// A reader for the objects of a `<map>`.
    pub fn new(map: Element<'a>, fetch: Fetch<'a>) -> Self {
        let tilesets =
            map.all("tileset").filter_map(|tileset| Some((tileset.required("firstgid").ok()?, tileset)));
        Self { fetch, tilesets: tilesets.collect(), pictures: HashMap::new(), templates: HashMap::new() }
    }

    /// The object, and why it may be other than Tiled shows it: a file that it needs cannot be read.
    pub fn read(&mut self, element: Element) -> Result<(Object, Option<String>), Problem> {
        let (mut object, mut doubt) = match element.attribute("template").map(|source| self.template(source))
        {
            Some(Ok(template)) => (template, None),
            other => (Object::default(), other.and_then(Result::err)),
        };
        object.update(element)?;
        if let Some(number) = element.number::<u32>("gid")?.map(|gid| gid & NUMBER_BITS) {
            object.picture = Some(Placing::default());
            if let Some((&first, &tileset)) = self.tilesets.range(..=number).next_back() {
                let pictures =
                    self.pictures.entry(first).or_insert_with(|| match tileset.attribute("source") {
                        Some(source) => Pictures::fetched(&source, self.fetch),
                        None => Pictures::from_xml(tileset).map_err(|fault| fault.to_string()),
                    });
                match pictures {
                    Ok(pictures) => object.show(pictures, number - first),
                    Err(fault) => doubt = Some(fault.clone()),
                }
            }
        }
        Ok((object, doubt))
    }

    fn template(&mut self, source: String) -> Result<Object, String> {
        if self.templates.len() == MOST_FILES && !self.templates.contains_key(&source) {
            return Err(format!("has a template past the limit of {MOST_FILES}"));
        }
        self.templates.entry(source).or_insert_with_key(|source| template(source, self.fetch)).clone()
    }
}

fn template(source: &str, fetch: Fetch) -> Result<Object, String> {
    // Beside the object: its tileset's file and first number, and its own number, if it is a picture.
    let from_xml = |root: Element| {
        let (mut object, element) = (Object::default(), root.all("object").next().unwrap_or(root));
        object.update(element)?;
        let tile = |tileset: Element| {
            Some((
                tileset.attribute("source")?,
                tileset.required("firstgid").ok()?,
                element.required("gid").ok()?,
            ))
        };
        Ok((object, root.all("tileset").next().and_then(tile)))
    };
    let from_json = |root: &Value| {
        let (tileset, number) = (&root["tileset"], |value: &Value| Some(value.as_u64()? as u32));
        let tile = || {
            Some((
                tileset["source"].as_str()?.to_owned(),
                number(&tileset["firstgid"])?,
                number(&root["object"]["gid"])?,
            ))
        };
        (Object::from_json(&root["object"]), tile())
    };
    let (mut object, tile): (Object, Option<(String, u32, u32)>) =
        external(source, fetch, "template", from_xml, from_json)
            .map_err(|fault| format!("needs the template {}: {fault}", quoted(source)))?;
    if let Some((tileset, first, gid)) = tile {
        // A template names its tileset from its own folder.
        let tileset = std::path::Path::new(source).with_file_name("").join(tileset);
        object.show(
            &Pictures::fetched(&tileset.to_string_lossy(), fetch)?,
            (gid & NUMBER_BITS).wrapping_sub(first),
        );
    }
    Ok(object)
}

fn class_of(element: Element) -> Option<String> {
    element.attribute("type").or_else(|| element.attribute("class"))
}
