//! Tells what a file is, where no command has said so.

use std::path::Path;

use retrace_saves::Stored;

use crate::adventure::database::{self, BOOK_NAMES, Likeness};
use crate::blocks::StoredRecording;
use crate::files::{self, Encoding};
use crate::hints::{Hints, Progress};
use crate::settings::parse_palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Database,
    /// It is meant for a database, and its faults are worth reporting.
    BrokenDatabase,
    /// A packed game or an export.
    Archive,
    HintBook,
    Palette,
    /// A palette by itself, but part of any game that comes with it.
    Picture,
    Replay,
    /// Any other file from a data folder.
    Kept,
    Unknown,
}

impl Kind {
    /// Goes by the first bytes, then by the name, and last by the text. So a damaged file gets the
    /// message of its own kind.
    pub fn of(name: &str, bytes: &[u8], encoding: Option<Encoding>) -> Self {
        let extension =
            Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if database::is_archive(bytes) {
            return Self::Archive;
        }
        if let Some(kind) = retrace_saves::kind_of(bytes) {
            return if kind == StoredRecording::KIND { Self::Replay } else { Self::Kept };
        }
        if BOOK_NAMES.iter().any(|book| book.eq_ignore_ascii_case(name)) {
            return Self::HintBook;
        }
        match extension.as_str() {
            "zip" => Self::Archive,
            "rpl" => Self::Replay,
            "hnt" => Self::HintBook,
            "png" => Self::Picture,
            "pal" | "gpl" | "hex" | "act" => Self::Palette,
            _ => Self::by_content(bytes, &extension, encoding),
        }
    }

    fn by_content(bytes: &[u8], extension: &str, encoding: Option<Encoding>) -> Self {
        if bytes.len() as u64 > database::SIZE_LIMIT.bytes() {
            return Self::Unknown;
        }
        match database::likeness(files::decode(bytes, encoding).text()) {
            Likeness::Game => Self::Database,
            Likeness::Faulty => Self::BrokenDatabase,
            Likeness::None if extension == "dat" => Self::BrokenDatabase,
            Likeness::None if Hints::new(bytes, Progress::default()).is_ok() => Self::HintBook,
            Likeness::None if parse_palette(bytes, extension).is_ok() => Self::Palette,
            Likeness::None => Self::Unknown,
        }
    }
}
