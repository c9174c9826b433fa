use std::fmt;

/// One part of a page's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Prose(String),
    /// A label and its value.
    Fact(String, String),
    /// Something or someone present.
    Entry(String),
}

impl Line {
    pub(super) fn prose(text: impl ToString) -> Self {
        Self::Prose(text.to_string())
    }

    pub(super) fn fact(label: impl ToString, value: impl ToString) -> Self {
        Self::Fact(label.to_string(), value.to_string())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prose(text) | Self::Entry(text) => f.write_str(text),
            Self::Fact(label, value) => write!(f, "{label}: {value}"),
        }
    }
}
