use std::sync::Arc;

use super::{EditCommand, Palette, Tool, ToolCommand, UnboundedPosition};
use crate::editor::{Brush, Clip, Edit, Flip, Paint, Shape, Span, Tip};
use crate::generator::Symmetry;
use crate::grid::{Area, Position, Size};
use crate::world::{Map, Rules};

/// The tools and what they are in the middle of. It turns presses and moves into commands.
#[derive(Default)]
pub struct Toolbox {
    /// Whether the editor is on.
    pub is_on: bool,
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
    /// The same tool, paint and brush, with nothing selected or under way.
    pub(in crate::model) fn copy_choices(&self) -> Self {
        Self { selection: None, floating: None, gesture: None, stroke_end: None, ..*self }
    }

    /// Forgets the selection and the stroke, after the map has changed size.
    pub(in crate::model) fn forget_places(&mut self) {
        self.selection = None;
        self.gesture = None;
        self.stroke_end = None;
    }

    /// Keeps the same codes chosen under the `new` rules, and drops tiles copied under others.
    pub(in crate::model) fn change_rules(&mut self, old: &Rules, new: &Arc<Rules>) {
        self.palette.change_rules(old, new);
        self.floating.take_if(|clip| clip.map().rules() != new);
    }

    /// The tool in hand, unless tiles are being pasted.
    pub fn tool(&self) -> Option<Tool> {
        self.floating.is_none().then_some(self.tool)
    }

    /// Whether the primary button works a tool, and so neither pans nor inspects.
    pub fn takes_pointer(&self) -> bool {
        self.is_on && self.tool() != Some(Tool::Hand)
    }

    /// Whether a press has not been released yet.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether there are tiles to flip: selected ones, or ones being pasted.
    pub fn holds_tiles(&self) -> bool {
        self.floating.is_some() || self.selection.is_some()
    }

    /// Does what `command` asks, and gives the change to `map` that follows from it.
    pub fn apply(&mut self, command: ToolCommand, map: &Map) -> Option<EditCommand> {
        match command {
            ToolCommand::ToggleEditing => {
                self.is_on ^= true;
                self.let_go();
            }
            ToolCommand::Take(tool) => self.take(tool),
            ToolCommand::Choose(swatch) => self.choose(swatch),
            ToolCommand::StepSwatch(steps) => self.choose(self.palette.neighbour(map.rules(), steps)),
            ToolCommand::ToggleEraser => {
                self.palette.erasing ^= true;
                self.take(self.painter);
            }
            ToolCommand::SetBrush(brush) => self.brush = brush,
            ToolCommand::Widen(step) => {
                self.brush.width = self.brush.width.saturating_add_signed(step).clamp(1, Brush::WIDEST);
            }
            ToolCommand::ToggleTip => {
                self.brush.tip = if self.brush.tip == Tip::Round { Tip::Square } else { Tip::Round };
            }
            ToolCommand::SetSymmetry(symmetry) => self.symmetry = symmetry,
            ToolCommand::NextSymmetry => self.symmetry = next_symmetry(self.symmetry),
            ToolCommand::SelectAll => self.selection = Some(map.size().area()),
            ToolCommand::PaintSelection => return self.paint_selection(self.palette.paint()),
            ToolCommand::ClearSelection => return self.paint_selection(Paint::RemoveAll),
            ToolCommand::Flip(flip) => return self.flip(flip),
            ToolCommand::Paste(clip) => {
                self.is_on = true;
                self.gesture = None;
                self.floating = Some(clip);
            }
            ToolCommand::Cancel => self.cancel(),
            ToolCommand::Pick(place) => self.pick(map, place),
            ToolCommand::Press { place, joined } => return self.press(map, place, joined),
            ToolCommand::Drag(place) => return self.drag(map.size(), place),
            ToolCommand::Release => return self.release(map.size()),
            ToolCommand::Tap(position) => return self.tap(map, position),
        }
        None
    }

    /// Gives up any drag or paste.
    fn let_go(&mut self) {
        self.floating = None;
        self.gesture = None;
    }

    fn take(&mut self, tool: Tool) {
        self.let_go();
        self.tool = tool;
        if tool.paints() {
            self.painter = tool;
        }
    }

    fn choose(&mut self, swatch: Paint) {
        self.palette.choose(swatch);
        self.take(self.painter);
    }

    fn cancel(&mut self) {
        if self.gesture.take().is_none() && self.floating.take().is_none() {
            self.selection = None;
        }
    }

    fn flip(&mut self, flip: Flip) -> Option<EditCommand> {
        let Some(clip) = &mut self.floating else {
            return self.selection.map(|area| EditCommand::Apply(Edit::Flip { area, flip }));
        };
        *clip = clip.flipped(flip);
        None
    }

    fn paint_selection(&self, paint: Paint) -> Option<EditCommand> {
        let shape = Shape::Rectangle(self.selection?);
        Some(EditCommand::Apply(Edit::Paint { shape, paint, symmetry: self.symmetry }))
    }

    fn pick(&mut self, map: &Map, place: UnboundedPosition) {
        if let Some(position) = place.tile(map.size()) {
            self.choose(Paint::Whole(map[position]));
        }
    }

    fn press(&mut self, map: &Map, place: UnboundedPosition, joined: bool) -> Option<EditCommand> {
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

    fn drag(&mut self, size: Size, place: UnboundedPosition) -> Option<EditCommand> {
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

    /// A rectangle that never touched the map does nothing.
    fn release(&mut self, size: Size) -> Option<EditCommand> {
        let Gesture::Corners(first, second) = self.gesture.take()? else { return None };
        let area = first.area_to(second, size)?;
        if self.tool == Tool::Select {
            self.selection = Some(area);
            return None;
        }
        Some(EditCommand::Apply(self.painting(Shape::Rectangle(area))))
    }

    fn tap(&mut self, map: &Map, position: Position) -> Option<EditCommand> {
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
        let mut figures = vec![figure];
        for transform in self.symmetry.transforms(map.size()) {
            let mut twin = Vec::from_iter(figures[0].iter().map(|&area| transform.area(map.size(), area)));
            twin.sort_by_key(|area| area.corner);
            if !figures.contains(&twin) {
                figures.push(twin);
            }
        }
        Some(Preview::Paint(figures))
    }

    fn stroke(&mut self, from: UnboundedPosition, to: UnboundedPosition, size: Size) -> Option<Shape> {
        self.gesture = Some(Gesture::Stroke(to));
        self.stroke_end = Some(to);
        from.way_to(to, size).map(|(from, to)| Shape::Stroke { brush: self.brush, from, to })
    }

    fn painting(&self, shape: Shape) -> Edit {
        Edit::Paint { shape, paint: self.palette.paint(), symmetry: self.symmetry }
    }
}

fn next_symmetry(symmetry: Symmetry) -> Symmetry {
    match symmetry {
        Symmetry::None => Symmetry::LeftRight,
        Symmetry::LeftRight => Symmetry::TopBottom,
        Symmetry::TopBottom => Symmetry::Rotate,
        Symmetry::Rotate | Symmetry::BothMirrors | Symmetry::QuarterTurns => Symmetry::None,
    }
}
