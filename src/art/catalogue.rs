//! Reads `art.ron`, which says how each code looks.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::drawing::Drawing;
use super::hex::Hex;
use super::shore::ShoreColours;
use crate::base::text::{self, quoted};
use crate::base::{Checker, Config, Report, RonPath};

const FILE: &str = "art/art.ron";
const VERSION: u32 = 1;
const MOST_PICTURES: usize = 16;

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

    fn read(config: &Config) -> Result<Self, Report> {
        let file = config.file(FILE)?;
        let catalogue: Self = file.parse()?;
        let mut check = Checker::new(&file);
        let message = format!("this is version {}; this map4x reads up to {VERSION}", catalogue.version);
        check.require(catalogue.version <= VERSION, "version", message);
        let Self { terrains, resources, wealth, .. } = &catalogue;
        for (group, entries) in [("terrains", terrains), ("resources", resources), ("wealth", wealth)] {
            for (code, entry) in entries {
                let pictures = RonPath::from(group).join(code).join("pictures");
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
        let lowered =
            |entries: Entries| entries.into_iter().map(|(code, entry)| (code.to_lowercase(), entry));
        self.terrains.extend(lowered(other.terrains));
        self.resources.extend(lowered(other.resources));
        self.wealth.extend(lowered(other.wealth));
        self.shore = other.shore.or(self.shore);
    }
}

fn no_such_picture(config: &Config, name: &str) -> String {
    let files = config.names("art/");
    let known = files.iter().filter_map(|file| file.strip_prefix("art/")?.strip_suffix(".svg"));
    format!("there is no file {}{}", quoted(&Drawing::file_name(name)), text::suggestion(name, known))
}
