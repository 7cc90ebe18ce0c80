//! Export and import, and the settling of a browser's tabs, which rests on them.

mod commands;
mod figures;
mod hostile;
mod merging;
mod tabs;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use retrace::settings::DataStore;
use retrace::tetris::Tetris;
use retrace::transfer::{self, Summary};
use retrace::ui::scores;
use zip::write::SimpleFileOptions;

use crate::support::Player;

type Files = BTreeMap<String, Vec<u8>>;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn files_in(store: &DataStore) -> Files {
    let read = |name: &str| store.read_bytes(name, 1 << 26).unwrap().unwrap();
    store.names().into_iter().map(|name| (name.clone(), read(&name))).collect()
}

fn store_at(path: &str) -> DataStore {
    DataStore::new(retrace_saves::Store::at(path), Default::default())
}

fn sample(folder: &str) -> Files {
    files_in(&store_at(&format!("{SAMPLES}/{folder}")))
}

fn holding(files: &Files) -> DataStore {
    let store = DataStore::in_memory();
    for (name, bytes) in files {
        store.create_bytes(name, bytes).unwrap();
    }
    store
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Imports a zip, and checks the two promises: nothing is lost, and a second time changes nothing.
fn import(zip: &[u8], store: &DataStore) -> Summary {
    let before = files_in(store);
    let summary = transfer::import(transfer::unpack(zip).unwrap(), store).unwrap();
    let after = files_in(store);
    for (name, bytes) in &before {
        assert!(after.values().any(|kept| kept == bytes), "{name} was lost");
    }
    transfer::import(transfer::unpack(zip).unwrap(), store).unwrap();
    let again = files_in(store);
    assert_eq!(Vec::from_iter(again.keys()), Vec::from_iter(after.keys()), "the second import");
    assert!(again == after, "the second import changed a file");
    summary
}

fn carry(from: &DataStore, to: &DataStore) -> Summary {
    import(&transfer::export(from).unwrap().zip, to)
}

/// Loses a game of Tetris, and enters it in the table under `name`.
fn play_tetris(store: &DataStore, seed: u32, name: &str) {
    enter_name(&mut lose_tetris(store, seed), name);
}

fn lose_tetris(store: &DataStore, seed: u32) -> Player {
    let mut player = Player::in_store(store, &format!("tetris --play --seed {seed}"));
    player.run(&format!("wait {seed}")).lose();
    player
}

fn enter_name(player: &mut Player, name: &str) {
    while player.get("screen") != "name" {
        player.keys("Enter").run("wait 40");
    }
    player.run(&format!("type {name}; key Enter"));
}

/// The name of each entry in the first table, with the seed of the replay that it leads to.
fn names_and_seeds(store: &DataStore) -> Vec<(String, u64)> {
    let mut found = Vec::new();
    for entry in &scores::peek::<Tetris>(store)[0] {
        let file = entry.replay_name::<Tetris>();
        let replay = retrace::replay::from_bytes(&files_in(store)[&file], &file).unwrap();
        found.push((entry.name.clone(), replay.seed.0));
    }
    found.sort();
    found
}

fn enter(player: &mut Player, lines: &str) {
    for line in lines.split('|') {
        player.run(&format!("type {line}; key Enter"));
    }
}

fn adventure(store: &DataStore) -> Player {
    Player::in_store(store, "adventure tests/samples/plain.dat")
}
