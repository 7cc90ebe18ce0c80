//! A game's files, as people save them, and the tools that read them.

use super::{WORLD, game_with, sample};
use crate::support::{Scratch, assert_contains, run, saved_forms};

#[test]
fn a_game_and_its_includes_read_the_same_however_they_were_saved() {
    let game = format!("{WORLD}include \"More.txt\"\n");
    let included = "room hall \"Salón del café\"\n  describe \"Un salón,\n  pequeño.\"\n";
    let map_of = |game: &[u8], included: &[u8]| {
        let folder = Scratch::new();
        folder.file("MORE.TXT", included);
        run(&["dat", "map", &folder.file("GAME.DAT", game)], "").out
    };
    let clean = map_of(game.as_bytes(), included.as_bytes());
    assert_contains(&clean, "Salón del café");
    for (form, bytes) in saved_forms(&game) {
        assert_eq!(map_of(&bytes, included.as_bytes()), clean, "the game with {form}");
    }
    // Only the game's own file has a line that marks where a title ends.
    for (form, bytes) in saved_forms(included).into_iter().filter(|(form, _)| *form != "title") {
        assert_eq!(map_of(game.as_bytes(), &bytes), clean, "the included file with {form}");
    }
}

#[test]
fn a_missing_file_is_blamed_rather_than_the_names_that_it_would_declare() {
    let cases = [
        "room hall \"Hall\"; exit up to attic; include \"gone\"",
        "room hall \"Hall\"; music hum; music hum \"gone\"",
        "room hall \"Hall\"; show view; scene view \"gone\"",
    ];
    for lines in cases {
        let folder = Scratch::new();
        let ran = run(&["dat", "check", &folder.file("GAME.DAT", game_with(lines))], "");
        assert_contains(&ran.err, "there is no file \"gone\"");
    }
}

#[test]
fn an_error_in_an_included_file_names_that_file_and_its_line() {
    let folder = Scratch::new();
    folder.file("MORE.TXT", "\nthing cup in nowhere-at-all\ninclude \"MORE.TXT\"\n");
    let game = folder.file("GAME.DAT", game_with("include \"MORE.TXT\""));
    let ran = run(&["dat", "check", &game], "");
    assert_contains(&ran.out, "error: MORE.TXT, line 2: expected");
    assert_contains(&ran.out, "error: MORE.TXT, line 3: an included file cannot include");
    assert_eq!(ran.status, 1);
    assert_contains(&run(&["dat", "check", &game, "--json"], "").out, "\"MORE.TXT\"");
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed_out_of_the_games_folder() {
    let elsewhere = Scratch::new();
    let folder = Scratch::new();
    std::os::unix::fs::symlink(elsewhere.file("NOTES.TXT", "# Mine."), folder.path("MORE.TXT"))
        .unwrap();
    let ran =
        run(&["dat", "pack", &folder.file("GAME.DAT", game_with("include \"MORE.TXT\""))], "");
    assert_contains(&ran.err, "not a folder or a link");
    assert!(!folder.has("test.zip"), "a package was written");
}

#[test]
fn the_map_names_rooms_and_dashes_a_way_that_may_be_shut() {
    let lines = "door gate between porch hall; room hall \"Hall\"; exit out to porch through gate";
    let folder = Scratch::new();
    let map = run(&["dat", "map", &folder.file("GAME.DAT", game_with(lines))], "").out;
    assert_contains(&map, "1 [label=\"Porch (porch)\"]");
    assert_contains(&map, "1 -> 2 [label=\"south\"]");
    assert_contains(&map, "3 -> 1 [label=\"out (gate)\", style=dashed]");
}

#[test]
fn fix_and_convert_leave_a_game_as_it_is() {
    let folder = sample("shed");
    let game = folder.path("GAME.DAT");
    let before = folder.read("GAME.DAT");
    assert_contains(&run(&["dat", "fix", &game], "").out, "Nothing needs repair");
    let converted = run(&["dat", "convert", &game, "--to", "tab", "-o", &game], "");
    assert_contains(&converted.err, "written by names");
    assert_eq!(folder.read("GAME.DAT"), before);
}
