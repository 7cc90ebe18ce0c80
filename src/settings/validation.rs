//! What the stored types share in checking a file that has been read.

/// A step of a stored value's validation: unless the condition `holds`, the error names `what` is
/// impossible.
pub fn require(holds: bool, what: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(what.to_owned()) }
}
