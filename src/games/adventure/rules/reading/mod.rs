//! From a [`Script`] to a [`Setup`], with every problem on the way.

mod labels;
mod objects;
mod prose;
mod reader;
mod review;
mod rooms;
mod synonyms;
#[cfg(test)]
mod tests;

use reader::{END, Reader};

use super::{AdventureConfig, Part, Script, Setup};
use crate::base::{Report, text};

impl Setup {
    /// Reads `script`. It takes any text, and touches no file.
    pub fn read(script: &Script, config: &AdventureConfig) -> Result<Self, Report> {
        let [mut rooms_file, mut objects_file, mut synonyms_file] =
            [Part::Rooms, Part::Objects, Part::Synonyms].map(|part| Reader::new(script, part));
        let drafts = rooms::read(&mut rooms_file);
        let objects = objects::read(&mut objects_file, &drafts.numbers, drafts.labels);
        let rooms = drafts.link(&objects, &mut rooms_file);
        let synonyms = synonyms::read(&mut synonyms_file);
        let mut report = Report::default();
        for file in [rooms_file, objects_file, synonyms_file] {
            report.append(file.finish());
        }
        let reachable = review::reachable(&rooms, &objects.placed);
        let findable = reachable.into_iter().filter(|&room| !rooms[room].is_message()).count();
        let free_text = |part| prose::reflowed(reader::lines(script.text(part)));
        report.clone().or(Self {
            title: text::printable(script.title()).into_owned(),
            introduction: free_text(Part::Introduction),
            help: free_text(Part::Help),
            motions: rooms
                .iter()
                .flat_map(|room| &room.passages)
                .map(|passage| passage.motion.clone())
                .collect(),
            rooms,
            findable,
            objects: objects.placed,
            synonyms,
            troll: config.troll.clone(),
            warnings: report,
        })
    }

    /// The warnings, and what only the author of `script` need hear, such as rooms that cannot be reached.
    pub fn review(&self, script: &Script) -> Report {
        let mut rooms_file = Reader::new(script, Part::Rooms);
        review::review(self, &mut rooms_file);
        let mut report = self.warnings.clone();
        report.append(rooms_file.finish());
        report
    }
}
