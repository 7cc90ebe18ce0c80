#![no_main]

use retrace::hints::{Hints, Progress};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mut hints) = Hints::new(&[b"HNT\x01", bytes].concat(), Progress::default()) {
        for (topic, level) in [(0, 0), (0, 0), (1, 2), (255, 255)] {
            assert!(hints.show(topic, level).text.is_none_or(|text| !text.contains('\x1B')));
        }
    }
});
