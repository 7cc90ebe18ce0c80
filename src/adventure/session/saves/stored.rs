//! A saved game as it is stored, and the names of the files that hold one game's saves.

use retrace_saves::{Kind, Stored};
use serde::{Deserialize, Serialize};

use crate::adventure::Adventure;
use crate::adventure::engine::SavedState;
use crate::files::is_unprintable;
use crate::settings::require;

/// In characters.
pub const LONGEST_NAME: usize = 32;
/// The name of the first game that is set aside. Later ones have a number too.
pub const SET_ASIDE: &str = "previous";
/// A name that is spelt with more bytes than this is replaced by its checksum.
const LONGEST_SPELLING: usize = 96;
const NAMED_SUFFIX: &str = ".SAV";
const CURRENT_SUFFIX: &str = ".NOW";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Tells which game it belongs to.
    pub(super) identity: String,
    pub(super) name: String,
    pub turns: i32,
    pub(super) state: SavedState,
    /// Each place found, with each of its exits as a motion and the place that it led to.
    pub(super) atlas: Vec<(String, Vec<(u16, String)>)>,
}

impl Save {
    pub(super) fn renamed(&self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self.clone() }
    }
}

impl Stored for Save {
    const KIND: Kind = Kind(*b"ADVSAVE ");
    const VERSION: u16 = 1;
    const LIMIT_BYTES: usize = 16 << 20;

    /// The game itself checks the state as it takes it.
    fn validate(&self) -> Result<(), String> {
        require(self.name.chars().count() <= LONGEST_NAME, "the name's length")?;
        require(!self.name.contains(is_unprintable), "the name")
    }
}

/// The names of one game's files.
#[derive(Clone)]
pub struct SaveFiles {
    stem: String,
}

/// Where a save lies, and what the player calls it.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub file: String,
    pub name: String,
}

impl SaveFiles {
    pub fn of(adventure: &Adventure) -> Self {
        Self { stem: adventure.file_stem() }
    }

    /// Those of the game that `file` is a save of, if it is a save.
    pub fn including(file: &str) -> Option<Self> {
        const SAMPLE_STEM: &str = "ADV-09EDB1BF";
        let stem = file.get(..SAMPLE_STEM.len())?;
        let is_save = file.ends_with(NAMED_SUFFIX) || file.ends_with(CURRENT_SUFFIX);
        if is_save && stem.starts_with("ADV-") {
            Some(Self { stem: stem.to_owned() })
        } else {
            None
        }
    }

    /// The game in progress, which is offered at the next start.
    pub fn current(&self) -> Slot {
        Slot { file: format!("{}{CURRENT_SUFFIX}", self.stem), name: String::new() }
    }

    pub fn named(&self, name: &str) -> String {
        format!("{}{}", self.stem, file_ending(name))
    }

    /// The place for a game that is set aside, counted from 1.
    pub fn set_aside(&self, number: u32) -> Slot {
        if number == 1 {
            return Slot { file: self.named(SET_ASIDE), name: SET_ASIDE.to_owned() };
        }
        // No typed name is spelt with a hyphen, so this is never a save that the player made.
        let file = format!("{}-PREVIOUS-{number}{NAMED_SUFFIX}", self.stem);
        Slot { file, name: format!("{SET_ASIDE} {number}") }
    }

    /// The file of the set-aside game called `name`, if that is such a name as "previous 2".
    pub fn set_aside_called(&self, name: &str) -> Option<String> {
        let number = name.strip_prefix(SET_ASIDE)?.trim().parse().ok()?;
        Some(self.set_aside(number).file)
    }

    /// Whether `file` is a save of this game that has a name.
    pub fn includes(&self, file: &str) -> bool {
        file.starts_with(&self.stem) && file.ends_with(NAMED_SUFFIX)
    }

    /// Whether `file` is another game's save called `name`.
    pub fn is_another_games(&self, file: &str, name: &str) -> bool {
        !self.includes(file) && file.ends_with(&file_ending(name))
    }
}

/// Whatever is typed stays inside one harmless name: all but letters and digits become `_` and hex.
fn file_ending(name: &str) -> String {
    let mut spelling = String::new();
    for byte in name.bytes() {
        if byte.is_ascii_alphanumeric() {
            spelling.push(byte.to_ascii_uppercase().into());
        } else {
            spelling += &format!("_{byte:02X}");
        }
    }
    if spelling.len() > LONGEST_SPELLING {
        spelling = format!("{:08X}", crc32fast::hash(name.as_bytes()));
    }
    format!("-{spelling}{NAMED_SUFFIX}")
}
