//! Reads a rules file, finding everything wrong with it, and writes one.

use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Resource, Role, Rules, Terrain, Wealth, WealthKind};
use crate::base::text::{self, quoted};
use crate::base::{Checker, ConfigFile, Report, RonPath};

const VERSION: u32 = 1;
const MOST_TERRAINS: usize = 200;
const MOST_RESOURCES: usize = 24;
const LONGEST_CODE: usize = 32;
const LARGEST_YIELD: i64 = 10_000;

/// Words that queries and lenses already give a meaning.
const RESERVED: [&str; 10] =
    ["all", "and", "or", "not", "terrain", "resources", "row", "column", "total", "sites"];

type Yields = BTreeMap<String, i64>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesEntry {
    version: Option<u32>,
    name: String,
    wealth: Vec<WealthEntry>,
    terrains: Vec<TerrainEntry>,
    #[serde(default)]
    resources: Vec<ResourceEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Wealth", deny_unknown_fields)]
struct WealthEntry {
    code: String,
    name: Option<String>,
    role: Option<Role>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Terrain", deny_unknown_fields)]
struct TerrainEntry {
    code: String,
    name: Option<String>,
    #[serde(default)]
    yields: Yields,
    #[serde(default)]
    water: bool,
    #[serde(default)]
    impassable: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Resource", deny_unknown_fields)]
struct ResourceEntry {
    code: String,
    name: Option<String>,
    #[serde(default)]
    yields: Yields,
    #[serde(default)]
    danger: bool,
}

impl Rules {
    pub(crate) fn from_file(file: &ConfigFile) -> Result<Self, Report> {
        let entry: RulesEntry = file.parse()?;
        let mut reader = Reader { check: Checker::new(file), codes: HashSet::new() };
        reader.check_heading(&entry);

        let wealth_kinds = read_list("wealth", entry.wealth, |at, kind| reader.wealth_kind(at, kind));
        // A resource may share its code with a kind of wealth: no file or query can confuse the two.
        reader.codes.clear();
        let terrains =
            read_list("terrains", entry.terrains, |at, entry| reader.terrain(at, entry, &wealth_kinds));
        let resources =
            read_list("resources", entry.resources, |at, entry| reader.resource(at, entry, &wealth_kinds));
        let name = text::printable(entry.name.trim()).into_owned();
        reader.check.finish(Self { name, wealth_kinds, terrains, resources })
    }

    /// The text of a rules file that reads as these rules.
    pub(crate) fn file_text(&self) -> String {
        let yields = |wealth: Wealth| {
            let kinds = self.wealth_kinds.iter().enumerate();
            kinds.map(|(index, kind)| (kind.code.clone(), wealth.amount(index))).collect()
        };
        let wealth = self.wealth_kinds.iter().cloned().map(|WealthKind { code, name, role }| WealthEntry {
            code,
            name: Some(name),
            role,
        });
        let terrains = self.terrains.iter().cloned().map(|terrain| TerrainEntry {
            code: terrain.code,
            name: Some(terrain.name),
            yields: yields(terrain.yields),
            water: terrain.water,
            impassable: terrain.impassable,
        });
        let resources = self.resources.iter().cloned().map(|resource| ResourceEntry {
            code: resource.code,
            name: Some(resource.name),
            yields: yields(resource.yields),
            danger: resource.danger,
        });
        let entry = RulesEntry {
            version: Some(VERSION),
            name: self.name.clone(),
            wealth: wealth.collect(),
            terrains: terrains.collect(),
            resources: resources.collect(),
        };
        // Text, numbers and lists of them can always be written.
        ron::to_string(&entry).unwrap_or_default()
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
        if let Some(version) = entry.version.filter(|&version| version > VERSION) {
            let message = format!("these rules are version {version}; this map4x reads up to {VERSION}");
            self.check.fault("version", message);
        }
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
        let (code, name) = self.code_and_name(at, &entry.code, entry.name);
        WealthKind { code, name, role: entry.role }
    }

    fn terrain(&mut self, at: &RonPath, entry: TerrainEntry, kinds: &[WealthKind]) -> Terrain {
        let (code, name) = self.code_and_name(at, &entry.code, entry.name);
        let yields = self.yields(at, &entry.yields, kinds);
        Terrain { code, name, yields, water: entry.water, impassable: entry.impassable }
    }

    fn resource(&mut self, at: &RonPath, entry: ResourceEntry, kinds: &[WealthKind]) -> Resource {
        let (code, name) = self.code_and_name(at, &entry.code, entry.name);
        Resource { code, name, yields: self.yields(at, &entry.yields, kinds), danger: entry.danger }
    }

    fn code_and_name(&mut self, at: &RonPath, written: &str, name: Option<String>) -> (String, String) {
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
            self.check.fault(at.join("code"), format!("the code {} {fault}", quoted(written)));
        }
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| written.to_owned());
        (code, text::printable(&name).into_owned())
    }

    fn yields(&mut self, at: &RonPath, yields: &Yields, kinds: &[WealthKind]) -> Wealth {
        let mut amounts = vec![0; kinds.len()];
        for (code, &amount) in yields {
            let path = at.join("yields").join(code);
            match kinds.iter().position(|kind| kind.code == code.to_lowercase()) {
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
