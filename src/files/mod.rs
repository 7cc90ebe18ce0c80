//! Other people's files and text: reading within limits, decoding, writing and printing safely.

mod output;
mod picture;
mod printing;
mod stream;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
pub use output::{
    FileKind, OutputFile, are_the_same, cannot_write, folder_of, is_closed_pipe, write,
};
pub use picture::Png;
pub use printing::{excerpt, is_unprintable, printable, printable_json};
pub use stream::{stream_lines, stream_name};
pub use text::{Decoded, Doubt, ENCODING_OPTION, Encoding, decode, lines};

/// A size limit in binary megabytes.
#[derive(Clone, Copy, Debug)]
pub struct Megabytes(pub u64);

impl Megabytes {
    pub const fn bytes(self) -> u64 {
        self.0 << 20
    }
}

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot open {}; check the name", path.display()))
}

/// Reads a whole file, unless it is larger than `limit`.
pub fn read(path: &Path, limit: Megabytes) -> Result<Vec<u8>> {
    read_from(open(path)?, limit).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads to the end, but stops as soon as `limit` is passed.
pub fn read_from(source: impl Read, limit: Megabytes) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to show that it is passed.
    source.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit.bytes() {
        bail!("it is larger than the limit of {} MB; check that it is the right file", limit.0);
    }
    Ok(bytes)
}
