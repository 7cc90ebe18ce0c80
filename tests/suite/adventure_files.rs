//! Loading databases and the `dat` tools, with small databases of our own.

use std::io::Write;

use proptest::prelude::*;
use retrace::adventure::database::{Dialect, convert};
use retrace::adventure::{Adventure, PlayOptions, Session, Shelved};
use retrace::settings::DataStore;
use serde_json::Value;

use crate::support::{PLAIN_GAME, Scratch, converse, run, saved_forms, seeded};

const TOUR: &str =
    "get lantern|light lantern|down|nab gold|up|up|down|west|out|xyzzy|pour|slide|up|drop gold";

fn check(content: impl AsRef<[u8]>) -> (i32, Value) {
    let ran = run(&["dat", "check", "--json", &Scratch::new().file("game.dat", content)], "");
    (ran.status, serde_json::from_str(&ran.out).unwrap_or(ran.err.into()))
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_dialect_in_every_saved_form_plays_alike() {
    let folder = Scratch::new();
    let play = |bytes: &[u8]| {
        run(
            &["adventure", "--text", "--seed", "1", &folder.file("game.dat", bytes)],
            TOUR.replace('|', "\n"),
        )
        .out
    };
    let clean = play(PLAIN_GAME.as_bytes());
    assert!(clean.contains("café") && clean.contains("12 of 12"));
    let decus = |line: &str| match line
        .split(',')
        .map(str::parse)
        .collect::<Result<Vec<u32>, _>>()
        .as_deref()
    {
        Ok([room, value, motions @ ..]) => format!(
            "{room},{},{},{},0,0\n",
            value / 1000,
            value % 1000,
            motions.iter().map(u32::to_string).collect::<Vec<_>>().join("\t")
        ),
        _ => format!("{line}\n"),
    };
    let (start, end) = (PLAIN_GAME.find("\n3\n").unwrap(), PLAIN_GAME.find("\n4\n").unwrap() + 1);
    let decus = [
        &PLAIN_GAME[..start],
        &PLAIN_GAME[start..end].lines().map(decus).collect::<String>(),
        &PLAIN_GAME[end..],
    ]
    .concat();
    let converted =
        [Dialect::Tab, Dialect::Comma, Dialect::Fixed].map(|to| convert(PLAIN_GAME, to));
    for (text, dialect) in
        converted.iter().chain([&decus]).zip(["tab", "comma", "fixed", "comma (DECUS)"])
    {
        assert_eq!(check(text).1["dialect"], dialect);
        saved_forms(text)
            .into_iter()
            .for_each(|(form, bytes)| assert_eq!(play(&bytes), clean, "{dialect}, {form}"));
    }
    assert_eq!(
        play(&zipped(&[("README", b"1\nRead me"), ("data/game.dat", PLAIN_GAME.as_bytes())])),
        clean
    );
}

#[test]
fn check_counts_and_lists_each_kind_of_fault_with_its_line() {
    let (status, report) = check(PLAIN_GAME);
    assert_eq!(
        (
            status,
            [&report["rooms"], &report["objects"], &report["messages"]].map(Value::to_string),
            &report["faults"]
        ),
        (0, ["5", "3", "5"].map(String::from), &Value::Array(vec![]))
    );
    let fixed = convert(PLAIN_GAME, Dialect::Fixed);
    let faults = [
        (PLAIN_GAME.replace("1,is shut.", "is shut."), 1, 3, "lacks its number"),
        (PLAIN_GAME.replace("1,is shut.", "1,"), 0, 3, "holds no text"),
        (fixed.replace("       2You", "      2You"), 0, 4, "column 7"),
        (PLAIN_GAME.replacen("-1\n", "", 1), 1, 8, "terminator"),
        (PLAIN_GAME.replace("-1\n10\n5,", "10\n35,"), 1, 63, "section 9 lacks its terminator"),
        (PLAIN_GAME[..PLAIN_GAME.find("4,2,1").unwrap()].to_owned(), 1, 23, "cut short"),
        (PLAIN_GAME.replace("2,1,29", "2,9,29"), 0, 22, "room 9 does not exist"),
        (PLAIN_GAME.replace("2,1,29", "2,599,29"), 0, 22, "message 99 does not exist"),
        (PLAIN_GAME.replace("2,1,29", "2,50001,29"), 0, 22, "run out of entries"),
        (PLAIN_GAME.replace("4,2,1\n", "4,4,1\n"), 0, 24, "loop for ever"),
        (PLAIN_GAME.replace("1,100004,45,60", "1,2,45,60"), 0, 6, "room 4 cannot be reached"),
    ];
    for (text, wanted_status, line, cause) in faults {
        let (status, report) = check(text);
        let is_listed =
            report["faults"].as_array().unwrap().iter().any(|fault| {
                fault["line"] == line && fault["cause"].as_str().unwrap().contains(cause)
            });
        assert!(status == wanted_status && is_listed, "{cause}: {report}");
    }
}

#[test]
fn fix_numbers_lines_removes_empty_ones_keeps_a_backup_and_then_changes_nothing() {
    let folder = Scratch::new();
    let broken = PLAIN_GAME.replace("1,is shut.", "\nis shut.\n1,").replace('\n', "\r\n");
    let path = folder.file("game.dat", &broken);
    let report = run(&["dat", "fix", &path], "").out;
    assert!(
        report.contains("2 lines lacked") && report.contains("2 lines held no text"),
        "{report}"
    );
    assert_eq!(run(&["dat", "fix", &path], "").out, "Nothing needs repair.\n");
    assert_eq!(
        (folder.read("game.dat"), folder.read("game.dat.bak")),
        (PLAIN_GAME.replace('\n', "\r\n").into(), broken.into())
    );
}

#[test]
fn text_stays_text_in_the_terminal_and_in_dot() {
    let folder = Scratch::new();
    let path = folder
        .file("game.dat", PLAIN_GAME.replace("the cellar", "\x1B[2J\u{9B}\"the\" \\N cellar"));
    assert!(
        !converse(&folder, &[&path], "get lantern|light lantern|down|\x1B[0m")
            .contains(['\x1B', '\u{9B}'])
    );
    let dot = run(&["dat", "map", &path], "").out;
    assert!(
        dot.contains(r#"\"the\" \\N"#)
            && dot.contains("1 -> 3 [label=\"up (carrying 2)\", style=dashed];"),
        "{dot}"
    );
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
    assert!(converse(&folder, &[&archive], "hint 1").contains("Look up."));
}

#[test]
fn a_database_over_4_mb_is_refused_in_an_archive_or_not() {
    let huge = PLAIN_GAME.to_owned() + &" ".repeat(4 << 20);
    for content in [zipped(&[("game.dat", huge.as_bytes())]), huge.clone().into()] {
        let (status, message) = check(content);
        assert!(status == 1 && message.as_str().unwrap().contains("limit of 4 MB"));
    }
}

/// Damages some lines of `text`, and plays whatever still loads with its own words.
pub fn play_mutant(text: &str, mutations: &[(usize, usize, u8)], picks: &[usize]) {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for &(at, other, kind) in mutations {
        let (at, other) = (at % lines.len(), lines[other % lines.len()].clone());
        let digit = char::from(b'0' + kind % 10).to_string();
        lines[at] = match kind / 10 {
            0 => other,
            1 => String::new(),
            2 => lines[at].replacen(|c: char| c.is_ascii_digit(), &digit, 1),
            _ => lines[at].trim_end_matches(|c: char| c.is_ascii_digit()).to_owned() + &digit,
        };
    }
    let Ok(adventure) = Adventure::load(lines.join("\n").as_bytes()) else { return };
    let mut words: Vec<String> =
        adventure.database.words.iter().map(|word| word.spelling.clone()).collect();
    words.extend(
        "yes no yes undo again save restore n s e w up down in take all look examine"
            .split(' ')
            .map(String::from),
    );
    words.extend(adventure.script.iter().flat_map(|script| script.thing_names()));
    let (mut session, folder) = (
        Session::new(
            Shelved { adventure, hints: None, hints_go_by_rules: false },
            retrace::settings::Seed(picks.len() as u64),
            PlayOptions::default(),
        ),
        &DataStore::in_memory(),
    );
    session.begin(folder);
    for pair in picks.chunks(2) {
        let line: Vec<&str> = pair
            .iter()
            .take(1 + pair[0] % 2)
            .map(|pick| words[pick / 2 % words.len()].as_str())
            .collect();
        assert!(session.hear(&line.join(" "), folder).len() < 10_000);
    }
}

pub fn mutations() -> impl Strategy<Value = (Vec<(usize, usize, u8)>, Vec<usize>)> {
    (
        prop::collection::vec((any::<usize>(), any::<usize>(), 0..40_u8), 0..5),
        prop::collection::vec(any::<usize>(), 0..1500),
    )
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_mutant_of_our_games_panics_or_hangs((changes, picks) in mutations()) {
        play_mutant(PLAIN_GAME, &changes, &picks);
        play_mutant(include_str!("../../adventures/GAME.DAT"), &changes, &picks);
    }

    #[test]
    #[ignore = "needs RETRACE_CORPUS"]
    fn no_mutant_of_the_real_games_panics_or_hangs((changes, picks) in mutations()) {
        for name in ["woods350-v2.advent.dat", "funadv.FUNADV.DAT"] {
            play_mutant(&std::fs::read_to_string(crate::support::corpus("adventure/data").join(name)).unwrap(), &changes, &picks);
        }
    }
}
