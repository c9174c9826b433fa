use std::path::PathBuf;

use super::PathRequest;

/// The in-app file browser.
pub struct Browser {
    pub request: PathRequest,
    pub folder: PathBuf,
    /// The folders, then the files of the wanted kind.
    pub entries: Vec<FolderEntry>,
    /// Folders that are one click away, by name.
    pub places: Vec<(&'static str, PathBuf)>,
    /// Why the last step failed.
    pub fault: Option<String>,
}

/// One line of the browser.
#[derive(Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}
