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
            match document.comments_dropped_by(resize) {
                0 => handle(apply, cx),
                count => {
                    cx.open.notices.ask(comments_warning(count).choice("Resize anyway", apply).or("Cancel"));
                }
            }
        }
    }
}

fn comments_warning(count: usize) -> Prompt {
    Prompt::new(
        format!("Drop {} from the file?", text::counted(count, "comment")),
        "A comment on the line of a tile that is cut off goes with that tile. All others stay, and Undo \
         brings everything back.",
    )
    // The new tiles' terrain has its meaning only under the present rules.
    .about(Topic::Rules)
}
