//! Crowther and Woods's database format: from any dialect to one model.
//!
//! `scan` cuts the text into a `document` of numbered records, `build` makes the [`Database`] of
//! them, `identify` chooses its rules, and `check` looks for what would go wrong in play.

mod archive;
mod build;
mod check;
mod content;
mod convert;
mod dialect;
mod document;
mod examine;
mod exit;
mod family;
mod fault;
mod folder;
mod graph;
mod identify;
mod ids;
mod model;
mod motion;
mod repair;
mod scan;
mod split;
mod unnumbered;

pub use archive::{
    BOOK_NAMES, Found, Likeness, is_archive, is_zip, likeness, read, read_held, read_zip,
};
pub use convert::convert;
pub use dialect::Dialect;
pub use examine::{Examined, examine};
pub use exit::{Condition, Destination, Exit};
pub use family::Family;
pub use fault::{Fault, Faults, Severity};
pub use folder::{FOLDER_LIMIT, Files, Folder, SIZE_LIMIT};
pub use graph::{MotionNames, dot_label, to_dot};
pub use ids::{
    LAST_MESSAGE, LAST_OBJECT, LAST_ROOM, LAST_VERB, Message, Object, Room, TextId, Verb,
};
pub use model::{Database, Fixing, Hint, Home, Meaning, OLD_LETTERS, RoomFlag, Text, Word};
pub use motion::Motion;
pub use repair::{NumberedLine, Repair, repair};
pub use unnumbered::{lines_by_name, lines_of_sound_game};
