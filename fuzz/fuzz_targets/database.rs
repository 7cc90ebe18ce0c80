#![no_main]

use retrace::adventure::Adventure;
use retrace::adventure::database::{Dialect, convert, repair, to_dot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    repair(bytes);
    if let Ok(adventure) = Adventure::load(bytes) {
        to_dot(&adventure.database);
        convert(bytes, Dialect::Fixed);
        retrace_fuzz::play(bytes);
    }
});
