//! Turns one tile into a room.

use super::{Land, worth};
use crate::base::Chance;
use crate::games::rpg::rules::coins::Coins;
use crate::games::rpg::rules::foe::Foe;
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::room::{Exit, Landmark, Room, Service};
use crate::games::rpg::rules::words::{Name, Prose, bearing};
use crate::grid::{Direction, Position};

/// However rich a rule set makes a tile, its cache holds no more than this for each level.
const RICHEST_CACHE: i64 = 12;

impl Land {
    /// The safe start, with a signpost to the nearest services and the final foe.
    pub fn camp(&self) -> Room {
        let plan = &self.plan;
        let mut camp = self.bare_room(plan.camp, "Your Camp", Some(&plan.contents.texts.camp));
        camp.objects.push(directions("a signpost", plan.camp, self.signposts()));
        camp
    }

    /// The room at `place`, if that can be walked to. It is the same each time.
    pub fn room(&self, place: Position) -> Option<Room> {
        let (steps, contents) = ((*self.steps.get(place)?)?, &self.plan.contents);
        let steps_into_the_wild = steps.checked_sub(usize::from(contents.figures.safe_steps) + 1);
        let level = 1 + steps_into_the_wild.unwrap_or(0) / usize::from(contents.figures.steps_a_level.max(1));
        let mut chance = Chance::new(self.chance_at(place).bits());
        Some(if let Some(&(_, service)) = self.plan.services.iter().find(|(at, _)| *at == place) {
            let text = contents.texts.services.get(&service).cloned().unwrap_or_default();
            let is_signposted = self.signposts().any(|(at, _)| at == place);
            let title = self.name(place, service.name()).filter(|_| !is_signposted);
            let title = title.as_deref().unwrap_or(service.name());
            Room { service: Some(service), ..self.bare_room(place, title, Some(&text)) }
        } else if place == self.plan.lair {
            let foe = strongest(&contents.final_foes, level + 1, &mut chance)
                .map(|foe| Foe { is_final: true, ..foe });
            Room {
                foes: Vec::from_iter(foe),
                ..self.bare_room(place, "The Lair", Some(&contents.texts.lair))
            }
        } else {
            let safe = steps_into_the_wild.is_none();
            let foes = if safe { Vec::new() } else { self.monsters(place, level, &mut chance) };
            let objects = Vec::from_iter(self.cache(place, level, &mut chance));
            let landmark =
                if foes.is_empty() && objects.is_empty() { self.landmark(place, &mut chance) } else { None };
            landmark.unwrap_or_else(|| Room {
                foes,
                objects,
                ..self.bare_room(place, &self.title(place), None)
            })
        })
    }

    /// `noun` after the proper name of the tile, if tiles have names.
    fn name(&self, place: Position, noun: &str) -> Option<String> {
        let number = self.name_numbers[self.tiles.size().index(place)];
        Some(format!("{} {noun}", self.plan.contents.places.proper_name(number)?))
    }

    /// What a tile is called that has nothing built on it.
    fn title(&self, place: Position) -> String {
        let (rules, tile) = (self.tiles.rules(), self.tiles[place]);
        let (terrain, number) = (rules.terrain_of(tile), self.name_numbers[self.tiles.size().index(place)]);
        let noun = self.plan.contents.places.noun(terrain.names(), number);
        let noun = noun.map_or_else(|| terrain.name().to_owned(), Name::to_string);
        self.name(place, &noun).unwrap_or_else(|| rules.describe(tile))
    }

    /// The room with a landmark, if the tile is one of the few that have one.
    fn landmark(&self, place: Position, chance: &mut Chance) -> Option<Room> {
        let places = &self.plan.contents.places;
        if chance.below(100) >= places.landmark_percent.into() {
            return None;
        }
        let entry = chance.pick(&places.landmarks)?;
        let noun = entry.noun.to_string();
        let mut room = self.bare_room(place, &self.name(place, &noun).unwrap_or(noun), Some(&entry.text));
        room.landmark = Some(entry.kind);
        if entry.kind == Landmark::Monument {
            let nearest = |wanted: Service| {
                let all = self.plan.services.iter().filter(|(_, service)| *service == wanted);
                all.map(|&(at, _)| (at, wanted.name())).min_by_key(|(at, _)| at.steps_to(place))
            };
            let arms = Service::ALL.into_iter().filter_map(nearest).chain([(self.plan.lair, "Lair")]);
            room.objects.push(directions("an inscription", place, arms));
        }
        Some(room)
    }

    /// Each tile has its own draws, so that rooms do not depend on the order in which they are visited.
    fn chance_at(&self, place: Position) -> Chance {
        Chance::new(Chance::new(self.plan.seed).bits() ^ self.tiles.size().index(place) as u64)
    }

    /// The tile's description and exits, under the title and opening words of what stands on it.
    fn bare_room(&self, place: Position, title: &str, opening: Option<&Prose>) -> Room {
        let mut sentences = Vec::from_iter(opening.map(Prose::to_string));
        sentences.extend(self.scenery(place));
        if place != self.plan.camp {
            sentences.push(format!("From your camp this is {}.", bearing(self.plan.camp, place)));
        }
        let exit = |direction: Direction| {
            let to = self.tiles.size().step(place, direction).filter(|&to| self.steps[to].is_some())?;
            Some(Exit { name: Name::new(direction.name()), to })
        };
        Room {
            place,
            title: Name::new(title),
            text: Prose::new(&sentences.join(" ")),
            exits: Direction::ALL.into_iter().filter_map(exit).collect(),
            service: None,
            landmark: None,
            objects: Vec::new(),
            foes: Vec::new(),
            entered: false,
        }
    }

    /// A sentence for the terrain, and one for each resource.
    fn scenery(&self, place: Position) -> impl Iterator<Item = String> {
        let (rules, texts, tile) = (self.tiles.rules(), &self.plan.contents.texts, self.tiles[place]);
        let or_plain = |text: Option<&Prose>, opening: &str, name: &str| {
            text.map_or_else(|| format!("{opening} {}.", name.to_lowercase()), Prose::to_string)
        };
        let terrain = rules.terrain_of(tile);
        let ground =
            terrain.names().look_up(&texts.terrains).and_then(|texts| self.chance_at(place).pick(texts));
        let resources = rules.resources_of(tile).map(move |resource| {
            or_plain(resource.names().look_up(&texts.resources), "You see signs of", resource.name())
        });
        std::iter::once(or_plain(ground, "You stand on a stretch of", terrain.name())).chain(resources)
    }

    /// Each resource may bring a monster. A tile with no such resource may have a stray.
    fn monsters(&self, place: Position, level: usize, chance: &mut Chance) -> Vec<Foe> {
        let contents = &self.plan.contents;
        let mut haunts: Vec<_> = (self.tiles.rules().resources_of(self.tiles[place]))
            .filter_map(|resource| {
                resource
                    .names()
                    .look_up(&contents.haunts)
                    .or(resource.is_danger().then_some(&contents.danger))
            })
            .collect();
        if haunts.is_empty() {
            haunts.push(&contents.strays);
        }
        haunts.retain(|haunt| chance.below(100) < haunt.percent.into());
        haunts.into_iter().filter_map(|haunt| strongest(&haunt.monsters, level, chance)).collect()
    }

    fn cache(&self, place: Position, level: usize, chance: &mut Chance) -> Option<Object> {
        let (contents, worth) = (&self.plan.contents, worth(&self.tiles, place));
        if worth < contents.figures.wealthy.into()
            || chance.below(100) >= contents.figures.cache_percent.into()
        {
            return None;
        }
        let coins = Coins::pieces(worth.clamp(1, RICHEST_CACHE) as u32 * level as u32);
        let find =
            chance.pick(&contents.finds[..contents.finds.len().min(level + 1)]).cloned().map(Object::Item);
        let holds = std::iter::once(Object::Coins(coins)).chain(find).collect();
        Some(Object::Container {
            name: Name::new("a half-buried chest"),
            text: contents.texts.cache.clone(),
            holds,
        })
    }
}

/// Something called `name` that tells the way from `from` to each of `places`.
fn directions(name: &str, from: Position, places: impl Iterator<Item = (Position, &'static str)>) -> Object {
    let arms: Vec<_> = places.map(|(place, name)| format!("{name}: {}.", bearing(from, place))).collect();
    Object::Scenery { name: Name::new(name), text: Prose::new(&arms.join(" ")) }
}

/// One of the strongest `monsters` up to `level`, or of the weakest if all are above it.
fn strongest(monsters: &[Foe], level: usize, chance: &mut Chance) -> Option<Foe> {
    let levels = monsters.iter().map(|foe| foe.fighter.level);
    let chosen = levels.clone().filter(|&own| usize::from(own) <= level).max().or(levels.min())?;
    let equals: Vec<&Foe> = monsters.iter().filter(|foe| foe.fighter.level == chosen).collect();
    chance.pick(&equals).copied().cloned()
}
