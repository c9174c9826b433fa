//! The work that changes a document.

use crate::analysis::Query;
use crate::base::text::{self, counted, quoted};
use crate::base::{Cancelled, Problem, Progress, Report};
use crate::editor::{
    Anchor, Combine, Document, Dress, Edit, Outdated, QUICK_TILES, Wand, Way, changed_tiles, stranded_starts,
};
use crate::grid::{Mask, Position};
use crate::model::starts::{BalanceReport, Balanced};
use crate::world::{CodeTable, Map, Markers};

/// A change to a document that may be slow. It is plain data, which gets its meaning from the map that it meets.
///
/// A slow one runs on a clone of the document, so a failure, a panic or a cancel changes nothing.
pub enum EditTask {
    /// Makes an edit as an undo step of its own.
    Make(Edit),
    /// Makes an edit as part of the last step.
    Extend(Edit),
    /// Undoes or redoes so many steps.
    Go(Way, usize),
    /// Resizes, shifts or crops, or asks first if that would drop comments or markers.
    Reframe(Edit),
    Dress(Dress),
    MoveRules(CodeTable),
    /// Replaces each earlier code in the file by the present one.
    UpdateCodes,
    Select(Finder, Combine),
    /// Brings in what a balancing made of a snapshot.
    Merge(Box<Balanced>),
}

/// A way to find tiles to select.
pub enum Finder {
    Matches(Query),
    Wand(Wand, Position),
}

impl Finder {
    /// The tiles that it finds on `map`.
    pub fn find(&self, map: &Map, progress: &Progress) -> Result<Mask, Cancelled> {
        let all = Mask::full(map.size());
        match self {
            Self::Matches(query) => query.narrow(map, all, progress),
            Self::Wand(wand, start) => Ok(wand.reach(map, *start, all)),
        }
    }
}

/// How an [`EditTask`] ends.
pub enum EditOutcome {
    /// With this line in the status bar, which may be empty.
    Say(String),
    /// With this in the Starts panel, and this line in the status bar.
    Balanced(BalanceReport, String),
    /// With a balanced map that cannot be merged with the present one.
    Outdated(Map, Outdated),
    /// With the status bar left as it is.
    Silence,
    /// With these tiles taken into the selection.
    Select(Mask, Combine),
    /// With a question, whose yes makes the edit.
    Confirm { title: String, text: String, yes: &'static str, edit: Edit },
}

impl EditTask {
    /// A noun for the work, as in "Working on the fill" and "Cancelled the fill".
    pub fn name(&self) -> &'static str {
        match self {
            Self::Make(edit) | Self::Extend(edit) | Self::Reframe(edit) => edit.name(),
            Self::Go(Way::Undo, _) => "undo",
            Self::Go(Way::Redo, _) => "redo",
            Self::Dress(_) => "dressing",
            Self::MoveRules(_) => "move to other rules",
            Self::UpdateCodes => "update of the codes",
            Self::Select(..) => "selection",
            Self::Merge(balanced) => balanced.name,
        }
    }

    /// Whether it can be done to `document` between two frames.
    pub fn is_quick(&self, document: &Document) -> bool {
        match self {
            Self::Make(edit) | Self::Extend(edit) | Self::Reframe(edit) => document.makes_quickly(edit),
            Self::Go(way, 1) => document.goes_quickly(*way),
            Self::Go(..) => document.is_small(),
            Self::Dress(_) | Self::UpdateCodes => false,
            Self::MoveRules(_) | Self::Select(..) | Self::Merge(_) => {
                document.map().size().cells() <= QUICK_TILES
            }
        }
    }

    /// Does the work. A failure leaves `document` as it was.
    pub fn run(self, document: &mut Document, progress: &Progress) -> Result<EditOutcome, Report> {
        let name = self.name();
        Ok(match self {
            Self::Make(edit) => make(&edit, false, document, progress)?,
            Self::Extend(edit) => make(&edit, true, document, progress)?,
            Self::Go(way, count) => {
                let verb = if way == Way::Undo { "Undid" } else { "Redid" };
                let steps: Result<Vec<_>, _> = (0..count).map(|_| document.go(way, progress)).collect();
                EditOutcome::Say(match Vec::from_iter(steps?.into_iter().flatten())[..] {
                    [] => String::new(),
                    [step] => format!("{verb} the {step}."),
                    ref steps => format!("{verb} {}.", counted(steps.len(), "step")),
                })
            }
            Self::Reframe(edit) => reframe(edit, document, progress)?,
            Self::Dress(dress) => {
                if let Some(edit) = dress.regridding(document.map()) {
                    document.make(&edit, progress)?;
                }
                let (dressed, changed) = dress.applied_to(document.map(), progress)?;
                document.replace(name, dressed, Anchor::default());
                let changed = counted(changed, "tile");
                EditOutcome::Say(format!("Dressed with seed {}: {changed} changed.", dress.seed))
            }
            Self::MoveRules(table) => move_rules(&table, document)?,
            Self::UpdateCodes => {
                document.update_codes(progress)?;
                EditOutcome::Say("The codes are up to date. Save the map to keep that.".to_owned())
            }
            Self::Select(finder, combine) => {
                EditOutcome::Select(finder.find(document.map(), progress)?, combine)
            }
            Self::Merge(balanced) => merge(name, *balanced, document),
        })
    }
}

fn make(
    edit: &Edit,
    joins: bool,
    document: &mut Document,
    progress: &Progress,
) -> Result<EditOutcome, Report> {
    let before = document.map().clone();
    match if joins { document.make_more(edit, progress) } else { document.make(edit, progress) } {
        // Nudging tiles against an edge is too common a slip for a dialog.
        Err(report) if matches!(edit, Edit::Move(_)) && !progress.is_cancelled() => {
            let reason = report.problems().first().map_or("", Problem::message);
            return Ok(EditOutcome::Say(format!("The {} was not done, as {reason}.", edit.name())));
        }
        made => made?,
    }
    let count = matches!(edit, Edit::Bulk(_) | Edit::Clear(_) | Edit::Symmetrise(..))
        .then(|| format!("Changed {}.", counted(changed_tiles(&before, document.map()).count(), "tile")));
    let status = Vec::from_iter(count.into_iter().chain(stranded_starts(&before, document.map()))).join(" ");
    // What was said of a stroke's start, or of the tiles cut, stays.
    Ok(if status.is_empty() && (joins || matches!(edit, Edit::Cut { .. })) {
        EditOutcome::Silence
    } else {
        EditOutcome::Say(status)
    })
}

fn reframe(edit: Edit, document: &mut Document, progress: &Progress) -> Result<EditOutcome, Report> {
    let losses =
        [(document.comments_dropped_by(&edit), "comment"), (document.markers_dropped_by(&edit), "marker")];
    let losses = losses.iter().filter(|&&(count, _)| count > 0);
    let losses = Vec::from_iter(losses.map(|&(count, noun)| counted(count, noun)));
    if losses.is_empty() {
        document.make(&edit, progress)?;
        return Ok(EditOutcome::Say(String::new()));
    }
    let text = "A comment, start or label on a tile that is cut off goes with that tile. All others stay, and \
                Undo brings everything back.";
    Ok(EditOutcome::Confirm {
        title: format!("Drop {} from the file?", text::listed(losses, "and")),
        text: text.to_owned(),
        yes: match edit {
            Edit::Shift(_) => "Shift anyway",
            Edit::Crop(_) => "Crop anyway",
            _ => "Resize anyway",
        },
        edit,
    })
}

/// The map may have gained codes since the user's `choices` were made, and those need a fate too.
fn move_rules(choices: &CodeTable, document: &mut Document) -> Result<EditOutcome, Report> {
    if choices.old_rules() != document.map().rules() {
        return Err(Problem::error("the map's rules have changed meanwhile").into());
    }
    let mut table = CodeTable::new(document.map(), choices.new_rules());
    for row in &mut table.rows {
        row.fate = choices.rows.iter().find(|chosen| chosen.old == row.old).map_or(row.fate, |row| row.fate);
    }
    document.move_to_rules(table.applied_to(document.map())?);
    Ok(EditOutcome::Say(format!("Moved the map to the rules {}.", quoted(table.new_rules().name()))))
}

fn merge(name: &'static str, balanced: Balanced, document: &mut Document) -> EditOutcome {
    let before = document.map().clone();
    let merged = match balanced.proposal.merged_into(&before) {
        Ok(merged) => merged,
        Err(cause) => return EditOutcome::Outdated(balanced.proposal.result, cause),
    };
    // A verdict that came meanwhile is no edit.
    let snapshot = &balanced.proposal.snapshot;
    let markers = Markers { verdict: before.markers().verdict.clone(), ..Markers::clone(snapshot.markers()) };
    let status = match (before == snapshot.clone().with_markers(markers), merged.kept) {
        (true, _) => String::new(),
        (false, 0) => "Balanced the map as it was before your last edits, which all stay.".to_owned(),
        (false, kept) => format!(
            "Balanced the map as it was before your last edits, but left {} as you painted.",
            counted(kept, "tile")
        ),
    };
    document.replace(name, merged.map, Anchor::default());
    EditOutcome::Balanced(balanced.report(&before, document), status)
}
