//! What a press, a drag and a release do with each tool.

use super::Toolbox;
use crate::editor::{Combine, Edit, Paint, Selection, Shape, UnboundedPosition, lasso};
use crate::grid::{Area, Mask, Position, Size};
use crate::model::editing::preview::{self, Preview};
use crate::model::editing::{EditCommand, Selector, Tool};
use crate::world::Map;

/// A press that has not been released yet.
pub enum Gesture {
    Stroke(UnboundedPosition),
    /// A rectangle from its first corner to its second. It is selected in this way, or else painted.
    Corners(UnboundedPosition, UnboundedPosition, Option<Combine>),
    Lasso(Vec<UnboundedPosition>, Combine),
}

impl Toolbox {
    fn pick(&mut self, map: &Map, place: UnboundedPosition) {
        if let Some(position) = place.tile(map.size()) {
            self.choose(Paint::Whole(map[position]));
        }
    }

    pub(super) fn press(
        &mut self,
        map: &Map,
        place: UnboundedPosition,
        shift: bool,
        control: bool,
    ) -> Option<EditCommand> {
        let size = map.size();
        if let Some(pasting) = &self.pasting {
            let clip = pasting.tiles(self.pastes_only_land)?.clone();
            return Some(EditCommand::Apply(Edit::Paste { clip, centre: place, symmetry: self.symmetry }));
        }
        match self.tool {
            Tool::Select(selector) => {
                let unless_shift = if control { Combine::Subtract } else { self.selecting.combine };
                return self.start_selecting(
                    map,
                    place,
                    selector,
                    if shift { Combine::Add } else { unless_shift },
                );
            }
            Tool::Hand => {}
            Tool::Picker => self.pick(map, place),
            _ if control => self.pick(map, place),
            Tool::Brush => {
                let stroke = self.stroke(self.stroke_end.filter(|_| shift).unwrap_or(place), place, size);
                // A stroke that starts off the map paints nothing yet, but it must start a step of its own.
                return Some(EditCommand::Apply(
                    self.painting(stroke.unwrap_or(Shape::Rectangle(Area::default()))),
                ));
            }
            Tool::Fill => {
                return place.tile(size).map(|start| EditCommand::Apply(self.painting(Shape::Region(start))));
            }
            Tool::Rectangle => self.gesture = Some(Gesture::Corners(place, place, None)),
        }
        None
    }

    fn start_selecting(
        &mut self,
        map: &Map,
        place: UnboundedPosition,
        selector: Selector,
        combine: Combine,
    ) -> Option<EditCommand> {
        match (selector, place.tile(map.size())) {
            (Selector::Rectangle, _) => self.gesture = Some(Gesture::Corners(place, place, Some(combine))),
            (Selector::Lasso, _) => self.gesture = Some(Gesture::Lasso(vec![place], combine)),
            (Selector::Wand(wand), Some(start)) => return self.selecting.wave(wand, map, start, combine),
            (Selector::Wand(_), None) => self.selecting.take(combine, Mask::empty(map.size())),
        }
        None
    }

    pub(super) fn drag(&mut self, size: Size, place: UnboundedPosition) -> Option<EditCommand> {
        match self.gesture.as_mut()? {
            &mut Gesture::Stroke(from) if from != place => {
                return self.stroke(from, place, size).map(|shape| EditCommand::Extend(self.painting(shape)));
            }
            Gesture::Corners(_, second, _) => *second = place,
            Gesture::Lasso(path, _) if path.last() != Some(&place) => path.push(place),
            Gesture::Stroke(_) | Gesture::Lasso(..) => {}
        }
        None
    }

    /// A rectangle that never touched the map paints nothing, and selects nothing.
    pub(super) fn release(&mut self, size: Size) -> Option<EditCommand> {
        let mut edit = None;
        match self.gesture.take() {
            Some(Gesture::Corners(first, second, None)) => {
                edit = first.area_to(second, size).map(|area| self.painting(Shape::Rectangle(area)));
            }
            Some(Gesture::Corners(first, second, Some(combine))) => {
                self.selecting
                    .take(combine, Mask::of_area(size, first.area_to(second, size).unwrap_or_default()));
            }
            Some(Gesture::Lasso(path, combine)) => self.selecting.take(combine, lasso(&path, size)),
            Some(Gesture::Stroke(_)) | None => {}
        }
        self.scatter.seed += 1;
        edit.map(EditCommand::Apply)
    }

    pub(super) fn tap(&mut self, map: &Map, position: Position) -> Option<EditCommand> {
        if matches!(self.gesture, Some(Gesture::Corners(..) | Gesture::Lasso(..))) {
            self.drag(map.size(), position.into());
            return self.release(map.size());
        }
        let command = self.press(map, position.into(), false, false);
        if matches!(self.gesture, Some(Gesture::Stroke(_)) | None) {
            self.release(map.size());
        }
        command
    }

    /// What to show while the pointer is at `cursor`.
    pub fn preview(&self, map: &Map, cursor: Option<UnboundedPosition>) -> Option<Preview<'_>> {
        if let Some(pasting) = &self.pasting {
            let clip = pasting.tiles(self.pastes_only_land)?;
            return Some(Preview::Paste { clip, centre: cursor?, symmetry: self.symmetry });
        }
        let area = match &self.gesture {
            Some(Gesture::Lasso(path, _)) => return Some(Preview::Lasso(path)),
            Some(Gesture::Corners(first, second, _)) => first.area_to(*second, map.size())?,
            _ => Area::new(cursor?.tile(map.size())?, Size::new(1, 1)),
        };
        let shape = match self.tool {
            Tool::Hand => return None,
            Tool::Picker | Tool::Select(_) => return Some(Preview::Mark(area)),
            Tool::Fill | Tool::Rectangle => Shape::Rectangle(area),
            Tool::Brush => Shape::Stroke { brush: self.brush, from: area.corner, to: area.corner },
        };
        Some(Preview::Paint {
            edit: self.painting(shape),
            figures: preview::figures(shape, self.symmetry, map),
        })
    }

    /// Whether a press at `position` would paint nothing, because the selection is elsewhere.
    pub fn is_barred_from(&self, map: &Map, position: Position) -> bool {
        let shape = match self.tool() {
            _ if self.is_dragging() => return false,
            Some(Tool::Brush) => Shape::Stroke { brush: self.brush, from: position, to: position },
            Some(Tool::Fill) => Shape::Rectangle(Area::spanning(position, position)),
            _ => return false,
        };
        let touched = |selection: &Selection| {
            shape
                .spans(map, None)
                .iter()
                .any(|span| selection.mask().positions_in(span.area()).next().is_some())
        };
        self.selection().is_some_and(|selection| !touched(selection))
    }

    fn stroke(&mut self, from: UnboundedPosition, to: UnboundedPosition, size: Size) -> Option<Shape> {
        self.gesture = Some(Gesture::Stroke(to));
        self.stroke_end = Some(to);
        from.way_to(to, size).map(|(from, to)| Shape::Stroke { brush: self.brush, from, to })
    }

    fn painting(&self, shape: Shape) -> Edit {
        Edit::Paint { shape, paint: self.palette.paint(), symmetry: self.symmetry, limits: self.limits() }
    }
}
