//! Changing an open map.

use super::MapContext;
use crate::base::text;
use crate::editor::{Document, Edit};
use crate::model::editing::EditCommand;
use crate::model::{Prompt, Topic};

pub fn handle(command: EditCommand, cx: &mut MapContext<'_>) {
    let document = cx.open.document();
    match command {
        EditCommand::Apply(edit) => {
            cx.open.change(|document| document.apply(&edit));
            cx.say("");
        }
        EditCommand::Extend(edit) => cx.open.change(|document| document.extend(&edit)),
        EditCommand::Undo => {
            cx.say(document.undoable().map(|name| format!("Undid the {name}.")).unwrap_or_default());
            cx.open.change(Document::undo);
        }
        EditCommand::Redo => {
            cx.say(document.redoable().map(|name| format!("Redid the {name}.")).unwrap_or_default());
            cx.open.change(Document::redo);
        }
        EditCommand::Resize(resize) => {
            let apply = EditCommand::Apply(Edit::Resize(resize));
            let markers = document.map().markers().count() - resize.markers(document.map()).count();
            match (document.comments_dropped_by(resize), markers) {
                (0, 0) => handle(apply, cx),
                (comments, markers) => {
                    cx.open
                        .notices
                        .ask(loss_warning(comments, markers).choice("Resize anyway", apply).or("Cancel"));
                }
            }
        }
    }
}

fn loss_warning(comments: usize, markers: usize) -> Prompt {
    let losses = [(comments, "comment"), (markers, "marker")].into_iter().filter(|&(count, _)| count > 0);
    Prompt::new(
        format!(
            "Drop {} from the file?",
            text::listed(losses.map(|(count, noun)| text::counted(count, noun)), "and")
        ),
        "A comment, start or label on a tile that is cut off goes with that tile. All others stay, and Undo \
         brings everything back.",
    )
    // The new tiles' terrain has its meaning only under the present rules.
    .about(Topic::Rules)
}
