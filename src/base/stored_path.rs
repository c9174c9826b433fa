//! Paths in stored files, which hold only text.

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// No path has this character, so it can mark those that are spelt out in numbers.
const MARK: char = '\0';

/// A path that is stored as it reads, or in numbers if it is no valid Unicode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct StoredPath(pub PathBuf);

impl From<StoredPath> for String {
    fn from(StoredPath(path): StoredPath) -> Self {
        let spelt = |path: OsString| format!("{MARK}{}", ron::to_string(&path).unwrap_or_default());
        path.into_os_string().into_string().unwrap_or_else(spelt)
    }
}

impl From<String> for StoredPath {
    fn from(text: String) -> Self {
        let spelt = text.strip_prefix(MARK).and_then(|numbers| ron::from_str::<OsString>(numbers).ok());
        Self(spelt.unwrap_or_else(|| text.into()).into())
    }
}

/// For `#[serde(with)]` on a list of paths.
pub mod list {
    use std::path::PathBuf;

    use serde::{Deserialize as _, Deserializer, Serializer};

    use super::StoredPath;

    pub fn serialize<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(paths.iter().cloned().map(StoredPath))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<PathBuf>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().map(|StoredPath(path)| path).collect())
    }
}
