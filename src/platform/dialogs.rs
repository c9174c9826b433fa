use std::cell::Cell;
use std::path::{Path, PathBuf};

use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::base::{Task, Workers};
use crate::model::{PathRequest, Wanted};

thread_local! {
    /// Whether `rfd` has logged on this thread that its last resort failed.
    static FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Without a dialog to show, `rfd` answers as if the user had cancelled. Only its log tells the two apart.
///
/// It also logs errors about a missing portal, but it then tries zenity, whose Cancel is a real one.
pub(super) fn note_failure(record: &log::Record<'_>) {
    let is_error_of_rfd = record.level() == log::Level::Error && record.target().starts_with("rfd");
    if is_error_of_rfd && record.args().to_string().contains("zenity") {
        FAILED.set(true);
    }
}

/// How a system dialog ended.
pub enum DialogOutcome {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no such dialog.
    Unavailable,
}

/// The system's file dialogs, one at a time. The default stands for a system without any.
#[derive(Default)]
pub struct Dialogs {
    available: bool,
    /// What each dialog starts from. It knows the window, once there is one.
    blank: rfd::FileDialog,
    open: Option<(PathRequest, Task<DialogOutcome>)>,
}

impl Dialogs {
    /// The dialogs of this system, which are taken to exist until one fails.
    pub fn of_system() -> Self {
        Self { available: true, ..Self::default() }
    }

    /// Has the dialogs belong to `window`, so that they stay in front of it.
    pub fn set_parent(&mut self, window: &(impl HasWindowHandle + HasDisplayHandle)) {
        self.blank = rfd::FileDialog::new().set_parent(window);
    }

    /// Whether a dialog is waiting for the user.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens a dialog on `folder`, unless one is open. It runs on a worker, so that the window stays alive.
    pub fn ask(&mut self, request: PathRequest, folder: &Path, workers: &Workers) {
        if self.open.is_none() {
            let dialog = self.blank.clone().set_title(request.title).set_directory(folder);
            let (wanted, available) = (request.wanted.clone(), self.available);
            let task = workers
                .start(move |_| if available { show(dialog, &wanted) } else { DialogOutcome::Unavailable });
            self.open = Some((request, task));
        }
    }

    /// The request whose dialog has just ended, and how.
    pub fn poll(&mut self) -> Option<(PathRequest, DialogOutcome)> {
        let outcome = self.open.as_ref()?.1.poll()?.unwrap_or(DialogOutcome::Unavailable);
        self.available &= !matches!(outcome, DialogOutcome::Unavailable);
        Some((self.open.take()?.0, outcome))
    }
}

fn show(dialog: rfd::FileDialog, wanted: &Wanted) -> DialogOutcome {
    let filtered = |dialog: rfd::FileDialog, extensions: &[&str]| {
        let cases = extensions.iter().flat_map(|&extension| [extension.to_owned(), extension.to_uppercase()]);
        dialog.add_filter(format!(".{} files", extensions.join(", .")), &Vec::from_iter(cases))
    };
    let path = match wanted {
        Wanted::File([]) => dialog.pick_file(),
        Wanted::File(extensions) => filtered(dialog, extensions).pick_file(),
        Wanted::NewFile { name, extension } => {
            filtered(dialog, &[extension]).set_file_name(format!("{name}.{extension}")).save_file()
        }
        Wanted::Folder => dialog.pick_folder(),
    };
    match path {
        Some(path) => DialogOutcome::Chosen(path),
        None if FAILED.get() => DialogOutcome::Unavailable,
        None => DialogOutcome::Cancelled,
    }
}

/// Shows `message` in a box if printing it reached nobody, as when `map4x-window.exe` was double-clicked.
pub fn alert_if_no_console(message: &str) {
    #[cfg(windows)]
    let has_console = !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    let has_console = true;
    if !has_console && !message.is_empty() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("map4x");
        dialog.set_description(message).show();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_portal_is_no_failure_while_zenity_answers() {
        let failed =
            ["OpenFile failed: no such service", "Failed to pick file with zenity: not found"].map(|line| {
                let mut record = log::Record::builder();
                note_failure(
                    &record
                        .level(log::Level::Error)
                        .target("rfd::backend")
                        .args(format_args!("{line}"))
                        .build(),
                );
                FAILED.get()
            });
        assert_eq!(failed, [false, true]);
    }
}
