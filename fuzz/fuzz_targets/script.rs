#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (_, line) in retrace::files::lines(retrace::files::decode(bytes, None).text()) {
        if let Err(error) = retrace::script::Line::parse(line) {
            assert!(!error.to_string().contains('\x1B'));
        }
    }
});
