//! Reads `art.ron`, which says how each code looks.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::drawing::Drawing;
use super::hex::Hex;
use super::shape::Shape;
use super::shore::ShoreColours;
use crate::base::text::{self, quoted};
use crate::base::{Checker, Config, Report, RonPath};

const FILE: &str = "art/art.ron";
const VERSION: u32 = 1;
const MOST_PICTURES: usize = 16;
const HIGHEST: u8 = 4;

/// The greatest `depth`, which is also the usual one.
pub const DEEPEST: u8 = 4;

/// The looks of one group of codes.
pub type Entries = BTreeMap<String, Entry>;

/// The looks of every listed code.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Catalogue {
    version: u32,
    pub terrains: Entries,
    pub resources: Entries,
    pub wealth: Entries,
    pub shore: Option<ShoreColours>,
}

/// The look of one code.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    pub colour: Option<Hex>,
    pub pictures: Vec<String>,
    pub height: Option<u8>,
    pub joins: Option<bool>,
    pub depth: Option<u8>,
    pub shape: Option<Shape>,
    pub hollow: Option<bool>,
    pub line: Option<bool>,
}

impl Entry {
    /// This entry in place of `shipped`. It keeps what it does not mention, but for the colour and pictures.
    fn replacing(self, shipped: &Self) -> Self {
        Self {
            height: self.height.or(shipped.height),
            // Other pictures were drawn for one tile, and may not bear overlapping.
            joins: self.joins.or(shipped.joins.filter(|_| self.pictures == shipped.pictures)),
            depth: self.depth.or(shipped.depth),
            shape: self.shape.or(shipped.shape),
            hollow: self.hollow.or(shipped.hollow),
            line: self.line.or(shipped.line),
            ..self
        }
    }
}

impl Catalogue {
    /// The shipped entries under the user's. A faulty copy is reported and left out.
    pub fn load(config: &Config, faults: &mut Report) -> Self {
        let shipped = Config::default();
        let mut read =
            |config| Self::read(config).map_err(|report| faults.append(report)).unwrap_or_default();
        let mut catalogue = read(&shipped);
        if config.find(FILE) != shipped.find(FILE) {
            catalogue.extend(read(config));
        }
        catalogue
    }

    /// Puts each entry such as `name/code` in the place of `code`, for the rule set called `name`.
    pub fn for_rule_set(mut self, name: &str) -> Self {
        let prefix = format!("{}/", name.to_lowercase());
        for entries in [&mut self.terrains, &mut self.resources, &mut self.wealth] {
            let own = Vec::from_iter(entries.extract_if(.., |key, _| key.starts_with(&prefix)));
            entries.extend(own.into_iter().map(|(key, entry)| (key[prefix.len()..].to_owned(), entry)));
        }
        self
    }

    fn read(config: &Config) -> Result<Self, Report> {
        let file = config.file(FILE)?;
        let catalogue: Self = file.parse()?;
        let mut check = Checker::new(&file);
        let message = format!("this is version {}; this map4x reads up to {VERSION}", catalogue.version);
        check.require(catalogue.version <= VERSION, "version", message);
        let Self { terrains, resources, wealth, .. } = &catalogue;
        for (group, entries) in [("terrains", terrains), ("resources", resources), ("wealth", wealth)] {
            for (code, entry) in entries {
                let path = RonPath::from(group).join(code);
                for (field, value, most) in
                    [("height", entry.height, HIGHEST), ("depth", entry.depth, DEEPEST)]
                {
                    let message = format!("the {field} of {} must be from 0 to {most}", quoted(code));
                    check.require(value.is_none_or(|value| value <= most), path.join(field), message);
                }
                let pictures = path.join("pictures");
                let message = format!("{} is past the limit of {MOST_PICTURES} pictures", quoted(code));
                check.require(entry.pictures.len() <= MOST_PICTURES, &pictures, message);
                for (index, name) in entry.pictures.iter().enumerate() {
                    if config.find(&Drawing::file_name(name)).is_none() {
                        check.fault(pictures.join(index), no_such_picture(config, name));
                    }
                }
            }
        }
        check.finish(catalogue)
    }

    fn extend(&mut self, other: Self) {
        let groups = [
            (&mut self.terrains, other.terrains),
            (&mut self.resources, other.resources),
            (&mut self.wealth, other.wealth),
        ];
        for (entries, others) in groups {
            for (code, entry) in others {
                let old = entries.entry(code.to_lowercase()).or_default();
                *old = entry.replacing(old);
            }
        }
        self.shore = other.shore.or(self.shore);
    }
}

fn no_such_picture(config: &Config, name: &str) -> String {
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    match extension.as_deref() {
        Some("svg") => return format!("{} must be named without \".svg\"", quoted(name)),
        Some("png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp") => {
            return format!(
                "{} is made of pixels, and art must be SVG; trace or redraw it as SVG",
                quoted(name)
            );
        }
        _ => {}
    }
    let files = config.names("art/");
    let known = files.iter().filter_map(|file| file.strip_prefix("art/")?.strip_suffix(".svg"));
    let (file, hint) = (Drawing::file_name(name), text::suggestion(name, known));
    format!("there is no file {} (art must be SVG){hint}", quoted(&file))
}
