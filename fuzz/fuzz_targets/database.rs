#![no_main]

use retrace::adventure::Adventure;
use retrace::adventure::database::{Dialect, convert, repair, to_dot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let decoded = retrace::files::decode(bytes, None);
    decoded.bytes_with(&repair(decoded.text()).text);
    if let Ok(adventure) = Adventure::from_text(decoded.text()) {
        to_dot(&adventure.database);
        convert(decoded.text(), Dialect::Fixed);
        retrace_fuzz::play(bytes);
    }
});
