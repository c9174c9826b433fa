use crate::base::text::quoted;

/// Why a save does not fit the board or the figures, which may have been edited since.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it has the {sort} {}, which the figures of Towers no longer list", quoted(.name))]
    Unknown { sort: &'static str, name: String },
    #[error("its towers and enemies do not fit this board")]
    Board,
    #[error("it is at a wave that the figures of Towers do not have")]
    Wave,
}

impl Unfit {
    pub(super) fn unknown(sort: &'static str, name: &str) -> Self {
        Self::Unknown { sort, name: name.to_owned() }
    }
}
