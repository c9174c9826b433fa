use std::collections::BTreeMap;

/// What a terrain, a resource or a kind of wealth is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// The word in map files, queries and JSON, in lower case.
    pub code: String,
    /// Its earlier codes, which still read as it, the oldest first.
    pub was: Vec<String>,
    /// The name shown to people.
    pub shown: String,
}

impl Names {
    /// The code, and then the earlier ones from the latest: the order in which to look it up in a table.
    pub fn codes(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.code).chain(self.was.iter().rev()).map(String::as_str)
    }

    /// The code that it had before any rename.
    pub fn first_code(&self) -> &str {
        self.was.first().unwrap_or(&self.code)
    }

    /// Whether its code is or was `code`, given in lower case.
    pub fn has(&self, code: &str) -> bool {
        self.codes().any(|own| own == code)
    }

    /// What `table` has for its code, or else for an earlier one.
    pub fn look_up<'a, T>(&self, table: &'a BTreeMap<String, T>) -> Option<&'a T> {
        self.codes().find_map(|code| table.get(code))
    }
}
