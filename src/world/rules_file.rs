//! Reads a rules file, finding everything wrong with it.

use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::rules::Source;
use super::{Names, Resource, Role, Rules, Terrain, Wealth, WealthKind};
use crate::base::text::{self, quoted};
use crate::base::{Checker, ConfigFile, Report, RonPath};

const MOST_TERRAINS: usize = 200;
const MOST_RESOURCES: usize = 24;
const LONGEST_CODE: usize = 32;
const LARGEST_YIELD: i64 = 10_000;

/// Words that queries and lenses already give a meaning.
const RESERVED: [&str; 10] =
    ["all", "and", "or", "not", "terrain", "resources", "row", "column", "total", "sites"];

type Yields = BTreeMap<String, i64>;

#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesEntry {
    name: String,
    #[serde(default)]
    diagonals: bool,
    like: Option<String>,
    wealth: Vec<WealthEntry>,
    terrains: Vec<TerrainEntry>,
    #[serde(default)]
    resources: Vec<ResourceEntry>,
    #[serde(default, rename = "art")]
    _art: IgnoredAny,
    #[serde(default, rename = "generator")]
    _generator: IgnoredAny,
}

#[derive(Deserialize)]
#[serde(rename = "Wealth", deny_unknown_fields)]
struct WealthEntry {
    code: String,
    #[serde(default)]
    was: Vec<String>,
    name: Option<String>,
    role: Option<Role>,
}

#[derive(Deserialize)]
#[serde(rename = "Terrain", deny_unknown_fields)]
struct TerrainEntry {
    code: String,
    #[serde(default)]
    was: Vec<String>,
    name: Option<String>,
    #[serde(default)]
    yields: Yields,
    #[serde(default)]
    water: bool,
    #[serde(default)]
    impassable: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Resource", deny_unknown_fields)]
struct ResourceEntry {
    code: String,
    #[serde(default)]
    was: Vec<String>,
    name: Option<String>,
    #[serde(default)]
    yields: Yields,
    #[serde(default)]
    danger: bool,
    on: Option<Vec<String>>,
}

impl Rules {
    pub(crate) fn from_file(file: &ConfigFile) -> Result<Self, Report> {
        let entry: RulesEntry = file.parse()?;
        let mut reader = Reader { check: Checker::new(file), codes: HashSet::new() };
        reader.check_heading(&entry);

        let wealth_kinds = read_list("wealth", entry.wealth, |at, kind| reader.wealth_kind(at, kind));
        // A resource may share its code with a kind of wealth: no file or query can confuse the two.
        reader.codes.clear();
        let mut terrains =
            read_list("terrains", entry.terrains, |at, entry| reader.terrain(at, entry, &wealth_kinds));
        reader.bar_resources(&entry.resources, &mut terrains);
        let resources =
            read_list("resources", entry.resources, |at, entry| reader.resource(at, entry, &wealth_kinds));
        let name = text::printable(entry.name.trim()).into_owned();
        let RulesEntry { like, diagonals, .. } = entry;
        let parts = ["art", "generator"].map(|part| file.field(part).map(str::to_owned));
        let source = Source { file: file.clone(), parts };
        reader.check.finish(Self { source, name, like, wealth_kinds, terrains, resources, diagonals })
    }

    /// The text of a rules file that reads as these rules.
    pub(crate) fn file_text(&self) -> String {
        let own = self.file().text();
        self.file().filled_in().filter(|_| own.parse::<Self>().is_err()).unwrap_or_else(|| own.to_owned())
    }
}

impl FromStr for Rules {
    type Err = Report;

    /// Reads the text of a rules file.
    fn from_str(text: &str) -> Result<Self, Report> {
        Self::from_file(&ConfigFile::new("rules", text.as_bytes()))
    }
}

fn read_list<Entry, T>(
    list: &str,
    entries: Vec<Entry>,
    mut read: impl FnMut(&RonPath, Entry) -> T,
) -> Vec<T> {
    entries
        .into_iter()
        .enumerate()
        .map(|(index, entry)| read(&RonPath::from(list).join(index), entry))
        .collect()
}

struct Reader<'a> {
    check: Checker<'a>,
    codes: HashSet<String>,
}

impl Reader<'_> {
    fn check_heading(&mut self, entry: &RulesEntry) {
        self.check.require(!entry.name.trim().is_empty(), "name", "the rule set's name is empty");
        for (list, found, least, most) in [
            ("wealth", entry.wealth.len(), 1, Wealth::MOST_KINDS),
            ("terrains", entry.terrains.len(), 1, MOST_TERRAINS),
            ("resources", entry.resources.len(), 0, MOST_RESOURCES),
        ] {
            let message = format!("`{list}` has {found} entries; the limit is {least} to {most}");
            self.check.require((least..=most).contains(&found), list, message);
        }
    }

    fn wealth_kind(&mut self, at: &RonPath, entry: WealthEntry) -> WealthKind {
        let names = self.names(at, &entry.code, &entry.was, entry.name);
        WealthKind { names, role: entry.role }
    }

    fn terrain(&mut self, at: &RonPath, entry: TerrainEntry, kinds: &[WealthKind]) -> Terrain {
        let names = self.names(at, &entry.code, &entry.was, entry.name);
        let yields = self.yields(at, &entry.yields, kinds);
        Terrain { names, yields, water: entry.water, impassable: entry.impassable, barred: 0 }
    }

    /// Bars each resource that lists its terrains from all others.
    fn bar_resources(&mut self, resources: &[ResourceEntry], terrains: &mut [Terrain]) {
        for (place, resource) in resources.iter().enumerate().take(MOST_RESOURCES) {
            let Some(homes) = &resource.on else { continue };
            for terrain in terrains.iter_mut() {
                let is_home = homes.iter().any(|home| terrain.names.has(&home.to_lowercase()));
                terrain.barred |= u32::from(!is_home) << place;
            }
            for (index, home) in homes.iter().enumerate() {
                if terrains.iter().all(|terrain| !terrain.names.has(&home.to_lowercase())) {
                    let hint = text::suggestion(home, terrains.iter().map(Terrain::code));
                    let path = RonPath::from("resources").join(place).join("on").join(index);
                    self.check.fault(path, format!("{} is not listed under `terrains`{hint}", quoted(home)));
                }
            }
        }
    }

    fn resource(&mut self, at: &RonPath, entry: ResourceEntry, kinds: &[WealthKind]) -> Resource {
        let names = self.names(at, &entry.code, &entry.was, entry.name);
        Resource { names, yields: self.yields(at, &entry.yields, kinds), danger: entry.danger }
    }

    fn names(&mut self, at: &RonPath, code: &str, was: &[String], name: Option<String>) -> Names {
        let name = name.filter(|name| !name.trim().is_empty());
        Names {
            code: self.code(at.join("code"), code),
            was: was
                .iter()
                .enumerate()
                .map(|(index, old)| self.code(at.join("was").join(index), old))
                .collect(),
            shown: text::printable(name.as_deref().unwrap_or(code)).into_owned(),
        }
    }

    fn code(&mut self, at: RonPath, written: &str) -> String {
        let code = written.to_lowercase();
        let is_word = code.starts_with(char::is_alphabetic)
            && code.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
            && code.chars().count() <= LONGEST_CODE;
        let fault = if !is_word {
            Some(format!("must be a letter and then letters, digits, _ or -, {LONGEST_CODE} at most in all"))
        } else if RESERVED.contains(&code.as_str()) {
            Some("already has a meaning in queries".to_owned())
        } else {
            (!self.codes.insert(code.clone())).then(|| "is defined twice".to_owned())
        };
        if let Some(fault) = fault {
            self.check.fault(at, format!("the code {} {fault}", quoted(written)));
        }
        code
    }

    fn yields(&mut self, at: &RonPath, yields: &Yields, kinds: &[WealthKind]) -> Wealth {
        let mut amounts = vec![0; kinds.len()];
        for (code, &amount) in yields {
            let path = at.join("yields").join(code);
            match kinds.iter().position(|kind| kind.names.has(&code.to_lowercase())) {
                Some(kind) if (-LARGEST_YIELD..=LARGEST_YIELD).contains(&amount) => amounts[kind] = amount,
                Some(_) => self.check.fault(
                    path,
                    format!("the yield {amount} is past the limit of {LARGEST_YIELD} either way"),
                ),
                None => {
                    let hint = text::suggestion(code, kinds.iter().map(WealthKind::code));
                    self.check.fault(path, format!("{} is not listed under `wealth`{hint}", quoted(code)));
                }
            }
        }
        Wealth::new(amounts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::fixtures::{CUSTOM, custom, tile};

    fn faults(text: &str) -> Vec<String> {
        text.parse::<Rules>().unwrap_err().problems().iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_new_terrain_resource_and_kind_of_wealth_take_no_code() {
        let rules = custom();
        let wealth = rules.wealth_of(tile(&rules, "tundra crystal"));
        assert_eq!([0, 1, 2].map(|kind| wealth.amount(kind)), [2, -1, 6]);
    }

    #[test]
    fn written_rules_read_as_the_same() {
        let rules: Rules = CUSTOM.replace("name: \"tale\"", r#"name: "a \"tall\" \\ tale""#).parse().unwrap();
        assert_eq!(rules.file_text().parse::<Rules>().unwrap(), rules);
    }

    #[test]
    fn every_fault_is_reported_with_its_place() {
        let text =
            CUSTOM.replace(r#"code: "meadow""#, r#"code: "tundra""#).replace(r#""mana": 5"#, r#""manna": 5"#);
        assert_eq!(
            faults(&text),
            [
                r#"rules:6:10: the code "tundra" is defined twice"#,
                r#"rules:10:49: "manna" is not listed under `wealth`; did you mean "mana"?"#
            ]
        );
    }

    #[test]
    fn broken_syntax_and_unknown_fields_are_placed() {
        assert!(faults(&CUSTOM.replace("water: true", "wet: true"))[0].starts_with("rules:7:"));
        assert!(faults("(name: ")[0].starts_with("rules:1:"));
    }

    #[test]
    fn codes_that_a_map_or_query_could_not_hold_are_refused() {
        for code in ["two words", "", "9lives", "a#b", "not", "=sum"] {
            let text = CUSTOM.replace("\"crystal\"", &format!("\"{code}\""));
            assert!(faults(&text)[0].contains(&format!("the code \"{code}\"")), "{code}");
        }
    }

    #[test]
    fn a_resource_lists_only_terrains_of_its_set() {
        let text = CUSTOM.replace("danger: true", "on: [\"Lake\", \"medow\"]");
        assert!(
            faults(&text)[0].contains("\"medow\" is not listed under `terrains`; did you mean \"meadow\"")
        );
    }

    #[test]
    fn a_copy_that_changes_little_is_stored_whole() {
        let config = crate::base::Config::with_file("rules/coin.ron", "(resources: [])");
        let rules = Rules::from_file(&config.file("rules/coin.ron").unwrap()).unwrap();
        assert_eq!((rules.name(), rules.terrains().len(), rules.resources().len()), ("coin", 5, 0));
        assert_eq!(rules.file_text().parse::<Rules>().unwrap(), rules);
    }

    #[test]
    fn limits_are_named() {
        let many: String = (0..25).map(|number| format!("(code: \"r{number}\"),")).collect();
        assert!(
            faults(&CUSTOM.replace("resources: [", &format!("resources: [{many}")))[0].contains("0 to 24")
        );
        assert!(faults(&CUSTOM.replace("\"mana\": 5", "\"mana\": 10001"))[0].contains("limit of 10000"));
        assert!(
            faults(&CUSTOM.replace("name: \"tale\"", "version: 2, name: \"tale\""))[0].contains("version 2")
        );
    }
}
