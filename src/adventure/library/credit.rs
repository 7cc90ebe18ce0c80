//! A game's title with its version and its author, on one line.

use crate::adventure::Adventure;

/// Such as `Locked Out, version 2, by A. Writer`. What the game does not state is left out.
pub(super) fn credit(title: &str, version: &str, author: &str) -> String {
    let mut credit = title.to_owned();
    if !version.is_empty() {
        credit += &format!(", version {version}");
    }
    if !author.is_empty() {
        credit += &format!(", by {author}");
    }
    credit.replace('\n', " ")
}

impl Adventure {
    pub fn author(&self) -> &str {
        self.script.as_ref().map_or("", |script| &script.author)
    }

    pub fn version(&self) -> &str {
        self.script.as_ref().map_or("", |script| &script.version)
    }

    pub fn credit(&self) -> String {
        credit(self.title(), self.version(), self.author())
    }
}
