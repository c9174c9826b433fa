use std::sync::Arc;
use std::time::Duration;

use divan::{Bencher, bench};

use super::Outcome;
use super::shipped;
use crate::base::Config;
use crate::games::towers::rules::{Action, Game, Setup, TowersConfig};
use crate::grid::{Position, Size};
use crate::world::{Map, Site, Tile};

const ENEMIES: usize = 1000;
const TOWERS: usize = 100;

#[bench(sample_count = 200)]
fn a_board_from_a_site(bencher: Bencher) {
    let (config, site) = (Arc::new(endless_config().unwrap()), open_site().unwrap());
    bencher.bench_local(|| Setup::from_site(&site, Arc::clone(&config)));
}

/// One update a sample, as the enemies would reach the keep in many more.
#[bench(sample_count = 200, sample_size = 1)]
fn an_update_with_1000_enemies_and_100_towers(bencher: Bencher) {
    let config = Arc::new(endless_config().unwrap());
    let update = Action::Elapse(Duration::from_secs(1) / config.updates_per_second);
    let mut game = Game::new(Setup::from_site(&open_site().unwrap(), config).unwrap());
    build_maze(&mut game).unwrap();
    game.apply(Action::NextWave).unwrap();
    while game.enemies().len() < ENEMIES {
        game.apply(update).unwrap();
    }
    bencher.bench_local(|| game.apply(update));
    assert_eq!((game.enemies().len(), game.towers().len()), (ENEMIES, TOWERS));
}

/// The shipped towers, with the coins for them all, against one wave that is too healthy to thin out.
fn endless_config() -> Result<TowersConfig, Box<dyn std::error::Error>> {
    let mut config = Arc::unwrap_or_clone(TowersConfig::load(&Config::default())?);
    (config.on_map.coins.least, config.on_map.coins.most) = (1_000_000, 1_000_000);
    config.enemies.iter_mut().for_each(|kind| Arc::make_mut(kind).health = 10_000_000);
    config.waves = vec![ron::from_str(r#"[(ticks: 800, enemies: {"simple": 700, "armoured": 300})]"#)?];
    Ok(config)
}

/// The corner of a plain.
fn open_site() -> Result<Site, Box<dyn std::error::Error>> {
    let rules = shipped("classic");
    let ground = rules.terrain_ids().find(|&id| rules.terrain(id).is_passable()).ok_or("no open terrain")?;
    Ok(Site::new(&Map::filled(rules, Size::new(64, 64), Tile::new(ground)), Position::new(0, 0), None))
}

/// Walls two towers thick, open at the bottom and the top by turns, of every kind with every upgrade.
fn build_maze(game: &mut Game) -> Outcome {
    let size = game.board().size();
    let gap = |column: usize| if (column / 3).is_multiple_of(2) { size.rows - 1 } else { 0 };
    let by_column = (0..size.cells()).map(|index| Position::new(index % size.rows, index / size.rows));
    let walls = by_column.filter(|cell| !cell.column.is_multiple_of(3) && cell.row != gap(cell.column));
    for (cell, kind) in walls.take(TOWERS).zip((0..game.config().towers.len()).cycle()) {
        game.apply(Action::Build { kind, cell })?;
        for upgrade in 0..game.config().towers[kind].upgrades.len() {
            game.apply(Action::Upgrade { cell, upgrade })?;
        }
    }
    Ok(())
}
