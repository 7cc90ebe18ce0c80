//! Single files, wherever they are.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::{Cause, Error, Stored, decode, encode};

/// Reads the value in a file, and never changes the file.
///
/// # Errors
///
/// If the file cannot be read, or is not a whole and valid `T`.
pub fn read_file<T: Stored>(path: &Path) -> Result<T, Error> {
    let value = read_limited(path, T::LIMIT_BYTES)
        .map_err(Cause::Read)
        .and_then(|bytes| Ok(decode(&bytes)?));
    value.map_err(|cause| Error { path: path.to_owned(), cause })
}

/// Replaces a file by `value`. Whatever happens, either the old file or the new one is there, whole.
///
/// # Errors
///
/// If the value is invalid or too large, or the file cannot be written.
pub fn write_file<T: Stored>(path: &Path, value: &T) -> Result<(), Error> {
    let written = encode(value)
        .map_err(Cause::from)
        .and_then(|bytes| write_atomic(path, &bytes).map_err(Cause::Write));
    written.map_err(|cause| Error { path: path.to_owned(), cause })
}

/// Reads one byte more than `limit` at most, which is enough to tell that a file is too large.
pub(crate) fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device such as /dev/null would replace it.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not a plain file"));
    }
    // A link is followed, and not replaced.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
