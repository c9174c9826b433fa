//! A mod: one file that holds a rule set with its art and placement, to hand on.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;

use crate::art::{self, Art, Catalogue};
use crate::base::ron_edit::written;
use crate::base::text::{file_stem, first_free, grouped, quoted};
use crate::base::{Checker, Config, ConfigFile, Problem, Report, RonPath};
use crate::generator::Placement;
use crate::world::{Rules, RulesEdit, Section};

/// How a mod's file name ends.
pub const EXTENSION: &str = "map4xmod";

const MOST_PICTURES: usize = 256;

/// With all its pictures. Written out, that is within what a configuration file may hold.
const MOST_BYTES: usize = 8 << 20;

/// A rule set that needs nothing but the shipped files and these pictures.
#[derive(Debug)]
pub struct RulesMod {
    pub rules: Arc<Rules>,
    /// By their names below `config/`, all in the mod's own folder.
    pub pictures: BTreeMap<String, ConfigFile>,
}

#[derive(Deserialize)]
#[serde(rename = "Mod", deny_unknown_fields)]
struct ModFile {
    rules: String,
    /// Base64, by the name of the file.
    #[serde(default)]
    pictures: BTreeMap<String, String>,
}

impl RulesMod {
    /// `rules`, with whatever the user's files in `config` say of their looks and placement written into them.
    pub fn gather(rules: &Arc<Rules>, config: &Config) -> Result<Self, Report> {
        Art::new(config, rules).1.or(())?;
        let (shipped, folder) = (Config::default(), folder_of(rules));
        let [own, usual] =
            [config, &shipped].map(|config| Catalogue::of(config, rules, &mut Report::default()));
        let (mut edits, mut pictures) = (Vec::new(), BTreeMap::<String, ConfigFile>::new());
        for (section, names) in Section::ALL
            .into_iter()
            .flat_map(|section| section.names(rules).into_iter().map(move |names| (section, names)))
        {
            let mut look = own.entry(section, &names.code);
            let before = look.clone();
            for picture in &mut look.pictures {
                let Some((extension, file)) = art::own_picture(config, picture) else { continue };
                let stem = file_stem(picture.strip_prefix(&folder).unwrap_or(picture));
                // Two names may differ only in what a file's name leaves out.
                let is_free = |name: &str| {
                    ["svg", "png"].iter().all(|end| {
                        pictures.get(&format!("art/{name}.{end}")).is_none_or(|other| *other == file)
                    })
                };
                *picture = first_free(&format!("{folder}/{stem}"), is_free);
                pictures.insert(format!("art/{picture}.{extension}"), file);
            }
            if look != before || look != usual.entry(section, &names.code) {
                edits.push(RulesEdit::of_part("art", section, &names.code, &look));
            }
        }
        let placement = Placement::of(config, rules)?;
        if placement != Placement::of(&shipped, rules)? {
            edits.push(RulesEdit::Set("generator".into(), written(&placement)));
        }
        let rules = edits.iter().try_fold(Rules::clone(rules), |rules, edit| edit.applied_to(&rules))?;
        Self { rules: Arc::new(rules), pictures }.checked()
    }

    /// The text of its file.
    pub fn text(&self) -> String {
        let rules = self.rules.file_text();
        let fence =
            (1..).map(|length| "#".repeat(length)).find(|fence| !rules.contains(&format!("\"{fence}")));
        let fence = fence.unwrap_or_default();
        let line = |(name, file): (&String, &ConfigFile)| {
            let name = written(name.rsplit('/').next().unwrap_or(name));
            format!("        {name}: \"{}\",\n", BASE64.encode(file.bytes()))
        };
        let pictures: String = self.pictures.iter().map(line).collect();
        format!(
            "// A mod for map4x. Install it from the Rules menu.\n(\n    version: 1,\n    \
             rules: r{fence}\"{rules}\"{fence},\n    pictures: {{\n{pictures}    }},\n)\n"
        )
    }

    /// Reads a mod's `file`, and refuses one with anything faulty in it.
    pub fn read(file: &ConfigFile) -> Result<Self, Report> {
        let contents: ModFile = file.parse()?;
        let rules = ConfigFile::new(format!("the rules in {}", file.origin()), contents.rules.as_bytes());
        let rules = Arc::new(Rules::from_file(&rules)?);
        let (mut check, mut pictures) = (Checker::new(file), BTreeMap::new());
        for (name, encoded) in &contents.pictures {
            let (at, (stem, extension)) =
                (RonPath::from("pictures").join(name), name.rsplit_once('.').unwrap_or_default());
            match BASE64.decode(encoded) {
                _ if stem != file_stem(stem) || !["svg", "png"].contains(&extension) => {
                    let expected = "a name such as \"lava-1.svg\" or \"lava.png\", in no folder";
                    check.fault(
                        at,
                        format!("{} could lead outside the mod; expected {expected}", quoted(name)),
                    );
                }
                Ok(bytes) => {
                    let picture = ConfigFile::of_name(name, format!("{name} in {}", file.origin()), &bytes);
                    pictures.insert(format!("art/{}/{name}", folder_of(&rules)), picture);
                }
                Err(_) => check.fault(at, format!("{} is damaged; expected Base64", quoted(name))),
            }
        }
        check.finish(Self { rules, pictures })?.checked().map_err(|faults| faults.in_file(file.origin()))
    }

    /// Refuses a mod that is too large, or that would not work in an empty folder.
    fn checked(self) -> Result<Self, Report> {
        let bytes = self.pictures.values().chain([self.rules.file()]).map(|file| file.bytes().len()).sum();
        for (found, most, what) in
            [(self.pictures.len(), MOST_PICTURES, "pictures"), (bytes, MOST_BYTES, "bytes")]
        {
            if found > most {
                let (found, most) = (grouped(found), grouped(most));
                return Err(
                    Problem::error(format!("the mod holds {found} {what}; the limit is {most}")).into()
                );
            }
        }
        let config = Config::with_copies(self.pictures.clone());
        self.pictures.values().try_for_each(art::check_picture)?;
        Art::new(&config, &self.rules).1.or(())?;
        Placement::of(&config, &self.rules).map(|_| self)
    }
}

/// Where below `art/` the pictures of a mod with `rules` lie.
fn folder_of(rules: &Rules) -> String {
    format!("mods/{}", file_stem(rules.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Sprite;
    use crate::base::Progress;
    use crate::generator::{Recipe, generate};
    use crate::grid::Size;
    use crate::world::ResourceId;
    use crate::world::fixtures::custom;

    const FIXTURE: &str = include_str!("../../tests/fixtures/mod-1.map4xmod");

    fn read(text: &str) -> Result<RulesMod, Report> {
        RulesMod::read(&ConfigFile::new("a.map4xmod", text.as_bytes()))
    }

    #[test]
    fn a_mod_looks_and_generates_in_an_empty_folder_as_it_did_at_home() {
        let files = [
            ("art/art.ron", r##"(resources: {"crystal": (colour: "#19c3d6", pictures: ["My gems/Blue"])})"##),
            ("art/My gems/Blue.svg", include_str!("../../config/art/resources/fish.svg")),
            (
                "generator.ron",
                r#"(terrains: {"tundra": (share: 60, likes: (height: 1))}, plenty: (land: 50))"#,
            ),
        ];
        let home = Config::with_copies(
            files.map(|(name, text)| (name.to_owned(), ConfigFile::new(name, text.as_bytes()))).into(),
        );
        let handed = read(&RulesMod::gather(&custom(), &home).unwrap().text()).unwrap();
        assert_eq!(Vec::from_iter(handed.pictures.keys()), ["art/mods/tale/my-gems-blue.svg"]);

        let outcome = |config: &Config, rules: &Arc<Rules>| {
            let map =
                generate(&Recipe::new(Size::new(20, 30), 3), rules, config, &Progress::default()).unwrap();
            (
                Vec::from_iter(map.tiles()),
                Art::new(config, rules).0.render(Sprite::Resource(ResourceId(0)), 16),
            )
        };
        let (there, bare) = (
            outcome(&Config::with_copies(handed.pictures), &handed.rules),
            outcome(&Config::default(), &custom()),
        );
        assert!(there == outcome(&home, &custom()) && there.0 != bare.0 && there.1 != bare.1);
    }

    #[test]
    fn a_stored_mod_reads_and_is_gathered_again_as_it_was() {
        let stored = read(FIXTURE).unwrap();
        let again = RulesMod::gather(&stored.rules, &Config::with_copies(stored.pictures)).unwrap();
        assert_eq!(again.text(), FIXTURE.replace("\r\n", "\n"));
    }

    #[test]
    fn a_name_that_could_lead_outside_is_refused() {
        for name in [
            "../lava.png",
            "/tmp/lava.png",
            "a/lava.png",
            "..\\\\lava.png",
            "c:lava.png",
            "lava.ron",
            "..",
            ".png",
        ] {
            let refusal = read(&FIXTURE.replace("\"lava.png\"", &format!("\"{name}\""))).unwrap_err();
            assert!(
                refusal.to_string().contains("could lead outside") && refusal.problems()[0].line().is_some(),
                "{refusal}"
            );
        }
        let renamed = read(&FIXTURE.replace("name: \"ember\"", "name: \"../../Ember\"")).unwrap();
        assert_eq!(Vec::from_iter(renamed.pictures.keys()), ["art/mods/ember/lava.png"]);
    }

    #[test]
    fn what_is_too_large_missing_or_damaged_is_refused() {
        let many: String = (0..MOST_PICTURES).map(|number| format!("\"p{number}.svg\": \"\",")).collect();
        for (old, new, cause) in [
            ("pictures: {\n", format!("pictures: {{{many}"), "257 pictures; the limit is 256"),
            ("\"lava.png\"", "\"other.png\"".to_owned(), "there is no picture \"mods/ember/lava\""),
            ("iVBOR", "AAAAA".to_owned(), "not a usable PNG"),
            ("iVBOR", "?".to_owned(), "expected Base64"),
        ] {
            let refusal = read(&FIXTURE.replace("\r\n", "\n").replace(old, &new)).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
