//! Values to bytes and back. A file is the magic string, a kind, a version, the value as the
//! bincode crate encodes it, and a CRC-32 of all those.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::FormatError;

/// Every file starts with these bytes. The last, Ctrl+Z, stops DOS's TYPE from printing the rest.
pub(crate) const MAGIC: &[u8; 8] = b"RETRACE\x1A";
/// bincode trusts a stored length when it allocates, so decoding always needs a ceiling.
const DECODING_LIMIT_BYTES: usize = 64 << 20;

/// Eight bytes that say what a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub [u8; 8]);

/// A type that is a file format. Any change to its fields needs a new version and a migration.
pub trait Stored: Serialize + DeserializeOwned {
    /// Tells this format from the others.
    const KIND: Kind;
    /// The version that is written.
    const VERSION: u16;
    /// The largest file that is read or written.
    const LIMIT_BYTES: usize;

    /// Checks what the types cannot. It runs after reading and before writing.
    ///
    /// # Errors
    ///
    /// A few words on what is impossible.
    fn validate(&self) -> Result<(), String>;

    /// Converts the body of a file of an older `version`.
    ///
    /// # Errors
    ///
    /// If there was no such version, or the body is not of that version.
    fn migrate(version: u16, _body: Body<'_>) -> Result<Self, FormatError> {
        Err(FormatError::Invalid(format!("there is no format {version}")))
    }
}

/// A file's value, checksummed but not yet decoded.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a>(&'a [u8]);

impl Body<'_> {
    /// The value, read as a `T`.
    ///
    /// # Errors
    ///
    /// Unless the body is exactly one `T`.
    pub fn decode<T: DeserializeOwned>(self) -> Result<T, FormatError> {
        let config = bincode::config::standard().with_limit::<DECODING_LIMIT_BYTES>();
        match bincode::serde::decode_from_slice(self.0, config) {
            Ok((value, used)) if used == self.0.len() => Ok(value),
            _ => Err(FormatError::Damaged),
        }
    }
}

/// The bytes of a file that holds `value`.
///
/// # Errors
///
/// If the value is invalid or too large, since it could then not be read back.
pub fn encode<T: Stored>(value: &T) -> Result<Vec<u8>, FormatError> {
    value.validate().map_err(FormatError::Invalid)?;
    let mut bytes = [&MAGIC[..], &T::KIND.0, &T::VERSION.to_le_bytes()].concat();
    bincode::serde::encode_into_std_write(value, &mut bytes, bincode::config::standard())
        .map_err(|error| FormatError::Invalid(error.to_string()))?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    if bytes.len() > T::LIMIT_BYTES {
        return Err(FormatError::TooLarge(T::LIMIT_BYTES));
    }
    Ok(bytes)
}

/// The value in the bytes of a file, migrated if need be, and validated.
///
/// # Errors
///
/// If the bytes are anything but a whole and valid `T`.
pub fn decode<T: Stored>(bytes: &[u8]) -> Result<T, FormatError> {
    // A file that was cut off inside the magic string is still one of ours.
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(FormatError::Foreign);
    }
    let parts = Parts::of(bytes).ok_or(FormatError::Damaged)?;
    let is_oversize = bytes.len() > T::LIMIT_BYTES;
    // An oversize file may have been read only in part, so its checksum says nothing.
    if !is_oversize && crc32fast::hash(parts.checksummed) != parts.checksum {
        return Err(FormatError::Damaged);
    }
    if parts.kind != T::KIND {
        return Err(FormatError::OtherKind);
    }
    // This comes before the size, since a later version may have a higher limit.
    if parts.version > T::VERSION {
        return Err(FormatError::Newer(parts.version));
    }
    if is_oversize {
        return Err(FormatError::TooLarge(T::LIMIT_BYTES));
    }
    let value = if parts.version < T::VERSION {
        T::migrate(parts.version, parts.body)?
    } else {
        parts.body.decode()?
    };
    value.validate().map_err(FormatError::Invalid)?;
    Ok(value)
}

/// What `bytes` hold, if they start as a stored file does.
pub fn kind_of(bytes: &[u8]) -> Option<Kind> {
    Some(Kind(*bytes.strip_prefix(MAGIC)?.first_chunk()?))
}

/// Whether `bytes` are a stored file, of any kind and version, whose checksum is right.
pub fn is_whole(bytes: &[u8]) -> bool {
    Parts::of(bytes).is_some_and(|parts| crc32fast::hash(parts.checksummed) == parts.checksum)
}

/// The fields of a file.
struct Parts<'a> {
    kind: Kind,
    version: u16,
    body: Body<'a>,
    checksum: u32,
    /// All that comes before the checksum.
    checksummed: &'a [u8],
}

impl<'a> Parts<'a> {
    /// `None` if there are too few bytes.
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let (checksummed, checksum) = bytes.split_last_chunk()?;
        let (kind, rest) = checksummed.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (version, body) = rest.split_first_chunk()?;
        Some(Self {
            kind: Kind(*kind),
            version: u16::from_le_bytes(*version),
            body: Body(body),
            checksum: u32::from_le_bytes(*checksum),
            checksummed,
        })
    }
}
