//! Carries what a player has kept from one store to another, and destroys nothing in either.
//!
//! An *export* is a zip of a store's files. To *import* is to add such files to a store. A
//! [`Mirror`] uses the same import to settle what two of a browser's tabs have written at once.

mod archive;
mod import;
mod keepsakes;
mod mirror;
mod names;
mod summary;

pub use archive::{ARCHIVE_LIMIT, Contents, Export, export, unpack};
pub use import::import;
pub use keepsakes::keepsakes;
pub use mirror::{Change, Mirror};
pub use names::{Keepsake, safe_name};
pub use summary::Summary;
