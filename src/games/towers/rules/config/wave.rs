use indexmap::IndexMap;
use serde::Deserialize;

use crate::base::Chance;

/// The groups of enemies that one press of Next Wave sends, one after another.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Wave(pub Vec<Group>);

/// Enemies that enter at even intervals, in a random order.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// The ticks to wait first.
    #[serde(default)]
    pub gap: u32,
    /// The ticks over which they enter.
    pub ticks: u32,
    /// How many there are, by code.
    pub enemies: IndexMap<String, u16>,
}

impl Wave {
    const TICKS_PER_UPDATE: u64 = 2;

    /// How many enemies there are, by code.
    pub fn counts(&self) -> IndexMap<&str, usize> {
        let mut counts = IndexMap::new();
        for (code, &count) in self.0.iter().flat_map(|group| &group.enemies).filter(|(_, count)| **count > 0)
        {
            *counts.entry(code.as_str()).or_default() += usize::from(count);
        }
        counts
    }

    /// The code of each enemy, and the updates after which it enters.
    pub fn timetable(&self, chance: &mut Chance) -> Vec<(u32, &str)> {
        let (mut timetable, mut start) = (Vec::new(), 0);
        for group in &self.0 {
            let each =
                group.enemies.iter().map(|(code, &count)| std::iter::repeat_n(code.as_str(), count.into()));
            let mut codes: Vec<&str> = each.flatten().collect();
            chance.shuffle(&mut codes);
            start += u64::from(group.gap);
            let (ticks, count) = (u64::from(group.ticks), codes.len() as u64);
            let update = |place: u64| ((start + ticks * place / count) / Self::TICKS_PER_UPDATE) as u32;
            timetable.extend((0..count).map(update).zip(codes));
            start += ticks;
        }
        timetable
    }
}
