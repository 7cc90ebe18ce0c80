#![no_main]

use retrace::blocks::{Recording, StoredRecording};
use retrace_hal::clock::Frames;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(stored) =
        retrace_saves::decode::<StoredRecording>(&retrace_fuzz::with_checksum(bytes))
    {
        let mut recording = Recording::from(stored);
        recording.length = recording.length.min(Frames(20_000));
        assert_eq!(retrace::replay::verify(&recording)["frame"], recording.length.0);
    }
});
