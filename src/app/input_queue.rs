//! Handing input to egui no faster than it can tell the order.
//!
//! egui takes a frame's events as if they came at once: a Tab moves the keyboard before the digits typed ahead
//! of it arrive, and a key may find its action still disabled because the key before it has not been acted
//! on. Quick fingers or one slow frame are enough. So each frame gets one key, or one run of typing, or clicks.

use std::collections::{HashSet, VecDeque};

use eframe::egui::{Context, Event, Key, OutputCommand, RawInput};

/// How many frames a dialog or a box needs before it takes keys.
const FRAMES_TO_SETTLE: u8 = 2;

/// The events that wait for a later frame.
#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    /// The keys that are down, as far as the newest event.
    down: HashSet<Key>,
    /// How many frames must pass before the next key.
    rest: u8,
    last_pass: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// What only changes the text of a box.
    Typing,
    /// Any other key. One that `moves_on` may open a dialog or move the keyboard.
    Key {
        moves_on: bool,
    },
    Click,
}

impl InputQueue {
    /// Leaves in `input` the events that the coming frame can take, and keeps the others.
    pub fn pace(&mut self, ctx: &Context, input: &mut RawInput) {
        // A hidden window runs no frames, and offers the same events again.
        let pass = Some(ctx.cumulative_pass_nr());
        if std::mem::replace(&mut self.last_pass, pass) == pass {
            return;
        }
        self.take_in(std::mem::take(&mut input.events));
        let (is_resting, in_box) = (self.rest > 0, ctx.text_edit_focused());
        self.rest = self.rest.saturating_sub(1);
        let mut taken = None;
        while let Some(event) = self.waiting.front() {
            let is_text_of_key = matches!(
                (input.events.last(), event),
                (Some(Event::Key { pressed: true, .. }), Event::Text(_))
            );
            if let Some(kind) = kind_of(event, in_box).filter(|_| !is_text_of_key) {
                let fits = taken.is_none_or(|taken| taken == kind && !matches!(kind, Kind::Key { .. }));
                if !fits || is_resting && kind != Kind::Click {
                    break;
                }
                taken = Some(kind);
            }
            input.events.extend(self.waiting.pop_front());
        }
        match taken {
            Some(Kind::Key { moves_on: true } | Kind::Click) => self.rest = FRAMES_TO_SETTLE,
            Some(Kind::Key { moves_on: false } | Kind::Typing) | None => {}
        }
        if self.rest > 0 || !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }

    /// Has a waiting paste bring what this frame copied. Its text was read when its key was pressed, too early.
    pub fn note_copies(&mut self, ctx: &Context) {
        ctx.output(|output| {
            for command in &output.commands {
                let OutputCommand::CopyText(copied) = command else { continue };
                for event in &mut self.waiting {
                    if let Event::Paste(text) = event {
                        text.clone_from(copied);
                    }
                }
            }
        });
    }

    /// Queues `events`. A held key repeats no faster than it is acted on, so that it stops when it is let go.
    fn take_in(&mut self, events: Vec<Event>) {
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::Key { key, pressed: true, .. }
                    if !self.down.insert(key) && self.waiting.contains(&event) =>
                {
                    events.next_if(|event| matches!(event, Event::Text(_)));
                    continue;
                }
                Event::Key { key, pressed: false, .. } => drop(self.down.remove(&key)),
                Event::WindowFocused(false) => self.down.clear(),
                _ => {}
            }
            self.waiting.push_back(event);
        }
    }
}

/// What `event` does, if its order matters.
fn kind_of(event: &Event, in_box: bool) -> Option<Kind> {
    use Key::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    match *event {
        Event::Key {
            key:
                ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight,
            ..
        } => None,
        Event::Key { key, pressed: true, modifiers, .. } => {
            let moves_on = modifiers.command || matches!(key, Key::Tab | Key::Enter | Key::Escape);
            let types = in_box && !moves_on && !matches!(key, Key::ArrowUp | Key::ArrowDown);
            Some(if types { Kind::Typing } else { Kind::Key { moves_on } })
        }
        Event::Text(_) | Event::Ime(_) => Some(Kind::Typing),
        Event::Copy | Event::Cut | Event::Paste(_) => Some(Kind::Key { moves_on: false }),
        Event::PointerButton { .. } => Some(Kind::Click),
        _ => None,
    }
}
