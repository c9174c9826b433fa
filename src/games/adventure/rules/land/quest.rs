//! Draws a story and its puzzles, and hides what each needs where it can be had first.

use std::mem::discriminant;

use super::Layout;
use super::finds::{Finds, Spot};
use crate::base::Chance;
use crate::games::adventure::rules::AdventureConfig;
use crate::games::adventure::rules::quests::{Goal, Guard, MOST_VAULTS, Puzzle, Story};
use crate::games::adventure::rules::words::folded;
use crate::world::Resource;

/// The ways on from each fork of a maze.
pub const TURNS: [&str; 3] = ["LEFT", "RIGHT", "FORWARD"];
/// How many forks a maze has.
const FORKS: usize = 3;
const ORDINALS: [&str; MOST_VAULTS] = ["first", "second", "third"];

/// A puzzle in its place.
pub struct Vault<'a> {
    pub puzzle: &'a Puzzle,
    /// The room of the layout that it opens from.
    pub room: usize,
    pub solution: Solution,
}

/// What gets the player into a vault.
pub enum Solution {
    /// Carrying the object of this name.
    Carry(String),
    Say(String),
    Turn(Vec<&'static str>),
    /// Carrying none of the objects of these names.
    LeaveBehind(Vec<String>),
    BeatTroll,
}

/// What lies where, and what is to be done with it.
pub struct Quest<'a> {
    pub story: &'a Story,
    pub finds: Finds,
    pub vaults: Vec<Vault<'a>>,
    /// The sentences that give away words and turns, and where each is written.
    pub writings: Vec<(Spot, String)>,
    /// The tiles on which something that a puzzle needs is found, each with what HELP calls it.
    pub leads: Vec<(usize, String)>,
    /// The room of the layout in which the story ends.
    pub end: usize,
    /// The finds that the ending asks for.
    pub wanted: Vec<usize>,
    /// The word that the ending asks for, if it asks for one.
    pub word: String,
}

impl<'a> Quest<'a> {
    /// A quest for `layout`, unless there are no stories.
    pub fn new(layout: &Layout, config: &'a AdventureConfig, chance: &mut Chance) -> Option<Self> {
        let story = chance.pick(&config.quests.stories)?;
        let count = layout.rooms.len();
        let is_firm = |room: &usize| layout.terrain(*room).is_passable();
        let end = match story.goal {
            Goal::Rescue { .. } => 0,
            _ => (1..count).rfind(is_firm).unwrap_or(count - 1),
        };
        let mut quest = Self {
            story,
            finds: Finds::new(layout, &config.land, chance),
            vaults: Vec::new(),
            writings: Vec::new(),
            leads: Vec::new(),
            end,
            wanted: Vec::new(),
            word: String::new(),
        };
        let treasures =
            (0..quest.finds.all.len()).filter(|&find| quest.finds.all[find].thing.crosses.is_none());
        let treasures: Vec<usize> = treasures.collect();
        if let Goal::Deliver { burden, .. } = &story.goal {
            quest.wanted.push(quest.finds.add(burden, Spot::Carried));
        }
        let mut free: Vec<usize> = (1..count).filter(|&room| room != end).collect();
        chance.shuffle(&mut free);
        // They are taken from the back, so firm ground is used first.
        free.sort_by_key(is_firm);
        quest.set_puzzles(layout, config, free, chance);
        quest.set_stakes(config, treasures, chance);
        Some(quest)
    }

    /// Whether each vault holds what opens the next, and only the last what the ending asks for.
    fn is_chain(&self) -> bool {
        matches!(self.story.goal, Goal::Rescue { .. } | Goal::Deliver { .. })
    }

    /// The names of the objects that are too large for a squeeze.
    fn bulky(&self) -> Vec<String> {
        let bulky =
            self.finds.all.iter().filter(|find| find.thing.crosses.is_some() || find.spot == Spot::Carried);
        bulky.map(|find| find.thing.name.clone()).collect()
    }

    /// Up to `most` puzzles of different kinds. In a chain, all but the first need something from the one before.
    fn choose_puzzles(
        &self,
        all: &'a [Puzzle],
        most: usize,
        has_danger: bool,
        chance: &mut Chance,
    ) -> Vec<&'a Puzzle> {
        let mut shuffled: Vec<&Puzzle> = all.iter().collect();
        chance.shuffle(&mut shuffled);
        shuffled.sort_by_key(|puzzle| puzzle.guard != Guard::Troll);
        let mut chosen: Vec<&Puzzle> = Vec::new();
        for puzzle in shuffled {
            let fits = match puzzle.guard {
                Guard::Troll => has_danger,
                Guard::Squeeze => !self.bulky().is_empty(),
                _ => true,
            };
            let is_new = chosen.iter().all(|other| discriminant(&other.guard) != discriminant(&puzzle.guard));
            let links_up = !self.is_chain() || chosen.is_empty() || puzzle.guard.needs_a_find();
            if fits && is_new && links_up && chosen.len() < most {
                chosen.push(puzzle);
            }
        }
        chosen
    }

    /// Puts the puzzles, and what they need, on the `free` tiles.
    fn set_puzzles(
        &mut self,
        layout: &Layout,
        config: &'a AdventureConfig,
        mut free: Vec<usize>,
        chance: &mut Chance,
    ) {
        let resources = |room| layout.site.rules().resources_of(layout.tile(room));
        let danger = (0..layout.rooms.len()).find(|&room| resources(room).any(Resource::is_danger));
        let most = match self.story.goal {
            Goal::Gather { .. } => (2 + chance.below(2)).min(config.land.treasures),
            _ => MOST_VAULTS,
        };
        let puzzles =
            self.choose_puzzles(&config.quests.puzzles, most.min(free.len()), danger.is_some(), chance);
        let mut rooms = Vec::new();
        for puzzle in &puzzles {
            let room = danger.filter(|_| puzzle.guard == Guard::Troll).or(free.last().copied()).unwrap_or(0);
            free.retain(|&other| other != room);
            rooms.push(room);
        }
        for (index, (puzzle, room)) in puzzles.into_iter().zip(rooms).enumerate() {
            let spot = match index.checked_sub(1).filter(|_| self.is_chain()) {
                Some(before) => Spot::Vault(before),
                None => Spot::Tile(free.pop().unwrap_or(0)),
            };
            let solution = self.solve(puzzle, spot, &config.quests.syllables, chance);
            self.vaults.push(Vault { puzzle, room, solution });
        }
    }

    /// Decides what opens `puzzle`, and leaves its key or its clue at `spot`.
    fn solve(&mut self, puzzle: &Puzzle, spot: Spot, syllables: &[String], chance: &mut Chance) -> Solution {
        let place = format!("the {}", puzzle.name.to_lowercase());
        let (solution, writing) = match &puzzle.guard {
            Guard::Troll => return Solution::BeatTroll,
            Guard::Squeeze => return Solution::LeaveBehind(self.bulky()),
            Guard::Key { key } => {
                let key = self.finds.add(key, spot);
                self.lead(spot, format!("Something for {place}"));
                return Solution::Carry(self.finds.name(key).to_owned());
            }
            Guard::Riddle { answer } => {
                let answer = folded(answer);
                (Solution::Say(answer.clone()), format!("The answer at {place} is {answer}"))
            }
            Guard::Password => {
                let word = draw(syllables, 2, chance).concat();
                (Solution::Say(word.clone()), format!("The word for {place} is {word}"))
            }
            Guard::Maze => {
                let turns: Vec<_> = (0..FORKS).map(|_| TURNS[chance.below(TURNS.len())]).collect();
                let writing = format!("In {place}, go {}", turns.join(", then "));
                (Solution::Turn(turns), writing)
            }
        };
        self.writings.push((spot, format!("A note is scratched on a stone: {writing}.")));
        self.lead(spot, format!("A note about {place}"));
        solution
    }

    fn lead(&mut self, spot: Spot, what: String) {
        if let Spot::Tile(room) = spot {
            self.leads.push((room, what));
        }
    }

    /// Puts what the ending asks for into the vaults. `treasures` are finds of the land, the farthest last.
    fn set_stakes(&mut self, config: &AdventureConfig, mut treasures: Vec<usize>, chance: &mut Chance) {
        let last = self.vaults.len().saturating_sub(1);
        let prize = match &self.story.goal {
            Goal::Rescue { captive: prize } | Goal::Deliver { tool: prize, .. } => prize,
            Goal::Gather { prize } => prize.as_ref().unwrap_or(&config.land.relic),
            Goal::Speak => {
                let syllables = draw(&config.quests.syllables, self.vaults.len(), chance);
                for (vault, (syllable, ordinal)) in syllables.iter().zip(ORDINALS).enumerate() {
                    let writing = format!("Letters are cut deep here: the {ordinal} syllable is {syllable}.");
                    self.writings.push((Spot::Vault(vault), writing));
                }
                self.word = syllables.concat();
                return;
            }
        };
        if !self.is_chain() {
            let first = chance.below(config.quests.trinkets.len());
            for (vault, trinket) in (0..last).zip(config.quests.trinkets.iter().cycle().skip(first)) {
                let find = treasures.pop().unwrap_or_else(|| self.finds.add(trinket, Spot::Vault(vault)));
                self.finds.all[find].spot = Spot::Vault(vault);
                self.wanted.push(find);
            }
            let in_the_open = config.land.treasures.saturating_sub(self.vaults.len());
            self.wanted.extend(treasures.into_iter().rev().take(in_the_open));
        }
        self.wanted.push(self.finds.add(prize, Spot::Vault(last)));
    }
}

/// `count` different ones of `syllables`, folded.
fn draw(syllables: &[String], count: usize, chance: &mut Chance) -> Vec<String> {
    let mut drawn: Vec<String> = syllables.iter().map(|syllable| folded(syllable)).collect();
    chance.shuffle(&mut drawn);
    drawn.truncate(count);
    drawn
}
