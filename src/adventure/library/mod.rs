//! Where games and their hint books come from: the bundled one, files, and those installed.

mod book;
mod installed;
mod shelved;

pub use book::BookSource;
pub use installed::{Installed, install, installed};
pub use shelved::{Shelved, bundled, open};
