#![no_main]

use retrace::hints::{Book, Reading, pack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for packed in [Reading::Exact, Reading::Tolerant]
        .into_iter()
        .flat_map(|reading| pack(bytes, reading, 137))
    {
        assert!(Book::open(&packed.bytes).is_some());
    }
});
