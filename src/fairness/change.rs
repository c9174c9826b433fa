//! The fairness of two versions of a map.

use super::{Verdict, verdict, whole_percent};
use crate::base::{Cancelled, Config, Progress};
use crate::world::Map;

/// The verdicts on an old and a new version. One that no judge can play has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub old: Option<Verdict>,
    pub new: Option<Verdict>,
}

impl Change {
    /// Takes each map's own verdict if that is current, and else plays it.
    pub fn between(old: &Map, new: &Map, config: &Config, progress: &Progress) -> Result<Self, Cancelled> {
        let old = verdict(old, config, progress).ok();
        // If only names or labels changed, the old verdict holds for both.
        let same = old.as_ref().and_then(|old| super::current_verdict(&old.stored_in(new), config));
        let new = same.or_else(|| verdict(new, config, progress).ok());
        if progress.is_cancelled() { Err(Cancelled) } else { Ok(Self { old, new }) }
    }

    /// A sentence on it, unless neither version has a verdict.
    pub fn sentence(&self) -> Option<String> {
        let figure = |verdict: &Verdict| whole_percent(verdict.fairness);
        Some(match (&self.old, &self.new) {
            (None, None) => return None,
            (Some(old), Some(new)) if old.judge == new.judge => {
                let subject = new.judge.subject();
                if figure(old) == figure(new) {
                    return Some(format!("{subject} stays {}.", figure(new)));
                }
                let is_within = |one: &Verdict, other: &Verdict| {
                    (other.range[0]..=other.range[1]).contains(&one.fairness)
                };
                let doubt =
                    if is_within(old, new) || is_within(new, old) { ", which may be luck" } else { "" };
                format!("{subject} goes from {} to {}{doubt}.", figure(old), figure(new))
            }
            (old, new) => {
                let told = |verdict: &Option<Verdict>| {
                    verdict.as_ref().map_or("No fairness figure".to_owned(), Verdict::headline)
                };
                format!("Old: {}. New: {}.", told(old), told(new))
            }
        })
    }
}
