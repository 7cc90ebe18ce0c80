//! Single files, wherever they are.

use std::io::{self, Write};
use std::path::Path;

use crate::reading::read_limited;
use crate::{Cause, Error, Replacement, Stored, decode, encode};

/// Reads the value in a file, and never changes the file.
///
/// # Errors
///
/// If the file cannot be read, or is not a whole and valid `T`.
pub fn read_file<T: Stored>(path: &Path) -> Result<T, Error> {
    read_value(path).map_err(|cause| Error { path: path.to_owned(), cause })
}

/// Replaces a file by `value`. Whatever happens, either the old file or the new one is there, whole.
///
/// # Errors
///
/// If the value is invalid or too large, or the file cannot be written.
pub fn write_file<T: Stored>(path: &Path, value: &T) -> Result<(), Error> {
    write_value(path, value).map_err(|cause| Error { path: path.to_owned(), cause })
}

pub(crate) fn not_a_name() -> io::Error {
    io::Error::other("that is not the name of a file in the folder")
}

fn read_value<T: Stored>(path: &Path) -> Result<T, Cause> {
    let bytes = read_limited(path, T::LIMIT_BYTES).map_err(Cause::Read)?;
    Ok(decode(&bytes)?)
}

fn write_value<T: Stored>(path: &Path, value: &T) -> Result<(), Cause> {
    let bytes = encode(value)?;
    let mut replacement = Replacement::begin(path).map_err(Cause::Write)?;
    replacement.write_all(&bytes).map_err(Cause::Write)?;
    replacement.commit().map_err(Cause::Write)
}
