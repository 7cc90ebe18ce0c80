#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for colours in ["pal", "hex", "act"]
        .into_iter()
        .flat_map(|extension| retrace::settings::parse_palette(bytes, extension))
    {
        assert!(colours.len() >= 2);
    }
});
