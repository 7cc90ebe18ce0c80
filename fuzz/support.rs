//! What the fuzz targets share.

use retrace::adventure::{Adventure, PlayOptions, Session, Shelved};
use retrace::settings::{DataStore, Seed};

/// Plays a few commands of whatever loads.
pub fn play(database: &[u8]) {
    let Ok(adventure) = Adventure::load(database) else { return };
    let mut session = Session::new(
        Shelved { adventure, hints: None, hints_go_by_rules: false },
        Seed(0),
        PlayOptions::default(),
    );
    let store = &DataStore::in_memory();
    session.begin(store);
    for line in [
        "no",
        "no",
        "take all. in. down. s. lift gnome. n. open door. up",
        "save",
        "undo",
        "restore",
        "map",
        "quit",
        "yes",
    ] {
        session.hear(line, store);
    }
}

/// A stored file with its checksum mended, so that the fuzzer gets past that.
pub fn with_checksum(file: &[u8]) -> Vec<u8> {
    let content = &file[..file.len().saturating_sub(4)];
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}
