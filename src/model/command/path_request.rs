use std::path::PathBuf;

use super::Command;

/// What kind of path a [`PathRequest`] is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// An existing file with one of these extensions, or with any if there are none.
    File(&'static [&'static str]),
    /// A file to write, with a name to suggest and the extension it must have.
    NewFile { name: String, extension: &'static str },
    /// An existing folder.
    Folder,
}

/// A question for a path, and what to do with the answer.
pub struct PathRequest {
    pub title: &'static str,
    pub wanted: Wanted,
    pub then: Box<dyn FnOnce(PathBuf) -> Command + Send>,
}

impl PathRequest {
    /// A request whose answer goes to `then`. Replacing a file has been agreed to by then.
    pub fn new<C: Into<Command>>(
        title: &'static str,
        wanted: Wanted,
        then: impl FnOnce(PathBuf) -> C + Send + 'static,
    ) -> Self {
        Self { title, wanted, then: Box::new(|path| then(path).into()) }
    }
}

/// Asking for a path.
pub enum BrowseCommand {
    /// Opens the system's dialog or, if there is none, the in-app browser.
    Ask(PathRequest),
    /// Shows this folder in the in-app browser.
    Enter(PathBuf),
    /// Answers the in-app browser with a path, which may be relative to its folder.
    Choose(PathBuf),
    Cancel,
}

impl From<PathRequest> for Command {
    fn from(request: PathRequest) -> Self {
        BrowseCommand::Ask(request).into()
    }
}
