//! Other programs' words for what the actions do.

/// Words of an action's label, and what else a user might call that.
const SYNONYMS: &[(&str, &str)] = &[
    ("turn", "rotate rotation spin"),
    ("flip", "mirror reflect horizontal vertical"),
    ("mirror", "symmetry symmetric reflect"),
    ("resize", "canvas size dimensions enlarge extend border"),
    ("crop", "trim cut"),
    ("shift or centre", "center offset roll scroll move seam"),
    ("map properties", "title author description grid hexagons wrapping torus metadata"),
    ("ruler", "measure distance steps path"),
    ("handout", "poster print html web share"),
    ("export a picture", "poster print png image screenshot render"),
    ("from a picture", "import image photo png jpeg heightmap sketch"),
    ("trace", "reference underlay overlay image background"),
    ("tiled", "tmx"),
    ("csv", "spreadsheet excel table"),
    ("freeciv", "scenario sav"),
    ("generate", "random procedural seed create"),
    ("new map", "blank create empty"),
    ("open", "load"),
    ("quit", "exit"),
    ("preferences", "settings options theme dark light contrast"),
    ("interface", "font text scale"),
    ("keys and mouse", "help shortcuts hotkeys keyboard controls"),
    ("search", "find filter query"),
    ("change tiles", "replace swap substitute bulk"),
    ("statistics", "count totals histogram"),
    ("lens", "heatmap overlay"),
    ("best sites", "city settle"),
    ("compare", "diff difference changes"),
    ("start", "spawn player"),
    ("balance", "fair even"),
    ("fairness", "playtest simulate verdict teams"),
    ("label", "text name annotate note"),
    ("territories", "borders"),
    ("fit the map", "zoom whole reset"),
    ("go to", "jump coordinates"),
    ("brush", "paint draw pencil"),
    ("fill", "bucket flood"),
    ("remove", "erase delete clear"),
    ("dress", "decorate scatter"),
    ("picker", "eyedropper pipette sample"),
    ("edit the rules", "terrains resources yields ruleset"),
    ("as a mod", "package zip share"),
    ("reopen", "restore session"),
    ("undo", "history revert"),
    ("maps and legend", "sidebar list files"),
];

/// The other words for the action whose label, in lower case, is `label`.
pub fn of(label: &str) -> impl Iterator<Item = &'static str> {
    SYNONYMS.iter().filter(move |(own, _)| label.contains(own)).flat_map(|(_, others)| others.split(' '))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::actions::all;

    #[test]
    fn every_entry_is_about_some_action() {
        for (own, _) in SYNONYMS {
            assert!(all().any(|action| action.label.to_lowercase().contains(own)), "{own}");
        }
    }
}
