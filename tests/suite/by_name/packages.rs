//! Packing a game, and installing, listing and removing one.

use retrace::adventure::{self, Shelved};
use retrace::settings::{DataStore, Notices};

use super::sample;
use crate::support::{Run, Scratch, assert_contains, converse, run};

/// A folder that holds nothing but the package of a game with a book, a picture and a score.
fn packed_shed() -> Scratch {
    let source = sample("shed");
    let ran = run(&["dat", "pack", &source.path("GAME.DAT")], "");
    assert_contains(&ran.out, "The Shed, version 3, by A. Writer");
    let folder = Scratch::new();
    folder.file("shed.zip", source.read("shed.zip"));
    folder
}

fn manage(folder: &Scratch, args: &[&str]) -> Run {
    run(&[&["adventure", "--data-dir", &folder.path("data")], args].concat(), "")
}

fn store_at(path: String) -> DataStore {
    DataStore::new(retrace_saves::Store::at(path), Notices::default())
}

#[track_caller]
fn assert_is_the_whole_shed(shelved: &Shelved) {
    let script = shelved.adventure.by_name().unwrap();
    assert_eq!(shelved.adventure.credit(), "The Shed, version 3, by A. Writer");
    assert_eq!(script.rooms.names(), ["yard"]);
    assert_eq!(script.gallery().scenes.names(), ["yard"]);
    assert_eq!(script.scores.names(), ["hum"]);
    assert!(shelved.hints.is_some(), "the hint book is missing");
}

#[test]
fn a_package_holds_the_whole_game() {
    let folder = packed_shed();
    let path = folder.path("shed.zip");
    assert_is_the_whole_shed(
        &adventure::open(path.as_ref(), None, &DataStore::in_memory()).unwrap(),
    );
}

#[test]
fn an_installed_game_is_listed_played_by_its_title_and_removed() {
    let folder = packed_shed();
    manage(&folder, &["--install", &folder.path("shed.zip")]);
    std::fs::remove_file(folder.path("shed.zip")).unwrap();
    assert_eq!(
        manage(&folder, &["--list"]).out,
        "The Shed, version 3, by A. Writer (from shed.zip)\n"
    );
    assert_contains(&converse(&folder, &["the shed"], "save"), "behind the café");

    assert_contains(&manage(&folder, &["--uninstall", "The Shed"]).out, "is uninstalled");
    assert_contains(&manage(&folder, &["--list"]).out, "No game is installed");
    let kept = store_at(folder.path("data")).names();
    assert!(kept.iter().any(|name| name.ends_with(".SAV")), "the save is gone: {kept:?}");
    let again = manage(&folder, &["--uninstall", "The Shed"]);
    assert_contains(&again.err, "no installed game is called");
    assert_eq!(again.status, 1);
}

#[test]
fn two_games_with_one_title_are_told_apart_by_their_files() {
    let folder = Scratch::new();
    for name in ["one", "two"] {
        let game = format!("game {name} \"Same\"\nroom a \"A\"\ndescribe \"Room {name}.\"\n");
        manage(&folder, &["--install", &folder.file(&format!("{name}.dat"), game)]);
    }
    assert_contains(&manage(&folder, &["--uninstall", "same"]).err, "several installed games");
    manage(&folder, &["--uninstall", "ONE.DAT"]);
    assert_contains(&converse(&folder, &["Same"], ""), "Room two.");
}

#[test]
fn a_game_with_an_error_or_a_broken_book_is_not_packed() {
    for (file, cause) in [("yard.png", "yard.png"), ("HINTS.TXT", "HINTS.TXT")] {
        let folder = sample("shed");
        folder.file(file, "[999] junk");
        let ran = run(&["dat", "pack", &folder.path("GAME.DAT")], "");
        assert_contains(&ran.err, cause);
        assert!(!folder.has("shed.zip"), "a package was written with a broken {file}");
    }
}

#[test]
fn packing_replaces_neither_the_game_nor_another_kind_of_file() {
    let folder = sample("shed");
    for name in ["GAME.DAT", "yard.txt"] {
        let before = folder.read(name);
        let ran = run(&["dat", "pack", &folder.path("GAME.DAT"), "-o", &folder.path(name)], "");
        assert_eq!(ran.status, 1, "packing over {name}");
        assert_eq!(folder.read(name), before);
    }
}

/// This sample never changes: a new version of the format adds its own.
#[test]
fn a_game_installed_in_format_2_opens_whole() {
    let folder = sample("v2-installed");
    let store = store_at(folder.path(""));
    assert_is_the_whole_shed(&adventure::installed(&store)[0].open(&store).unwrap());
}
