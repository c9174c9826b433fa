//! Writes a layout and its quest as the texts of a game folder.

use std::collections::BTreeMap;

use super::finds::{Find, Spot};
use super::text::{keyed, message, passage, room as room_text};
use super::vaults::{self, Written};
use super::{Layout, Quest};
use crate::base::Chance;
use crate::base::text::{counted, listed};
use crate::games::adventure::rules::config::Land;
use crate::games::adventure::rules::quests::{Barrier, Goal};
use crate::games::adventure::rules::words::{FORCED, one_line};
use crate::games::adventure::rules::{Part, Script};

/// The numbers of the rooms that are no tile. They leave an author space to add more tiles.
const TURNED_BACK: usize = 201;
const ENDING: usize = 202;
/// The first of the rooms that each ask for one object.
const THRESHOLD: usize = 210;

/// The script of the adventure.
pub fn write(layout: &Layout, quest: &Quest, land: &Land, chance: Chance) -> Script {
    let mut writer = Writer { layout, quest, land, chance, names: Vec::new(), turns: BTreeMap::new() };
    writer.names = (0..layout.rooms.len()).map(|room| writer.name(room)).collect();
    let written = |(index, vault)| vaults::write(vault, index, &writer.writings(Spot::Vault(index)));
    let puzzles: Vec<Written> = quest.vaults.iter().enumerate().map(written).collect();
    let mut rooms: Vec<String> =
        (0..layout.rooms.len()).map(|room| writer.tile_room(room, &puzzles)).collect();
    rooms.extend(writer.ending().into_iter().chain(puzzles.into_iter().flat_map(|puzzle| puzzle.rooms)));
    let objects: Vec<String> = quest.finds.all.iter().map(object).collect();
    Script::new(format!("The land at {}", layout.site.origin))
        .with(Part::Rooms, rooms.join("\n"))
        .with(Part::Objects, objects.join("\n"))
        .with(Part::Synonyms, "ENTER=IN\nLEAVE=OUT\nGRAB=TAKE\n")
        .with(Part::Introduction, writer.filled_in(&quest.story.introduction) + "\n")
        .with(Part::Help, writer.help())
}

struct Writer<'a> {
    layout: &'a Layout<'a>,
    quest: &'a Quest<'a>,
    land: &'a Land,
    chance: Chance,
    names: Vec<String>,
    /// The next place in each list of phrases, by the list's first phrase.
    turns: BTreeMap<&'a str, usize>,
}

impl<'a> Writer<'a> {
    /// The next of `phrases`, from a random start, so that none repeats until all have been used.
    fn phrase(&mut self, phrases: &'a [String]) -> Option<&'a str> {
        let turn = self.turns.entry(phrases.first()?).or_insert_with(|| self.chance.below(phrases.len()));
        *turn += 1;
        Some(&phrases[*turn % phrases.len()])
    }

    fn name(&mut self, room: usize) -> String {
        let (land, terrain) = (self.land, self.layout.terrain(room));
        let noun = terrain.names().look_up(&land.terrains).and_then(|scenery| self.phrase(&scenery.nouns));
        let noun = noun.map_or_else(|| terrain.name().to_lowercase(), str::to_owned);
        one_line(&format!("{} {noun}", self.phrase(&land.epithets).unwrap_or("The")))
    }

    fn tile_room(&mut self, room: usize, puzzles: &[Written]) -> String {
        let mut sentences = self.scenery(room);
        let mut passages = Vec::new();
        for (direction, next) in self.layout.neighbours(room) {
            let motion = direction.name().to_uppercase();
            match self.layout.barrier(room, next) {
                Some(barrier) => {
                    passages.extend(self.quest.finds.keys(barrier).map(|key| keyed(&motion, next + 1, key)));
                }
                None => passages.push(passage(&motion, next + 1)),
            }
        }
        let vaults = self.quest.vaults.iter().zip(puzzles).filter(|(vault, _)| vault.room == room);
        let mut sights = Vec::new();
        for (vault, written) in vaults {
            sights.push(vault.puzzle.sight.clone());
            passages.extend(written.entrances.iter().cloned());
        }
        if self.quest.end == room {
            sights.push(self.quest.story.sight.clone());
            passages.extend(match self.quest.story.goal {
                Goal::Speak => vec![passage(&self.quest.word, ENDING), passage("IN", TURNED_BACK)],
                _ => vec![passage("IN", THRESHOLD)],
            });
        }
        if !sights.is_empty() && !self.layout.terrain(room).is_passable() {
            sentences.push("There is one patch of firm, level ground.".into());
        }
        sentences.extend(sights);
        sentences.push(self.writings(Spot::Tile(room)));
        sentences.extend(self.ways(room));
        let bearing = if room == 0 { "the start".to_owned() } else { self.layout.bearing(room) };
        sentences.push(format!("This is {bearing}, at {}.", self.layout.on_map(room)));
        room_text(room + 1, &self.names[room], &sentences.join(" "), &passages)
    }

    fn scenery(&mut self, room: usize) -> Vec<String> {
        let (land, layout) = (self.land, self.layout);
        let terrain = layout.terrain(room);
        let scenery = terrain.names().look_up(&land.terrains);
        let view = scenery.and_then(|scenery| self.phrase(&scenery.views));
        let plain_view = || format!("All around you is {}.", terrain.name().to_lowercase());
        let mut sentences =
            vec![format!("{}.", self.names[room]), view.map_or_else(plain_view, str::to_owned)];
        sentences.extend(scenery.and_then(|scenery| self.phrase(&scenery.details)).map(str::to_owned));
        for resource in layout.site.rules().resources_of(layout.tile(room)) {
            let sign = resource.names().look_up(&land.resources).and_then(|finds| self.phrase(&finds.signs));
            let plain_sign = || format!("There are signs of {} here.", resource.name().to_lowercase());
            sentences.push(sign.map_or_else(plain_sign, str::to_owned));
        }
        sentences
    }

    /// A sentence for the ways on foot, one for those up the heights, and one for those over water.
    fn ways(&self, room: usize) -> Vec<String> {
        let mut ways: BTreeMap<Option<Barrier>, Vec<&str>> = BTreeMap::new();
        for (direction, next) in self.layout.neighbours(room) {
            ways.entry(self.layout.barrier(room, next)).or_default().push(direction.name());
        }
        let sentence = |(barrier, directions)| {
            let means = match barrier {
                None => "You can walk",
                Some(Barrier::Heights) => "With help for the climb, you can go",
                Some(Barrier::Water) => "With something that floats, you can go",
            };
            format!("{means} {}.", listed(directions, "or"))
        };
        ways.into_iter().map(sentence).collect()
    }

    /// What is written at `spot`.
    fn writings(&self, spot: Spot) -> String {
        let here = self.quest.writings.iter().filter(|(at, _)| *at == spot);
        here.map(|(_, writing)| writing.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// The two outcomes of coming to the end, and the forced rooms that decide between them.
    fn ending(&self) -> Vec<String> {
        let Quest { story, wanted, finds, end, .. } = self.quest;
        let mut rooms = vec![
            message(TURNED_BACK, "Turned back", &self.filled_in(&story.refusal), end + 1),
            message(ENDING, "The end", &format!("{} You win!", self.filled_in(&story.ending)), 0),
        ];
        for (&find, number) in wanted.iter().zip(THRESHOLD..) {
            let next = if number + 1 == THRESHOLD + wanted.len() { ENDING } else { number + 1 };
            let passages = [keyed(FORCED, next, finds.name(find)), passage(FORCED, TURNED_BACK)];
            rooms.push(room_text(number, "Threshold", "", &passages));
        }
        rooms
    }

    fn filled_in(&self, text: &str) -> String {
        one_line(text)
            .replace("{wanted}", &self.wanted())
            .replace("{where}", &self.layout.bearing(self.quest.end))
    }

    fn wanted(&self) -> String {
        let Quest { story, wanted, finds, vaults, .. } = self.quest;
        match story.goal {
            Goal::Speak => format!("a word of {}", counted(vaults.len(), "syllable")),
            _ => listed(wanted.iter().map(|&find| format!("the {}", finds.name(find))), "and"),
        }
    }

    /// The goal, and where to look. What a vault holds is left to be found.
    fn help(&self) -> String {
        let (quest, layout) = (self.quest, self.layout);
        let task = match quest.story.goal {
            Goal::Speak => "Learn {wanted}, and type it as one word at {place}, {where}.",
            _ => "Carry {wanted} to {place}, {where}, and go IN.",
        };
        let vaults = quest
            .vaults
            .iter()
            .map(|vault| (vault.room, format!("The {}", vault.puzzle.name.to_lowercase())));
        let in_the_open = quest.wanted.iter().filter_map(|&find| match quest.finds.all[find].spot {
            Spot::Tile(room) => Some((room, format!("The {}", quest.finds.name(find)))),
            Spot::Vault(_) | Spot::Carried => None,
        });
        let leads = vaults.chain(quest.leads.iter().cloned()).chain(in_the_open);
        format!(
            "{} Each step is one tile of the map. To use an object, it is enough to carry it. Worth a visit:\n\n{}",
            self.filled_in(&task.replace("{place}", &quest.story.place)),
            leads.map(|(room, what)| format!("- {what}, {}.\n", layout.bearing(room))).collect::<String>()
        )
    }
}

fn object(find: &Find) -> String {
    let place = match find.spot {
        Spot::Tile(room) => (room + 1).to_string(),
        Spot::Vault(index) => vaults::number(index).to_string(),
        Spot::Carried => "PLAYER".to_owned(),
    };
    format!("{}\n{}\n{place}\n", find.thing.name, one_line(&find.thing.description))
}
