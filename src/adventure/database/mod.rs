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
mod family;
mod fault;
mod folder;
mod graph;
mod identify;
mod model;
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
pub use family::Family;
pub use fault::{Fault, Faults, Severity};
pub use folder::{FOLDER_LIMIT, Files, Folder, SIZE_LIMIT};
pub use graph::{MotionNames, dot_label, to_dot};
pub use model::*;
pub use repair::{NumberedLine, Repair, repair};
pub use unnumbered::{lines_by_name, lines_of_sound_game};
