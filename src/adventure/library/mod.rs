//! Where games and their hint books come from: the bundled one, files, and those installed.

mod book;
mod credit;
mod installed;
mod pack;
mod shelved;
mod slack_water;

pub use book::BookSource;
pub use installed::{
    Installed, find_installed, install, install_found, installed, no_such_title, uninstall,
};
pub use pack::pack;
pub use shelved::{Shelved, bundled, open};
