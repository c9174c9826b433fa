mod expedition;

use super::explored_map::ExploredMap;
use super::layout::Layout;
use super::{
    Action, Ending, Event, Flight, Impact, Maze, Otyugh, Pack, Refusal, Room, Setup, Sight, Smell, Trail,
    Visit, Wanted,
};
use crate::base::Chance;
use crate::base::text::counted;
use crate::grid::{Direction, Position};
use expedition::Progress;
pub use expedition::Save;

/// One attempt at a dungeon, or at an expedition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    pub(super) layout: Layout,
    explored: ExploredMap,
    luck: Chance,
    player: Position,
    pub(super) pack: Pack,
    moves: usize,
    kills: usize,
    phase: Phase,
    ending: Option<Ending>,
    /// How the player came into this level and, on an expedition, all that they have done since.
    arrival: Progress,
    actions: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Searching,
    /// The dungeon is won, and the player has gone back in.
    ExploringOn,
    /// Between two levels.
    Trading,
}

impl Game {
    /// The player in the start cave.
    pub fn new(setup: Setup) -> Self {
        let arrival = Progress { pack: Pack::new(setup.figures.arrows), moves: 0, kills: 0 };
        Self::arriving(setup, arrival)
    }

    fn arriving(setup: Setup, arrival: Progress) -> Self {
        let mut explored = ExploredMap::default();
        explored.note(setup.layout.start, &setup.layout);
        Self {
            layout: Layout::clone(&setup.layout),
            explored,
            luck: Chance::new(setup.luck),
            player: setup.layout.start,
            pack: arrival.pack,
            moves: arrival.moves,
            kills: arrival.kills,
            phase: Phase::Searching,
            ending: None,
            arrival,
            actions: Vec::new(),
            setup,
        }
    }

    /// What to tell a player who has just arrived.
    pub fn opening(&self) -> Vec<Event> {
        let first = match self.setup.depth() {
            Some(depth) => Event::Reached { depth, otyughs: self.setup.settings.otyughs },
            None => Event::Descended { fair: self.setup.fair },
        };
        [vec![first], self.look()].concat()
    }

    /// What the player sees and smells.
    pub fn look(&self) -> Vec<Event> {
        if let Some(depth) = self.setup.depth().filter(|_| self.is_trading()) {
            return vec![Event::MetTrader(depth)];
        }
        let sight =
            Sight { exits: self.layout.maze.exits(self.player), room: self.layout.rooms[self.player] };
        let exit = if self.is_expedition() { Event::FoundStairs } else { Event::FoundExit };
        let smell = Some(self.smell()).filter(|&smell| smell != Smell::Fresh);
        let seen = [Some(Event::Saw(sight)), self.is_at_exit().then_some(exit), smell.map(Event::Smelt)];
        seen.into_iter().flatten().collect()
    }

    /// Takes one action. A refused one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match action {
            Action::ExploreOn => self.explore_on()?,
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::GiveUp if self.phase == Phase::ExploringOn => vec![self.finish(Ending::Left)],
            Action::GiveUp => vec![self.finish(Ending::GaveUp)],
            Action::Buy(ware) => self.buy(ware)?,
            Action::Descend => return self.descend(),
            _ if self.is_trading() => return Err(Refusal::WithTrader),
            Action::Move(direction) => self.walk(direction)?,
            Action::Shoot { direction, caves } => self.shoot(direction, caves)?,
            Action::Take(wanted) => {
                Some(self.take(wanted)).filter(|taken| !taken.is_empty()).ok_or(Refusal::Missing(wanted))?
            }
            Action::UseExit if self.is_expedition() => self.take_stairs()?,
            Action::UseExit if self.is_at_exit() => vec![self.finish(Ending::Left)],
            Action::UseExit => return Err(Refusal::NoExit),
        };
        self.explored.note(self.player, &self.layout);
        if self.is_expedition() {
            self.actions.push(action);
        }
        Ok(events)
    }

    fn walk(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        let next = self.passage(direction)?;
        self.moves += 1;
        let mut events = vec![Event::Moved(direction)];
        match self.layout.rooms[next].otyugh {
            Some(Otyugh::Wounded) if self.luck.below(100) < self.setup.figures.escape => {
                events.push(Event::Escaped);
            }
            Some(Otyugh::Healthy | Otyugh::Wounded) if self.pack.shield => {
                self.pack.shield = false;
                self.explored.note(next, &self.layout);
                events.push(Event::Repelled);
                return Ok(events);
            }
            Some(Otyugh::Healthy | Otyugh::Wounded) => {
                self.player = next;
                events.push(self.finish(Ending::Eaten));
                return Ok(events);
            }
            Some(Otyugh::Dead) | None => {}
        }
        self.player = next;
        if self.is_at_exit() && self.phase == Phase::Searching && !self.is_expedition() {
            // The game ends here, so there would be no turn in which to pick it up.
            events.extend(self.take(Wanted::Treasure));
            events.push(self.finish(Ending::Won));
        } else {
            events.extend(self.look());
        }
        Ok(events)
    }

    fn explore_on(&mut self) -> Result<Vec<Event>, Refusal> {
        self.places_beyond().ok_or(Refusal::NothingBeyond)?;
        self.ending = None;
        self.phase = Phase::ExploringOn;
        Ok(self.look())
    }

    fn shoot(&mut self, direction: Direction, caves: usize) -> Result<Vec<Event>, Refusal> {
        let arrows_left = self.pack.arrows.checked_sub(1).ok_or(Refusal::NoArrows)?;
        self.passage(direction)?;
        self.check_range(caves)?;
        self.pack.arrows = arrows_left;
        let smell = self.smell();
        let flight = Flight::new(&self.layout.maze, self.player, direction, caves);
        let impact = flight.landing.map_or(Impact::Wall, |cave| self.strike(cave));
        let aftermath = self.aftermath(&flight.trail, impact);
        let mut events = vec![Event::Shot { direction, caves, flight }, Event::Struck(impact)];
        events.extend(aftermath);
        events.extend((self.smell() != smell).then(|| Event::Smelt(self.smell())));
        events.extend((arrows_left == 0).then_some(Event::RanOut));
        Ok(events)
    }

    fn strike(&mut self, cave: Position) -> Impact {
        let (otyugh, impact) = match self.layout.rooms[cave].otyugh {
            Some(Otyugh::Healthy) => (Otyugh::Wounded, Impact::Wound),
            Some(Otyugh::Wounded) => (Otyugh::Dead, Impact::Kill),
            Some(Otyugh::Dead) | None => return Impact::Floor,
        };
        self.layout.rooms[cave].otyugh = Some(otyugh);
        if impact == Impact::Kill {
            self.kills += 1;
            self.explored.mark_smells_stale();
        }
        impact
    }

    fn take(&mut self, wanted: Wanted) -> Vec<Event> {
        let room = &mut self.layout.rooms[self.player];
        let taken = room.items().filter(|&item| wanted.covers(item)).map(|item| {
            room.remove(item);
            self.pack.add(item);
            Event::Took(item)
        });
        taken.collect()
    }

    fn finish(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Ended(ending)
    }

    /// The place next to the player in `direction`, unless rock is in the way.
    pub fn passage(&self, direction: Direction) -> Result<Position, Refusal> {
        self.layout.maze.step(self.player, direction).ok_or(Refusal::Wall(direction))
    }

    /// Refuses a distance that no arrow flies.
    pub fn check_range(&self, caves: usize) -> Result<usize, Refusal> {
        let longest = self.setup.longest_shot();
        if (1..=longest).contains(&caves) { Ok(caves) } else { Err(Refusal::OutOfRange { longest }) }
    }

    /// The dungeon as it was at the start.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// All the passages, explored or not.
    pub fn maze(&self) -> &Maze {
        &self.layout.maze
    }

    /// What is in `place` now.
    pub fn room(&self, place: Position) -> Room {
        self.layout.rooms[place]
    }

    /// The start cave.
    pub fn start(&self) -> Position {
        self.layout.start
    }

    /// The end cave.
    pub fn end(&self) -> Position {
        self.layout.end
    }

    /// Where the player is.
    pub fn player(&self) -> Position {
        self.player
    }

    /// What the player carries.
    pub fn pack(&self) -> Pack {
        self.pack
    }

    /// The smell where the player is.
    pub fn smell(&self) -> Smell {
        Smell::at(self.player, &self.layout)
    }

    /// What is remembered of `place`, if the player has been there.
    pub fn visit(&self, place: Position) -> Option<Visit> {
        self.explored.visit(place)
    }

    /// Whether the player knows the passages of `place`, from a visit or a map.
    pub fn knows(&self, place: Position) -> bool {
        self.visit(place).is_some() || self.pack.map
    }

    /// The way to `goal`. One step may lead anywhere; a longer way keeps to places known to be safe.
    pub fn way_to(&self, goal: Position) -> Option<Trail> {
        self.explored.way(self.player, goal, &self.layout)
    }

    /// Whether the player is in the end cave.
    pub fn is_at_exit(&self) -> bool {
        self.player == self.layout.end
    }

    /// How many places lie behind the end cave, if the game has just been won and there are any.
    pub fn places_beyond(&self) -> Option<usize> {
        Some(self.setup.cut_off).filter(|&places| places > 0 && self.ending == Some(Ending::Won))
    }

    /// How many moves the player has made.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many Otyughs the player has killed.
    pub fn kills(&self) -> usize {
        self.kills
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the player has done anything, and the game goes on.
    pub fn is_under_way(&self) -> bool {
        self.ending.is_none() && (self.moves > 0 || self.pack != Pack::new(self.setup.figures.arrows))
    }

    /// `12 moves, 1 Otyugh killed`.
    pub fn record(&self) -> String {
        format!("{}, {} killed", counted(self.moves, "move"), counted(self.kills, "Otyugh"))
    }
}
