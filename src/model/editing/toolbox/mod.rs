mod gestures;

use clap::ValueEnum as _;

use super::pasting::Pasting;
use super::selecting::Selecting;
use super::{EditCommand, Palette, SelectCommand, Tool, ToolCommand};
use crate::editor::{Brush, Combine, Edit, Ground, Limits, Movement, Paint, Selection, Shape, Share, Tip};
use crate::generator::Symmetry;
use crate::grid::{Cell, Position, Topology, Transform};
use crate::world::{Map, Rules, Snapshot};
use gestures::Gesture;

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
    stroke_end: Option<Cell>,
    /// The ends of the ruler, which stays until another tool is taken.
    ruler: Option<[Position; 2]>,
    before_flooding: Option<Snapshot>,
}

impl Toolbox {
    /// The same tool, paint and brush, with nothing selected or under way.
    pub(in crate::model) fn copy_choices(&self) -> Self {
        let selecting = Selecting::default();
        Self {
            selecting,
            pasting: None,
            gesture: None,
            stroke_end: None,
            ruler: None,
            before_flooding: None,
            ..*self
        }
    }

    /// Forgets the selection and the stroke, after the map has changed size or grid.
    pub(in crate::model) fn forget_places(&mut self) {
        self.selecting.selection = None;
        self.gesture = None;
        self.stroke_end = None;
        self.ruler = None;
        self.before_flooding = None;
    }

    /// Fits the choices to `map`: the same codes as under the `old` rules, and no mirror that it cannot have.
    pub(in crate::model) fn adapt(&mut self, old: &Rules, map: &Map) {
        self.palette.change_rules(old, map.rules());
        let pasting = self.pasting.take().filter(|pasting| pasting.clip.map().rules() == map.rules());
        self.pasting =
            pasting.map(|pasting| Pasting::new(pasting.clip.on_grid(map.topology().tiling().shape)));
        if !self.symmetry.fits(map.topology()) {
            self.symmetry = Symmetry::None;
        }
    }

    /// Has the selection follow tiles that have moved.
    pub(in crate::model) fn select(&mut self, selection: Selection) {
        self.selecting.selection = Some(selection);
    }

    /// The tiles between which the ruler lies.
    pub fn ruler(&self) -> Option<[Position; 2]> {
        self.ruler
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

    /// Which tiles the tools may change.
    pub fn limits(&self) -> Limits {
        Limits { selection: self.selection().cloned(), ground: self.ground, scatter: self.scatter }
    }

    /// Whether the primary button works a tool, and so neither pans nor inspects.
    pub fn takes_pointer(&self) -> bool {
        self.is_on && self.tool() != Some(Tool::Hand)
    }

    /// Whether a press has not been released yet.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether there are tiles to flip or turn: selected ones, or ones being pasted.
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
    pub fn prepare_for(&mut self, edit: &Edit, map: &Map) {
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
            ToolCommand::NextSymmetry => self.symmetry = next_symmetry(self.symmetry, map.topology()),
            ToolCommand::SetGround(ground) => self.ground = ground,
            ToolCommand::SetScatter(scatter) => self.scatter = scatter,
            ToolCommand::Select(command) => {
                self.is_on |= matches!(command, SelectCommand::Matches(..));
                return self.selecting.apply(command, map, self.symmetry);
            }
            ToolCommand::PaintSelection => return self.paint_selection(self.palette.paint(), self.limits()),
            ToolCommand::ClearSelection => return self.paint_selection(Paint::RemoveAll, Limits::default()),
            ToolCommand::Transform(transform) => return self.transform(transform),
            ToolCommand::Paste(clip) => {
                self.is_on = true;
                self.gesture = None;
                self.pasting = Some(Pasting::new(clip.on_grid(map.topology().tiling().shape)));
            }
            ToolCommand::ToggleOnlyLand => self.pastes_only_land ^= true,
            ToolCommand::KeepFlooded => self.before_flooding = None,
            ToolCommand::Cancel => self.cancel(),
            ToolCommand::Press { place, shift, control } => return self.press(map, place, shift, control),
            ToolCommand::Drag(place) => return self.drag(map.topology(), place),
            ToolCommand::Follow(position) => return self.follow(map.topology(), position),
            ToolCommand::Release => return self.release(map.topology()),
            ToolCommand::Tap(position) => return self.tap(map, position),
        }
        None
    }

    /// Gives up any drag, paste or ruler.
    fn let_go(&mut self) {
        self.ruler = None;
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
        if self.gesture.is_none() && self.pasting.is_none() && self.ruler.is_none() {
            self.selecting.selection = None;
        }
        self.let_go();
    }

    fn transform(&mut self, transform: Transform) -> Option<EditCommand> {
        if let Some(pasting) = &mut self.pasting {
            pasting.transform(transform);
            return None;
        }
        self.gesture = None;
        self.moving(Movement::InPlace(transform)).map(EditCommand::Apply)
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
}

/// The next that the map can have, going round.
fn next_symmetry(symmetry: Symmetry, topology: Topology) -> Symmetry {
    let later = Symmetry::value_variants().iter().skip_while(|&&other| other != symmetry).skip(1);
    later.copied().find(|next| next.fits(topology)).unwrap_or_default()
}
