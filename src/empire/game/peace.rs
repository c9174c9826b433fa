//! Teams, meetings and treaties.

use super::state::Game;
use super::treaty::{Treaty, TreatyState};
use super::view::View;
use crate::empire::player::PlayerSet;
use crate::empire::{Happening, PlayerId, Refusal};
use crate::grid::Position;

/// How one player stands with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The player itself, or one of its team.
    Ally,
    Unmet,
    /// Either may attack, once the truce is over.
    Rival,
    /// A rival whom the player has offered peace.
    Asked,
    /// A rival who offers peace, until the player's move ends.
    Offering,
    /// Neither can attack before this turn has ended.
    Peace(u32),
}

impl View<'_> {
    /// Whether `other` is the player or on its team.
    pub fn is_ally(self, other: PlayerId) -> bool {
        self.allies.contains(other)
    }

    /// How the player stands with `other`, who has a seat.
    pub fn relation(self, other: PlayerId) -> Relation {
        let is_open = |treaty: &&Treaty| treaty.state != TreatyState::Lapsed;
        match self.game.treaties.iter().filter(is_open).find(|treaty| treaty.is_between(self.player, other)) {
            Some(treaty) if treaty.state == TreatyState::Made => Relation::Peace(treaty.until),
            Some(treaty) if treaty.from == other => Relation::Offering,
            Some(_) => Relation::Asked,
            None if self.is_ally(other) => Relation::Ally,
            None if self.game.player(self.player).met.contains(other) => Relation::Rival,
            None => Relation::Unmet,
        }
    }

    /// Whether only the truce could keep `other` from attacking.
    pub fn is_hostile(self, other: PlayerId) -> bool {
        !self.is_ally(other) && !matches!(self.relation(other), Relation::Peace(_))
    }

    /// The rivals that the player has met, and who are still in the game.
    pub fn rivals(self) -> impl Iterator<Item = PlayerId> + Clone {
        self.game.player(self.player).met.iter().filter(move |&rival| !self.game.player(rival).is_out)
    }

    /// Whether `player` is on the side that is far ahead of all the others.
    pub fn is_runaway(self, player: PlayerId) -> bool {
        self.game.runaways.contains(player)
    }

    /// Whether `rival` ended the last turn so far behind the player that a bot would leave it be.
    pub fn is_underdog(self, rival: PlayerId) -> bool {
        self.game.history.standings.last().is_some_and(|last| {
            let own = last[self.player.index()].score.saturating_mul(self.config().peace.underdog);
            last[rival.index()].score < own / 100
        })
    }

    /// Refuses to offer or take peace as [`Game::apply`] would.
    pub fn check_peace(self, rival: PlayerId) -> Result<(), Refusal> {
        if !self.rivals().any(|known| known == rival) {
            return Err(Refusal::NoSuchRival);
        }
        let earlier =
            self.game.treaties.iter().find(|treaty| (treaty.from, treaty.to) == (self.player, rival));
        match (self.relation(rival), earlier) {
            (Relation::Peace(until), _) => Err(Refusal::Peace(until)),
            (Relation::Offering, _) | (_, None) => Ok(()),
            (_, Some(earlier)) => Err(Refusal::AskedAlready(earlier.until.saturating_add(1))),
        }
    }
}

impl Game {
    /// `player` and the rest of its team, in the order of the seats.
    pub fn team_of(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        self.allies(player).iter()
    }

    pub(super) fn allies(&self, player: PlayerId) -> PlayerSet {
        self.sides[self.side_of[player.index()]]
    }

    /// Makes `player` and any strangers among `others` known to each other, and to their teams.
    pub(super) fn meet(&mut self, player: PlayerId, others: PlayerSet, position: Position) {
        let allies = self.allies(player);
        for stranger in others.without(self.player(player).met | allies).iter() {
            for (one, other) in allies
                .iter()
                .flat_map(|one| self.team_of(stranger).map(move |other| (one, other)))
                .collect::<Vec<_>>()
            {
                self.introduce(one, other, position);
                self.introduce(other, one, position);
            }
        }
    }

    fn introduce(&mut self, player: PlayerId, rival: PlayerId, position: Position) {
        let met = &mut self.players[player.index()].met;
        if !met.contains(rival) {
            *met = *met | PlayerSet::only(rival);
            self.tell(player, position, Happening::Met(rival));
        }
    }

    pub(super) fn make_peace(&mut self, rival: PlayerId) -> Result<(), Refusal> {
        let (player, view) = (self.current, self.view(self.current));
        view.check_peace(rival)?;
        let peace = &self.config().peace;
        if view.relation(rival) == Relation::Offering {
            let until = self.turn + peace.turns;
            self.treaties.retain(|treaty| !treaty.is_between(player, rival));
            self.treaties.push(Treaty { from: rival, to: player, state: TreatyState::Made, until });
            self.note(player, None, Happening::PeaceMade { with: rival, until }, PlayerSet::only(rival));
        } else {
            let until = self.turn + peace.patience;
            self.treaties.push(Treaty { from: player, to: rival, state: TreatyState::Offered, until });
            self.note(player, None, Happening::PeaceOffered(rival), PlayerSet::only(rival));
        }
        Ok(())
    }

    /// A blow ends any offer between two players, so that neither can strike and then shelter behind it.
    pub(super) fn break_off_talks(&mut self, one: PlayerId, other: PlayerId) {
        for treaty in self.treaties.iter_mut().filter(|treaty| treaty.is_between(one, other)) {
            treaty.state = TreatyState::Lapsed;
        }
    }

    /// Ends the offers that the player whose move it is has left unanswered.
    pub(super) fn let_offers_lapse(&mut self) {
        for index in 0..self.treaties.len() {
            let Treaty { from, to, state, .. } = self.treaties[index];
            if to == self.current && state == TreatyState::Offered {
                self.treaties[index].state = TreatyState::Lapsed;
                self.note(to, None, Happening::PeaceRefused(from), PlayerSet::only(from));
            }
        }
    }

    /// Ends the truce and the treaties whose last turn this was.
    pub(super) fn expire_treaties(&mut self) {
        let turn = self.turn;
        if turn == self.config().fights.truce {
            self.note(self.current, None, Happening::TruceEnded, PlayerSet::EVERYONE);
        }
        let is_over = |treaty: &mut Treaty| treaty.until <= turn && treaty.state != TreatyState::Offered;
        for treaty in Vec::from_iter(self.treaties.extract_if(.., is_over)) {
            if treaty.state == TreatyState::Made {
                self.note(treaty.from, None, Happening::PeaceEnded(treaty.to), PlayerSet::only(treaty.to));
            }
        }
    }

    /// The side that ended the last turn far ahead of all the others, if one did after the truce.
    pub(super) fn find_runaways(&self) -> PlayerSet {
        let standings = &self.history.standings;
        let Some(last) = standings.last().filter(|_| standings.len() > self.config().fights.truce as usize)
        else {
            return PlayerSet::default();
        };
        let total =
            |side: PlayerSet| side.iter().fold(0_i64, |sum, id| sum.saturating_add(last[id.index()].score));
        let is_ahead = |&side: &PlayerSet| {
            let needed = |other| total(other).max(1).saturating_mul(self.config().peace.runaway) / 100;
            self.sides.iter().all(|&other| other == side || total(side) > needed(other))
        };
        self.sides.iter().copied().find(is_ahead).unwrap_or_default()
    }
}
