use std::sync::Arc;

use super::{EditCommand, Palette, Tool, UnboundedPosition};
use crate::editor::{Brush, Clip, Edit, Flip, Paint, Shape, Span, mirrored};
use crate::generator::Symmetry;
use crate::grid::{Area, Position, Size};
use crate::model::OpenMap;
use crate::world::Map;

/// The tools and what they are in the middle of. It turns presses and moves into commands.
#[derive(Default)]
pub struct Toolbox {
    pub palette: Palette,
    pub brush: Brush,
    pub symmetry: Symmetry,
    pub selection: Option<Area>,
    tool: Tool,
    /// The painting tool to go back to.
    painter: Tool,
    /// Tiles that follow the pointer, and are put down at each press.
    floating: Option<Clip>,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, for a straight line on from there.
    stroke_end: Option<UnboundedPosition>,
    /// The serial and size of the map on which these places lie.
    shown: (u64, Size),
}

#[derive(Clone, Copy)]
enum Gesture {
    Stroke(UnboundedPosition),
    /// A rectangle being drawn or selected, from its first corner to its second.
    Corners(UnboundedPosition, UnboundedPosition),
}

/// What a press, or the end of the present drag, would do.
pub enum Preview<'a> {
    /// Paint these figures, each a stack of areas from the top.
    Paint(Vec<Vec<Area>>),
    Paste(&'a Clip, Position),
    /// Select or pick these tiles.
    Mark(Area),
}

impl Toolbox {
    /// Call on every frame. Lets go of whatever does not fit the map as it is now.
    pub fn follow(&mut self, open: &OpenMap) {
        let map = open.document.map();
        self.palette.follow(map.rules());
        self.floating.take_if(|clip| !Arc::ptr_eq(clip.map().rules(), map.rules()));
        if std::mem::replace(&mut self.shown, (open.serial, map.size())) != self.shown {
            (self.selection, self.gesture, self.stroke_end) = (None, None, None);
        }
    }

    /// The tool in hand, unless tiles are being pasted.
    pub fn tool(&self) -> Option<Tool> {
        self.floating.is_none().then_some(self.tool)
    }

    /// Gives up any drag or paste.
    pub fn let_go(&mut self) {
        (self.floating, self.gesture) = (None, None);
    }

    /// Takes up `tool`.
    pub fn take(&mut self, tool: Tool) {
        self.let_go();
        self.tool = tool;
        if tool.paints() {
            self.painter = tool;
        }
    }

    /// Chooses `swatch`, and takes up a tool that paints it.
    pub fn choose(&mut self, swatch: Paint) {
        self.palette.choose(swatch);
        self.take(self.painter);
    }

    /// Turns the eraser on or off, and takes up a tool that uses it.
    pub fn toggle_eraser(&mut self) {
        self.palette.erasing ^= true;
        self.take(self.painter);
    }

    /// Has `clip`, which has the map's rules, follow the pointer.
    pub fn float(&mut self, clip: Clip) {
        (self.floating, self.gesture) = (Some(clip), None);
    }

    /// Whether a press has not been released yet.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether there are tiles to flip: selected ones, or ones being pasted.
    pub fn holds_tiles(&self) -> bool {
        self.floating.is_some() || self.selection.is_some()
    }

    /// Gives up the drag, or else the paste, or else the selection.
    pub fn cancel(&mut self) {
        if self.gesture.take().is_none() && self.floating.take().is_none() {
            self.selection = None;
        }
    }

    /// Flips the tiles being pasted, or else those selected.
    pub fn flip(&mut self, flip: Flip) -> Option<EditCommand> {
        let Some(clip) = &mut self.floating else {
            return self.selection.map(|area| EditCommand::Apply(Edit::Flip { area, flip }));
        };
        *clip = clip.flipped(flip);
        None
    }

    /// Paints all of the selection with `paint`.
    pub fn paint_selection(&self, paint: Paint) -> Option<EditCommand> {
        let shape = Shape::Rectangle(self.selection?);
        Some(EditCommand::Apply(Edit::Paint { shape, paint, symmetry: self.symmetry }))
    }

    /// Chooses the tile at `place` to paint with.
    pub fn pick(&mut self, map: &Map, place: UnboundedPosition) {
        if let Some(position) = place.tile(map.size()) {
            self.choose(Paint::Whole(map[position]));
        }
    }

    /// Presses at `place`. If `joined`, a brush draws a line from where it last stopped.
    pub fn press(&mut self, map: &Map, place: UnboundedPosition, joined: bool) -> Option<EditCommand> {
        let size = map.size();
        if let Some(clip) = self.floating.clone() {
            return place.tile(size).map(|centre| EditCommand::Apply(Edit::Paste { clip, centre }));
        }
        match self.tool {
            Tool::Brush => {
                let stroke = self.stroke(self.stroke_end.filter(|_| joined).unwrap_or(place), place, size);
                // A stroke that starts off the map paints nothing yet, but it must start a step of its own.
                return Some(EditCommand::Apply(
                    self.painting(stroke.unwrap_or(Shape::Rectangle(Area::default()))),
                ));
            }
            Tool::Fill => {
                return place.tile(size).map(|start| EditCommand::Apply(self.painting(Shape::Region(start))));
            }
            Tool::Rectangle | Tool::Select => {
                self.gesture = Some(Gesture::Corners(place, place));
                self.selection.take_if(|_| self.tool == Tool::Select);
            }
            Tool::Picker => self.pick(map, place),
            Tool::Hand => {}
        }
        None
    }

    /// Moves to `place` while pressed.
    pub fn drag(&mut self, size: Size, place: UnboundedPosition) -> Option<EditCommand> {
        match self.gesture? {
            Gesture::Stroke(from) if from == place => None,
            Gesture::Stroke(from) => {
                self.stroke(from, place, size).map(|shape| EditCommand::Extend(self.painting(shape)))
            }
            Gesture::Corners(first, _) => {
                self.gesture = Some(Gesture::Corners(first, place));
                None
            }
        }
    }

    /// Lets go. A rectangle that never touched the map is none.
    pub fn release(&mut self, size: Size) -> Option<EditCommand> {
        let Gesture::Corners(first, second) = self.gesture.take()? else { return None };
        let area = first.area_to(second, size)?;
        if self.tool == Tool::Select {
            self.selection = Some(area);
            return None;
        }
        Some(EditCommand::Apply(self.painting(Shape::Rectangle(area))))
    }

    /// Does with one key what the pointer does. A rectangle takes a press for each corner.
    pub fn tap(&mut self, map: &Map, position: Position) -> Option<EditCommand> {
        if let Some(Gesture::Corners(_, second)) = &mut self.gesture {
            *second = position.into();
            return self.release(map.size());
        }
        let command = self.press(map, position.into(), false);
        self.gesture.take_if(|gesture| matches!(gesture, Gesture::Stroke(_)));
        command
    }

    /// What to show while the pointer is on `cursor`.
    pub fn preview(&self, map: &Map, cursor: Option<Position>) -> Option<Preview<'_>> {
        if let Some(clip) = &self.floating {
            return Some(Preview::Paste(clip, cursor?));
        }
        let area = match self.gesture {
            Some(Gesture::Corners(first, second)) => first.area_to(second, map.size())?,
            _ => Area::new(cursor?, Size::new(1, 1)),
        };
        let figure = match self.tool {
            Tool::Hand => return None,
            Tool::Picker | Tool::Select => return Some(Preview::Mark(area)),
            Tool::Fill | Tool::Rectangle => vec![area],
            Tool::Brush => {
                let touch = Shape::Stroke { brush: self.brush, from: area.corner, to: area.corner };
                touch.spans(map, Symmetry::None).iter().map(Span::area).collect()
            }
        };
        let mut twin = Vec::from_iter(figure.iter().map(|&area| mirrored(area, self.symmetry, map.size())));
        twin.sort_by_key(|area| area.corner);
        Some(Preview::Paint(if twin == figure { vec![figure] } else { vec![figure, twin] }))
    }

    fn stroke(&mut self, from: UnboundedPosition, to: UnboundedPosition, size: Size) -> Option<Shape> {
        (self.gesture, self.stroke_end) = (Some(Gesture::Stroke(to)), Some(to));
        from.way_to(to, size).map(|(from, to)| Shape::Stroke { brush: self.brush, from, to })
    }

    fn painting(&self, shape: Shape) -> Edit {
        Edit::Paint { shape, paint: self.palette.paint(), symmetry: self.symmetry }
    }
}
