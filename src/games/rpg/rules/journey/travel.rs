//! Walks of many steps in one command. None of them runs into a fight.

use indexmap::IndexMap;

use super::Journey;
use crate::base::text::capitalised;
use crate::games::rpg::rules::action::{Menu, WorldAction};
use crate::games::rpg::rules::object::Object;
use crate::games::rpg::rules::words::bearing;
use crate::games::rpg::rules::{Event, Line, Refusal, Screen};
use crate::grid::{Direction, Position};

/// The menu lists at most this many places.
const MOST_DESTINATIONS: usize = 15;

impl Journey {
    /// The far walks that can be made from here, without a way back.
    pub(super) fn travel_screen(&self) -> Screen {
        let mut screen = Screen::new("Travel", [Line::prose("You stop short of any fight.")]);
        let is_open_land = self.setup.tiles().is_some();
        for direction in Direction::ALL.into_iter().filter(|_| is_open_land) {
            let Some(next) = self.next_room(direction) else { continue };
            let label = format!("Far {}", capitalised(direction.name()));
            let choice = screen.offer(&direction.name()[..1], label, WorldAction::GoFar(direction));
            choice.explain(self.odds_at(next).map(|odds| format!("{odds} awaits")).unwrap_or_default());
            choice.barred = self.warning_about(next).map(Refusal::Barred);
        }
        for (place, name) in self.destinations() {
            let choice = screen.list(name, WorldAction::Travel(place));
            choice.barred = self.warning_about(place).map(Refusal::Barred);
            if is_open_land {
                choice.explain(bearing(self.here.place, place));
            }
        }
        screen
    }

    /// The body, the start and what the signpost names, then the nearest shops and landmarks.
    fn destinations(&self) -> impl Iterator<Item = (Position, String)> {
        let (here, start) = (&self.here, self.setup.start());
        let visited = self.visited().filter(|room| room.is_notable()).map(|room| (room.place, &room.title));
        let mut others: Vec<_> =
            visited.chain(self.sighted.iter().map(|(&place, name)| (place, name))).collect();
        others.sort_by_key(|(place, _)| place.steps_to(here.place));

        let all = (self.resting_place().map(|room| (room.place, "Your Body".to_owned())).into_iter())
            .chain([(start.place, start.title.to_string())])
            .chain(self.setup.signposts().into_iter().map(|(place, name)| (place, name.to_owned())))
            .chain(others.into_iter().map(|(place, name)| (place, name.to_string())));
        // An exit names a visited room next door already.
        let has_exit =
            |place| self.visited_room(place).is_some() && here.exits.iter().any(|exit| exit.to == place);
        let mut names = IndexMap::new();
        for (place, name) in all {
            if place != here.place && !has_exit(place) {
                names.entry(place).or_insert(name);
            }
        }
        names.into_iter().take(MOST_DESTINATIONS)
    }

    /// Walks until the way ends or is barred, a room has something in it, or a new place comes into sight.
    pub(super) fn go_far(&mut self, direction: Direction) -> Vec<Event> {
        let (mut steps, mut news) = (0, Vec::new());
        while news.is_empty() && (steps == 0 || self.is_empty_land()) {
            let Some(next) = self.next_room(direction) else {
                news.push(Event::Halted(format!("You can go no further {direction}.")));
                break;
            };
            if let Some(warning) = self.warning_about(next) {
                news.push(Event::Halted(warning));
                break;
            }
            news = self.pass_to(next);
            steps += 1;
        }
        self.tell_walk(steps, news)
    }

    /// Walks to `goal`, round any hostiles that come into sight. A goal next door is entered whoever is there.
    pub(super) fn travel(&mut self, goal: Position) -> Result<Vec<Event>, Refusal> {
        let mut route = self.route_to(goal).ok_or(Refusal::NoKnownWay)?;
        let first = *route.first().ok_or(Refusal::AlreadyThere)?;
        if first == goal {
            self.pass_turn();
            let mut events = Vec::new();
            self.walk_to(goal, &mut events);
            return Ok(events);
        }
        if let Some(warning) = self.warning_about(first) {
            return Err(Refusal::Barred(warning));
        }
        let (mut steps, mut sighted) = (0, Vec::new());
        loop {
            let safe = route.iter().take_while(|&&place| self.odds_at(place).is_none()).count();
            if safe == 0 {
                break;
            }
            for &place in &route[..safe] {
                sighted.extend(self.pass_to(place));
            }
            steps += safe;
            route = self.route_to(goal).unwrap_or_default();
        }
        // The bearings of what was sighted on the way are out of date, and the menu has the new ones.
        let passed = (!sighted.is_empty()).then_some(Event::PassedSights);
        let halt = route.first().and_then(|&next| self.warning_about(next)).map(Event::Halted);
        Ok(self.tell_walk(steps, passed.into_iter().chain(halt).collect()))
    }

    fn next_room(&self, direction: Direction) -> Option<Position> {
        self.here.exits.iter().find(|exit| exit.name.to_string() == direction.name()).map(|exit| exit.to)
    }

    /// Word of the fight in `next`, which an exit leads to, if there would be one.
    fn warning_about(&self, next: Position) -> Option<String> {
        let exit = self.here.exits.iter().find(|exit| exit.to == next)?;
        Some(capitalised(&format!("{} bars the way: {}.", self.odds_at(next)?, exit.name)))
    }

    fn is_empty_land(&self) -> bool {
        let room = &self.here;
        let has_things = room.has_body() || room.objects.iter().any(Object::is_loot) || !room.foes.is_empty();
        !has_things && !room.is_notable() && room.place != self.setup.start().place
    }

    /// Takes a step into a room without a fight, and gives any news but the room itself.
    fn pass_to(&mut self, place: Position) -> Vec<Event> {
        let mut events = Vec::new();
        self.pass_turn();
        self.walk_to(place, &mut events);
        events.retain(|event| !matches!(event, Event::Arrived(_)));
        events
    }

    fn tell_walk(&mut self, steps: usize, news: Vec<Event>) -> Vec<Event> {
        self.menu = Menu::Room;
        [Event::Arrived(self.room_page()), Event::Walked(steps)].into_iter().chain(news).collect()
    }
}
