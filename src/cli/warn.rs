//! Messages on standard error.

use std::io::Write;

use crate::files::printable;

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "retrace: {}", printable(message));
}
