//! The objects file.

use std::collections::{BTreeMap, BTreeSet};

use super::labels::Labels;
use super::{END, Reader};
use crate::base::text;
use crate::games::adventure::rules::setup::{Object, RoomId};
use crate::games::adventure::rules::words::folded;

/// The place of an object that is carried from the start.
const PLAYER: &str = "PLAYER";

/// What the file holds.
#[derive(Default)]
pub struct Objects {
    /// The objects that have a place to start in.
    pub placed: Vec<Object>,
    /// The names of all, so that one faulty object does not also fault each passage that it opens.
    pub names: BTreeSet<String>,
}

/// Reads every object, going on after errors.
pub fn read(file: &mut Reader, rooms: &BTreeMap<i64, RoomId>, labels: Labels) -> Objects {
    let mut objects = Objects::default();
    while let Some((first, name)) = file.next_filled() {
        let name = folded(&name);
        objects.names.insert(name.clone());
        let Some(((_, description), (line, place))) = file.next_if(|_| true).zip(file.next_in_block()) else {
            let name = text::quoted(&name);
            file.error(
                first,
                format!("the object {name} needs three lines: name, description and room {}", labels.noun()),
            );
            continue;
        };
        let description = description.trim().to_owned();
        if folded(&place) == PLAYER {
            objects.placed.push(Object { name, description, start: None });
            continue;
        }
        // A rooms file without rooms has its own error.
        if rooms.is_empty() {
            continue;
        }
        let Some(number) =
            labels.number(file, line, &place, "the number of the room that the object starts in")
        else {
            file.skip_block();
            continue;
        };
        match rooms.get(&number).filter(|_| number != END) {
            Some(&start) => {
                objects.placed.push(Object { name, description, start: Some(start) });
            }
            None => {
                file.error(
                    line,
                    format!(
                        "there is no room {} for {} to start in",
                        labels.shown(&place),
                        text::quoted(&name)
                    ),
                );
            }
        }
    }
    objects
}
