#![no_main]

#[path = "../link_driver.rs"]
pub mod link_driver;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    link_driver::drive(bytes);
});
