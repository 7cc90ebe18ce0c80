#![no_main]

const WORLD: &[u8] = b"game g \"G\"
room porch \"Porch\"
exit south to garden
exit in to hall through door
room garden \"Garden\"
exit north to porch
room hall \"Hall\"
door door between porch hall
thing box in porch
container shut
thing key in box
person gnome in garden
";

libfuzzer_sys::fuzz_target!(|lines: &[u8]| retrace_fuzz::play(&[WORLD, lines].concat()));
