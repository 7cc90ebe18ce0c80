//! What can go wrong, in words fit for a player.

use std::path::PathBuf;

/// Why some bytes are not a stored value, or a value cannot become bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// The bytes do not start as these files do.
    #[error("it is not one of this program's files")]
    Foreign,
    /// The bytes are whole, but hold something else.
    #[error("it holds another kind of data")]
    OtherKind,
    /// The bytes are cut short or changed.
    #[error("it is damaged")]
    Damaged,
    /// A later release wrote them, in this version of the format.
    #[error("it is from a newer version of the program (format {0})")]
    Newer(u16),
    /// They exceed this limit, in bytes.
    #[error("it is larger than the limit of {0} bytes")]
    TooLarge(usize),
    /// They hold a value that cannot be right.
    #[error("it holds an impossible value: {0}")]
    Invalid(String),
}

/// What stopped a file from being read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The content is wrong. The file is where it was.
    #[error(transparent)]
    Format(#[from] FormatError),
    /// The content was wrong, and the file now has the name given.
    #[error("{0}, so it was set aside as {1}")]
    SetAside(FormatError, String),
    /// The system would not read it.
    #[error("it cannot be read: {0}")]
    Read(std::io::Error),
    /// The system would not write it.
    #[error("it cannot be written: {0}")]
    Write(std::io::Error),
}

/// A file, and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// The trouble.
    pub cause: Cause,
}
