use super::layout::Layout;
use super::{
    Action, Ending, Event, Flight, Impact, Maze, Otyugh, Pack, Refusal, Room, Setup, Sight, Smell, Wanted,
};
use crate::base::Chance;
use crate::base::text::counted;
use crate::grid::{Direction, Position};

/// One attempt at a dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    pub(super) layout: Layout,
    luck: Chance,
    player: Position,
    pack: Pack,
    moves: usize,
    kills: usize,
    ending: Option<Ending>,
}

impl Game {
    /// The player in the start cave.
    pub fn new(setup: Setup) -> Self {
        Self {
            layout: Layout::clone(&setup.layout),
            luck: Chance::new(setup.luck),
            player: setup.layout.start,
            pack: Pack::new(setup.figures.arrows),
            moves: 0,
            kills: 0,
            ending: None,
            setup,
        }
    }

    /// What to tell a player who has just arrived.
    pub fn opening(&self) -> Vec<Event> {
        [vec![Event::Descended { fair: self.setup.fair }], self.look()].concat()
    }

    /// What the player sees and smells.
    pub fn look(&self) -> Vec<Event> {
        let sight =
            Sight { exits: self.layout.maze.exits(self.player), room: self.layout.rooms[self.player] };
        let smell = Some(self.smell()).filter(|&smell| smell != Smell::Fresh);
        std::iter::once(Event::Saw(sight)).chain(smell.map(Event::Smelt)).collect()
    }

    /// Takes one action. A refused one changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::Over);
        }
        match action {
            Action::Move(direction) => self.walk(direction),
            Action::Shoot { direction, caves } => self.shoot(direction, caves),
            Action::Take(wanted) => {
                Some(self.take(wanted)).filter(|taken| !taken.is_empty()).ok_or(Refusal::Missing(wanted))
            }
            Action::GiveUp => Ok(vec![self.finish(Ending::GaveUp)]),
        }
    }

    fn walk(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        self.player = self.passage(direction)?;
        self.moves += 1;
        let mut events = vec![Event::Moved(direction)];
        match self.layout.rooms[self.player].otyugh {
            Some(Otyugh::Wounded) if self.luck.below(100) < self.setup.figures.escape => {
                events.push(Event::Escaped);
            }
            Some(Otyugh::Healthy | Otyugh::Wounded) => {
                events.push(self.finish(Ending::Eaten));
                return Ok(events);
            }
            Some(Otyugh::Dead) | None => {}
        }
        if self.player == self.layout.end {
            // The game ends here, so there would be no turn in which to pick it up.
            events.extend(self.take(Wanted::Treasure));
            events.push(self.finish(Ending::Won));
        } else {
            events.extend(self.look());
        }
        Ok(events)
    }

    fn shoot(&mut self, direction: Direction, caves: usize) -> Result<Vec<Event>, Refusal> {
        let arrows_left = self.pack.arrows.checked_sub(1).ok_or(Refusal::NoArrows)?;
        self.passage(direction)?;
        self.check_range(caves)?;
        self.pack.arrows = arrows_left;
        let smell = self.smell();
        let flight = Flight::new(&self.layout.maze, self.player, direction, caves);
        let impact = flight.landing.map_or(Impact::Wall, |cave| self.strike(cave));
        let mut events = vec![Event::Shot { direction, caves, flight }, Event::Struck(impact)];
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
        self.kills += usize::from(impact == Impact::Kill);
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
