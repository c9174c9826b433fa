//! The screen of a room, whose menu fits what is in it, and that of a fight.

use super::Journey;
use super::fight::{OPENING, Tactic};
use crate::games::rpg::rules::action::{Menu, Transfer, WorldAction};
use crate::games::rpg::rules::fighter::Swing;
use crate::games::rpg::rules::foe::{Foe, Odds};
use crate::games::rpg::rules::room::{Landmark, Room, Service};
use crate::games::rpg::rules::{Choice, Line, Page, Refusal, Screen};
use crate::grid::Position;

/// These exits are chosen by their first letter, which nothing else in a room uses. Others are numbered.
const LETTERED_EXITS: [&str; 6] = ["north", "east", "south", "west", "up", "down"];

impl Journey {
    /// The present room: its title, text, exits, objects and characters.
    pub fn room_page(&self) -> Page {
        let room = &self.here;
        let exits: Vec<String> = room.exits.iter().map(|exit| exit.name.entry()).collect();
        let mut lines = vec![Line::prose(&room.text)];
        if let Some(resting_place) = self.resting_place() {
            lines.push(Line::prose(format!(
                "You are a ghost, and can only move and look. Your body lies {}.",
                if room.has_body() { "here".to_owned() } else { format!("at {}", resting_place.title) }
            )));
        }
        lines.push(Line::fact("Obvious Exits", exits.join(", ")));
        lines.extend(room.objects.iter().map(|object| Line::Entry(object.name().entry())));
        lines.extend(room.foes.iter().map(|foe| Line::Entry(self.introduce(foe))));
        Page { title: room.title.to_string(), lines }
    }

    fn introduce(&self, foe: &Foe) -> String {
        let temper = if foe.is_hostile() { "hostile" } else { "peaceful" };
        if self.hero.is_ghost() {
            format!("{} ({temper})", foe.name.entry())
        } else {
            format!("{} ({temper}; {})", foe.name.entry(), foe.hint(&self.hero.fighter))
        }
    }

    pub(super) fn room_screen(&self) -> Screen {
        let mut screen =
            Screen { page: self.room_page(), choices: Vec::new(), shortcuts: Vec::new(), prompt: None };
        self.offer_exits(&mut screen);
        self.offer_travel(&mut screen);
        if !self.here.objects.is_empty() {
            screen.offer('x', "Examine Objects", Menu::Objects(Vec::new()));
        }
        if !self.hero.is_ghost() {
            self.offer_deeds_of_the_living(&mut screen);
        } else if self.here.has_body() {
            screen.offer('b', "Enter Body", WorldAction::EnterBody);
        }
        screen.offer('v', "Save", WorldAction::Save);
        screen.offer('q', "Quit", WorldAction::Leave);
        screen
    }

    fn offer_exits(&self, screen: &mut Screen) {
        let body = self.resting_place();
        let way_to_body = body.and_then(|room| self.exit_towards(room.place));
        for (index, exit) in self.here.exits.iter().enumerate() {
            let name = exit.name.to_string().to_lowercase();
            let choice = if LETTERED_EXITS.contains(&name.as_str()) {
                screen.offer(&name[..1], exit.name.entry(), WorldAction::Go(index))
            } else {
                screen.list(exit.name.entry(), WorldAction::Go(index))
            };
            let known = self.visited_room(exit.to).map(|room| room.title.to_string());
            let body = (way_to_body == Some(index)).then(|| "towards your body".to_owned());
            let danger = self.odds_at(exit.to).map(|odds| format!("{odds} awaits"));
            choice.explain([known, body, danger].into_iter().flatten().collect::<Vec<_>>().join("; "));
        }
    }

    fn offer_travel(&self, screen: &mut Screen) {
        let ways = self.travel_screen().choices;
        if let Some(first) = ways.first() {
            let example = format!("many steps at once, such as G {}", first.key.to_uppercase());
            screen.offer('g', "Travel", Menu::Travel).explain(example);
        }
        screen.shortcuts.extend(ways.into_iter().map(|way| Choice { key: format!("g{}", way.key), ..way }));
    }

    /// How the living hero would fare against the hostiles at `place`, if it has any.
    pub fn odds_at(&self, place: Position) -> Option<Odds> {
        let odds = |room: &Room| {
            let fights = !self.hero.is_ghost() && room.hostiles().next().is_some();
            fights.then(|| Odds::of(&self.hero.fighter, room.hostiles()))
        };
        self.visited_room(place).map_or_else(|| odds(&self.setup.room(place)?), odds)
    }

    fn offer_deeds_of_the_living(&self, screen: &mut Screen) {
        if !self.here.foes.is_empty() {
            screen.offer('a', "Attack", Menu::Targets);
        }
        match self.here.service {
            Some(Service::Bank) => {
                screen.offer('b', "Check Balance", WorldAction::CheckBalance);
                for (key, transfer) in [('p', Transfer::Deposit), ('t', Transfer::Withdraw)] {
                    screen.offer(key, transfer.name(), Menu::Bank(transfer));
                }
            }
            Some(_) => {
                screen.offer('l', "List", Menu::Stock);
                screen.offer('o', "Sell", Menu::Selling);
            }
            None => {}
        }
        let fighter = &self.hero.fighter;
        let is_safe =
            self.here.place == self.setup.start().place || self.here.landmark == Some(Landmark::Shelter);
        if is_safe && fighter.is_hurt() {
            screen.offer('z', "Rest", WorldAction::Rest);
        }
        let character = screen.offer('c', "Character", Menu::Character);
        if fighter.is_hurt() {
            character.explain(format!("{} hit points", fighter.health()));
        }
    }

    pub(super) fn fight_screen(&self, foe: &Foe) -> Screen {
        let lines = [
            Line::fact("Your Hit Points", self.hero.fighter.health()),
            Line::fact(
                foe.name.heading(),
                format!("{} ({})", foe.fighter.health(), foe.hint(&self.hero.fighter)),
            ),
        ];
        let mut screen = Screen::new(format!("Fighting {}", foe.name.definite()), lines);
        self.offer_tactics(&mut screen, foe);
        screen.offer('u', "Use Item", Menu::Potions).bar_if(!self.has_potions(), Refusal::NoPotions);
        screen.offer('r', "Run!", WorldAction::Run);
        screen
    }

    fn offer_tactics(&self, screen: &mut Screen, foe: &Foe) {
        let Some(fight) = self.fight else { return };
        let (hero, is_winding_up) = (&self.hero.fighter, self.is_foe_winding_up());
        let told = |(chance, damage): (f64, f64)| format!("{:.0}% to hit for about {damage}", 100.0 * chance);
        let prospects = |tactic| told(hero.prospects(&foe.fighter, fight.swing(tactic)));
        screen.offer('a', "Attack", WorldAction::FightOn).explain(prospects(Tactic::Attack));
        let breaks = if is_winding_up { ", and break its blow" } else { "" };
        screen
            .offer('h', "Heavy Blow", WorldAction::HeavyBlow)
            .explain(prospects(Tactic::HeavyBlow) + breaks);
        let guard = screen.offer('g', "Guard", WorldAction::Guard);
        guard.bar_if(!is_winding_up, Refusal::NothingToGuard);
        guard.explain(if is_winding_up {
            let (_, threat) = foe.fighter.prospects(hero, Swing::WOUND_UP);
            format!("stop a blow of about {threat}, then attack at +{OPENING}")
        } else {
            "when it winds up".to_owned()
        });
    }
}
