mod forms;
mod large;
mod markers;
mod properties;
mod refusals;

use std::io::{self, Read};

use super::{Reading, read_map};
use crate::base::Report;
use crate::world::fixtures::{classic, map};
use crate::world::{Map, Rules};

const CLEAN: &str = "2 2\ngrassland\nhills metals luxury\nocean\nmountain fossilfuel\n";

fn clean() -> Map {
    map(&classic(), 2, &Vec::from_iter(CLEAN.lines().skip(1)))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, Report> {
    read_map(bytes.as_ref(), &Rules::built_in())
}

fn lines(report: &Report) -> Vec<String> {
    report.to_string().lines().map(str::to_owned).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|character| character as u8).collect()
}

/// A source whose disk has failed.
struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("bad sector"))
    }
}
