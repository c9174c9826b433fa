//! Copied tiles. The system's clipboard gets them as a small map file, so they can go to another window.

use eframe::egui::{Context, Event, ViewportCommand};

use super::parts;
use crate::base::Problem;
use crate::editor::{Clip, Edit};
use crate::format::map4x;
use crate::model::editing::{EditCommand, ToolCommand};
use crate::model::{NoticeCommand, Prompt};
use crate::view::{ViewContext, ViewState};
use crate::world::{Map, Tile};

/// More tiles than this would choke whatever program their text was pasted into.
const MOST_TILES_AS_TEXT: usize = 1 << 18;

pub fn cut(view: &mut ViewState, cx: &mut ViewContext<'_>) {
    if let Some(area) = cx.model.open().and_then(|open| open.toolbox.selection) {
        let filler = Tile::new(parts::blank_terrain(cx.model.rules()));
        cx.send(EditCommand::Apply(Edit::Cut { area, filler }));
        copy_selection("Cut", view, cx);
    }
}

pub fn copy(view: &mut ViewState, cx: &mut ViewContext<'_>) {
    copy_selection("Copied", view, cx);
}

fn copy_selection(verb: &str, view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let Some(clip) = cx.model.open().and_then(|open| Clip::copy(open.map(), open.toolbox.selection?)) else {
        return;
    };
    cx.egui.copy_text(as_text(clip.map()));
    cx.send(NoticeCommand::Say(format!("{verb} {} tiles.", clip.map().size())));
    view.copied = Some(clip);
}

pub fn paste(view: &mut ViewState, cx: &mut ViewContext<'_>) {
    let (text, rules) = (pasted_text(cx.egui), cx.model.rules());
    if text.is_none() {
        // A menu or a button brings no text along. The system sends it as if its key were pressed.
        cx.egui.send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    let candidates = cx.model.rule_sets.candidates(rules);
    let pasted = text.and_then(|text| map4x::read_map(text.as_bytes(), &candidates).ok());
    let clip = pasted.map(|reading| reading.into_map().into()).or_else(|| view.copied.clone());
    match clip.map(|clip| clip.with_rules(rules)) {
        Some(Ok(clip)) => {
            cx.send(NoticeCommand::Say(format!("Pasting {} tiles.", clip.map().size())));
            cx.send(ToolCommand::Paste(clip));
        }
        Some(Err(missing)) => {
            cx.send(Prompt::problems("The copied map cannot be pasted here", Problem::error(missing)));
        }
        None => cx.send(NoticeCommand::Say("There are no tiles to paste.".to_owned())),
    }
}

/// Never empty, because the system reports the paste key only while its clipboard holds text.
fn as_text(map: &Map) -> String {
    let mut text = Vec::new();
    if map.size().cells() <= MOST_TILES_AS_TEXT && map4x::write_map(map, &mut text).is_ok() {
        return String::from_utf8_lossy(&text).into_owned();
    }
    format!("# {} tiles, copied in map4x\n", map.size())
}

/// The text that the system pasted in this frame.
fn pasted_text(egui: &Context) -> Option<String> {
    let text = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
    egui.input(|input| input.events.iter().find_map(text))
}
