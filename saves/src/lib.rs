//! Files that a game can trust: versioned, checksummed, limited in size and written atomically.
//!
//! Declare what is [`Stored`], apart from the live types, and keep it in a [`Store`]:
//!
//! ```
//! use retrace_saves::{Kind, Store, Stored};
//!
//! #[derive(serde::Serialize, serde::Deserialize, Debug, PartialEq)]
//! struct Best(u32);
//!
//! impl Stored for Best {
//!     const KIND: Kind = Kind(*b"BESTTIME");
//!     const VERSION: u16 = 1;
//!     const LIMIT_BYTES: usize = 64;
//!
//!     fn validate(&self) -> Result<(), String> {
//!         if self.0 > 0 { Ok(()) } else { Err("a time of zero".into()) }
//!     }
//! }
//!
//! # let folder = tempfile::tempdir()?;
//! let mut store = Store::at(folder.path());
//! store.save("BEST.HS", &Best(42))?;
//! assert_eq!(store.load("BEST.HS")?, Some(Best(42)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A store keeps its bytes in a [`Backend`]: a [`Folder`], [`Memory`] or one of your own. A
//! [`Replacement`] writes any other file atomically. A stored file is laid out like this:
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `RETRACE` and 1Ah |
//! | 8 | The [`Kind`] |
//! | 2 | The version, low byte first |
//! | any | The value, in bincode 2's standard encoding |
//! | 4 | The CRC-32 of all that comes before, low byte first |

#![warn(missing_docs)]

mod backend;
mod error;
pub mod failures;
mod file;
mod format;
mod leftovers;
mod reading;
mod replacement;
mod store;

pub use backend::{Backend, Expected, Folder, Memory};
pub use error::{Cause, Error, FormatError};
pub use file::{read_file, write_file};
pub use format::{Body, Kind, Stored, decode, encode, is_whole, kind_of};
pub use replacement::Replacement;
pub use store::Store;
