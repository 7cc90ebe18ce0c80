//! The name of a player in a match between two computers. It comes from the other side, or from a
//! replay, so it is held to short, plain text.

use std::fmt::{self, Display};

use crate::files::is_unprintable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerName(String);

impl PlayerName {
    pub const MOST_CHARACTERS: usize = 20;

    /// As much of `text` as a name can hold.
    pub fn tidied(text: &str) -> Self {
        let printable = text.chars().filter(|&character| !is_unprintable(character));
        Self(printable.take(Self::MOST_CHARACTERS).collect())
    }

    /// Whether a name can hold all of `text`.
    pub fn is_valid(text: &str) -> bool {
        Self::tidied(text).0 == text
    }

    /// It may be empty.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
