use super::features::Features;
use super::ground::Ground;
use super::model::Model;
use super::*;
use crate::base::{Chance, Config, Progress, Report};
use crate::fairness::{self, Effort, GameResult, Goal, Grade, Judge, JudgeKind, Series, Settings, Verdict};
use crate::generator::{self, Recipe};
use crate::grid::{Position, Shape, Size, Tiling, Wrap};
use crate::world::fixtures::{freeciv, tile};
use crate::world::{Map, Marker, Markers, Rules, Tile};

fn shipped() -> Forecast {
    Forecast::load(&Config::default()).unwrap()
}

fn with_starts(map: Map, columns: &[usize], tiling: Tiling) -> Map {
    let starts = columns.iter().map(|&column| Marker::new(Position::new(4, column), "")).collect();
    map.with_markers(Markers { starts, tiling, ..Markers::default() })
}

fn strip(line: impl Fn(usize) -> &'static str) -> Map {
    Map::from_fn(freeciv(), Size::new(8, 30), |at| tile(&freeciv(), line(at.column)))
}

fn verdict(map: &Map) -> Verdict {
    fairness::verdict(map, &Config::default(), &Progress::default()).unwrap()
}

#[test]
fn rich_land_beats_poor_and_an_end_beats_the_middle() {
    let sides = strip(|column| if column < 15 { "plains wheat" } else { "tundra" });
    let found = verdict(&with_starts(sides, &[5, 24], Tiling::default()));
    assert!(found.scores[0] > 1.5 * found.scores[1] && found.grade() == Grade::Forecast, "{found}");
    let found = verdict(&with_starts(strip(|_| "grassland"), &[7, 15, 23], Tiling::default()));
    assert!(found.scores[1] < found.scores[0].min(found.scores[2]), "{found}");
}

#[test]
fn an_even_forecast_allows_for_its_error_unless_the_starts_are_twins() {
    let round = Tiling::new(Shape::HexColumns, Wrap { x: true, y: true });
    let twins = verdict(&with_starts(strip(|_| "grassland"), &[0, 10, 20], round));
    assert_eq!((twins.fairness, twins.range), (1.0, [1.0, 1.0]));
    let near =
        verdict(&with_starts(strip(|column| ["grassland", "plains"][column % 7 / 6]), &[0, 10, 20], round));
    assert!(near.scores.iter().all(|score| (score - 100.0).abs() < 1.0), "{near}");
    assert!((0.85..0.93).contains(&near.fairness) && near.range[0] < 0.85 && near.range[1] < 1.0, "{near}");
}

fn world(seed: u64) -> Map {
    let recipe = Recipe { land: Some(55), ..Recipe::new(Size::new(16, 22), seed) };
    generator::generate(&recipe, &freeciv(), &Config::default(), &Progress::default()).unwrap()
}

#[test]
fn balancing_evens_the_forecast_and_misses_no_goal() {
    let (goal, config) = (Goal::new(Some(3), 1), Config::default());
    let found =
        fairness::balance(&world(1), &goal, &shipped(), &config, &|_| (), &Progress::default()).unwrap();
    assert!(found.closing.unwrap().results().fairness() > 0.96 && found.shortfall.is_none());
    assert!(fairness::current_verdict(&found.map, &config).is_some_and(|verdict| verdict.is_balanced));
}

#[test]
fn a_bot_walks_towards_wheat_and_keeps_its_cities_apart() {
    let mut map = strip(|_| "plains");
    map.set(Position::new(4, 8), tile(&freeciv(), "plains wheat"));
    let cities = settling::cities(&Ground::of(&map), Position::new(4, 5));
    assert_eq!((cities[0].position.column, cities[0].turns), (6, 1));
    assert_eq!(cities[0].yields.map(|yields| (yields.food, yields.other)), [(2, 2), (1, 3), (0, 4)]);
    let apart = |at: usize| {
        cities[..at].iter().all(|it| map.topology().distance(it.position, cities[at].position) > 1)
    };
    assert!(cities.len() == 7 && (1..7).all(apart));
    assert!(settling::cities(&Ground::of(&strip(|_| "glacier")), Position::new(4, 5)).is_empty());
}

#[test]
fn a_fit_finds_the_weights_and_the_error_behind_made_up_games() {
    let early = Features { food: 0.03, rough: -0.2, ..Features::default() };
    let late = Features { surplus: 0.4, crowding: -0.3, ..Features::default() }.plus(0.8, early);
    let mut chance = Chance::new(1);
    let mut noise = |deviation: f64| deviation * 12_f64.sqrt() * (chance.fraction() - 0.5);
    let mut play = |seed: u64, weights: Features, error: f64, games: usize| {
        let map = world(seed / 2);
        let mut land = Vec::from_iter(map.size().positions().filter(|&at| map.is_passable(at)));
        Chance::new(seed).shuffle(&mut land);
        let starts = land[..5].iter().map(|&at| Marker::new(at, "")).collect();
        let map = map.with_markers(Markers { starts, ..Markers::default() });
        let leads =
            Vec::from_iter(Features::of(&map).iter().map(|start| start.weighed(weights) + noise(error)));
        let mut game = || leads.iter().map(|lead| 200.0 * (lead + noise(2.0 * error)).exp()).collect();
        Played { games: (0..games).map(|_| game()).collect(), map }
    };
    let whole = Vec::from_iter((0..24).map(|seed| play(seed, late, 0.05, 4)));
    let openings = Vec::from_iter((20..36).map(|seed| play(seed, early, 0.002, 1)));
    let fit = Fit::new(&whole, &openings, &shipped()).unwrap();
    let Model { weights, error } = fit.forecast.classic;
    let misses = weights.plus(-1.0, late).figures();
    assert!(misses.iter().all(|miss| miss.abs() < 0.06) && (weights.food - 0.024).abs() < 0.008, "{fit}");
    assert!((error - 0.05).abs() < 0.015 && fit.worlds == 12 && fit.effect > 2.0 * error, "{fit}");
    assert!(fit.to_string().contains("from 12 openings and 96 games"), "{fit}");
    let read = Forecast::load(&Config::with_file("forecast.ron", &fit.to_string())).unwrap();
    assert!(read.classic.weights.plus(-1.0, weights).figures().iter().all(|miss| miss.abs() < 1e-4));
    assert!(Fit::new(&whole[..4], &openings, &read).is_err());
}

/// Games as few and as lucky as the server's, in which the forecast errs by these factors; and any stand-in.
struct Slow(Forecast, Vec<f64>, Option<Box<Slow>>);

struct Lucky(Vec<f64>, u64);

impl Slow {
    fn true_fairness(&self, map: &Map) -> f64 {
        let scores = self.scores(map);
        scores.iter().copied().fold(f64::MAX, f64::min) / scores.iter().copied().fold(0.0, f64::max)
    }

    fn balanced(&self, map: &Map, seed: u64) -> Map {
        let (goal, config) = (Goal::new(None, seed), Config::default());
        fairness::balance(map, &goal, self, &config, &|_| (), &Progress::default()).unwrap().map
    }

    fn scores(&self, map: &Map) -> Vec<f64> {
        Features::of(map)
            .into_iter()
            .zip(&self.1)
            .map(|(start, error)| 100.0 * error * start.weighed(self.0.classic.weights).exp())
            .collect()
    }
}

impl Judge for Slow {
    fn kind(&self) -> JudgeKind {
        JudgeKind::Freeciv
    }

    fn figures(&self) -> String {
        String::new()
    }

    fn effort(&self) -> Effort {
        Settings::load(&Config::default()).unwrap().freeciv
    }

    fn series(&self, map: &Map, seed: u64) -> Result<Box<dyn Series>, Report> {
        Ok(Box::new(Lucky(self.scores(map), Chance::new(seed).bits())))
    }

    fn worth(&self, rules: &Rules, tile: Tile) -> f64 {
        self.0.worth(rules, tile)
    }

    fn can_grow(&self, map: &Map, position: Position) -> bool {
        self.0.can_grow(map, position)
    }

    fn likely_cities(&self, map: &Map, start: Position) -> Vec<Position> {
        self.0.likely_cities(map, start)
    }

    fn response(&self) -> f64 {
        self.0.response()
    }

    fn scout(&self) -> Option<&dyn Judge> {
        Some(&self.0)
    }

    fn stand_in(&self) -> Option<&dyn Judge> {
        Some(self.2.as_deref()?)
    }
}

impl Series for Lucky {
    fn play(&self, number: usize, _: &Progress) -> Result<GameResult, Report> {
        let mut chance = Chance::new(self.1 ^ number as u64);
        let scores = Vec::from_iter(self.0.iter().map(|score| score * (0.81 + 0.38 * chance.fraction())));
        let winners =
            (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).into_iter().collect();
        Ok(GameResult { scores, winners, stories: Vec::new() })
    }

    fn turns(&self) -> u32 {
        100
    }
}

fn world_for_four() -> Map {
    let (recipe, progress) =
        (Recipe { land: Some(60), ..Recipe::new(Size::new(24, 36), 2) }, Progress::default());
    let land = generator::generate(&recipe, &freeciv(), &Config::default(), &progress).unwrap();
    fairness::place(&land, 4, &shipped(), 1, &progress).unwrap()
}

#[test]
fn a_few_real_games_mend_much_of_what_the_forecast_misses() {
    let (map, judge) = (world_for_four(), Slow(shipped(), vec![0.92, 0.97, 1.03, 1.1], None));
    let found = Vec::from_iter((0..3).map(|seed| judge.true_fairness(&judge.balanced(&map, seed))));
    assert!(crate::fairness::luck::mean(found.iter().copied()) > 0.88, "from 0.84 to {found:?}");
}

#[test]
fn balancing_again_makes_up_for_what_the_openings_did_not_show() {
    let openings = Slow(shipped(), vec![1.0; 4], None);
    let judge = Slow(shipped(), vec![0.88, 1.0, 1.0, 1.12], Some(Box::new(openings)));
    let first = judge.balanced(&world_for_four(), 1);
    let found = [&first, &judge.balanced(&first, 2)].map(|map| judge.true_fairness(map));
    assert!(found[1] > found[0] + 0.07, "{found:?}");
}
