//! A register program: read, and begun on the YM3812.
#![no_main]

use retrace::audio::RegisterProgram;

const SAMPLES_MADE: usize = 2_000;

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(program) = source.parse::<RegisterProgram>() {
        assert!(program.samples().take(SAMPLES_MADE).count() > 0);
    }
});
