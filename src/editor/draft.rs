use std::io::{self, Write};
use std::sync::Arc;

use super::Revision;
use crate::base::Progress;
use crate::format::map4x::{self, Source};
use crate::world::{Map, Rules};

/// A document at one moment, ready to be written on another thread. Cloning is cheap.
#[derive(Clone)]
pub struct Draft {
    pub(super) map: Map,
    pub(super) source: Option<Source>,
    /// For the top of a new file, and the one revision of which it is true.
    pub(super) comment: Option<(Arc<str>, Revision)>,
    pub(super) revision: Revision,
}

impl Draft {
    /// The same file holding `map`, which has the same size.
    pub fn with_map(self, map: Map) -> Self {
        Self { map, comment: None, ..self }
    }

    /// The same draft, whose file names its rules where they would be in doubt among the `known` sets.
    pub fn naming_rules(mut self, known: &[Arc<Rules>]) -> Self {
        match self.source {
            Some(_) => self.map.name_rules(known),
            None => self.map.name_rules_in_new_file(known),
        }
        self
    }

    /// The map, the file that it came from, and the comment for the top of a new file.
    pub fn parts(&self) -> (&Map, Option<&Source>, Option<&str>) {
        (&self.map, self.source.as_ref(), self.comment())
    }

    fn comment(&self) -> Option<&str> {
        self.comment.as_ref().filter(|(_, revision)| *revision == self.revision).map(|(text, _)| &**text)
    }

    /// Writes the author's file with the changes, or else a new file in the strict format.
    pub fn write(&self, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        match &self.source {
            Some(source) => source.write(&self.map, out, progress),
            None => map4x::write(&self.map, self.comment(), out, progress),
        }
    }
}
