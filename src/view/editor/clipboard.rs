//! Copied tiles. The system's clipboard gets them as a small map file, so they can go to another window.

use eframe::egui::{Context, Event, ViewportCommand};

use crate::base::Problem;
use crate::base::text::counted;
use crate::editor::{Clip, Edit, blank_terrain};
use crate::model::editing::{EditCommand, SelectCommand, ToolCommand};
use crate::model::{NoticeCommand, Prompt};
use crate::view::ViewContext;
use crate::world::Tile;

pub fn cut(copied: &mut Option<Clip>, cx: &mut ViewContext<'_>) {
    if let Some(selection) = cx.model.open().and_then(|open| open.toolbox.selection().cloned()) {
        let filler = Tile::new(blank_terrain(cx.model.rules()));
        copy_selection("Cut", copied, cx);
        cx.send(EditCommand::Apply(Edit::Cut { selection, filler }));
        // A selection left round the hole would keep the brush from the pasted tiles.
        if cx.model.open().is_some_and(|open| !open.is_being_edited) {
            cx.send(SelectCommand::Nothing);
        }
    }
}

pub fn copy(copied: &mut Option<Clip>, cx: &mut ViewContext<'_>) {
    copy_selection("Copied", copied, cx);
}

fn copy_selection(verb: &str, copied: &mut Option<Clip>, cx: &mut ViewContext<'_>) {
    let Some(clip) = cx.model.open().and_then(|open| Clip::copy(open.map(), open.toolbox.selection()?))
    else {
        return;
    };
    // Never empty, because the system reports the paste key only while its clipboard holds text.
    cx.egui.copy_text(clip.to_text().unwrap_or_else(|| format!("# {}, copied in map4x\n", tiles(&clip))));
    cx.send(NoticeCommand::Say(format!("{verb} {}.", tiles(&clip))));
    *copied = Some(clip);
}

pub fn paste(copied: Option<&Clip>, cx: &mut ViewContext<'_>) {
    let (text, rules) = (pasted_text(cx.egui), cx.model.rules());
    if text.is_none() {
        // A menu or a button brings no text along. The system sends it as if its key were pressed.
        cx.egui.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let candidates = cx.model.rule_sets.candidates(rules);
    let clip = text.and_then(|text| Clip::from_text(&text, &candidates)).or_else(|| copied.cloned());
    match clip.map(|clip| clip.with_rules(rules)) {
        Some(Ok(clip)) => {
            cx.send(NoticeCommand::Say(format!("Pasting {}.", tiles(&clip))));
            cx.send(ToolCommand::Paste(clip));
        }
        Some(Err(missing)) => {
            cx.send(Prompt::problems("The copied map cannot be pasted here", Problem::error(missing)));
        }
        None => cx.send(NoticeCommand::Say("There are no tiles to paste.".to_owned())),
    }
}

/// `3 × 4 tiles` for a rectangle, and else their number.
fn tiles(clip: &Clip) -> String {
    let (size, count) = (clip.map().size(), clip.shape().count());
    if count == size.cells() { format!("{size} tiles") } else { counted(count, "tile") }
}

/// The text that the system pasted in this frame.
fn pasted_text(egui: &Context) -> Option<String> {
    let text = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    egui.input(|input| input.events.iter().find_map(text))
}
