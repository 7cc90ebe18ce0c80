#![no_main]

const WORLD: &[u8] = b"1\n1,A\n2,B\n3,C\n-1\n3\n1,2,46\n1,301003,45\n1,301,45\n2,1,45\n-1\n5\n1,D\n0,E\n2,F\n-1\n9\n0,1,2\n-1\n20\n";

libfuzzer_sys::fuzz_target!(|rules: &[u8]| retrace_fuzz::play(
    &[WORLD, rules, b"\n-1\n0\n"].concat()
));
