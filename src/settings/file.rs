//! A file of settings as an import sees it.

use retrace_saves::{Stored, decode, encode};

pub struct SettingsFile {
    pub name: &'static str,
    /// What the file should hold after an import, or `None` if ours must stay as it is.
    pub merge: fn(ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>>,
}

/// A file may be written with nothing chosen in it, as by a first run. It gives way to theirs.
pub fn replace_defaults<S: Stored>(defaults: &S, ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    // Ours may be of an older version, so it is compared as it would be written today.
    let ours = encode(&decode::<S>(ours).ok()?).ok()?;
    let is_untouched = ours == encode(defaults).ok()?;
    if is_untouched && decode::<S>(theirs).is_ok() { Some(theirs.to_vec()) } else { None }
}
