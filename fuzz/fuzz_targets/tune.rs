#![no_main]

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Ok(tune) = source.parse::<retrace_hal::speaker::Tune>() {
        assert!(tune.duration().as_secs() <= 3600);
    }
});
