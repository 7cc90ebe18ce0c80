//! Files that the user names for output. Each replaces the old one only when it is complete.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use retrace_saves::Replacement;

/// How much of an old file is read to tell its kind. It is more than the longest signature.
const START_BYTES: u64 = 32;

/// What an output holds. It never replaces a file of another kind, since the user has then most
/// likely given the wrong name.
#[derive(Clone, Copy, Debug)]
pub struct FileKind {
    description: &'static str,
    extension: &'static str,
    /// What such a file starts with, unless it is plain text.
    signature: Option<&'static [u8]>,
}

impl FileKind {
    pub const WAV: Self = Self::binary("a WAV file", "wav", b"RIFF");
    pub const VGM: Self = Self::binary("a VGM file", "vgm", b"Vgm ");
    pub const GIF: Self = Self::binary("a GIF picture", "gif", b"GIF8");
    pub const PNG: Self = Self::binary("a PNG picture", "png", b"\x89PNG");
    pub const REPLAY: Self = Self::binary("a replay", "rpl", b"RETRACE\x1AREPLAY");
    pub const HINT_BOOK: Self = Self::binary("a packed hint book", "hnt", b"HNT\x01");
    pub const PACKAGE: Self = Self::binary("a packed game", "zip", b"PK\x03");
    pub const EXPORT: Self = Self::binary("a zip file", "zip", b"PK");
    pub const DATABASE: Self =
        Self { description: "a database", extension: "dat", signature: None };

    const fn binary(
        description: &'static str,
        extension: &'static str,
        signature: &'static [u8],
    ) -> Self {
        Self { description, extension, signature: Some(signature) }
    }

    /// Fails if `path` is a file of another kind. One with this kind's extension is taken to be of
    /// it.
    pub fn check_may_replace(self, path: &Path) -> Result<()> {
        let has_extension =
            path.extension().is_some_and(|its| its.eq_ignore_ascii_case(self.extension));
        if has_extension || !path.is_file() {
            return Ok(());
        }
        let mut start = Vec::new();
        let old = File::open(path).with_context(|| cannot_write(path))?;
        old.take(START_BYTES).read_to_end(&mut start).with_context(|| cannot_write(path))?;
        ensure!(
            start.is_empty() || self.may_start_with(&start),
            "{} exists and is not {}, so it was not replaced; name another file, or delete that one",
            path.display(),
            self.description
        );
        Ok(())
    }

    /// Whether a file of this kind can begin with `start`. Text can, unless that is a known
    /// signature.
    fn may_start_with(self, start: &[u8]) -> bool {
        /// Retrace's own files, and the archives that databases come in.
        const NOT_TEXT: [&[u8]; 3] = [b"RETRACE\x1A", b"PK\x03\x04", b"\x1F\x8B"];
        if let Some(signature) = self.signature {
            return start.starts_with(signature);
        }
        let outputs = [Self::WAV, Self::VGM, Self::GIF, Self::PNG, Self::HINT_BOOK];
        let mut others = outputs.iter().filter_map(|kind| kind.signature).chain(NOT_TEXT);
        !others.any(|signature| start.starts_with(signature))
    }
}

/// An output that is being written. If it is dropped before [`commit`](Self::commit), the old
/// file stays.
pub struct OutputFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    Replacement(Replacement),
    /// A device or a pipe, such as /dev/stdout, which must be written to and not replaced.
    Stream(File),
}

impl OutputFile {
    pub fn create(path: &Path, kind: FileKind) -> Result<Self> {
        kind.check_may_replace(path)?;
        let sink = if path.exists() && !path.is_file() {
            File::options().write(true).open(path).map(Sink::Stream)
        } else {
            Replacement::begin(path).map(Sink::Replacement)
        };
        Ok(Self { path: path.to_owned(), sink: sink.with_context(|| cannot_write(path))? })
    }

    /// A second handle on what is being written, for an encoder that wants one of its own.
    pub fn handle(&self) -> io::Result<File> {
        match &self.sink {
            Sink::Replacement(replacement) => replacement.as_file().try_clone(),
            Sink::Stream(stream) => stream.try_clone(),
        }
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.sink {
            Sink::Replacement(replacement) => replacement.write_all(bytes),
            Sink::Stream(stream) => stream.write_all(bytes),
        };
        written.with_context(|| cannot_write(&self.path))
    }

    pub fn commit(self) -> Result<()> {
        if let Sink::Replacement(replacement) = self.sink {
            replacement.commit().with_context(|| cannot_write(&self.path))?;
        }
        Ok(())
    }
}

/// Replaces a file in one step, so that a failure leaves the old one.
pub fn write(path: &Path, kind: FileKind, bytes: &[u8]) -> Result<()> {
    let mut output = OutputFile::create(path, kind)?;
    output.write_all(bytes)?;
    output.commit()
}

pub fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write {}; name a place that exists, has room and may be written",
        path.display()
    )
}

/// Whether both are names of one plain file, or of one that is yet to be made.
pub fn are_the_same(one: &Path, other: &Path) -> bool {
    if one.exists() || other.exists() {
        // The comparison opens both, and opening a named pipe would wait for ever.
        return one.is_file() && other.is_file() && is_same_file(one, other);
    }
    one.file_name() == other.file_name() && is_same_file(folder_of(one), folder_of(other))
}

/// The folder that holds `path`, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether the reader of a pipe, such as `head`, has stopped reading, which is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
