use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::config::Allowance;
use super::routes::Routes;
use super::{Board, Ground, TowersConfig};
use crate::base::text::{counted, grouped};
use crate::grid::{Area, Grid, Position, Size};
use crate::world::{Map, Role, Site, Unplayable};

/// Everything that a game starts from. Its board has a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(super) config: Arc<TowersConfig>,
    pub(super) board: Board,
    pub(super) coins: u32,
    pub(super) lives: u32,
    pub(super) seed: u64,
    land: Option<Map>,
    origin: Option<Position>,
}

impl Setup {
    /// The game on its own board.
    pub fn classic(config: Arc<TowersConfig>, seed: u64) -> Self {
        let classic = &config.classic;
        let field = Size::new(classic.rows as usize, classic.columns as usize);
        let board = Board::classic(field, classic.gate_row as usize - 1);
        Self { board, coins: classic.coins, lives: classic.lives, seed, land: None, origin: None, config }
    }

    /// The defence of a keep on the chosen tile, against a gate on the land that is the longest walk away.
    pub fn from_site(site: &Site, config: Arc<TowersConfig>) -> Result<Self, Unplayable> {
        let terrain = site.rules().terrain_of(site.land[site.centre]);
        if !terrain.is_passable() {
            return Err(Unplayable(format!("{} is impassable, so no keep can stand here.", terrain.name())));
        }
        let limits = &config.on_map;
        let area = window(site, Size::new(limits.rows as usize, limits.columns as usize));
        let land = site.land.cropped(area);
        let keep = Position::new(site.centre.row - area.corner.row, site.centre.column - area.corner.column);
        Ok(Self {
            board: survey(&land, keep, limits.shortest_route as usize, limits.fewest_plots as usize)?,
            coins: earned(&land, Role::Money, limits.coins).unwrap_or(config.classic.coins),
            lives: earned(&land, Role::Food, limits.lives).unwrap_or(config.classic.lives),
            seed: site.seed,
            land: Some(land),
            origin: Some(site.origin),
            config,
        })
    }

    /// The tiles under the board, if it is from a map.
    pub fn land(&self) -> Option<&Map> {
        self.land.as_ref()
    }

    /// How the land earned the coins and the lives, if the board is from a map.
    pub fn explanation(&self) -> Option<String> {
        let land = self.land.as_ref()?;
        let tell = |role: Role, name: &str, gift: String| match wealth(land, role) {
            Some(amount) => format!("{} {name}, which gives you {gift}", grouped(amount)),
            None => format!("no {name}, so you have the usual {gift}"),
        };
        let coins = tell(Role::Money, "money", counted(self.coins as usize, "coin"));
        let lives = tell(
            Role::Food,
            "food",
            format!("{} {}", self.lives, if self.lives == 1 { "life" } else { "lives" }),
        );
        Some(format!("This land yields {coins}, and {lives}."))
    }

    /// A number that tells its board, coins and lives from those of other maps. It is stored, so the way
    /// of working it out must never change.
    pub fn fingerprint(&self) -> u32 {
        let mut sum = flate2::Crc::new();
        for (cell, &ground) in self.board.ground.iter() {
            sum.update(&[cell.column as u8, u8::from(ground == Ground::Open)]);
        }
        sum.update(&self.coins.to_le_bytes());
        sum.update(&self.lives.to_le_bytes());
        sum.sum()
    }

    /// Where on the whole map the keep stands, if the board is from a map.
    pub fn origin(&self) -> Option<Position> {
        self.origin
    }
}

/// The area of `size` around the chosen tile, moved inwards where the map ends.
fn window(site: &Site, size: Size) -> Area {
    let span = |middle: usize, wanted: usize, there: usize| {
        let start = middle.saturating_sub(wanted / 2).min(there.saturating_sub(wanted));
        start..(start + wanted).min(there)
    };
    Area::from_ranges(
        span(site.centre.row, size.rows, site.land.rows()),
        span(site.centre.column, size.columns, site.land.columns()),
    )
}

/// The board on `land`, if its route is long enough and has enough plots beside it to build on.
fn survey(
    land: &Map,
    keep: Position,
    shortest_route: usize,
    fewest_plots: usize,
) -> Result<Board, Unplayable> {
    let size = land.size();
    let ground =
        Grid::from_fn(size, |cell| if land.is_passable(cell) { Ground::Open } else { Ground::Closed });
    let mut board = Board { ground, gate: keep, keep };
    let routes = Routes::new(&board, |_| false);
    board.gate = size.positions().min_by_key(|&cell| Reverse(routes.steps(cell))).unwrap_or(keep);

    let route = routes.starting_at(board.gate);
    if route.len() <= shortest_route {
        let (walk, needed) = (counted(route.len() - 1, "step"), shortest_route);
        return Err(Unplayable(format!(
            "Too little land: the longest walk here is {walk}, and Towers needs {needed}."
        )));
    }
    let beside = route.iter().flat_map(|&cell| size.neighbours(cell));
    let plots: BTreeSet<_> = beside.filter(|cell| board.is_open(*cell) && !route.contains(cell)).collect();
    if plots.len() < fewest_plots {
        let (room, needed) = (counted(plots.len(), "tower"), fewest_plots);
        return Err(Unplayable(format!(
            "Too narrow: the route has room for {room} beside it, and needs {needed}."
        )));
    }
    Ok(board)
}

/// What the wealth of `land` is worth, unless its rules give no kind of wealth that role.
fn earned(land: &Map, role: Role, allowance: Allowance) -> Option<u32> {
    wealth(land, role).map(|amount| allowance.for_wealth(amount))
}

fn wealth(land: &Map, role: Role) -> Option<i64> {
    let kind = land.rules().wealth_with_role(role)?;
    Some(land.tiles().map(|(_, tile)| land.rules().wealth_of(tile).amount(kind)).sum())
}
