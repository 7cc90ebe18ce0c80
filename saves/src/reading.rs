//! Reads a file that may be anything, without hanging on it or filling the memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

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
