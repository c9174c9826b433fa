use super::catalogue::{DEEPEST, Entries};
use super::colour::Colour;
use super::drawing::Drawing;
use super::entry::Entry;
use super::shape::Symbol;
use super::stand_ins::Purpose;
use super::{Picture, lines};
use crate::base::{Config, Report};

/// How one terrain, resource or kind of wealth looks. `docs/art.md` explains the fields.
#[derive(Debug)]
pub struct Look {
    pub colour: Colour,
    pub drawings: Vec<Drawing>,
    pub is_water: bool,
    pub height: u8,
    pub joins: bool,
    pub depth: u8,
    pub symbol: Symbol,
    pub is_line: bool,
}

impl Look {
    /// The look of each code: as listed in `entries`, with stand-ins for what is missing.
    pub fn of_each<'a>(
        config: &Config,
        entries: &Entries,
        codes: impl Iterator<Item = (&'a str, Purpose)>,
        faults: &mut Report,
    ) -> Vec<Self> {
        let unlisted = Entry::default();
        let listed =
            Vec::from_iter(codes.map(|(code, purpose)| (entries.get(code).unwrap_or(&unlisted), purpose)));
        let symbol_of =
            |entry: &Entry| Some(Symbol { shape: entry.shape?, hollow: entry.hollow == Some(true) });
        let mut colours = Vec::from_iter(listed.iter().filter_map(|(entry, _)| Some(entry.colour?.0)));
        let mut symbols = Vec::from_iter(listed.iter().filter_map(|(entry, _)| symbol_of(entry)));
        let look = |(entry, purpose): (&Entry, Purpose)| {
            let colour = entry.colour.map_or_else(|| purpose.fresh_colour(&colours), |code| code.0);
            colours.push(colour);
            let symbol = symbol_of(entry).unwrap_or_else(|| Symbol::fresh(&symbols));
            symbols.push(symbol);
            let is_line = entry.line == Some(true);
            let change = entry.drawn_for.map(|drawn_for| [drawn_for.0, colour]);
            let mut drawings = Vec::from_iter(
                entry.pictures.iter().filter_map(|name| drawing(config, name, change, faults)),
            );
            if drawings.is_empty() {
                drawings.extend(if is_line { lines::sample(colour) } else { purpose.shape(symbol, colour) });
            }
            Self {
                colour,
                drawings,
                is_water: purpose == Purpose::Water,
                height: entry.height.unwrap_or(0),
                joins: entry.joins == Some(true),
                depth: entry.depth.unwrap_or(DEEPEST),
                symbol,
                is_line,
            }
        };
        listed.into_iter().map(look).collect()
    }

    /// One of its pictures, on a clear ground.
    pub fn render(&self, variant: u8, width: usize, height: usize) -> Picture {
        let mut picture = Picture::clear(width, height);
        if let Some(drawing) = self.drawings.get(usize::from(variant)) {
            drawing.draw_on(&mut picture);
        }
        picture
    }

    /// Which of its pictures goes with a number drawn by [`scatter`].
    pub fn variant(&self, number: u16) -> u8 {
        ((usize::from(number) * self.drawings.len()) >> 16) as u8
    }
}

/// A number that looks random, and is always the same for one row and column.
#[inline]
pub fn scatter(row: usize, column: usize) -> u16 {
    let mixed = (row as u32).wrapping_mul(0x9e37_79b1) ^ (column as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as u16
}

/// The picture called `name`, or the shipped one if the user's copy is faulty.
fn drawing(config: &Config, name: &str, change: Option<[Colour; 2]>, faults: &mut Report) -> Option<Drawing> {
    let users = Drawing::load(config, name, change).map_err(|report| faults.append(report));
    users.ok().or_else(|| Drawing::load(&Config::default(), name, change).ok())
}
