//! The names of saves. Those that Retrace gives are stored in English, and shown and typed in the
//! game's language.

use super::stored::SET_ASIDE;
use crate::adventure::Session;

const UNNAMED: &str = "game";
pub const SUSPENDED: &str = "suspended";
/// Each as it is stored, with the reply that shows it.
const GIVEN_NAMES: [(&str, &str); 3] = [
    (UNNAMED, "save-name-game"),
    (SET_ASIDE, "save-name-previous"),
    (SUSPENDED, "save-name-suspended"),
];

/// `name` with `new` in place of `old`, if it is `old` with at most a number after it.
fn translated(name: &str, old: &str, new: &str) -> Option<String> {
    let number = name.strip_prefix(old)?;
    let is_number = number.chars().all(|character| character.is_ascii_digit() || character == ' ');
    if is_number { Some(format!("{new}{number}")) } else { None }
}

impl Session {
    /// The name of a save, from what was typed after SAVE or RESTORE.
    pub(super) fn stored_name(&self, typed: &str) -> String {
        let name = typed.trim_matches(['"', ' ']).to_lowercase();
        if name.is_empty() {
            return UNNAMED.to_owned();
        }
        for (stored, reply) in GIVEN_NAMES {
            let shown = self.phrasebook.text(reply).to_lowercase();
            if let Some(given) = translated(&name, &shown, stored) {
                return given;
            }
        }
        name
    }

    pub(super) fn shown_name(&self, name: &str) -> String {
        for (stored, reply) in GIVEN_NAMES {
            if let Some(shown) = translated(name, stored, &self.phrasebook.text(reply)) {
                return shown;
            }
        }
        name.to_owned()
    }
}
