use eframe::egui::{Event, PointerButton, Pos2, Ui};

use crate::grid::{Cell, Position};
use crate::model::editing::ToolCommand;
use crate::view::canvas::{Canvas, Surface};
use crate::view::widgets;

/// Where the tool is: under the mouse, or on the selected tile if the keys moved it last.
#[derive(Default)]
pub struct Pointer {
    on_keys: bool,
    /// Whether the primary button went down on the map and is still down.
    is_pressed: bool,
    selected: Option<Position>,
}

impl Pointer {
    /// Has the tool follow the selected tile until the mouse moves.
    pub fn leave_to_keys(&mut self) {
        self.on_keys = true;
    }

    /// Where the tool is, which may be off the map.
    pub fn cursor(&self, surface: &Surface<'_>, canvas: &Canvas) -> Option<Cell> {
        if self.on_keys {
            return canvas.selected.map(|position| surface.projection.cell_of(position));
        }
        surface.response.hover_pos().map(|point| place(surface, point))
    }

    /// A command for every event of this frame, so that a quick curve stays a curve.
    pub fn commands(&mut self, ui: &Ui, surface: &Surface<'_>, canvas: &Canvas) -> Vec<ToolCommand> {
        let mut commands = Vec::new();
        let keys_moved = std::mem::replace(&mut self.selected, canvas.selected) != canvas.selected;
        self.on_keys |= keys_moved;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(point) => {
                    self.on_keys = false;
                    if self.is_pressed {
                        commands.push(ToolCommand::Drag(place(surface, point)));
                    }
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, modifiers }
                    if is_on_canvas(ui, surface, pos) =>
                {
                    self.is_pressed = true;
                    self.on_keys = false;
                    let place = place(surface, pos);
                    // Many window managers keep Alt+click for moving the window.
                    let control = modifiers.command || modifiers.ctrl || modifiers.alt;
                    commands.push(ToolCommand::Press { place, shift: modifiers.shift, control });
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                    if self.is_pressed =>
                {
                    self.is_pressed = false;
                    commands.push(ToolCommand::Release);
                }
                _ => {}
            }
        }
        // The button may have come up while the editor was off, or while another window had the pointer.
        if self.is_pressed && !ui.input(|input| input.pointer.primary_down()) {
            self.is_pressed = false;
            commands.push(ToolCommand::Release);
        }
        if let Some(position) = canvas.selected.filter(|_| keys_moved && !self.is_pressed) {
            commands.push(ToolCommand::Follow(position));
        }
        commands
    }
}

/// Whether a press at `point` was meant for the map, and not for something in front of it.
fn is_on_canvas(ui: &Ui, Surface { response, .. }: &Surface<'_>, point: Pos2) -> bool {
    let reached = response.is_pointer_button_down_on() || response.hovered();
    let in_front = ui.ctx().layer_id_at(point).is_none_or(|layer| layer == response.layer_id);
    reached && in_front && response.rect.contains(point) && widgets::screen_has_keys(ui)
}

fn place(Surface { projection, map, .. }: &Surface<'_>, point: Pos2) -> Cell {
    let cell = projection.cell_at(point);
    // A very thin map is drawn thicker than its tiles.
    projection.tile_at(point).map_or(cell, |position| map.topology().nearest_repeat(position, cell))
}
