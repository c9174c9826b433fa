//! Advances, and the ruins that hold one now and then.

use super::state::Game;
use super::view::View;
use crate::empire::advance::Skills;
use crate::empire::geometry::Cell;
use crate::empire::{AdvanceId, City, Find, Happening, Item, Land, PlayerId, Refusal, Yield};
use crate::grid::Position;

impl View<'_> {
    /// Whether the player has learnt `advance`.
    pub fn knows(self, advance: AdvanceId) -> bool {
        self.game.player(self.player).advances.contains(&advance)
    }

    /// What the player's next advance costs, whichever it is.
    pub fn advance_price(self) -> i64 {
        let player = self.game.player(self.player);
        if player.free_advances > 0 { 0 } else { self.config().learning.cost.after(player.advances.len()) }
    }

    /// Refuses an advance as [`Game::apply`] would. A lack of money is the last reason that it gives.
    pub fn check_advance(self, advance: AdvanceId) -> Result<(), Refusal> {
        match self.config().advances().nth(advance.0.into()).filter(|_| !self.knows(advance)) {
            None => Err(Refusal::NothingToLearn),
            Some((.., Some(earlier))) if !self.knows(earlier) => Err(Refusal::Unlearnt(earlier)),
            Some(_) => self.check_price(self.advance_price()),
        }
    }

    /// The advance that the player lacks for `item`, if any.
    pub fn lacks(self, item: Item) -> Option<AdvanceId> {
        let mut keys = self.config().advances().filter(|(_, advance, _)| advance.unlocks.contains(&item));
        let (first, ..) = keys.next()?;
        (!self.knows(first) && keys.all(|(other, ..)| !self.knows(other))).then_some(first)
    }

    /// What the player's cities would gather each turn with `advance`, beyond what they do now.
    pub fn advance_gain(self, advance: AdvanceId) -> Yield {
        let Some(advance) = self.config().advance(advance) else { return Yield::default() };
        let skills = self.skills.with(advance);
        let gain = |city: &City| self.game.harvest_with(city, &skills).kept() - city.harvest.kept();
        self.own_cities().map(gain).sum()
    }

    /// How many tiles of each sort of [`Land`] the player's cities work, and how many they have claimed.
    pub fn lands(self) -> [(usize, usize); Land::ALL.len()] {
        let mut counts = [(0, 0); Land::ALL.len()];
        let land = |tile: &Position| self.board.land(self.board.cell(*tile)) as usize;
        for city in self.own_cities() {
            city.harvest.worked.iter().chain([&city.position]).for_each(|tile| counts[land(tile)].0 += 1);
            city.tiles.iter().chain([&city.position]).for_each(|tile| counts[land(tile)].1 += 1);
        }
        counts
    }

    /// The ruins that were still unsearched when the player last saw them.
    pub fn ruins(self) -> impl Iterator<Item = Position> {
        self.game.ruins.iter().copied().filter(move |&ruins| self.has_ruins_on(self.board.cell(ruins)))
    }

    /// What the player will find in the next ruins. Without a city, a citizen cannot be housed yet.
    pub fn next_find(self) -> Find {
        let finds = &self.config().ruins.finds;
        match finds[usize::from(self.game.player(self.player).ruins) % finds.len()] {
            Find::Citizen if self.own_cities().next().is_none() => Find::Learning,
            find => find,
        }
    }
}

impl Game {
    /// The ruins that nobody has searched.
    pub fn ruins(&self) -> impl Iterator<Item = Position> {
        self.ruins.iter().copied().filter(|&ruins| self.plots[self.board.cell(ruins)].has_ruins)
    }

    pub(super) fn learn(&mut self, advance: AdvanceId) -> Result<(), Refusal> {
        let (id, view) = (self.current, self.view(self.current));
        view.check_advance(advance)?;
        let price = view.advance_price();
        let player = &mut self.players[id.index()];
        player.money -= price;
        player.free_advances = player.free_advances.saturating_sub(1);
        player.advances.push(advance);
        self.sum_up_skills(id);
        for city in Vec::from_iter(self.view(id).own_cities().map(|city| city.id)) {
            self.assign_citizens(city);
        }
        self.note(id, None, Happening::Learnt(advance), Default::default());
        Ok(())
    }

    pub(super) fn sum_up_skills(&mut self, player: PlayerId) {
        let advances = self.player(player).advances.iter().filter_map(|&id| self.board.config.advance(id));
        self.skills[player.index()] = advances.fold(Skills::default(), Skills::with);
    }

    /// Gives `finder` what the ruins on `cell` hold, if there are any.
    pub(super) fn search_ruins(&mut self, finder: PlayerId, cell: Cell) {
        if !std::mem::take(&mut self.plots[cell].has_ruins) {
            return;
        }
        let (view, position) = (self.view(finder), self.board.position(cell));
        let find = view.next_find();
        let nearest = view
            .own_cities()
            .min_by_key(|city| (!city.harvest.has_room, view.steps(city.position, position)));
        let nearest = nearest.map(|city| city.id);
        self.tell(finder, position, Happening::Found(find));
        let player = &mut self.players[finder.index()];
        player.ruins = player.ruins.saturating_add(1);
        match (find, nearest) {
            (Find::Money(money), _) => player.money += money,
            (Find::Citizen, Some(city)) => self.grow(city),
            (Find::Citizen | Find::Learning, _) => {
                player.free_advances = player.free_advances.saturating_add(1);
            }
        }
    }
}
