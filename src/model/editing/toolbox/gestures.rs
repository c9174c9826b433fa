//! What a press, a drag and a release do with each tool.

use super::Toolbox;
use crate::editor::{Clip, Combine, Edit, Move, Movement, Paint, Selection, Shape, Wand, lasso};
use crate::generator::Symmetry;
use crate::grid::{Block, Cell, Mask, Position, Topology};
use crate::model::editing::{EditCommand, Preview, Selector, Tool};
use crate::world::Map;

/// A press that has not been released yet.
pub struct Gesture {
    from: Cell,
    to: Cell,
    kind: Kind,
}

enum Kind {
    Stroke,
    /// It is selected in this way, or else painted.
    Rectangle(Option<Combine>),
    Lasso(Vec<Cell>, Combine),
    /// The selected tiles, and where their middle is until they are dropped.
    Carry(Clip, Cell),
    Ruler,
}

impl Toolbox {
    fn pick(&mut self, map: &Map, place: Cell) {
        if let Some(position) = map.topology().wrapped(place) {
            self.choose(Paint::Whole(map[position]));
        }
    }

    fn begin(&mut self, place: Cell, kind: Kind) {
        self.gesture = Some(Gesture { from: place, to: place, kind });
    }

    pub(super) fn press(
        &mut self,
        map: &Map,
        place: Cell,
        shift: bool,
        control: bool,
    ) -> Option<EditCommand> {
        if let Some(pasting) = &self.pasting {
            let clip = pasting.tiles(self.pastes_only_land)?.clone();
            return Some(EditCommand::Apply(Edit::Paste { clip, centre: place, symmetry: self.symmetry }));
        }
        match self.tool {
            Tool::Select(selector) => {
                let unless_shift = if control { Combine::Subtract } else { self.selecting.combine };
                let combine = if shift { Combine::Add } else { unless_shift };
                return self.start_selecting(map, place, selector, combine);
            }
            Tool::Move => return self.start_carrying(map, place),
            Tool::Ruler => {
                self.begin(place, Kind::Ruler);
                self.ruler = map.topology().wrapped(place).map(|start| [start; 2]);
            }
            Tool::Hand => {}
            Tool::Picker => self.pick(map, place),
            _ if control => self.pick(map, place),
            Tool::Brush => {
                self.begin(place, Kind::Stroke);
                let from = self.stroke_end.filter(|_| shift).unwrap_or(place);
                return Some(EditCommand::Apply(self.stroke(from, place)));
            }
            Tool::Fill => {
                let start = map.topology().wrapped(place)?;
                return Some(EditCommand::Apply(self.painting(Shape::Region(start))));
            }
            Tool::Rectangle => self.begin(place, Kind::Rectangle(None)),
        }
        None
    }

    fn start_selecting(
        &mut self,
        map: &Map,
        place: Cell,
        selector: Selector,
        combine: Combine,
    ) -> Option<EditCommand> {
        match (selector, map.topology().wrapped(place)) {
            (Selector::Rectangle, _) => self.begin(place, Kind::Rectangle(Some(combine))),
            (Selector::Lasso, _) => self.begin(place, Kind::Lasso(vec![place], combine)),
            (Selector::Wand(wand), Some(start)) => return self.selecting.use_wand(wand, map, start, combine),
            (Selector::Wand(_), None) => self.selecting.take(combine, Mask::empty(map.size())),
        }
        None
    }

    /// Takes hold of the selection, or else of the land mass at `place`.
    fn start_carrying(&mut self, map: &Map, place: Cell) -> Option<EditCommand> {
        let (topology, position) = (map.topology(), map.topology().wrapped(place)?);
        if !self.selection().is_some_and(|selection| selection.contains(position)) {
            self.selecting.selection = None;
            if map.rules().terrain_of(map[position]).is_water() {
                return None;
            }
            if let Some(search) = self.selecting.use_wand(Wand::LandMass, map, position, Combine::Replace) {
                return Some(search);
            }
        }
        let selection = self.selection()?;
        let block = selection.block(topology);
        let middle = topology.tiling().carried(block.middle(), block.unwrapped(topology, position), place);
        self.begin(place, Kind::Carry(Clip::copy(map, selection)?, middle));
        None
    }

    pub(super) fn drag(&mut self, topology: Topology, place: Cell) -> Option<EditCommand> {
        let gesture = self.gesture.as_mut().filter(|gesture| gesture.to != place)?;
        let last = std::mem::replace(&mut gesture.to, place);
        match &mut gesture.kind {
            Kind::Stroke => return Some(EditCommand::Extend(self.stroke(last, place))),
            Kind::Lasso(path, _) => path.push(place),
            Kind::Ruler => {
                let ends = topology.wrapped(gesture.from).zip(topology.wrapped(place));
                self.ruler = ends.map(Into::into).or(self.ruler);
            }
            Kind::Rectangle(_) | Kind::Carry(..) => {}
        }
        None
    }

    /// Drags to `position` by the shortest way, since the arrow keys go on over a seam.
    pub(super) fn follow(&mut self, topology: Topology, position: Position) -> Option<EditCommand> {
        let place = topology.nearest_repeat(position, self.gesture.as_ref()?.to);
        self.drag(topology, place)
    }

    /// A rectangle that never touched the map paints nothing, and selects nothing.
    pub(super) fn release(&mut self, topology: Topology) -> Option<EditCommand> {
        let edit = self.gesture.take().and_then(|gesture| self.finish(gesture, topology));
        self.scatter.seed += 1;
        edit.map(EditCommand::Apply)
    }

    fn finish(&mut self, Gesture { from, to, kind }: Gesture, topology: Topology) -> Option<Edit> {
        match kind {
            Kind::Rectangle(None) => return Some(self.painting(Shape::Rectangle(Block::spanning(from, to)))),
            Kind::Rectangle(Some(combine)) => {
                let mut tiles = Mask::empty(topology.size());
                for area in Block::spanning(from, to).areas(topology) {
                    area.rows().for_each(|row| tiles.insert(row, area.columns()));
                }
                self.selecting.take(combine, tiles);
            }
            Kind::Lasso(path, combine) => self.selecting.take(combine, lasso(&path, topology)),
            Kind::Carry(..) if from != to => return self.moving(Movement::Carry { from, to }),
            Kind::Carry(..) | Kind::Stroke | Kind::Ruler => {}
        }
        None
    }

    pub(super) fn tap(&mut self, map: &Map, position: Position) -> Option<EditCommand> {
        let takes_two =
            |toolbox: &Self| toolbox.gesture.as_ref().is_some_and(|it| !matches!(it.kind, Kind::Stroke));
        if takes_two(self) {
            self.follow(map.topology(), position);
            return self.release(map.topology());
        }
        let command = self.press(map, position.into(), false, false);
        if !takes_two(self) {
            self.release(map.topology());
        }
        command
    }

    /// What to show while the pointer is at `cursor`.
    pub fn preview(&self, map: &Map, cursor: Option<Cell>) -> Option<Preview<'_>> {
        let (topology, symmetry) = (map.topology(), self.symmetry);
        if let Some(pasting) = &self.pasting {
            let clip = pasting.tiles(self.pastes_only_land)?;
            return Some(Preview::Paste { clip, centre: cursor?, symmetry });
        }
        let block = match &self.gesture {
            Some(Gesture { kind: Kind::Lasso(path, _), .. }) => return Some(Preview::Lasso(path)),
            Some(Gesture { from, to, kind: Kind::Carry(clip, middle) }) => {
                let centre = topology.tiling().carried(*middle, *from, *to);
                return Some(Preview::Paste { clip, centre, symmetry: Symmetry::None });
            }
            Some(Gesture { from, to, kind: Kind::Rectangle(_) }) => Block::spanning(*from, *to),
            _ => Block::spanning(cursor?, cursor?),
        };
        let shape = match self.tool {
            Tool::Hand => return None,
            Tool::Picker | Tool::Select(_) | Tool::Move | Tool::Ruler => return Some(Preview::Mark(block)),
            Tool::Fill | Tool::Rectangle => Shape::Rectangle(block),
            Tool::Brush => Shape::Stroke { brush: self.brush, from: block.corner, to: block.corner },
        };
        Some(Preview::Paint { edit: self.painting(shape), block, areas: shape.areas(map), symmetry })
    }

    /// Whether a press at `position` would paint nothing, because the selection is elsewhere or the rules forbid it.
    pub fn is_barred_from(&self, map: &Map, position: Position) -> bool {
        let cell = position.into();
        let shape = match self.tool() {
            _ if self.is_dragging() => return false,
            Some(Tool::Brush) => Shape::Stroke { brush: self.brush, from: cell, to: cell },
            Some(Tool::Fill) => Shape::Rectangle(Block::spanning(cell, cell)),
            _ => return false,
        };
        let is_selected = |at| self.selection().is_none_or(|selection: &Selection| selection.contains(at));
        let holds = |at| is_selected(at) && self.palette.paint().holds_on(map[at], map.rules());
        !shape.areas(map).iter().flat_map(|area| area.positions()).any(holds)
    }

    fn stroke(&mut self, from: Cell, to: Cell) -> Edit {
        self.stroke_end = Some(to);
        self.painting(Shape::Stroke { brush: self.brush, from, to })
    }

    fn painting(&self, shape: Shape) -> Edit {
        Edit::Paint { shape, paint: self.palette.paint(), symmetry: self.symmetry, limits: self.limits() }
    }

    pub(super) fn moving(&self, movement: Movement) -> Option<Edit> {
        Some(Edit::Move(Move { selection: self.selection()?.clone(), movement }))
    }
}
