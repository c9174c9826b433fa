//! Writes a layout and its quest as the texts of a game folder.

use std::collections::BTreeMap;

use super::quest::Find;
use super::{Layout, Quest};
use crate::base::Chance;
use crate::base::text::listed;
use crate::games::adventure::rules::config::{Barrier, Land};
use crate::games::adventure::rules::words::{FORCED, one_line};
use crate::games::adventure::rules::{Part, Script};
use crate::grid::Position;

/// The numbers of the rooms that are no tile. They leave an author space to add more tiles.
const LAIR: usize = 200;
const TURNED_BACK: usize = 201;
const ENDING: usize = 202;
/// The first of the rooms that each ask for one treasure.
const STAIRS: usize = 210;

/// No resource has a space in its code, so this key never names an object made from one.
const TROLL: &str = "THE TROLL";

/// The script of the adventure.
pub fn write(layout: &Layout, quest: &Quest, land: &Land, chance: Chance) -> Script {
    let mut writer = Writer { layout, quest, land, chance, names: Vec::new(), turns: BTreeMap::new() };
    writer.names = (0..layout.rooms.len()).map(|room| writer.name(room)).collect();
    let mut rooms: Vec<String> = (0..layout.rooms.len()).map(|room| writer.tile_room(room)).collect();
    rooms.extend(writer.lair().into_iter().chain(writer.tower()));
    let objects: Vec<String> = quest.finds.iter().map(object).collect();
    Script::new(format!("The land at {}", layout.site.origin))
        .with(Part::Rooms, rooms.join("\n"))
        .with(Part::Objects, objects.join("\n"))
        .with(Part::Synonyms, "ENTER=IN\nLEAVE=OUT\nGRAB=TAKE\n")
        .with(Part::Introduction, writer.introduction())
        .with(Part::Help, writer.help())
}

struct Writer<'a> {
    layout: &'a Layout<'a>,
    quest: &'a Quest,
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
        let noun = land.terrains.get(terrain.code()).and_then(|scenery| self.phrase(&scenery.nouns));
        let noun = noun.map_or_else(|| terrain.name().to_lowercase(), str::to_owned);
        one_line(&format!("{} {noun}", self.phrase(&land.epithets).unwrap_or("The")))
    }

    fn tile_room(&mut self, room: usize) -> String {
        let mut sentences = self.scenery(room);
        let mut passages = Vec::new();
        for (direction, next) in self.layout.neighbours(room) {
            let motion = direction.name().to_uppercase();
            match self.layout.barrier(room, next) {
                Some(barrier) => {
                    passages.extend(self.quest.keys(barrier).map(|key| keyed(&motion, next + 1, key)));
                }
                None => passages.push(passage(&motion, next + 1)),
            }
        }
        if self.quest.lair() == Some(room) {
            sentences.push("A hole leads down, and someone large is rattling pebbles in it.".into());
            passages.push(keyed("DOWN", LAIR, TROLL));
        }
        if self.quest.beacon == room {
            sentences.push("The old beacon tower stands here. You can go in.".into());
            passages.push(passage("IN", STAIRS));
        }
        sentences.extend(self.ways(room));
        room_text(room + 1, &self.names[room], &sentences.join(" "), &passages)
    }

    fn scenery(&mut self, room: usize) -> Vec<String> {
        let (land, layout) = (self.land, self.layout);
        let terrain = layout.terrain(room);
        let scenery = land.terrains.get(terrain.code());
        let view = scenery.and_then(|scenery| self.phrase(&scenery.views));
        let plain_view = || format!("All around you is {}.", terrain.name().to_lowercase());
        let mut sentences =
            vec![format!("{}.", self.names[room]), view.map_or_else(plain_view, str::to_owned)];
        sentences.extend(scenery.and_then(|scenery| self.phrase(&scenery.details)).map(str::to_owned));
        for resource in layout.site.rules().resources_of(layout.tile(room)) {
            let sign = land.resources.get(resource.code()).and_then(|finds| self.phrase(&finds.signs));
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

    fn lair(&self) -> Option<String> {
        let description =
            "The troll's lair is furnished with what travellers have lost at pebbles. The way out is up.";
        Some(room_text(LAIR, "Troll's lair", description, &[passage("UP", self.quest.lair()? + 1)]))
    }

    /// The two outcomes of entering the tower, and the forced rooms that decide between them.
    fn tower(&self) -> Vec<String> {
        let refusal = format!("The keeper shakes her head. \"Come back with {}.\"", self.wanted());
        let ending = "The keeper takes what you have brought, and hands you the torch. The beacon roars up, and far \
                      off another answers, and then another. This land is on the map again. You win!";
        let mut rooms = vec![
            room_text(TURNED_BACK, "Turned back", &refusal, &[passage(FORCED, self.quest.beacon + 1)]),
            room_text(ENDING, "The beacon is lit", ending, &[passage(FORCED, 0)]),
        ];
        let last = STAIRS + self.quest.treasures().count() - 1;
        for (find, number) in self.quest.treasures().zip(STAIRS..) {
            let onward = keyed(FORCED, if number == last { ENDING } else { number + 1 }, &find.thing.name);
            rooms.push(room_text(number, "Tower stairs", "", &[onward, passage(FORCED, TURNED_BACK)]));
        }
        rooms
    }

    fn wanted(&self) -> String {
        listed(self.quest.treasures().map(|find| format!("the {}", find.thing.name)), "and")
    }

    fn introduction(&self) -> String {
        format!(
            "No beacon has burned in this land for a hundred years, and the world has forgotten it. The keeper of \
             the old tower, {}, will light it again for whoever brings her {}.\n",
            self.bearing(self.quest.beacon),
            self.wanted()
        )
    }

    fn help(&self) -> String {
        let clue =
            |find: &Find| format!("- The {} was last seen {}.\n", find.thing.name, self.bearing(find.room));
        format!(
            "Carry {} to the beacon tower, {}, and go IN. Each step is one tile of the map. To cross water or \
             heights, it is enough to carry the right thing.\n\n{}",
            self.wanted(),
            self.bearing(self.quest.beacon),
            self.quest.treasures().map(clue).collect::<String>()
        )
    }

    /// `2 north and 1 east of where you start`.
    fn bearing(&self, room: usize) -> String {
        let (Position { row, column }, start) = (self.layout.rooms[room], self.layout.site.centre);
        let legs = [
            (start.row.saturating_sub(row), "north"),
            (row.saturating_sub(start.row), "south"),
            (column.saturating_sub(start.column), "east"),
            (start.column.saturating_sub(column), "west"),
        ];
        let legs = legs.iter().filter(|(steps, _)| *steps > 0).map(|(steps, way)| format!("{steps} {way}"));
        if room == 0 {
            "where you start".into()
        } else {
            format!("{} of where you start", listed(legs, "and"))
        }
    }
}

fn room_text(number: usize, name: &str, description: &str, passages: &[String]) -> String {
    let description = if description.is_empty() { String::new() } else { one_line(description) + "\n" };
    format!("{number}\n{name}\n{description}-----\n{}\n", passages.join("\n"))
}

fn passage(motion: &str, to: usize) -> String {
    format!("{motion:<10} {to}")
}

fn keyed(motion: &str, to: usize, key: &str) -> String {
    format!("{}/{key}", passage(motion, to))
}

fn object(find: &Find) -> String {
    let room = if find.in_lair { LAIR } else { find.room + 1 };
    format!("{}\n{}\n{room}\n", find.thing.name, one_line(&find.thing.description))
}
