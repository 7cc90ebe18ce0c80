//! An author's scenes: read, and painted with every condition true.
#![no_main]

use retrace::adventure::database::Faults;
use retrace::adventure::story::language::preview;
use retrace::adventure::story::language::scene::{HEIGHT, WIDTH};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let mut faults = Faults::default();
    let gallery = preview(source, |name| Err(format!("there is no {name}")), &mut faults);
    if faults.first_error().is_some() {
        return;
    }
    let Some(name) = gallery.scenes.names().first() else { return };
    let scene = gallery.scenes.find(name).expect("a listed scene can be found");
    let painting = gallery.paint(&gallery.view(scene, |_| true));
    assert_eq!(painting.pixels.len(), WIDTH * HEIGHT);
});
