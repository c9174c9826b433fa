//! Turns keys and clicks into actions, and their events into words.

use super::{DungeonSession, Motion};
use crate::base::Report;
use crate::games::dungeon::command::Input;
use crate::games::dungeon::rules::{Action, Ending, Event, Gem, Impact, Refusal, Smell, Trail, Wanted, Ware};
use crate::grid::Position;
use crate::model::Tone;

impl DungeonSession {
    /// Takes a key or a click, and stores the result if that ends the game.
    pub(super) fn play(&mut self, input: Input) -> Result<(), Report> {
        if self.game.ending().is_none() {
            self.obey(input);
            if self.game.ending().is_some() {
                self.verdict = self.logbook.record(&self.game)?;
            }
        } else if input == Input::Exit && self.places_beyond().is_some() {
            self.act(Action::ExploreOn);
        }
        Ok(())
    }

    /// Any input uses up a waiting digit.
    fn obey(&mut self, input: Input) {
        match (input, self.digit.take()) {
            (Input::Digit(digit), _) if self.game.is_trading() => {
                match Ware::ALL.get(digit.wrapping_sub(1)) {
                    Some(&ware) => self.act(Action::Buy(ware)),
                    None => self.refuse("Press 1 for an arrow, 2 for a map or 3 for a shield."),
                }
            }
            (Input::Digit(digit), _) => self.digit = Some(digit),
            (Input::Cancel, _) => {}
            (Input::Act(action), _) => self.act(action),
            (Input::Exit, _) => self.act(Action::UseExit),
            (Input::WalkTo(goal), _) => self.walk_to(goal),
            (Input::Shoot(direction), Some(caves)) => self.act(Action::Shoot { direction, caves }),
            // Were this a step, one press too many after a shot would walk into the Otyugh.
            (Input::Shoot(_), None) => self.refuse("To shoot, press a digit first. W, A, S and D walk."),
            (Input::Treasure, None) => self.act(Action::Take(Wanted::Treasure)),
            (Input::Treasure, Some(digit)) => match Gem::of_digit(digit) {
                Some(gem) => self.act(Action::Take(Wanted::Gem(gem))),
                None => self.refuse("Before T, press 1 for a diamond, 2 for a ruby or 3 for a sapphire."),
            },
        }
    }

    fn act(&mut self, action: Action) {
        let from = self.game.player();
        let outcome = self.game.apply(action);
        let walked = match (action, &outcome) {
            (Action::Move(direction), Ok(events)) if !events.contains(&Event::Repelled) => {
                Some(Trail { from, steps: vec![(direction, self.game.player())] })
            }
            _ => None,
        };
        self.conclude(outcome, walked);
    }

    fn walk_to(&mut self, goal: Position) {
        match self.game.way_to(goal) {
            None => self.refuse("You know no safe way there."),
            Some(trail) if trail.steps.is_empty() => self.act(Action::Take(Wanted::Everything)),
            Some(Trail { steps, .. }) if steps.len() == 1 => self.act(Action::Move(steps[0].0)),
            Some(trail) => {
                // Only the last step is told: the others cross places that were described before.
                let outcome = trail
                    .steps
                    .iter()
                    .try_fold(Vec::new(), |_, &(direction, _)| self.game.apply(Action::Move(direction)));
                self.conclude(outcome, Some(trail));
            }
        }
    }

    fn conclude(&mut self, outcome: Result<Vec<Event>, Refusal>, walked: Option<Trail>) {
        match outcome {
            Ok(events) => {
                self.begin_turn();
                self.motion = walked.map(Motion::Walk);
                self.tell(&events);
                if self.game.is_expedition() {
                    self.logbook.slot.touch();
                }
            }
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    fn refuse(&mut self, reason: &str) {
        self.begin_turn();
        self.transcript.push(Tone::Bad, reason);
        self.headline = Some((Tone::Bad, reason.to_owned()));
    }

    pub(super) fn begin_turn(&mut self) {
        self.transcript.begin_turn();
        self.turn += 1;
        self.motion = None;
        self.headline = None;
    }

    pub(super) fn tell(&mut self, events: &[Event]) {
        for event in events {
            self.transcript.push(tone(event), event.to_string());
            match event {
                Event::Shot { flight, .. } => self.motion = Some(Motion::Shot(flight.trail.clone())),
                Event::Reached { .. } => self.attempt += 1,
                _ => {}
            }
            if is_headline(event) {
                self.headline = Some((tone(event), event.to_string()));
            }
        }
    }
}

/// Whether `event` is news, and not just a description or an aside.
fn is_headline(event: &Event) -> bool {
    !matches!(
        event,
        Event::Descended { .. }
            | Event::Reached { depth: 1, .. }
            | Event::Moved(_)
            | Event::Saw(_)
            | Event::Smelt(_)
            | Event::Shot { .. }
            | Event::Lodged
            | Event::RanOut
    )
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Descended { .. } | Event::Reached { .. } | Event::MetTrader(_) => Tone::Heading,
        Event::Moved(_) | Event::Shot { .. } => Tone::Echo,
        Event::Took(_) | Event::Struck(Impact::Wound | Impact::Kill) | Event::Escaped => Tone::Good,
        Event::Lodged | Event::FoundStairs | Event::Bought { .. } => Tone::Good,
        Event::Ended(Ending::Won | Ending::Left) => Tone::Good,
        Event::Smelt(Smell::Strong) | Event::RanOut | Event::Ended(Ending::Eaten) => Tone::Bad,
        Event::Stirred | Event::Sighted(_) | Event::Repelled => Tone::Bad,
        Event::Saw(_) | Event::Smelt(_) | Event::Struck(_) | Event::FoundExit => Tone::Plain,
        Event::Ended(Ending::GaveUp) => Tone::Plain,
    }
}
