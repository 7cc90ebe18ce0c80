//! What an import did, in words for the player.

use std::fmt::{self, Display};

use crate::files::excerpt;

/// A file that was not carried over, and why.
#[derive(Debug)]
pub struct LeftOut {
    name: String,
    pub(super) cause: String,
}

impl LeftOut {
    pub(super) fn new(name: &str, cause: impl Display) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}

impl Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} was left out: {}.", excerpt(&self.name), self.cause)
    }
}

/// What became of one file.
pub(super) enum Fate {
    Added,
    AlreadyHere,
    /// Each of these two has a sentence that tells the player the rest.
    Merged(String),
    KeptBeside(String),
}

#[derive(Debug, Default)]
pub struct Summary {
    pub added: usize,
    pub already_here: usize,
    merged: Vec<String>,
    kept_beside: Vec<String>,
    pub(super) left_out: Vec<LeftOut>,
}

impl Summary {
    pub(super) fn count(&mut self, fate: Fate) {
        match fate {
            Fate::Added => self.added += 1,
            Fate::AlreadyHere => self.already_here += 1,
            Fate::Merged(sentence) => self.merged.push(sentence),
            Fate::KeptBeside(sentence) => self.kept_beside.push(sentence),
        }
    }

    /// One sentence, such as "Import: 3 files added, 1 file merged."
    pub fn headline(&self) -> String {
        let counts = [
            (self.added, "added"),
            (self.merged.len(), "merged"),
            (self.kept_beside.len(), "kept under another name"),
            (self.already_here, "already here"),
            (self.left_out.len(), "left out"),
        ];
        let mut parts = Vec::new();
        for (count, fate) in counts {
            match count {
                0 => {}
                1 => parts.push(format!("1 file {fate}")),
                _ => parts.push(format!("{count} files {fate}")),
            }
        }
        if parts.is_empty() {
            return "There was nothing in it to import.".to_owned();
        }
        format!("Import: {}.", parts.join(", "))
    }

    /// A sentence for each file that was neither simply added nor already here.
    pub fn details(&self) -> Vec<String> {
        let mut details = [self.merged.as_slice(), &self.kept_beside].concat();
        details.extend(self.left_out.iter().map(LeftOut::to_string));
        details
    }
}

/// Such as "1 score" or "2 scores".
pub(super) fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
