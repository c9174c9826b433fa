//! Two scripted players. They use only what a person is shown: the explored places, smells and events.

use std::collections::BTreeSet;

use pathfinding::directed::bfs::{bfs, bfs_reach};

use crate::games::dungeon::rules::{Action, Event, Flight, Game, Impact, Smell, Wanted, Ware};
use crate::grid::{Direction, Position};

/// How a script deals with a smell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// On a strong smell, shoots one cave ahead before stepping.
    Blunt,
    /// Works out which places are safe, and shoots the likeliest lair from next door.
    Deducing,
    /// Deduces too, and steps back for a crooked or a long shot.
    Crooked,
}

/// A script's game, and the places that it has shown to be safe.
pub struct Player {
    pub game: Game,
    style: Style,
    safe: BTreeSet<Position>,
    /// Places with a smell that has been noted since the Otyughs last moved or died.
    smelt: BTreeSet<Position>,
}

impl Player {
    /// Plays until the game ends, or gives up at `deepest`.
    pub fn play(game: Game, style: Style, deepest: usize) -> Game {
        let mut player = Self { game, style, safe: BTreeSet::new(), smelt: BTreeSet::new() };
        player.note();
        while player.game.ending().is_none() {
            if player.game.setup().depth() == Some(deepest) {
                player.act(Action::GiveUp);
            } else {
                player.turn();
            }
        }
        player.game
    }

    fn turn(&mut self) {
        self.act(Action::Take(Wanted::Everything));
        let unexplored = |player: &Self, place| player.game.visit(place).is_none();
        let has_stairs = self.game.is_expedition()
            && self.way(|place| place == self.game.end()).is_some()
            && !unexplored(self, self.game.end());
        if self.style == Style::Blunt {
            // It leaves no scentless passage unexplored, so it finds as much treasure as the others.
            let calm = |place| self.game.visit(place).is_some_and(|visit| visit.smell != Smell::Strong);
            let way = self.way(|place| unexplored(self, place) && self.around(place).any(calm));
            match way.or_else(|| self.way(|place| unexplored(self, place)).filter(|_| !has_stairs)) {
                Some(way) => self.step_bluntly(way[0]),
                None if has_stairs => self.go_down(),
                None => self.fight(),
            }
        } else if let Some(way) = self.way(|place| self.is_worth_a_visit(place)) {
            self.act(Action::Move(way[0]));
        } else if has_stairs {
            self.go_down();
        } else {
            self.fight();
        }
    }

    fn step_bluntly(&mut self, direction: Direction) {
        let is_new = self.game.visit(self.game.passage(direction).unwrap()).is_none();
        if is_new && self.game.smell() == Smell::Strong {
            self.shoot_to_kill(direction, 1);
        }
        self.act(Action::Move(direction));
    }

    /// Whether `place` is new and safe, or its smell would tell of a place that is in doubt.
    fn is_worth_a_visit(&self, place: Position) -> bool {
        match self.game.visit(place) {
            None => self.safe.contains(&place),
            Some(_) if self.game.room(place).is_lair() => false,
            Some(_) => !self.smelt.contains(&place) && self.suspects(place).next().is_some(),
        }
    }

    fn suspects(&self, place: Position) -> impl Iterator<Item = Position> {
        self.around(place).filter(|next| self.game.visit(*next).is_none() && !self.safe.contains(next))
    }

    /// Attacks the likeliest lair or, if one is unlikely, chances the step.
    fn fight(&mut self) {
        let reached = self.reachable();
        let seen = reached.iter().flat_map(|&place| self.around(place)).find(|&next| self.is_seen_lair(next));
        let doubts = reached.iter().flat_map(|&place| {
            let count = self.suspects(place).count();
            self.suspects(place).map(move |suspect| (count, suspect))
        });
        let doubt = doubts.min_by_key(|&(count, suspect)| (count, usize::MAX - self.smells_near(suspect)));
        let Some(target) = doubt.map(|(_, suspect)| suspect).or(seen) else {
            return drop(self.act(Action::GiveUp));
        };
        let is_sure = doubt.is_none_or(|(count, _)| count == 1);
        let shots = reached.iter().flat_map(|&from| self.shots(from, target));
        // A guess is shot from next door, from where a miss proves the place safe to enter.
        let from_afar = self.style == Style::Crooked && is_sure;
        let shot = shots.min_by_key(|&(_, _, _, length)| (length > 1) != from_afar);
        let (from, direction, caves, _) = shot.unwrap();
        self.walk_to(from);
        let events = self.shoot_to_kill(direction, caves);
        if !events.contains(&Event::Stirred) {
            self.safe.insert(target);
            self.walk_to(target);
        }
    }

    /// How many strong smells an Otyugh in `place` would explain.
    fn smells_near(&self, place: Position) -> usize {
        let known = self.smelt.iter().filter(|&&from| self.around(from).any(|next| next == place));
        known.count()
    }

    /// The shots from `from` that stay in explored places until they reach `target`, with their lengths.
    fn shots(&self, from: Position, target: Position) -> Vec<(Position, Direction, usize, usize)> {
        let mut shots = Vec::new();
        for direction in self.game.maze().exits(from).iter() {
            let flight = Flight::new(self.game.maze(), from, direction, self.game.setup().longest_shot());
            let mut caves = 1;
            for (&(_, place), length) in flight.trail.steps.iter().zip(1..) {
                if place == target {
                    shots.push((from, direction, caves, length));
                }
                if place == target || self.game.visit(place).is_none() {
                    break;
                }
                caves += usize::from(self.game.maze().exits(place).is_cave());
            }
        }
        shots
    }

    fn shoot_to_kill(&mut self, direction: Direction, caves: usize) -> Vec<Event> {
        let events = self.act(Action::Shoot { direction, caves });
        if events.contains(&Event::Struck(Impact::Wound)) {
            self.act(Action::Shoot { direction, caves })
        } else {
            events
        }
    }

    fn go_down(&mut self) {
        self.walk_to(self.game.end());
        self.act(Action::UseExit);
        while self.game.apply(Action::Buy(Ware::Arrow)).is_ok() {}
        self.safe.clear();
        self.smelt.clear();
        self.act(Action::Descend);
    }

    fn walk_to(&mut self, goal: Position) {
        for direction in self.way(|place| place == goal).unwrap_or_default() {
            self.act(Action::Move(direction));
        }
    }

    fn act(&mut self, action: Action) -> Vec<Event> {
        let events = self.game.apply(action).unwrap_or_default();
        if events.contains(&Event::Stirred) {
            self.safe.clear();
            self.smelt.clear();
        } else if events.contains(&Event::Struck(Impact::Kill)) {
            self.smelt.clear();
        }
        self.note();
        events
    }

    /// No smell clears all within two moves, and a faint one all within one.
    fn note(&mut self) {
        let here = self.game.player();
        self.smelt.insert(here);
        let near: Vec<Position> = self.around(here).collect();
        if self.game.smell() == Smell::Fresh {
            let known = near.iter().filter(|&&next| self.game.knows(next));
            let further: Vec<Position> = known.flat_map(|&next| self.around(next)).collect();
            self.safe.extend(further);
        }
        if self.game.smell() != Smell::Strong {
            self.safe.extend(near);
        }
    }

    fn around(&self, place: Position) -> impl Iterator<Item = Position> {
        self.game.maze().passages(place).map(|(_, next)| next)
    }

    fn is_seen_lair(&self, place: Position) -> bool {
        self.game.visit(place).is_some() && self.game.room(place).is_lair()
    }

    fn is_passable(&self, place: Position) -> bool {
        place == self.game.player() || self.game.visit(place).is_some() && !self.game.room(place).is_lair()
    }

    /// The explored places that can be walked to.
    fn reachable(&self) -> Vec<Position> {
        bfs_reach(self.game.player(), |&place| self.around(place).filter(|&next| self.is_passable(next)))
            .collect()
    }

    /// The moves through explored places to the nearest goal.
    fn way(&self, is_goal: impl Fn(Position) -> bool) -> Option<Vec<Direction>> {
        let onward = |&place: &Position| self.around(place).filter(move |_| self.is_passable(place));
        let places = bfs(&self.game.player(), onward, |&place| is_goal(place))?;
        let heading = |pair: &[Position]| self.game.maze().passages(pair[0]).find(|step| step.1 == pair[1]);
        Some(places.windows(2).map(|pair| heading(pair).unwrap().0).collect())
    }
}
