//! Values to bytes and back.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::FormatError;

const MAGIC: &[u8; 8] = b"RETRACE\x1A";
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
    if !bytes.starts_with(MAGIC) {
        return Err(if MAGIC.starts_with(bytes) {
            FormatError::Damaged
        } else {
            FormatError::Foreign
        });
    }
    let (kind, version, body, checksum) = split(bytes).ok_or(FormatError::Damaged)?;
    let oversize = bytes.len() > T::LIMIT_BYTES;
    // An oversize file may have been read only in part, so its checksum says nothing.
    if !oversize && crc32fast::hash(&bytes[..bytes.len() - size_of::<u32>()]) != checksum {
        return Err(FormatError::Damaged);
    }
    let value = match version {
        _ if kind != T::KIND => return Err(FormatError::OtherKind),
        _ if version > T::VERSION => return Err(FormatError::Newer(version)),
        _ if oversize => return Err(FormatError::TooLarge(T::LIMIT_BYTES)),
        _ if version < T::VERSION => T::migrate(version, body)?,
        _ => body.decode()?,
    };
    value.validate().map_err(FormatError::Invalid)?;
    Ok(value)
}

fn split(bytes: &[u8]) -> Option<(Kind, u16, Body<'_>, u32)> {
    let (kind, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
    let (version, rest) = rest.split_first_chunk()?;
    let (body, checksum) = rest.split_last_chunk()?;
    Some((Kind(*kind), u16::from_le_bytes(*version), Body(body), u32::from_le_bytes(*checksum)))
}
