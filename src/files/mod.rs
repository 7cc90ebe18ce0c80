//! Other people's files and text: reading within limits, decoding, and printing safely.

mod stream;
mod text;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
pub use stream::{stream_lines, stream_name};
pub use text::{Decoded, Doubt, Encoding, decode, lines};

/// The most characters of someone's text that a message repeats.
const EXCERPT_CHARS: usize = 40;

/// A size limit in binary megabytes.
#[derive(Clone, Copy, Debug)]
pub struct Megabytes(pub u64);

impl Megabytes {
    pub fn bytes(self) -> u64 {
        self.0 << 20
    }
}

pub fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot open {}; check the name", path.display()))
}

/// Whether both are names of one plain file.
pub fn are_the_same(one: &Path, other: &Path) -> bool {
    one.is_file() && one.canonicalize().ok() == other.canonicalize().ok()
}

/// Reads a whole file, unless it is larger than `limit`.
pub fn read(path: &Path, limit: Megabytes) -> Result<Vec<u8>> {
    read_from(open(path)?, limit).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_from(source: impl Read, limit: Megabytes) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit.bytes() {
        bail!("it is larger than the limit of {} MB; check that it is the right file", limit.0);
    }
    Ok(bytes)
}

/// Replaces a file in one step, so that a failure leaves the old one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let attempt = || {
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return std::fs::write(path, bytes);
        }
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    };
    attempt().with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write {}; name a place that exists, has room and may be written",
        path.display()
    )
}

/// Whether a terminal would obey `character`, or reorder the text round it, instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with nothing left that a terminal would obey, apart from line breaks.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c != '\n' && is_unprintable(c) { '?' } else { c }).collect()
}

/// The start of `text` in quotes, for a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.trim().chars().take(EXCERPT_CHARS).collect();
    let more = if start.len() < text.trim().len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&start.replace(['\t', '\n'], " ")))
}
