//! `--encoding`, and the notice that a guessed encoding gives, for each kind of text file.

use std::fs;

use retrace::adventure::{self, Shelved, database::Room};
use retrace::files::Encoding;
use retrace::settings::{DataStore, Notices};
use retrace_saves::Store;

use crate::support::{Run, Scratch, run};

/// Windows-1252 that the guess takes for code page 437.
const MISLEADING: &str = "Un cœur.";
/// A game in code page 437, as the first release installed it.
const FIRST_RELEASES_GAME: &[u8] = include_bytes!("../samples/v1-cp437/ADV-478ACBAC.GAM");
const FIRST_RELEASES_FILE: &str = "ADV-478ACBAC.GAM";

fn game(room: &str) -> String {
    format!("1\n1,{room}\n-1\n3\n1,1,45\n-1\n9\n0,1\n-1\n0\n")
}

fn windows(text: &str) -> Vec<u8> {
    Encoding::WINDOWS_1252.encode(text)
}

fn dos(text: &str) -> Vec<u8> {
    Encoding::Cp437.encode(text)
}

#[track_caller]
fn assert_prints_without_notice(ran: &Run, text: &str) {
    assert_eq!(ran.err, "");
    assert!(ran.out.contains(text), "wanted {text:?} in {:?}", ran.out);
}

#[track_caller]
fn assert_one_notice(ran: &Run, encoding: &str) {
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
    assert!(ran.err.contains(&format!("was read as {encoding}")), "{}", ran.err);
    assert!(ran.err.contains("--encoding"), "{}", ran.err);
}

/// Opens the one game that is installed in `folder`, as the launcher does.
fn open_installed(folder: &str, notices: &Notices) -> Shelved {
    let store = DataStore::new(Store::at(folder), notices.clone());
    adventure::installed(&store)[0].open(&store).unwrap()
}

#[test]
fn a_database_whose_encoding_is_guessed_gives_one_notice() {
    let folder = Scratch::new();
    let path = folder.file("game.dat", windows(&game(MISLEADING)));
    assert_one_notice(&run(&["adventure", "--text", &path], ""), "cp437");
    assert_one_notice(&run(&["dat", "check", &path], ""), "cp437");
    assert_one_notice(&run(&["dat", "map", &path], ""), "cp437");
}

#[test]
fn a_database_is_read_in_the_named_encoding() {
    let folder = Scratch::new();
    let path = folder.file("game.dat", windows(&game(MISLEADING)));
    let played = run(&["--encoding", "Windows-1252", "adventure", "--text", &path], "");
    assert_prints_without_notice(&played, MISLEADING);
    let mapped = run(&["dat", "map", &path, "--encoding", "latin1"], "");
    assert_prints_without_notice(&mapped, MISLEADING);
}

#[test]
fn an_unknown_encoding_is_a_wrong_argument() {
    let ran = run(&["scores", "--encoding", "klingon"], "");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("such as utf-8"), "{}", ran.err);
}

#[test]
fn a_repair_keeps_the_named_encoding() {
    let folder = Scratch::new();
    let russian: Encoding = "koi8-r".parse().unwrap();
    let path = folder.file("game.dat", russian.encode(&game("Пещера.\nТемно.")));
    run(&["dat", "fix", &path, "--encoding", "koi8-r"], "");
    assert_eq!(folder.read("game.dat"), russian.encode(&game("Пещера.\n1,Темно.")));
}

#[test]
fn a_file_with_bytes_that_could_not_be_read_is_not_rewritten() {
    let folder = Scratch::new();
    let original = windows(&game("Naïve.\nUnnumbered."));
    let path = folder.file("game.dat", &original);
    let ran = run(&["dat", "fix", &path, "--encoding", "utf-8"], "");
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("would be lost"), "{}", ran.err);
    assert_eq!(folder.read("game.dat"), original);
}

#[test]
fn a_game_and_book_installed_with_an_encoding_read_rightly_without_it() {
    let folder = Scratch::new();
    let path = folder.file("game.dat", windows(&game(MISLEADING)));
    folder.file("HINTS.TXT", windows("[1] Heart\nUn cœur à prendre."));
    let data = folder.path("data");
    run(&["adventure", &path, "--install", "--encoding", "windows-1252", "--data-dir", &data], "");
    let notices = Notices::default();
    let shelved = open_installed(&data, &notices);
    assert_eq!(shelved.adventure.database.room_summary(Room::FIRST), MISLEADING);
    assert_eq!(shelved.hints.unwrap().show(1, 1).text.unwrap(), "Un coeur à prendre.");
    assert_eq!(notices.take(), None);
}

#[test]
fn a_game_that_the_first_release_installed_reads_as_it_did_with_a_notice() {
    let folder = Scratch::new();
    fs::write(folder.path(FIRST_RELEASES_FILE), FIRST_RELEASES_GAME).unwrap();
    let notices = Notices::default();
    let shelved = open_installed(&folder.path(""), &notices);
    assert_eq!(shelved.adventure.database.room_summary(Room::FIRST), "Un café près de la forêt.");
    let notice = notices.take().unwrap();
    assert!(notice.contains("was read as cp437"), "{notice}");
}

#[test]
fn piped_lines_give_one_notice_in_all_or_follow_the_named_encoding() {
    let lines = windows("cœur\ncœur\n");
    assert_one_notice(&run(&["adventure", "--text"], &lines), "cp437");
    let named = run(&["adventure", "--text", "--encoding", "cp1252"], &lines);
    assert_prints_without_notice(&named, "> cœur");
}

#[test]
fn a_script_gives_one_notice_or_follows_the_named_encoding() {
    let script = "# café\n# thé\nstate\n";
    assert_one_notice(&run(&["--script", "-"], dos(script)), "cp437");
    for encoding in [Encoding::Cp437, Encoding::UTF_16BE] {
        let label = encoding.to_string();
        let ran = run(&["--script", "-", "--encoding", &label], encoding.encode(script));
        assert_prints_without_notice(&ran, "launcher");
    }
}

#[test]
fn a_hint_source_in_latin_1_needs_no_notice() {
    let folder = Scratch::new();
    let book = folder.file("HINTS.TXT", windows("[1]\nUn café."));
    assert_prints_without_notice(&run(&["hints", "show", &book, "1"], ""), "Un café.");
}

#[test]
fn a_hint_source_in_another_encoding_gives_a_notice_until_that_is_named() {
    let folder = Scratch::new();
    let book = folder.file("HINTS.TXT", dos("[1]\nUn café."));
    assert_one_notice(&run(&["hints", "check", &book], ""), "Latin-1");
    let named = run(&["hints", "show", &book, "1", "--encoding", "cp437"], "");
    assert_prints_without_notice(&named, "Un café.");
}

#[test]
fn a_packed_book_is_no_text_and_ignores_the_named_encoding() {
    let folder = Scratch::new();
    let source = folder.file("HINTS.TXT", dos("[1]\nUn café."));
    let book = folder.path("GAME.HNT");
    run(&["hints", "pack", &source, "-o", &book, "--encoding", "cp437"], "");
    let shown = run(&["hints", "show", &book, "1", "--encoding", "cp437"], "");
    assert_prints_without_notice(&shown, "Un café.");
}

#[test]
fn decomposed_accents_in_a_hint_source_are_packed_as_their_letters() {
    let folder = Scratch::new();
    let source = folder.file("HINTS.TXT", "[1]\nUn cafe\u{301}, sen\u{303}or.");
    let book = folder.path("GAME.HNT");
    assert_prints_without_notice(&run(&["hints", "pack", &source, "-o", &book], ""), "1 topics");
    assert_eq!(run(&["hints", "show", &book, "1"], "").out, "Un café, señor.\n");
}
