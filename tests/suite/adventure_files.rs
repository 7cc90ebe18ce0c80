//! Loading databases and the `dat` tools, with small databases of our own.

use std::io::Write;

use retrace::adventure::database::{Dialect, convert};
use serde_json::{Value, json};

use crate::support::{PLAIN_GAME, Run, Scratch, converse, run, saved_forms};

const TOUR: &str =
    "get lantern|light lantern|down|nab gold|up|up|down|west|out|xyzzy|pour|slide|up|drop gold";
const DIALECTS: [Dialect; 3] = [Dialect::Tab, Dialect::Comma, Dialect::Fixed];

/// The sample game with LF line ends, whatever the checkout has given it.
fn plain_game() -> String {
    PLAIN_GAME.replace("\r\n", "\n")
}

fn check(content: impl AsRef<[u8]>) -> Run {
    run(&["dat", "check", "--json", &Scratch::new().file("game.dat", content)], "")
}

fn report(checked: &Run) -> Value {
    serde_json::from_str(&checked.out).unwrap_or_else(|_| panic!("no report: {}", checked.err))
}

#[track_caller]
fn assert_refused(ran: &Run, cause: &str) {
    assert_eq!(ran.status, 1, "wanted {cause:?}");
    assert!(ran.err.contains(cause), "wanted {cause:?} in {:?}", ran.err);
}

fn tour(database: &[u8]) -> String {
    let folder = Scratch::new();
    let path = folder.file("game.dat", database);
    run(&["adventure", "--text", "--seed", "1", &path], TOUR.replace('|', "\n")).out
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let stored = zip::CompressionMethod::Stored;
    let options = zip::write::SimpleFileOptions::default().compression_method(stored);
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(*name, options).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The sample game with each travel row's condition and destination apart, and padded with zeros.
fn decus_game() -> String {
    let game = plain_game();
    let (before, rest) = game.split_once("\n3\n").unwrap();
    let (travel, after) = rest.split_once("-1\n").unwrap();
    let mut rows = String::new();
    for row in travel.lines() {
        let fields: Vec<&str> = row.split(',').collect();
        let [room, value, motions @ ..] = &fields[..] else { panic!("{row} is no travel row") };
        let value: u32 = value.parse().unwrap();
        rows += &format!("{room},{},{},{},0,0\n", value / 1000, value % 1000, motions.join("\t"));
    }
    format!("{before}\n3\n{rows}-1\n{after}")
}

#[test]
fn every_dialect_in_every_saved_form_plays_alike() {
    let clean = tour(plain_game().as_bytes());
    assert!(clean.contains("café"), "{clean}");
    assert!(clean.contains("12 of 12"), "{clean}");
    let mut games = DIALECTS.map(|to| (to, convert(&plain_game(), to))).to_vec();
    games.push((Dialect::Decus, decus_game()));
    for (dialect, text) in games {
        assert_eq!(report(&check(&text))["dialect"], dialect.name());
        for (form, bytes) in saved_forms(&text) {
            assert_eq!(tour(&bytes), clean, "{dialect:?}, {form}");
        }
    }
}

#[test]
fn a_database_is_found_among_the_other_files_of_an_archive() {
    let archive = zipped(&[("README", b"1\nRead me"), ("data/game.dat", PLAIN_GAME.as_bytes())]);
    assert_eq!(tour(&archive), tour(PLAIN_GAME.as_bytes()));
}

#[test]
fn a_hint_book_beside_the_database_in_an_archive_is_found() {
    let folder = Scratch::new();
    let entries: [(&str, &[u8]); 3] = [
        ("other/HINTS.TXT", b"[1] Elsewhere\nWrong book.\n"),
        ("game/hints.txt", b"[1] The roof\nLook up.\n"),
        ("game/game.dat", PLAIN_GAME.as_bytes()),
    ];
    let archive = folder.file("game.zip", zipped(&entries));
    let played = converse(&folder, &[&archive], "hint 1");
    assert!(played.contains("Look up."), "{played}");
}

#[test]
fn a_database_over_4_mb_is_refused_in_an_archive_or_not() {
    let huge = plain_game() + &" ".repeat(4 << 20);
    assert_refused(&check(&huge), "limit of 4 MB");
    assert_refused(&check(zipped(&[("game.dat", huge.as_bytes())])), "limit of 4 MB");
}

#[test]
fn an_archive_of_over_10000_files_is_refused() {
    let names: Vec<String> = (0..=10_000).map(|number| number.to_string()).collect();
    let entries: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    assert_refused(&check(zipped(&entries)), "more than 10000 files");
}

#[test]
fn check_counts_what_a_sound_database_has_and_finds_no_fault() {
    let checked = check(PLAIN_GAME);
    assert_eq!(checked.status, 0);
    let wanted = json!({
        "dialect": "comma", "rules": "plain", "playable": true,
        "rooms": 5, "objects": 3, "messages": 5, "faults": [],
    });
    assert_eq!(report(&checked), wanted);
}

#[test]
fn check_lists_each_kind_of_fault_with_its_line() {
    const PLAYABLE: i32 = 0;
    const REFUSED: i32 = 1;
    let game = plain_game();
    let fixed = convert(&game, Dialect::Fixed);
    let faults = [
        (game.replace("1,is shut.", "is shut."), REFUSED, 3, "lacks its number"),
        (game.replace("1,is shut.", "1,"), PLAYABLE, 3, "holds no text"),
        (fixed.replace("       2You", "      2You"), PLAYABLE, 4, "column 7"),
        (game.replacen("-1\n", "", 1), REFUSED, 8, "terminator"),
        (game.replace("-1\n10\n5,", "10\n35,"), REFUSED, 63, "section 9 lacks its terminator"),
        (game[..game.find("4,2,1").unwrap()].to_owned(), REFUSED, 23, "cut short"),
        (game.replace("1,is shut.", "301,is shut."), REFUSED, 3, "301 cannot be one"),
        (game.replace("2,1,29", "2,9,29"), PLAYABLE, 22, "room 9 does not exist"),
        (game.replace("2,1,29", "2,599,29"), PLAYABLE, 22, "message 99 does not exist"),
        (game.replace("2,1,29", "2,50001,29"), PLAYABLE, 22, "run out of entries"),
        (game.replace("4,2,1\n", "4,4,1\n"), PLAYABLE, 24, "loop for ever"),
        (game.replace("1,100004,45,60", "1,2,45,60"), PLAYABLE, 6, "room 4 cannot be reached"),
    ];
    for (text, status, line, cause) in faults {
        let checked = check(text);
        let report = report(&checked);
        let mut faults = report["faults"].as_array().unwrap().iter();
        let fault = faults.find(|fault| fault["cause"].as_str().unwrap().contains(cause));
        assert_eq!(fault.map(|fault| &fault["line"]), Some(&json!(line)), "{cause}: {report}");
        assert_eq!(checked.status, status, "{cause}");
    }
}

#[test]
fn check_says_how_many_faults_it_leaves_unlisted() {
    let empty_lines = "1,\n".repeat(10_007);
    let checked = check(plain_game().replace("1,is shut.\n", &empty_lines));
    assert!(checked.err.contains("7 more faults"), "{}", checked.err);
}

#[test]
fn a_game_with_hundreds_of_rooms_more_is_named_as_a_later_adventure() {
    let rooms: String = (1..=450).map(|room| format!("{room}\tRoom {room}.\n")).collect();
    // Such a game's other sections are in a form of its own, which need not even end.
    for rest in ["3\n1\t2\t45\n-1\n0\n", "3\n1.  2.  NORTH\n"] {
        assert_refused(&check(format!("1\n{rooms}-1\n{rest}")), "belongs to a later Adventure");
    }
}

#[test]
fn fix_numbers_lines_removes_empty_ones_keeps_a_backup_and_then_changes_nothing() {
    let folder = Scratch::new();
    let broken = plain_game().replace("1,is shut.", "\nis shut.\n1,").replace('\n', "\r\n");
    let path = folder.file("game.dat", &broken);
    let report = run(&["dat", "fix", &path], "").out;
    assert!(report.contains("2 lines lacked"), "{report}");
    assert!(report.contains("2 lines held no text"), "{report}");
    assert_eq!(run(&["dat", "fix", &path], "").out, "Nothing needs repair.\n");
    assert_eq!(folder.read("game.dat"), plain_game().replace('\n', "\r\n").as_bytes());
    assert_eq!(folder.read("game.dat.bak"), broken.as_bytes());
}

#[test]
fn convert_keeps_the_title_the_comments_and_the_notes_through_every_dialect() {
    let commented = plain_game().replacen("-1\n", "-1,End of the rooms\n", 1);
    let annotated = format!("My cave\n{commented}Copyright me.\n\n  12 ideas, for later\n");
    let in_commas = convert(&annotated, Dialect::Comma);
    assert!(in_commas.starts_with("My cave\n1\n"), "{in_commas}");
    assert!(in_commas.contains("\n-1,End of the rooms\n"), "{in_commas}");
    assert!(in_commas.ends_with("\n0\nCopyright me.\n\n  12 ideas, for later\n"), "{in_commas}");
    for dialect in DIALECTS {
        assert_eq!(
            convert(&convert(&annotated, dialect), Dialect::Comma),
            in_commas,
            "{dialect:?}"
        );
    }
}

#[test]
fn a_conversion_that_could_not_be_opened_again_is_refused() {
    let folder = Scratch::new();
    // Each flagged room takes two bytes here, and eight in the fixed dialect.
    let lit_rooms = format!("0{}\n", ",1".repeat(600_000));
    let game = plain_game().replace("\n9\n", &format!("\n9\n{lit_rooms}"));
    let path = folder.file("game.dat", game);
    let ran = run(&["dat", "convert", &path, "--to", "fixed", "-o", &folder.path("out.dat")], "");
    assert_refused(&ran, "limit of 4 MB");
    assert!(!folder.has("out.dat"), "the file was written all the same");
}

#[test]
fn a_databases_text_stays_text_in_the_terminal_and_in_dot() {
    let folder = Scratch::new();
    let game = plain_game().replace("the cellar", "\x1B[2J\u{9B}\"the\" \\N cellar");
    let path = folder.file("game.dat", game);
    let played = converse(&folder, &[&path], "get lantern|light lantern|down|\x1B[0m");
    assert!(!played.contains(['\x1B', '\u{9B}']), "{played:?}");
    let dot = run(&["dat", "map", &path], "").out;
    assert!(dot.contains(r#"\"the\" \\N"#), "{dot}");
}

#[test]
fn the_map_draws_an_exit_with_a_condition_dashed() {
    let dot = run(&["dat", "map", &Scratch::new().file("game.dat", PLAIN_GAME)], "").out;
    assert!(dot.contains("1 -> 3 [label=\"up (carrying 2)\", style=dashed];"), "{dot}");
}

#[test]
fn the_map_cuts_an_endless_word_short() {
    let word = "z".repeat(100_000);
    let game = format!("1\n1,A.\n-1\n3\n1,1,60\n-1\n4\n60,{word}\n-1\n0\n");
    let dot = run(&["dat", "map", &Scratch::new().file("game.dat", game)], "").out;
    assert_eq!(dot.matches('z').count(), 40);
}
