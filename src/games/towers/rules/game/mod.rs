mod save;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::config::DifficultyConfig;
use super::horde::Horde;
use super::routes::Routes;
use super::{
    Action, Board, Bonus, Enemy, EnemyKind, Event, Mode, Outcome, Refusal, Sale, Setup, Shot, Speed, Tower,
    TowersConfig,
};
use crate::grid::Position;
pub use save::Save;

/// A game of Towers.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    setup: Setup,
    mode: Mode,
    clock: Clock,
    routes: Routes,
    towers: BTreeMap<Position, Tower>,
    /// Cells that stay blocked until no enemies are left.
    rubble: BTreeSet<Position>,
    horde: Horde,
    shots: Vec<Shot>,
    wave: usize,
    coins: u32,
    lives: u32,
    score: u64,
    /// What each unbeaten wave that has cost no life will pay.
    promised: BTreeMap<usize, Bonus>,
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
            mode: Mode::default(),
            rubble: BTreeSet::new(),
            promised: BTreeMap::new(),
            setup,
        }
    }

    /// An empty board, with `mode` chosen.
    pub fn in_mode(setup: Setup, mode: Mode) -> Self {
        let mut game = Self::new(setup);
        game.set_mode(mode);
        game
    }

    /// Carries out `action` and tells what happened, or changes nothing and tells why.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        if self.outcome().is_some() && action != Action::PlayOn {
            return Err(Refusal::Over);
        }
        let mut events = Vec::new();
        match action {
            Action::Build { kind, cell } => events.push(self.build(kind, cell)?),
            Action::Sell(cell) => events.push(self.sell(cell)?),
            Action::Upgrade { cell, upgrade } => events.push(self.upgrade(cell, upgrade)?),
            Action::SetAim { cell, aim } => self.towers.get_mut(&cell).ok_or(Refusal::NoTower)?.aim = aim,
            Action::SetMode(_) if self.wave > 0 => return Err(Refusal::Begun),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::PlayOn if self.outcome() == Some(Outcome::Won) => self.mode.endless = true,
            Action::PlayOn => return Err(Refusal::NotWon),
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

    /// The difficulty, and whether the waves ever end.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The figures of its difficulty.
    pub fn difficulty(&self) -> &DifficultyConfig {
        self.config().difficulties.of(self.mode.difficulty)
    }

    /// The cells that towers sold in mid-wave still block.
    pub fn rubble(&self) -> &BTreeSet<Position> {
        &self.rubble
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

    /// The score so far, with that for the lives once the game is won.
    pub fn score(&self) -> u64 {
        self.score.saturating_add(self.score_for_lives())
    }

    /// What the lives that are left add to the score of a game that is won.
    pub fn score_for_lives(&self) -> u64 {
        match self.outcome() {
            Some(Outcome::Won) => u64::from(self.lives) * u64::from(self.difficulty().life_score),
            Some(Outcome::Lost) | None => 0,
        }
    }

    /// Whether anything has been built or sent, and the game goes on.
    pub fn is_under_way(&self) -> bool {
        (self.wave > 0 || !self.towers.is_empty()) && self.outcome().is_none()
    }

    /// An enemy of the next wave that none of the towers can hurt, if there are towers.
    pub fn unanswered_threat(&self) -> Option<&EnemyKind> {
        let is_immune =
            |kind: &&EnemyKind| self.towers.values().all(|tower| kind.resistance(tower.weapon().harm) == 100);
        let coming = self.config().roll_call(self.wave + 1, self.mode);
        coming.into_iter().map(|(kind, _)| kind).find(is_immune).filter(|_| !self.towers.is_empty())
    }

    /// Whether there is a wave to send.
    pub fn has_next_wave(&self) -> bool {
        self.mode.endless || self.wave < self.config().waves.len()
    }

    /// What sending the next wave now, before the enemies are gone, would add to its bonus.
    pub fn early_bonus(&self) -> Bonus {
        let left: u64 = self.horde.remaining().map(|(kind, _)| u64::from(kind.points)).sum();
        let coming = self.config().roll_call(self.wave + 1, self.mode);
        let points =
            left.min(coming.iter().map(|&(kind, count)| u64::from(kind.points) * count as u64).sum());
        let share = |percent: u32| u32::try_from(points * u64::from(percent) / 100).unwrap_or(u32::MAX);
        let early = self.difficulty().early;
        Bonus { coins: share(early.coins_percent), score: share(early.score_percent) }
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
        let all_gone = !self.has_next_wave() && self.enemies_left() == 0;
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

    /// What selling `tower` now would bring and cost.
    pub fn sale(&self, tower: &Tower) -> Sale {
        let terms =
            if self.enemies_left() > 0 { self.difficulty().mid_wave_sale } else { Default::default() };
        let usual = self.config().refund_percent;
        let percent = terms.refund_percent.unwrap_or(usual).min(usual);
        Sale { coins: tower.spent() * percent / 100, penalty: terms.penalty, rubble: terms.rubble }
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.horde.difficulty = mode.difficulty;
    }

    fn is_blocked(&self, cell: Position) -> bool {
        self.towers.contains_key(&cell) || self.rubble.contains(&cell)
    }

    fn find_routes(&mut self) {
        self.follow(Routes::new(self.board(), |cell| self.is_blocked(cell)));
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
        let routes = Routes::new(board, |other| other == cell || self.is_blocked(other));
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
        self.rubble.remove(&cell);
        self.follow(routes);
        Ok(Event::Bought(cell))
    }

    fn sell(&mut self, cell: Position) -> Result<Event, Refusal> {
        let tower = self.towers.remove(&cell).ok_or(Refusal::NoTower)?;
        let Sale { coins, penalty, rubble } = self.sale(&tower);
        self.coins = self.coins.saturating_add(coins);
        self.score = self.score.saturating_sub(penalty.into());
        if rubble {
            self.rubble.insert(cell);
        }
        self.find_routes();
        Ok(Event::Sold { cell, coins })
    }

    fn upgrade(&mut self, cell: Position, upgrade: usize) -> Result<Event, Refusal> {
        self.coins -= self.upgrade_price(cell, upgrade)?;
        self.towers.entry(cell).and_modify(|tower| tower.fit(upgrade));
        Ok(Event::Bought(cell))
    }

    fn send_wave(&mut self) -> Result<Event, Refusal> {
        if !self.has_next_wave() {
            return Err(Refusal::NoMoreWaves);
        }
        let mut bonus = self.early_bonus();
        bonus.coins = bonus.coins.saturating_add(self.difficulty().flawless_coins);
        self.wave += 1;
        if bonus != Bonus::default() {
            self.promised.insert(self.wave, bonus);
        }
        for part in self.setup.config.wave(self.wave, self.mode) {
            self.horde.send(part, self.wave);
        }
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
            let lives = self.config().lives_taken(&enemy.kind, enemy.aboard);
            self.promised.remove(&enemy.wave);
            self.lives = self.lives.saturating_sub(lives);
            events.push(Event::Escaped { lives });
        }
        for tower in self.towers.values_mut() {
            tower.guard(&mut self.horde, &mut self.shots, events);
        }
        let dead = self.horde.count_losses();
        self.reward(&dead, events);
        self.horde.admit(self.setup.board.gate, &self.routes);
        if !dead.is_empty() && self.lives > 0 {
            self.pay_for_beaten_waves(events);
        }
        if self.enemies_left() == 0 && !self.rubble.is_empty() {
            self.rubble.clear();
            self.find_routes();
        }
    }

    fn pay_for_beaten_waves(&mut self, events: &mut Vec<Event>) {
        let is_beaten = |&wave: &usize, _: &mut Bonus| self.horde.remaining().all(|(_, other)| other != wave);
        for (_, bonus) in self.promised.extract_if(.., is_beaten) {
            self.coins = self.coins.saturating_add(bonus.coins);
            self.score = self.score.saturating_add(bonus.score.into());
            events.push(Event::Rewarded(bonus));
        }
    }

    fn reward(&mut self, dead: &[Enemy], events: &mut Vec<Event>) {
        let bonus = (dead.len() as f64).sqrt();
        for enemy in dead {
            let coins = enemy.kind.points;
            self.coins = self.coins.saturating_add(coins);
            self.score = self.score.saturating_add((f64::from(coins) * bonus) as u64);
            events.push(Event::Killed { at: enemy.point, coins });
        }
    }
}
