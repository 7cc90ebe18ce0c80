//! The packer, and functions 50 to 53.

use std::fs;

use retrace::files::Encoding;
use retrace::hints::{Reading, pack};

use crate::support::{Scratch, corpus, run};

const SOURCE: &str = "[0] door\nGo.\n\n¡Sí!\n\n[2] key\nLà\n";

fn packed(folder: &Scratch, source: &str) -> String {
    folder.file("GAME.HNT", pack(source.as_bytes(), Reading::Tolerant, 137).unwrap().bytes)
}

fn hints(args: &[&str]) -> (i32, String) {
    let ran = run(&[&["hints"], args].concat(), "");
    (ran.status, ran.out)
}

#[test]
fn every_way_of_saving_the_source_gives_the_same_book() {
    let book = pack(&Encoding::WINDOWS_1252.encode(SOURCE), Reading::Exact, 137).unwrap().bytes;
    assert_eq!(book.len(), 38);
    assert_eq!(&book[..9], b"HNT\x01\x89\x02\xC5\x63\x1A");
    assert_eq!(&book[34..], b"\x42\xA9\x4C\xFA");
    let marked = format!("\u{FEFF}{SOURCE}");
    for form in [
        SOURCE.into(),
        marked.clone().into(),
        SOURCE.replace('\n', "\r").into(),
        Encoding::UTF_16BE.encode(&marked),
    ] {
        assert_eq!(pack(&form, Reading::Tolerant, 137).unwrap().bytes, book);
    }
}

#[test]
fn a_warning_names_its_line_topic_and_level() {
    let warnings = pack(b"[0]\nfine\n\nfine\na_b", Reading::Exact, 137).unwrap().warnings;
    assert!(warnings[0].starts_with("line 5: topic 0, level 2"), "{warnings:?}");
}

#[test]
fn warnings_past_a_thousand_are_only_counted() {
    let source = format!("[0]\n{}", "©".repeat(1005));
    let warnings = pack(source.as_bytes(), Reading::Tolerant, 137).unwrap().warnings;
    assert_eq!(warnings[1000..], ["5 more warnings are not listed"]);
}

#[test]
fn show_advances_until_the_topic_is_exhausted_and_a_pinned_level_leaves_progress_alone() {
    let folder = Scratch::new();
    let book = packed(&folder, SOURCE);
    assert_eq!(hints(&["show", &book, "0", "--level", "2"]), (0, "¡Sí!\n".into()));
    assert_eq!(hints(&["show", &book, "1"]).0, 1, "there is no topic 1");
    assert!(!folder.has("GAME.HPR"), "progress was stored");
    assert_eq!(
        [(); 3].map(|()| hints(&["show", &book, "0"])),
        [(0, "Go.\n".into()), (0, "¡Sí!\n".into()), (1, String::new())]
    );
    assert_eq!(folder.read("GAME.HPR").len(), 256);
    assert_eq!(folder.read("GAME.HPR")[..3], [0xD2, 0x89, 0x2E]);
    assert_eq!(
        [hints(&["reset", &book]), hints(&["show", &book, "0"]), hints(&["show", &book, "2"])],
        [(0, String::new()), (0, "Go.\n".into()), (0, "Là\n".into())]
    );
}

#[test]
fn count_always_succeeds_and_check_looks_only_at_the_header() {
    let folder = Scratch::new();
    let book = packed(&folder, SOURCE);
    assert_eq!(
        [
            hints(&["count", &book, "0"]),
            hints(&["count", &book, "9"]),
            hints(&["count", "/no/book", "0"])
        ]
        .map(|(status, out)| (status, out.trim().parse().unwrap())),
        [(0, 2), (0, 0), (0, 0)]
    );
    let whole = folder.read("GAME.HNT");
    assert_eq!(
        [5, 6].map(|length| hints(&["check", &folder.file("GAME.HNT", &whole[..length])]).0),
        [1, 0]
    );
}

#[test]
fn a_text_cut_short_prints_its_whole_pieces_fails_and_is_not_counted_as_read() {
    let folder = Scratch::new();
    packed(&folder, &format!("[0]\n{}", "x".repeat(300)));
    let book = folder.file("GAME.HNT", &folder.read("GAME.HNT")[..200]);
    assert_eq!(hints(&["show", &book, "0"]), (1, "x".repeat(128) + "\n"));
    assert_eq!(folder.read("GAME.HPR")[0], 0xD0);
}

#[test]
fn progress_that_cannot_be_read_fails_and_is_never_replaced() {
    let folder = Scratch::new();
    let book = packed(&folder, SOURCE);
    folder.file("GAME.HPR", b"\xD0");
    assert_eq!([hints(&["show", &book, "2"]).0, hints(&["show", &book, "0"]).0], [1, 0]);
    assert_eq!(folder.read("GAME.HPR"), b"\xD1");
    fs::remove_file(folder.path("GAME.HPR")).unwrap();
    fs::create_dir(folder.path("GAME.HPR")).unwrap();
    assert_eq!(hints(&["show", &book, "0"]).0, 1);
}

#[test]
fn progress_goes_to_the_data_folder_when_it_cannot_lie_beside_the_book() {
    let folder = Scratch::new();
    let book = packed(&folder, SOURCE);
    assert_eq!(hints(&["reset", &book]).0, 0);
    let mut permissions = fs::metadata(folder.path("GAME.HPR")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("GAME.HPR"), permissions).unwrap();
    let data = folder.path("data");
    let next = || hints(&["show", &book, "0", "--data-dir", &data]).1.trim().to_owned();
    assert_eq!([next(), next()], ["Go.", "¡Sí!"]);
}

#[test]
fn two_books_in_one_folder_keep_their_progress_apart() {
    let folder = Scratch::new();
    for name in ["A.TXT", "B.TXT"] {
        let book = folder.file(name, "[1]\nNudge.\n\nSpoiler.");
        assert_eq!(hints(&["show", &book, "1"]).1.trim(), "Nudge.");
    }
}

#[test]
fn the_shipped_books_pack_without_warning_and_give_three_levels_or_more() {
    for source in [
        include_str!("../../adventures/HINTS.TXT"),
        include_str!("../../adventures/colossal-cave/HINTS.TXT"),
    ] {
        let packed = pack(source.as_bytes(), Reading::Exact, 137).unwrap();
        let book = retrace::hints::Book::open(&packed.bytes).unwrap();
        assert_eq!(packed.warnings, Vec::<String>::new());
        assert_eq!(packed.titles.len(), packed.topics, "a topic has no title");
        for (&topic, title) in &packed.titles {
            assert!(book.count(topic) >= 3, "{title} has fewer than three levels");
        }
    }
}

#[test]
#[ignore = "needs the corpus in RETRACE_CORPUS"]
fn all_42_golden_cases_come_out_as_the_originals() {
    let cases: Vec<_> = fs::read_dir(corpus("hints/golden"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert_eq!(cases.len(), 42);
    for case in cases {
        let folder = Scratch::new();
        let name = case.file_name().unwrap().to_str().unwrap();
        let seed = name.split_once("seed-").map_or("137", |(_, seed)| seed);
        let ran = run(
            &[
                "hints",
                "pack",
                case.join("HINTS.TXT").to_str().unwrap(),
                "--exact",
                "--key-seed",
                seed,
                "-o",
                &folder.path("out"),
            ],
            "",
        );
        assert_eq!(ran.status, i32::from(name.starts_with("err-")), "{name}");
        let book = fs::read(folder.path("out")).ok();
        assert_eq!(book, fs::read(case.join("GAME.HNT")).ok(), "{name}");
        let log = String::from_utf8_lossy(&fs::read(case.join("packer.log")).unwrap()).into_owned();
        assert_eq!(ran.err.matches("warning:").count(), log.matches("WARNING:").count(), "{name}");
    }
}
