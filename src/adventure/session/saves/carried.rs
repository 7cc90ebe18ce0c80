//! A saved game apart from any session, as an import sees it: a file that may need another name.

use retrace_saves::FormatError;

use super::stored::{LONGEST_NAME, SET_ASIDE, Save, SaveFiles};

/// For a game that has no name of the player's own.
const IMPORTED: &str = "imported";

pub struct SaveFile {
    files: SaveFiles,
    save: Save,
}

impl SaveFile {
    pub fn is_name_of_one(file: &str) -> bool {
        SaveFiles::including(file).is_some()
    }

    pub fn read(file: &str, bytes: &[u8]) -> Option<Self> {
        Some(Self { files: SaveFiles::including(file)?, save: retrace_saves::decode(bytes).ok()? })
    }

    /// What follows RESTORE.
    pub fn name(&self) -> &str {
        &self.save.name
    }

    /// Whether this is the game that is kept after every turn.
    pub fn is_in_progress(&self) -> bool {
        self.save.name.is_empty()
    }

    /// The same bytes for two saves that differ only in name.
    pub fn position(&self) -> Vec<u8> {
        // A save that was read can be written, and a shorter name cannot spoil that.
        retrace_saves::encode(&self.save.renamed("")).unwrap_or_default()
    }

    /// The same game under a name such as "cellar 2".
    pub fn numbered(&self, number: u32) -> Self {
        // Games that are set aside replace one another, so their names are not safe.
        let has_own_name = !self.is_in_progress() && !self.name().starts_with(SET_ASIDE);
        let name = if has_own_name { self.name() } else { IMPORTED };
        let ending = format!(" {number}");
        let start: String = name.chars().take(LONGEST_NAME - ending.len()).collect();
        let save = self.save.renamed(&format!("{}{ending}", start.trim_end()));
        Self { files: self.files.clone(), save }
    }

    pub fn file_name(&self) -> String {
        self.files.named(self.name())
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FormatError> {
        retrace_saves::encode(&self.save)
    }
}
