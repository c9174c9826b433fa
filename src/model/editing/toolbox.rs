use std::sync::Arc;

use super::pasting::Pasting;
use super::preview::{self, Preview};
use super::selecting::Selecting;
use super::{EditCommand, Palette, SelectCommand, Selector, Tool, ToolCommand};
use crate::editor::{
    Brush, Combine, Edit, Flip, Ground, Limits, Paint, Selection, Shape, Share, Tip, UnboundedPosition, lasso,
};
use crate::generator::Symmetry;
use crate::grid::{Area, Mask, Position, Size};
use crate::world::{Map, Rules, Snapshot};

/// The tools and what they are in the middle of. It turns presses and moves into commands.
#[derive(Default)]
pub struct Toolbox {
    /// Whether the editor is on.
    pub is_on: bool,
    pub palette: Palette,
    pub brush: Brush,
    pub symmetry: Symmetry,
    pub ground: Ground,
    /// Its seed changes after each stroke, so that going over the tiles again scatters more.
    pub scatter: Share,
    pub pastes_only_land: bool,
    tool: Tool,
    /// The painting tool to go back to.
    painter: Tool,
    selecting: Selecting,
    pasting: Option<Pasting>,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, for a straight line on from there.
    stroke_end: Option<UnboundedPosition>,
    before_flooding: Option<Snapshot>,
}

enum Gesture {
    Stroke(UnboundedPosition),
    /// A rectangle from its first corner to its second. It is selected in this way, or else painted.
    Corners(UnboundedPosition, UnboundedPosition, Option<Combine>),
    Lasso(Vec<UnboundedPosition>, Combine),
}

impl Toolbox {
    /// The same tool, paint and brush, with nothing selected or under way.
    pub(in crate::model) fn copy_choices(&self) -> Self {
        let selecting = Selecting::default();
        Self { selecting, pasting: None, gesture: None, stroke_end: None, before_flooding: None, ..*self }
    }

    /// Forgets the selection and the stroke, after the map has changed size.
    pub(in crate::model) fn forget_places(&mut self) {
        self.selecting.selection = None;
        self.gesture = None;
        self.stroke_end = None;
        self.before_flooding = None;
    }

    /// Keeps the same codes chosen under the `new` rules, and drops tiles copied under others.
    pub(in crate::model) fn change_rules(&mut self, old: &Rules, new: &Arc<Rules>) {
        self.palette.change_rules(old, new);
        self.pasting.take_if(|pasting| pasting.clip.map().rules() != new);
    }

    /// The tool in hand, unless tiles are being pasted.
    pub fn tool(&self) -> Option<Tool> {
        self.pasting.is_none().then_some(self.tool)
    }

    /// The tiles inside which the tools stay.
    pub fn selection(&self) -> Option<&Selection> {
        self.selecting.selection.as_ref()
    }

    /// What the pointer's tiles do to the selection while no key is held.
    pub fn combine(&self) -> Combine {
        self.selecting.combine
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
        self.pasting.is_some() || self.selection().is_some()
    }

    /// Whether only land is to be pasted, and the copied tiles have none.
    pub fn pastes_nothing(&self) -> bool {
        self.pasting.as_ref().is_some_and(|pasting| pasting.tiles(self.pastes_only_land).is_none())
    }

    /// The map as it was before water was painted, for as long as only terrain has been painted since.
    pub fn before_flooding(&self) -> Option<&Snapshot> {
        self.before_flooding.as_ref()
    }

    /// Takes note that `edit` is about to be made to `map`.
    pub fn watch(&mut self, edit: &Edit, map: &Map) {
        match edit.terrain().map(|id| map.rules().terrain(id).is_water()) {
            Some(true) => drop(self.before_flooding.get_or_insert_with(|| map.snapshot())),
            Some(false) => {}
            None => self.before_flooding = None,
        }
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
            ToolCommand::NextSymmetry => self.symmetry = next_symmetry(self.symmetry, map.size()),
            ToolCommand::SetGround(ground) => self.ground = ground,
            ToolCommand::SetScatter(scatter) => self.scatter = scatter,
            ToolCommand::Select(command) => {
                self.is_on |= matches!(command, SelectCommand::Matches(..));
                return self.selecting.apply(command, map, self.symmetry);
            }
            ToolCommand::PaintSelection => return self.paint_selection(self.palette.paint(), self.limits()),
            ToolCommand::ClearSelection => return self.paint_selection(Paint::RemoveAll, Limits::default()),
            ToolCommand::Flip(flip) => return self.flip(flip),
            ToolCommand::Turn(transform) => self.pasting.as_mut()?.transform(transform),
            ToolCommand::Paste(clip) => {
                self.is_on = true;
                self.gesture = None;
                self.pasting = Some(Pasting::new(clip));
            }
            ToolCommand::ToggleOnlyLand => self.pastes_only_land ^= true,
            ToolCommand::KeepFlooded => self.before_flooding = None,
            ToolCommand::Cancel => self.cancel(),
            ToolCommand::Press { place, shift, control } => return self.press(map, place, shift, control),
            ToolCommand::Drag(place) => return self.drag(map.size(), place),
            ToolCommand::Release => return self.release(map.size()),
            ToolCommand::Tap(position) => return self.tap(map, position),
        }
        None
    }

    /// Gives up any drag or paste.
    fn let_go(&mut self) {
        self.pasting = None;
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
        if self.gesture.take().is_none() && self.pasting.take().is_none() {
            self.selecting.selection = None;
        }
    }

    fn flip(&mut self, flip: Flip) -> Option<EditCommand> {
        if let Some(pasting) = &mut self.pasting {
            pasting.transform(flip.into());
            return None;
        }
        let selection = self.selection()?.clone();
        self.selecting.take(Combine::Replace, flip.of_selection(&selection));
        Some(EditCommand::Apply(Edit::Flip { selection, flip }))
    }

    fn paint_selection(&mut self, paint: Paint, limits: Limits) -> Option<EditCommand> {
        let limits = Limits { selection: Some(self.selection()?.clone()), ..limits };
        self.scatter.seed += 1;
        Some(EditCommand::Apply(Edit::Paint {
            shape: Shape::Everything,
            paint,
            symmetry: Symmetry::None,
            limits,
        }))
    }

    fn pick(&mut self, map: &Map, place: UnboundedPosition) {
        if let Some(position) = place.tile(map.size()) {
            self.choose(Paint::Whole(map[position]));
        }
    }

    fn press(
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

    fn drag(&mut self, size: Size, place: UnboundedPosition) -> Option<EditCommand> {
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
    fn release(&mut self, size: Size) -> Option<EditCommand> {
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

    fn tap(&mut self, map: &Map, position: Position) -> Option<EditCommand> {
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

    fn stroke(&mut self, from: UnboundedPosition, to: UnboundedPosition, size: Size) -> Option<Shape> {
        self.gesture = Some(Gesture::Stroke(to));
        self.stroke_end = Some(to);
        from.way_to(to, size).map(|(from, to)| Shape::Stroke { brush: self.brush, from, to })
    }

    /// Which tiles the tools may change.
    pub fn limits(&self) -> Limits {
        Limits { selection: self.selection().cloned(), ground: self.ground, scatter: self.scatter }
    }

    fn painting(&self, shape: Shape) -> Edit {
        Edit::Paint { shape, paint: self.palette.paint(), symmetry: self.symmetry, limits: self.limits() }
    }
}

fn next_symmetry(symmetry: Symmetry, size: Size) -> Symmetry {
    match symmetry {
        Symmetry::None => Symmetry::LeftRight,
        Symmetry::LeftRight => Symmetry::TopBottom,
        Symmetry::TopBottom => Symmetry::Rotate,
        Symmetry::Rotate => Symmetry::BothMirrors,
        Symmetry::BothMirrors if Symmetry::QuarterTurns.fits(size) => Symmetry::QuarterTurns,
        Symmetry::BothMirrors | Symmetry::QuarterTurns => Symmetry::None,
    }
}
