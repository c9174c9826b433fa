use std::ffi::OsStr;

use super::{MapId, OpenMap};
use crate::base::text;

/// The open maps, in the order of their tabs.
#[derive(Default)]
pub struct Tabs {
    maps: Vec<OpenMap>,
    front: usize,
    /// The map that was only looked at, which gives way to the next one picked from the list.
    preview: Option<MapId>,
}

impl Tabs {
    /// Every open map.
    pub fn all(&self) -> &[OpenMap] {
        &self.maps
    }

    /// The map in front.
    pub fn front(&self) -> Option<&OpenMap> {
        self.maps.get(self.front)
    }

    /// The map in front, to change.
    pub fn front_mut(&mut self) -> Option<&mut OpenMap> {
        self.maps.get_mut(self.front)
    }

    /// The map `id`, unless it has been closed.
    pub fn get(&self, id: MapId) -> Option<&OpenMap> {
        self.maps.iter().find(|open| open.id == id)
    }

    /// The map `id` to change, unless it has been closed.
    pub fn get_mut(&mut self, id: MapId) -> Option<&mut OpenMap> {
        self.maps.iter_mut().find(|open| open.id == id)
    }

    /// The title of `open`, with a folder or a number if another tab has the same.
    pub fn title_of(&self, open: &OpenMap) -> String {
        let title = open.origin.title();
        let namesakes = Vec::from_iter(self.maps.iter().filter(|other| other.origin.title() == title));
        if namesakes.len() < 2 {
            return title;
        }
        let others = || namesakes.iter().filter(|other| other.id != open.id);
        let is_unique = |&depth: &usize| others().all(|other| folder(other, depth) != folder(open, depth));
        let depths = 1..open.origin.path().map_or(0, |path| path.components().count());
        match depths.into_iter().find(is_unique).and_then(|depth| folder(open, depth)) {
            Some(folder) => format!("{title} ({})", text::printable(&folder.to_string_lossy())),
            None => {
                format!("{title} ({})", 1 + namesakes.iter().take_while(|other| other.id != open.id).count())
            }
        }
    }

    /// The map that gives way to the next one picked from the list.
    pub fn preview(&self) -> Option<MapId> {
        self.preview
    }

    /// Shows `open` in front: in the tab of the map that it `replaces`, or else in a new last one.
    ///
    /// A map that is alone counts as a preview however it came, so a user who only views never meets tabs.
    pub fn insert(&mut self, open: OpenMap, replaces: Option<MapId>, is_preview: bool) {
        let id = open.id;
        self.front = replaces.and_then(|old| self.place(old)).unwrap_or(self.maps.len());
        match self.maps.get_mut(self.front) {
            Some(old) => *old = open,
            None => self.maps.push(open),
        }
        self.preview = (is_preview || self.maps.len() == 1).then_some(id);
    }

    /// Keeps the map `id` open until the user closes it.
    pub fn keep(&mut self, id: MapId) {
        self.preview.take_if(|preview| *preview == id);
    }

    /// Brings the map `id` to the front.
    pub fn switch_to(&mut self, id: MapId) {
        self.front = self.place(id).unwrap_or(self.front);
    }

    /// Brings the map so many `steps` to the right to the front, going round.
    pub fn step(&mut self, steps: isize) {
        self.front = (self.front as isize + steps).rem_euclid(self.maps.len().max(1) as isize) as usize;
    }

    /// Closes the map `id`. If it was in front, its neighbour takes over.
    pub fn remove(&mut self, id: MapId) {
        let Some(place) = self.place(id) else { return };
        self.keep(id);
        self.maps.remove(place);
        if place < self.front || self.front == self.maps.len() {
            self.front = self.front.saturating_sub(1);
        }
    }

    fn place(&self, id: MapId) -> Option<usize> {
        self.maps.iter().position(|open| open.id == id)
    }
}

/// The name of the folder so many levels above the file of `open`.
fn folder(open: &OpenMap, depth: usize) -> Option<&OsStr> {
    open.origin.path()?.iter().nth_back(depth)
}
