use std::cell::Cell;
use std::path::{Path, PathBuf};

use crate::base::{Task, Workers};
use crate::model::{PathRequest, Wanted};

thread_local! {
    /// Whether `rfd` has logged an error on this thread.
    static FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Without a dialog to show, `rfd` answers as if the user had cancelled. Only its log tells the two apart.
struct FailureListener;

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        FAILED.set(FAILED.get() || self.enabled(record.metadata()));
    }

    fn flush(&self) {}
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
    open: Option<(PathRequest, Task<DialogOutcome>)>,
}

impl Dialogs {
    /// The dialogs of this system, which are taken to exist until one fails.
    pub fn of_system() -> Self {
        if log::set_logger(&FailureListener).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { available: true, ..Self::default() }
    }

    /// Whether a dialog is waiting for the user.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Opens a dialog on `folder`, unless one is open. It runs on a worker, so that the window stays alive.
    pub fn ask(&mut self, request: PathRequest, folder: &Path, workers: &Workers) {
        if self.open.is_none() {
            let dialog = rfd::FileDialog::new().set_title(request.title).set_directory(folder);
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
