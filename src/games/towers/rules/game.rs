use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::horde::Horde;
use super::routes::Routes;
use super::{Action, Board, Enemy, Event, Outcome, Refusal, Setup, Shot, Speed, Tower, TowersConfig};
use crate::grid::Position;

/// A game of Towers.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    setup: Setup,
    clock: Clock,
    routes: Routes,
    towers: BTreeMap<Position, Tower>,
    horde: Horde,
    shots: Vec<Shot>,
    wave: usize,
    coins: u32,
    lives: u32,
    score: u64,
}

impl Game {
    /// An empty board, waiting for the first wave to be sent.
    pub fn new(setup: Setup) -> Self {
        Self {
            clock: Clock::new(setup.config.updates_per_second),
            routes: Routes::new(&setup.board, |_| false),
            towers: BTreeMap::new(),
            horde: Horde::new(Arc::clone(&setup.config), setup.seed),
            shots: Vec::new(),
            wave: 0,
            coins: setup.coins,
            lives: setup.lives,
            score: 0,
            setup,
        }
    }

    /// Carries out `action` and tells what happened, or changes nothing and tells why.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        match action {
            Action::Build { kind, cell } => events.push(self.build(kind, cell)?),
            Action::Sell(cell) => events.push(self.sell(cell)?),
            Action::Upgrade { cell, upgrade } => events.push(self.upgrade(cell, upgrade)?),
            Action::NextWave => events.push(self.send_wave()?),
            Action::SetPaused(paused) => self.clock.paused = paused,
            Action::SetSpeed(speed) => self.clock.speed = speed,
            Action::Elapse(time) => self.elapse(time, &mut events),
        }
        Ok(events)
    }

    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The numbers that it is played by.
    pub fn config(&self) -> &TowersConfig {
        &self.setup.config
    }

    /// The ground, the gate and the keep.
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// The towers, by cell.
    pub fn towers(&self) -> &BTreeMap<Position, Tower> {
        &self.towers
    }

    /// The enemies on the board.
    pub fn enemies(&self) -> &[Enemy] {
        &self.horde.enemies
    }

    /// How many enemies are on the board or still to come through the gate.
    pub fn enemies_left(&self) -> usize {
        self.horde.count()
    }

    /// The shots in flight.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The number of waves sent.
    pub fn wave(&self) -> usize {
        self.wave
    }

    /// The coins in hand.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// The lives left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The score so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.clock.paused
    }

    /// How fast the clock runs.
    pub fn speed(&self) -> Speed {
        self.clock.speed
    }

    /// How far through the last update to draw what moves, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.clock.blend()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let all_gone = self.wave == self.config().waves.len() && self.enemies_left() == 0;
        if self.lives == 0 { Some(Outcome::Lost) } else { all_gone.then_some(Outcome::Won) }
    }

    /// The cells that enemies walk, from the gate to the keep.
    pub fn route(&self) -> Vec<Position> {
        self.routes.starting_at(self.board().gate)
    }

    /// The route with a tower on `cell`, if one may stand there.
    pub fn route_around(&self, cell: Position) -> Result<Vec<Position>, Refusal> {
        Ok(self.routes_around(cell)?.starting_at(self.board().gate))
    }

    /// Refuses a price that the player cannot afford.
    pub fn afford(&self, price: u32) -> Result<u32, Refusal> {
        if price <= self.coins { Ok(price) } else { Err(Refusal::TooDear { price, coins: self.coins }) }
    }

    /// The price of an upgrade, if it can be bought now for the tower on `cell`.
    pub fn upgrade_price(&self, cell: Position, upgrade: usize) -> Result<u32, Refusal> {
        self.afford(self.towers.get(&cell).ok_or(Refusal::NoTower)?.price_of(upgrade)?)
    }

    /// What selling `tower` brings.
    pub fn refund(&self, tower: &Tower) -> u32 {
        tower.spent() * self.config().refund_percent / 100
    }

    fn routes_around(&self, cell: Position) -> Result<Routes, Refusal> {
        let board = self.board();
        if !board.is_open(cell) {
            return Err(Refusal::NoGround);
        } else if cell == board.gate || cell == board.keep {
            return Err(Refusal::EndOfRoute);
        } else if self.towers.contains_key(&cell) {
            return Err(Refusal::Occupied);
        }
        let routes = Routes::new(board, |other| other == cell || self.towers.contains_key(&other));
        routes.steps(board.gate).ok_or(Refusal::CutsRoute)?;
        // An enemy on the cell itself can always step to where it was going.
        let trapped = |enemy: &Enemy| enemy.cell() != cell && routes.steps(enemy.cell()).is_none();
        if self.enemies().iter().any(trapped) { Err(Refusal::TrapsEnemy) } else { Ok(routes) }
    }

    fn follow(&mut self, routes: Routes) {
        self.horde.enemies.iter_mut().for_each(|enemy| enemy.reroute(&routes));
        self.routes = routes;
    }

    fn build(&mut self, kind: usize, cell: Position) -> Result<Event, Refusal> {
        let kind = Arc::clone(self.config().towers.get(kind).ok_or(Refusal::NotForSale)?);
        let routes = self.routes_around(cell)?;
        self.coins -= self.afford(kind.price)?;
        self.towers.insert(cell, Tower::new(kind, cell));
        self.follow(routes);
        Ok(Event::Bought(cell))
    }

    fn sell(&mut self, cell: Position) -> Result<Event, Refusal> {
        let tower = self.towers.remove(&cell).ok_or(Refusal::NoTower)?;
        let coins = self.refund(&tower);
        self.coins = self.coins.saturating_add(coins);
        self.follow(Routes::new(self.board(), |other| self.towers.contains_key(&other)));
        Ok(Event::Sold { cell, coins })
    }

    fn upgrade(&mut self, cell: Position, upgrade: usize) -> Result<Event, Refusal> {
        self.coins -= self.upgrade_price(cell, upgrade)?;
        self.towers.entry(cell).and_modify(|tower| tower.fit(upgrade));
        Ok(Event::Bought(cell))
    }

    fn send_wave(&mut self) -> Result<Event, Refusal> {
        let wave = self.setup.config.waves.get(self.wave).ok_or(Refusal::NoMoreWaves)?;
        self.wave += 1;
        self.horde.send(wave, self.wave);
        self.clock.paused = false;
        Ok(Event::WaveSent(self.wave))
    }

    fn elapse(&mut self, time: Duration, events: &mut Vec<Event>) {
        self.clock.wind(time);
        while self.outcome().is_none() && self.clock.take_update() {
            self.update(events);
        }
        events.extend(self.outcome().map(Event::Ended));
    }

    fn update(&mut self, events: &mut Vec<Event>) {
        self.shots.retain_mut(|shot| shot.fly(&mut self.horde, events));
        for enemy in self.horde.march(&self.routes) {
            let lives = self.config().head_count(&enemy.kind, enemy.aboard);
            self.lives = self.lives.saturating_sub(lives);
            events.push(Event::Escaped { lives });
        }
        for tower in self.towers.values_mut() {
            tower.guard(&mut self.horde, &mut self.shots, events);
        }
        let dead = self.horde.count_losses();
        self.reward(&dead, events);
        self.horde.admit(self.setup.board.gate, &self.routes);
    }

    fn reward(&mut self, dead: &[Enemy], events: &mut Vec<Event>) {
        let bonus = (dead.len() as f64).sqrt();
        for enemy in dead {
            let coins = enemy.kind.points;
            self.coins = self.coins.saturating_add(coins);
            self.score += (f64::from(coins) * bonus) as u64;
            events.push(Event::Killed { at: enemy.point, coins });
        }
    }
}
