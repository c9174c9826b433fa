//! Reads `art.ron`, which says how each code looks.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::drawing::Drawing;
use super::hex::Hex;
use super::shore::ShoreColours;
use crate::base::text::{self, quoted};
use crate::base::{Config, Report};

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
        let mut faults = Report::default();
        if catalogue.version > VERSION {
            let message = format!("this is version {}; this map4x reads up to {VERSION}", catalogue.version);
            faults.push(file.error_at("version", message));
        }
        for (code, entry) in catalogue.terrains.iter().chain(&catalogue.resources).chain(&catalogue.wealth) {
            if entry.pictures.len() > MOST_PICTURES {
                let message = format!("{} is past the limit of {MOST_PICTURES} pictures", quoted(code));
                faults.push(file.error_at(&format!("\"{code}\""), message));
            }
            for name in entry.pictures.iter().filter(|name| config.find(&Drawing::file_name(name)).is_none())
            {
                faults.push(file.error_at(&format!("\"{name}\""), no_such_picture(config, name)));
            }
        }
        faults.or(catalogue)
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
