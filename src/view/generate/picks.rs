//! Which worlds the gallery offers, and which of them is chosen.

use crate::base::{Chance, Problem, text};

/// How many worlds are offered at a time.
pub const COUNT: usize = 12;

/// What tells the gallery's worlds apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub seed: u64,
    pub variant: u32,
}

#[derive(Clone, Copy)]
struct Page {
    picks: [Pick; COUNT],
    chosen: usize,
}

impl Page {
    fn fresh() -> Self {
        Self { picks: std::array::from_fn(|_| Pick { seed: Chance::fresh_seed(), variant: 0 }), chosen: 0 }
    }
}

/// The worlds on offer, and those that were before them.
pub struct Picks {
    page: Page,
    earlier: Vec<Page>,
    /// What was typed for the chosen world's seed, which may be none.
    typed: Option<String>,
}

impl Default for Picks {
    fn default() -> Self {
        Self { page: Page::fresh(), earlier: Vec::new(), typed: None }
    }
}

impl Picks {
    /// Those on offer.
    pub fn all(&self) -> [Pick; COUNT] {
        self.page.picks
    }

    /// The place of the chosen one among them.
    pub fn place(&self) -> usize {
        self.page.chosen
    }

    /// The chosen one.
    pub fn chosen(&self) -> Pick {
        self.page.picks[self.page.chosen]
    }

    /// Chooses the one at `place`.
    pub fn choose(&mut self, place: usize) {
        (self.page.chosen, self.typed) = (place, None);
    }

    /// The chosen seed as its box shows it.
    pub fn seed_text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.chosen().seed.to_string())
    }

    /// Puts the own world of the seed `text` in the chosen one's place, if that reads as a seed.
    pub fn type_seed(&mut self, text: String) {
        if let Ok(seed) = read_seed(&text) {
            self.page.picks[self.page.chosen] = Pick { seed, variant: 0 };
        }
        self.typed = Some(text);
    }

    /// Says what is wrong with a seed that was typed.
    pub fn check(&self) -> Result<(), Problem> {
        self.typed.as_deref().map_or(Ok(()), |text| read_seed(text).map(drop))
    }

    /// Puts another variant in the chosen one's place.
    pub fn set_variant(&mut self, variant: u32) {
        self.page.picks[self.page.chosen].variant = variant;
    }

    /// Offers new seeds.
    pub fn renew(&mut self) {
        self.turn_to(Page::fresh());
    }

    /// Offers the chosen world, and variants of it that have not been offered.
    pub fn offer_variants(&mut self) {
        let chosen = self.chosen();
        let offered = self.earlier.iter().chain([&self.page]).flat_map(|page| page.picks);
        let last =
            offered.filter(|pick| pick.seed == chosen.seed).fold(0, |last, pick| pick.variant.max(last));
        let mut picks =
            std::array::from_fn(|place| Pick { variant: last.wrapping_add(place as u32), ..chosen });
        picks[0] = chosen;
        self.turn_to(Page { picks, chosen: 0 });
    }

    /// Whether other worlds were offered before these.
    pub fn can_go_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Offers the worlds before these again.
    pub fn go_back(&mut self) {
        if let Some(page) = self.earlier.pop() {
            (self.page, self.typed) = (page, None);
        }
    }

    fn turn_to(&mut self, page: Page) {
        self.earlier.push(std::mem::replace(&mut self.page, page));
        self.typed = None;
    }
}

fn read_seed(text: &str) -> Result<u64, Problem> {
    let not_a_seed = |_| Problem::error(format!("a seed is a whole number, not {}", text::quoted(text)));
    Chance::seed(text.trim().parse().map_err(not_a_seed)?)
}
