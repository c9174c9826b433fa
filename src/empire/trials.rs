//! Many games between bots, to check that they are worthy and even-handed. Tests play a few, and benchmarks more.

use super::{
    BotConfig, Controller, EmpireConfig, Game, PlayerId, Setup, Strength, Style, StyleConfig, bot, can_grow,
};
use crate::base::{Config, Progress};
use crate::generator::{self, Recipe};
use crate::grid::{Position, Size, Tiling};
use crate::world::{Map, Marker, Markers, Rules};

/// A way to play: how well, and with what likings if not those of the seat's style.
pub type Plan = (BotConfig, Option<StyleConfig>);

pub fn figures() -> EmpireConfig {
    EmpireConfig::load(&Config::default()).unwrap()
}

pub fn plan(strength: Strength) -> Plan {
    (figures().bot(strength), None)
}

/// Plans that push one thing to the neglect of all else.
pub fn dumb_plans() -> [(&'static str, Plan); 4] {
    let hard = figures().bot(Strength::Hard);
    let likes = |settlers, advances, buildings, war| Some(StyleConfig { settlers, advances, buildings, war });
    [
        ("only settlers", (BotConfig { army: 0, builds: false, ..hard }, likes(1000, 0, 0, 0))),
        ("a three-city rush", (BotConfig { cities: 3, army: 100, ..hard }, likes(300, 100, 0, 400))),
        ("advances first", (hard, likes(100, 400, 100, 40))),
        ("one city", (BotConfig { cities: 1, ..hard }, None)),
    ]
}

/// `map` with starts on sites that can grow, each as far from the others as any is.
pub fn with_starts(map: Map, players: usize) -> Map {
    let (figures, topology) = (figures(), map.topology());
    let mut sites =
        Vec::from_iter(map.size().positions().step_by(3).filter(|&at| can_grow(&map, &figures, at)));
    sites.retain(|&at| topology.within(at, 1).filter(|&near| map.is_passable(near)).count() >= 6);
    let mut starts = vec![sites[sites.len() / 3]];
    while starts.len() < players {
        let room = |site: &Position| starts.iter().map(|&start| topology.distance(start, *site)).min();
        starts.extend(sites.iter().copied().max_by_key(room));
    }
    starting_at(map, &starts)
}

fn starting_at(map: Map, starts: &[Position]) -> Map {
    let starts = starts.iter().map(|&start| Marker::new(start, "")).collect();
    let markers = Markers { starts, ..Markers::clone(map.markers()) };
    map.with_markers(markers)
}

fn generated(size: Size, tiling: Tiling, land: u8, seed: u64) -> Map {
    let styles = [generator::Style::Pangaea, generator::Style::Continents, generator::Style::Islands];
    let recipe =
        Recipe { style: styles[seed as usize % 3], land: Some(land), tiling, ..Recipe::new(size, seed) };
    let classic: Rules = Config::default().file("rules/classic.ron").unwrap().text().parse().unwrap();
    generator::generate(&recipe, &classic.into(), &Config::default(), &Progress::default()).unwrap()
}

fn of_hard_bots(map: &Map) -> Setup {
    let bots = vec![Controller::Bot(Strength::Hard); map.markers().starts.len()];
    Setup::new(map, &bots, 0, figures()).unwrap()
}

/// A world for each of `seeds`, in each of the generator's styles by turns.
pub fn worlds(size: Size, players: usize, seeds: impl Iterator<Item = u64>) -> Vec<Setup> {
    seeds
        .map(|seed| of_hard_bots(&with_starts(generated(size, Tiling::default(), 45, seed), players)))
        .collect()
}

/// The game with this `number` on `world`. Styles and the first move go round the table.
pub fn dealt(world: &Setup, number: usize) -> Setup {
    let (mut setup, players) = (world.clone(), world.seats().len());
    setup.seed = number as u64;
    setup.first = PlayerId((number / 6 % players) as u8);
    for (place, seat) in setup.seats_mut().iter_mut().enumerate() {
        seat.style = Style::dealt(number + place * (1 + number / 3 % 2));
    }
    setup
}

pub fn play(setup: &Setup) -> Game {
    let mut game = Game::new(setup);
    while game.ending().is_none() {
        bot::play_turn(&mut game);
    }
    game
}

/// The share of `games` that `challenger` wins. Each deal is played from both sides, so that no start decides.
pub fn duel(worlds: &[Setup], challenger: Plan, holder: Plan, games: usize) -> f64 {
    let is_won = |&number: &usize| {
        let (deal, side) = (number / 2, PlayerId(number as u8 % 2));
        let mut game = Game::new(&dealt(&worlds[deal % worlds.len()], deal + deal / worlds.len()));
        while game.ending().is_none() {
            let (skill, likes) = if game.current() == side { challenger } else { holder };
            let likes = likes.unwrap_or(game.config().style(game.player(game.current()).style));
            bot::play_turn_as(&mut game, skill, likes);
        }
        game.winners() == [side]
    };
    (0..games).filter(is_won).count() as f64 / games as f64
}

/// The share of the games that each of [`Style::ALL`] wins, with `rounds` of all six seatings on each world of three.
pub fn style_shares(worlds: &[Setup], rounds: usize) -> [f64; 3] {
    let (mut shares, games) = ([0.0; 3], 6 * rounds);
    for (index, world) in worlds.iter().enumerate() {
        for game in (index * games..(index + 1) * games).map(|number| play(&dealt(world, number))) {
            for winner in game.winners() {
                shares[game.player(winner).style as usize] += 1.0 / (games * worlds.len()) as f64;
            }
        }
    }
    shares
}

/// The first player's share of the wins, and of the points, on a map that is the same turned half round.
pub fn twin_shares(size: Size, tiling: Tiling, turns: u32, games: usize) -> [f64; 2] {
    let twin = |at: Position| Position::new(size.rows - 1 - at.row, size.columns - 1 - at.column);
    let half = generated(size, tiling, 80, 0);
    let map = Map::from_fn(half.rules().clone(), size, |at| half[at.min(twin(at))]);
    let (map, aim) =
        (map.with_markers(Markers::clone(half.markers())), Position::new(size.rows / 2, size.columns / 4));
    let land = size.positions().filter(|&at| map.is_passable(at));
    let start = land.min_by_key(|&at| map.topology().distance(at, aim)).unwrap();
    let mut world = of_hard_bots(&starting_at(map, &[start, twin(start)]));
    world.turns = turns;
    let (mut wins, mut points) = ([0.0; 2], [0.0; 2]);
    for game in (0..games).map(|number| play(&dealt(&world, number))) {
        game.winners().iter().for_each(|winner| wins[winner.index()] += 1.0);
        game.player_ids().for_each(|player| points[player.index()] += game.score(player).total() as f64);
    }
    [wins, points].map(|[first, second]| first / (first + second))
}
