#![no_main]

use retrace::settings::DataStore;
use retrace::transfer::{export, import, unpack};

/// What is there already, so that the input has something to clash with.
const RESIDENT: &[u8] = include_bytes!("../../tests/samples/export/v1.zip");

libfuzzer_sys::fuzz_target!(|zip: &[u8]| {
    let Ok(contents) = unpack(zip) else { return };
    let store = DataStore::in_memory();
    import(unpack(RESIDENT).unwrap(), &store).unwrap();
    import(contents, &store).unwrap();
    export(&store).unwrap();
});
