//! Points, who is out, and the end.

use std::sync::Arc;

use super::state::Game;
use super::view::View;
use crate::empire::board::Ground;
use crate::empire::geometry::Cell;
use crate::empire::player::PlayerSet;
use crate::empire::{Building, Ending, Happening, PlayerId, Score, Standing, UnitKind, Yield};

impl View<'_> {
    fn citizens(self) -> usize {
        self.own_cities().map(|city| city.size).sum()
    }

    fn land(self) -> usize {
        let tiles = self.own_cities().flat_map(|city| city.tiles.iter().chain([&city.position]));
        tiles.filter(|&&tile| self.scores_as_land(self.board.cell(tile))).count()
    }

    /// Whether `cell` is known to be passable, and to yield something before any advance.
    pub(super) fn scores_as_land(self, cell: Cell) -> bool {
        let Yield { food, money, other } = self.board.yield_of(cell, self.tile_on(cell));
        self.has_explored(cell) && self.board.ground[cell] == Ground::Land && food.max(money).max(other) > 0
    }
}

impl Game {
    /// The points that `player` has now. Everyone may know them. The cities of one who is out count for nothing.
    pub fn score(&self, player: PlayerId) -> Score {
        self.score_with(player, self.view(player).land())
    }

    fn score_with(&self, id: PlayerId, land: usize) -> Score {
        let (view, player, points) = (self.view(id), self.player(id), &self.config().score);
        let held = |count: usize| if player.is_out { 0 } else { count as i64 };
        Score {
            citizens: held(view.citizens()) * points.citizen,
            land: held(land) * points.land,
            temples: held(view.own_cities().filter(|city| city.has(Building::Temple)).count())
                * points.temple,
            advances: player.advances.len() as i64 * points.advance,
            festivals: i64::from(player.festivals) * points.festival,
            ruins: i64::from(player.ruins) * points.ruins,
            victories: i64::from(player.victories) * points.victory,
            other_wealth: player.other_wealth.max(0) / points.wealth_per_point,
        }
    }

    /// The points of `player` and the rest of its team together.
    pub fn team_score(&self, player: PlayerId) -> i64 {
        self.team_of(player).map(|member| self.score(member).total()).sum()
    }

    /// Who has won: one player, or a whole team with those of it who are out. Nobody, before the end or in a draw.
    pub fn winners(&self) -> Vec<PlayerId> {
        self.ending.and_then(Ending::winner).into_iter().flat_map(|winner| self.team_of(winner)).collect()
    }

    /// The best player of each side that is still in the game.
    pub(super) fn contenders(&self) -> Vec<PlayerId> {
        let best = |side: &PlayerSet| {
            side.iter().filter(|&id| !self.player(id).is_out).max_by_key(|&id| self.score(id).total())
        };
        self.sides.iter().filter_map(best).collect()
    }

    pub(super) fn end_by_score(&mut self) {
        let mut contenders = self.contenders();
        let best = contenders.iter().map(|&player| self.team_score(player)).max();
        contenders.retain(|&player| Some(self.team_score(player)) == best);
        self.end(if let [winner] = contenders[..] { Ending::Score(winner) } else { Ending::Draw });
    }

    pub(super) fn record_standings(&mut self) {
        let standing = |player| {
            let view = self.view(player);
            let land = view.land();
            Standing {
                score: self.score_with(player, land).total(),
                cities: view.own_cities().count(),
                citizens: view.citizens(),
                land,
                soldiers: view.own_units().filter(|unit| unit.kind.is_soldier()).count(),
                income: view.budget().income(),
            }
        };
        let standings = self.player_ids().map(standing).collect();
        Arc::make_mut(&mut self.history).standings.push(standings);
        self.runaways = self.find_runaways();
    }

    /// Puts `player` out if it has neither a city nor a settler.
    pub(super) fn check_survival(&mut self, player: PlayerId) {
        let view = self.view(player);
        if view.own_cities().next().is_none() && view.own_units().all(|unit| unit.kind != UnitKind::Settler) {
            self.eliminate(player);
        }
    }

    pub(super) fn eliminate(&mut self, player: PlayerId) {
        if std::mem::replace(&mut self.players[player.index()].is_out, true) {
            return;
        }
        for unit in Vec::from_iter(self.view(player).own_units().map(|unit| unit.id)) {
            self.remove_unit(unit);
        }
        self.treaties.retain(|treaty| treaty.from != player && treaty.to != player);
        self.note(player, None, Happening::Eliminated, PlayerSet::EVERYONE);
        if let [winner] = self.contenders()[..] {
            self.end(Ending::Conquest(winner));
        }
    }

    fn end(&mut self, ending: Ending) {
        self.record_standings();
        self.ending = Some(ending);
        self.note(
            ending.winner().unwrap_or(self.current),
            None,
            Happening::Ended(ending),
            PlayerSet::EVERYONE,
        );
    }
}
