//! Reads `art.ron`, which says how each code looks.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::drawing::Drawing;
use super::entry::Entry;
use super::shore::ShoreColours;
use crate::base::text::{self, quoted};
use crate::base::{Checker, Config, ConfigFile, Report, RonPath};
use crate::world::{Rules, Section};

const FILE: &str = "art/art.ron";
const MOST_PICTURES: usize = 16;

/// The greatest `depth`, which is also the usual one.
pub const DEEPEST: u8 = 4;

/// The looks of one group of codes.
pub type Entries = BTreeMap<String, Entry>;

/// The looks of every listed code.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Catalogue {
    pub terrains: Entries,
    pub resources: Entries,
    pub wealth: Entries,
    pub shore: Option<ShoreColours>,
}

impl Catalogue {
    /// What all the files together say of the codes of `rules`. One that is not listed looks as it did under an earlier code.
    pub fn of(config: &Config, rules: &Rules, faults: &mut Report) -> Self {
        let mut catalogue = rules.names().fold(Self::load(config, faults), Self::for_rule_set);
        catalogue.follow_renames(rules);
        if let Some(file) = rules.file_with_parts() {
            catalogue.extend(
                Self::read_part(file, config).map_err(|report| faults.append(report)).unwrap_or_default(),
            );
        }
        catalogue
    }

    fn follow_renames(&mut self, rules: &Rules) {
        for (section, entries) in
            Section::ALL.into_iter().zip([&mut self.terrains, &mut self.resources, &mut self.wealth])
        {
            for names in section.names(rules) {
                let found = names.look_up(entries).cloned();
                entries.extend(found.map(|entry| (names.code.clone(), entry)));
            }
        }
    }

    fn entries(&self, section: Section) -> &Entries {
        [&self.terrains, &self.resources, &self.wealth][section as usize]
    }

    /// The look of `code`, as far as it is given.
    pub fn entry(&self, section: Section, code: &str) -> Entry {
        self.entries(section).get(code).cloned().unwrap_or_default()
    }

    /// A look for each list of pictures, to choose from.
    pub fn choices(&self, section: Section) -> Vec<Entry> {
        let drawn = self.entries(section).values().filter(|entry| !entry.pictures.is_empty());
        let mut choices =
            Vec::from_iter(drawn.map(|entry| Entry { drawn_for: entry.colour, ..entry.clone() }));
        choices.sort_by(|a, b| a.pictures.cmp(&b.pictures));
        choices.dedup_by(|a, b| a.pictures == b.pictures);
        choices
    }

    /// The shipped entries under the user's. A faulty copy is reported and left out.
    pub fn load(config: &Config, faults: &mut Report) -> Self {
        let shipped = Config::default();
        let mut read =
            |config| Self::read(config).map_err(|report| faults.append(report)).unwrap_or_default();
        let mut catalogue = read(&shipped);
        if config.copy(FILE).is_some() {
            catalogue.extend(read(config));
        }
        catalogue
    }

    /// Puts each entry such as `name/code` in the place of `code`, for the rule set called `name`.
    fn for_rule_set(mut self, name: &str) -> Self {
        let prefix = format!("{}/", name.to_lowercase());
        for entries in [&mut self.terrains, &mut self.resources, &mut self.wealth] {
            let own = Vec::from_iter(entries.extract_if(.., |key, _| key.starts_with(&prefix)));
            entries.extend(own.into_iter().map(|(key, entry)| (key[prefix.len()..].to_owned(), entry)));
        }
        self
    }

    fn read(config: &Config) -> Result<Self, Report> {
        let file = config.file(FILE)?;
        file.parse::<Self>()?.checked(&file, &RonPath::default(), config)
    }

    /// Reads the `art` of a rules file.
    fn read_part(file: &ConfigFile, config: &Config) -> Result<Self, Report> {
        #[derive(Deserialize)]
        struct Part {
            #[serde(default)]
            art: Catalogue,
        }
        file.parse::<Part>()?.art.checked(file, &"art".into(), config)
    }

    fn checked(self, file: &ConfigFile, at: &RonPath, config: &Config) -> Result<Self, Report> {
        let mut check = Checker::new(file);
        check.ranges(&[("terrains.*.height", 0.0..=Entry::HIGHEST.into()), ("depth", 0.0..=DEEPEST.into())]);
        let Self { terrains, resources, wealth, .. } = &self;
        for (group, entries) in [("terrains", terrains), ("resources", resources), ("wealth", wealth)] {
            for (code, entry) in entries {
                let path = at.join(group).join(code);
                let pictures = path.join("pictures");
                let message = format!("{} is past the limit of {MOST_PICTURES} pictures", quoted(code));
                check.require(entry.pictures.len() <= MOST_PICTURES, &pictures, message);
                for (index, name) in entry.pictures.iter().enumerate() {
                    if Drawing::file(config, name).is_none() {
                        check.fault(pictures.join(index), no_such_picture(config, name));
                    }
                }
            }
        }
        check.finish(self)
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
        Some(end @ ("svg" | "png")) => return format!("{} must be named without \".{end}\"", quoted(name)),
        Some("jpg" | "jpeg" | "gif" | "bmp" | "webp") => {
            return format!("{} must be saved as SVG or PNG", quoted(name));
        }
        _ => {}
    }
    let files = config.names("art/");
    let known = files.iter().filter_map(|file| Some(file.strip_prefix("art/")?.rsplit_once('.')?.0));
    format!("there is no picture {} in art/, as SVG or PNG{}", quoted(name), text::suggestion(name, known))
}
