//! Moving a map to a rule set whose codes differ.

use std::sync::Arc;

use super::{Map, Markers, Names, ResourceId, Rules, TerrainId, Tile};
use crate::base::text::{self, counted, quoted};
use crate::base::{Problem, Report};

/// A terrain or resource of some rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    Terrain(TerrainId),
    Resource(ResourceId),
}

impl Code {
    /// The codes of `rules` that are of this one's kind.
    pub fn all_like(self, rules: &Rules) -> Vec<Self> {
        match self {
            Self::Terrain(_) => rules.terrain_ids().map(Self::Terrain).collect(),
            Self::Resource(_) => rules.resource_ids().map(Self::Resource).collect(),
        }
    }

    /// The word in map files.
    pub fn word(self, rules: &Rules) -> &str {
        &self.names(rules).code
    }

    /// The name shown to people.
    pub fn name(self, rules: &Rules) -> &str {
        &self.names(rules).shown
    }

    fn names(self, rules: &Rules) -> &Names {
        match self {
            Self::Terrain(id) => rules.terrain(id).names(),
            Self::Resource(id) => rules.resource(id).names(),
        }
    }

    /// All that `rules` say of it but its names.
    fn nature(self, rules: &Rules) -> impl PartialEq {
        let (yields, flags) = match self {
            Self::Terrain(id) => {
                (rules.terrain(id).yields(), [rules.terrain(id).is_water(), rules.terrain(id).is_passable()])
            }
            Self::Resource(id) => (rules.resource(id).yields(), [rules.resource(id).is_danger(), false]),
        };
        (rules.wealth_kinds().len(), yields, flags)
    }

    fn noun(self) -> &'static str {
        if matches!(self, Self::Terrain(_)) { "terrain" } else { "resource" }
    }
}

/// What becomes of a code under the new rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Undecided,
    Becomes(Code),
    /// Only for a resource.
    LeftOut,
}

/// One code that a map uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodeRow {
    pub old: Code,
    /// How many tiles have it.
    pub tiles: usize,
    pub fate: Fate,
}

/// For each code that a map uses, what it becomes under other rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeTable {
    from: Arc<Rules>,
    to: Arc<Rules>,
    pub rows: Vec<CodeRow>,
}

impl CodeTable {
    /// The table in which each code of `map` becomes its twin in `to`, if it has one.
    pub fn new(map: &Map, to: &Arc<Rules>) -> Self {
        let from = Arc::clone(map.rules());
        let (mut terrains, mut resources) = (vec![0; from.terrains().len()], vec![0; from.resources().len()]);
        for tile in (0..map.rows()).flat_map(|row| map.row(row)) {
            terrains[tile.terrain().index()] += 1;
            tile.resources().for_each(|id| resources[id.index()] += 1);
        }
        let used = from
            .terrain_ids()
            .map(Code::Terrain)
            .zip(terrains)
            .chain(from.resource_ids().map(Code::Resource).zip(resources));
        let row = |(old, tiles)| CodeRow {
            old,
            tiles,
            fate: twin(old, &from, to).map_or(Fate::Undecided, Fate::Becomes),
        };
        let rows = used.filter(|&(_, tiles)| tiles > 0).map(row).collect();
        Self { from, to: Arc::clone(to), rows }
    }

    /// The rules that the map has now.
    pub fn old_rules(&self) -> &Arc<Rules> {
        &self.from
    }

    /// The rules that it moves to.
    pub fn new_rules(&self) -> &Arc<Rules> {
        &self.to
    }

    /// Has the code `old` become `new`, both in any letter case. A resource is left out if `new` is empty.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<(), Problem> {
        let either_kind = [Code::Terrain(TerrainId(0)), Code::Resource(ResourceId(0))];
        let old = find(&either_kind.map(|kind| kind.all_like(&self.from)).concat(), old, &self.from, "code")?;
        let fate = match old {
            Code::Resource(_) if new.is_empty() => Fate::LeftOut,
            Code::Terrain(_) if new.is_empty() => {
                let word = quoted(old.word(&self.from));
                return Err(Problem::error(format!(
                    "the terrain {word} cannot be left out, as every tile needs one"
                )));
            }
            _ => Fate::Becomes(find(&old.all_like(&self.to), new, &self.to, old.noun())?),
        };
        self.rows.iter_mut().filter(|row| row.old == old).for_each(|row| row.fate = fate);
        Ok(())
    }

    /// Puts the undecided codes first, and has each become the nearest word if any is near.
    pub fn guess(&mut self) {
        self.rows.sort_by_key(|row| row.fate != Fate::Undecided);
        for place in 0..self.rows.partition_point(|row| row.fate == Fate::Undecided) {
            self.rows[place].fate =
                self.likeliest(self.rows[place].old).map_or(Fate::Undecided, Fate::Becomes);
        }
    }

    /// The code of the new rules whose word is nearest to that of `old`, if any is near.
    fn likeliest(&self, old: Code) -> Option<Code> {
        let choices = old.all_like(&self.to);
        let word = text::nearest(old.word(&self.from), choices.iter().map(|code| code.word(&self.to)))?;
        choices.iter().copied().find(|code| code.word(&self.to) == word)
    }

    /// A sentence for each code that gets another word or is left out.
    pub fn changes(&self) -> impl Iterator<Item = String> {
        self.rows.iter().filter_map(|row| {
            let (old, tiles) = (row.old.word(&self.from), counted(row.tiles, "tile"));
            match row.fate {
                Fate::Becomes(new) if new.word(&self.to) != old => {
                    Some(format!("{old} becomes {} on {tiles}", new.word(&self.to)))
                }
                Fate::LeftOut => Some(format!("{old} is left out on {tiles}")),
                Fate::Becomes(_) | Fate::Undecided => None,
            }
        })
    }

    /// `map`, which the table was made for, under the new rules. Each undecided code is refused once.
    pub fn applied_to(&self, map: &Map) -> Result<Map, Report> {
        let (mut terrains, mut resources) = ([TerrainId(0); 256], [0_u32; u32::BITS as usize]);
        let mut refusals = Report::default();
        for row in &self.rows {
            match (row.old, row.fate) {
                (Code::Terrain(old), Fate::Becomes(Code::Terrain(new))) => terrains[old.index()] = new,
                (Code::Resource(old), Fate::Becomes(Code::Resource(new))) => {
                    resources[old.index()] = 1 << new.0;
                }
                (Code::Resource(_), Fate::LeftOut) => {}
                _ => refusals.push(self.refusal(row)),
            }
        }
        refusals.or(())?;
        let moved = |tile: &Tile| {
            let bits = tile.resources().fold(0, |bits, id| bits | resources[id.index()]);
            Tile::from_parts(terrains[tile.terrain().index()], bits)
        };
        let rows = (0..map.rows()).map(|row| map.row(row).iter().map(moved).collect());
        let rules = map.markers().rules.as_ref().map(|_| self.to.name().to_owned());
        let markers = Markers { rules, ..Markers::clone(map.markers()) };
        Ok(Map::from_rows(Arc::clone(&self.to), rows.collect()).with_markers(markers))
    }

    fn refusal(&self, row: &CodeRow) -> Problem {
        let hint =
            self.likeliest(row.old).map(|near| format!("; the nearest is {}", quoted(near.word(&self.to))));
        Problem::error(format!(
            "the {} {}, on {}, has no twin in {}{}",
            row.old.noun(),
            quoted(row.old.word(&self.from)),
            counted(row.tiles, "tile"),
            quoted(self.to.name()),
            hint.unwrap_or_default()
        ))
    }
}

/// The code that has or had the same word, or else the only one that differs in nothing else and that `from` lacks.
fn twin(old: Code, from: &Rules, to: &Rules) -> Option<Code> {
    let namesake = |code: Code, own: &Rules, other: &Rules| {
        let with = |word| code.all_like(other).into_iter().find(|candidate| candidate.names(other).has(word));
        code.names(own).codes().find_map(with)
    };
    namesake(old, from, to).or_else(|| {
        let alike = old.all_like(to).into_iter().filter(|new| new.nature(to) == old.nature(from));
        match Vec::from_iter(alike.filter(|&new| namesake(new, to, from).is_none()))[..] {
            [only] => Some(only),
            _ => None,
        }
    })
}

fn find(among: &[Code], word: &str, rules: &Rules, noun: &str) -> Result<Code, Problem> {
    among.iter().copied().find(|code| code.names(rules).has(&word.to_lowercase())).ok_or_else(|| {
        let hint = text::suggestion(word, among.iter().map(|code| code.word(rules)));
        Problem::error(format!("the rule set {} has no {noun} {}{hint}", quoted(rules.name()), quoted(word)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::world::fixtures::{classic, coin, custom, map, noise};

    #[test]
    fn the_two_editions_are_twins_throughout() {
        let before = noise(&classic(), Size::new(9, 9), 1);
        let table = CodeTable::new(&before, &coin());
        let changes = Vec::from_iter(table.changes());
        assert!(changes.len() == 2 && changes[0].starts_with("grassland becomes plains on "), "{changes:?}");
        let moved = table.applied_to(&before).unwrap();
        assert_eq!(CodeTable::new(&moved, &classic()).applied_to(&moved), Ok(before));
    }

    #[test]
    fn each_code_without_a_twin_is_named_once_until_it_is_renamed_or_left_out() {
        let before = map(&classic(), 3, &["hills metals luxury", "hills plants", "ocean"]);
        let mut table = CodeTable::new(&before, &custom());
        let refusal = table.applied_to(&before).unwrap_err();
        assert_eq!(refusal.problems().len(), 5);
        assert_eq!(
            refusal.problems()[0].message(),
            r#"the terrain "hills", on 2 tiles, has no twin in "tale""#
        );
        for (old, new) in [
            ("Hills", "TUNDRA"),
            ("ocean", "lake"),
            ("metals", "crystal"),
            ("luxury", "crystal"),
            ("plants", ""),
        ] {
            table.rename(old, new).unwrap();
        }
        assert_eq!(table.applied_to(&before), Ok(map(&custom(), 3, &["tundra crystal", "tundra", "lake"])));
    }

    #[test]
    fn a_terrain_can_only_become_a_terrain() {
        let mut table = CodeTable::new(&map(&classic(), 1, &["hills"]), &custom());
        for (old, new, expected) in [
            ("hills", "crystal", r#"the rule set "tale" has no terrain "crystal""#),
            ("hils", "lake", r#"the rule set "classic" has no code "hils"; did you mean "hills"?"#),
            ("hills", "", r#"the terrain "hills" cannot be left out, as every tile needs one"#),
        ] {
            assert_eq!(table.rename(old, new).unwrap_err().message(), expected);
        }
    }
}
