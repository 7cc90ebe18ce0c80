//! The real databases, against transcripts of the original programs.

use std::fs;

use retrace::adventure::Adventure;
use retrace::adventure::database::{Dialect, convert};

use crate::support::{Player, Scratch, converse, corpus, last_answer, run, saved_forms};

const WOODS: &str = "woods350-v2.advent.dat";
const FUNADV: &str = "funadv.FUNADV.DAT";
const LOADABLE: [&str; 12] = [
    WOODS,
    "woods350-v1.adven.dat",
    "supnik-rt11.ATEXT.TXT",
    "supnik-1994.atext.txt",
    "supnik-bakker.atext.txt",
    "supnik-idl.atext.txt",
    "nelson-i8-upper.advent.dat",
    "nelson-i8-mixed.advent.dat",
    "bsd.glorkz",
    "bsd-japanese.glorkz",
    FUNADV,
    "funadv.repaired-RECONSTRUCTED.DAT",
];

fn data(name: &str) -> String {
    corpus("adventure/data").join(name).to_str().unwrap().to_owned()
}

/// Each transcript's database, and its path without an extension.
fn transcripts() -> Vec<(&'static str, std::path::PathBuf)> {
    let of = |(game, database)| {
        fs::read_dir(corpus("adventure/transcripts").join(game))
            .unwrap()
            .map(move |entry| (database, entry.unwrap().path()))
    };
    let all: Vec<_> = [("woods350", WOODS), ("funadv", FUNADV)]
        .into_iter()
        .flat_map(of)
        .filter(|(_, path)| path.extension().unwrap() == "trace")
        .collect();
    assert_eq!(all.len(), 57);
    all
}

/// Plays a transcript's input, and returns the output with the trace's body.
fn replay(database: &str, trace: &std::path::Path, flags: &[&str]) -> (String, String) {
    let expected = fs::read_to_string(trace).unwrap();
    let [_, seed, body] = expected.splitn(3, '\n').collect::<Vec<_>>()[..] else {
        panic!("{trace:?} has no header")
    };
    let args = [
        &["adventure", database, "--text", "--classic", "--seed", seed.trim_start_matches("seed ")],
        flags,
    ]
    .concat();
    (run(&args, fs::read(trace.with_extension("in")).unwrap()).out, body.to_owned())
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn all_57_traces_match_in_lock_step() {
    for (database, trace) in transcripts() {
        let (ours, theirs) = replay(&data(database), &trace, &["--trace"]);
        assert!(ours == theirs, "{trace:?}");
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn the_databases_texts_are_printed_as_the_originals_print_them() {
    for (database, trace) in transcripts() {
        // Built-in texts are in other words, so both sides are cut down to the database's lines.
        let adventure = Adventure::load(&fs::read(data(database)).unwrap()).unwrap();
        let known: std::collections::HashSet<&str> =
            adventure.database.texts.values().flat_map(|text| text.body.lines()).collect();
        let kept = |text: &str| {
            text.lines()
                .filter(|line| !line.is_empty() && (line.starts_with("> ") || known.contains(line)))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let (ours, events) = replay(&data(database), &trace, &[]);
        let (ours, theirs) =
            (kept(&ours), kept(&fs::read_to_string(trace.with_extension("txt")).unwrap()));
        // Some of the original's built-in texts are database messages too.
        let mut rest = theirs.iter();
        assert!(
            ours.iter().all(|line| rest.any(|their| their.trim_end() == line.trim_end())),
            "{trace:?}"
        );
        assert!(theirs.len() - ours.len() <= events.matches("\nB ").count(), "{trace:?}");
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn every_edition_dialect_and_saved_form_gives_the_same_game() {
    for name in LOADABLE {
        let bytes = fs::read(data(name)).unwrap();
        let essence = |bytes: &[u8]| {
            let adventure =
                Adventure::load(bytes).unwrap_or_else(|fault| panic!("{name}: {fault}"));
            let texts: Vec<String> = adventure
                .database
                .texts
                .values()
                .map(|text| text.body.split(' ').collect())
                .collect();
            (
                adventure.identity(),
                texts,
                adventure
                    .database
                    .words
                    .iter()
                    .map(|word| (word.spelling.clone(), word.meaning))
                    .collect::<Vec<_>>(),
            )
        };
        let clean = essence(&bytes);
        let converted = [Dialect::Tab, Dialect::Comma, Dialect::Fixed].map(|to| {
            (to.name(), convert(retrace::files::decode(&bytes, None).text(), to).into_bytes())
        });
        let forms = saved_forms(&retrace::files::decode(&bytes, None).text().replace('\r', ""))
            .into_iter()
            .filter(|(form, _)| !name.contains("japanese") || !["CP437", "Latin-1"].contains(form));
        for (form, bytes) in forms.chain(converted) {
            assert!(essence(&bytes) == clean, "{name} as {form}");
        }
        let (win, full) = if name.starts_with("funadv") {
            ("funadv", "370 370")
        } else {
            ("woods350", "350 350")
        };
        let (trace, _) = replay(
            &data(name),
            &corpus("adventure/transcripts").join(win).join("win-1.trace"),
            &["--trace"],
        );
        assert!(trace.contains(&format!("B score-final {full}")), "{name}");
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn other_adventures_are_refused_with_the_reason() {
    let refusals = [
        ("woods430.adventure.text", "section 13"),
        ("pike440.advII.txt", "a verb 3"),
        ("long501.adventure.text", "section 14"),
        ("mcdonald551.ADVDAT", "section 14"),
        ("robe665.text.dat", "section 13"),
        ("crowther.advdat.77-03-31", "six sections"),
        ("crowther-f77.advdat31.dat", "six sections"),
        ("crowther-ghfbsd.adventure.dat", "six sections"),
        ("horvath-sel32.txt", "line 60"),
        ("bsd-japanese.glorkz", "--text"),
    ];
    for (name, reason) in refusals {
        let ran = run(&["adventure", &data(name), "--script", "-"], "");
        assert!(
            ran.status == 1 && ran.err.contains(reason) && ran.err.contains(name),
            "{}",
            ran.err
        );
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn the_comforts_work_on_every_loadable_file() {
    for name in LOADABLE {
        let (folder, path) = (Scratch::new(), data(name));
        let opening = if name.starts_with("funadv") { "no|no" } else { "no" };
        let end_state = |commands: &str| {
            converse(&folder, &[&path, "--trace"], &format!("{opening}|{commands}"))
                .lines()
                .last()
                .unwrap()
                .to_owned()
        };
        let pairs = [
            ("in|get lamp|out|undo|undo", "in"),
            ("in|quit|undo", "in"),
            ("in|quit|yes|undo|undo", "in"),
            ("s|again", "s|s"),
            ("in|save one|out|restore ONE|out", "in|out"),
            ("in|quit|save two|no|restore two|no", "in|quit|no"),
            (&format!("in|restart|{opening}|s"), "s"),
            ("transcript|hint|map|in", "in"),
            ("l|x|i", "look|look|inventory"),
            ("northeast", "ne"),
            ("in. get the lamp and a food, then out", "in|get lamp|get food|out"),
        ];
        for (comfortable, plain) in pairs {
            assert_eq!(end_state(comfortable), end_state(plain), "{name}: {comfortable}");
        }
        assert!(
            !last_answer(&folder, &[&path, "--classic"], &format!("{opening}|in|undo"))
                .contains("Undone")
        );
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn the_cave_is_told_of_as_it_stands() {
    let cases = [
        ("no|building|map", "End of road: building to Building."),
        ("no|in|get lamp|xyzzy|on|map", "Building: xyzzy to Debris room."),
        ("no|in|get lamp|plugh|on|w|jump. n|yes", "ORANGE SMOKE"),
        ("no|in|suspend|yes", "The game is suspended"),
        ("no|in|suspend|yes|restore suspended|quit|yes", "The game is over"),
    ];
    for (commands, wanted) in cases {
        let answer = last_answer(&Scratch::new(), &[&data(WOODS), "--seed", "1"], commands);
        assert!(answer.contains(wanted), "{commands}: {answer}");
    }
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn undo_goes_back_past_a_suspended_game() {
    let commands = "no|in|get lamp|suspend|yes|restart|undo|undo|undo|undo|inventory";
    let answer = last_answer(&Scratch::new(), &[&data(WOODS)], commands);
    assert!(answer.contains("NOT CARRYING"), "{answer}");
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn the_way_out_of_the_pirates_maze_is_on_offer_until_it_is_taken() {
    let win = corpus("adventure/transcripts/woods350/win-1.in");
    let moves = std::fs::read_to_string(win).unwrap();
    let to_the_lair = moves.lines().take(215).collect::<Vec<_>>().join("|") + "|nw";
    let args = [&data(WOODS), "--seed", "1"];
    let hints = |after| last_answer(&Scratch::new(), &args, &format!("{to_the_lair}|{after}"));
    assert!(hints("look").contains("CHEST") && hints("hint").contains("The pirate"));
    assert!(!hints("se|n|d|hint").contains("The pirate"));
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn a_save_belongs_to_its_games_tables_and_colossal_cave_has_hints() {
    let folder = Scratch::new();
    converse(&folder, &[&data(WOODS)], "no|in|get lamp|save mine");
    assert!(
        last_answer(&folder, &[&data("bsd.glorkz")], "restore mine|i")
            .to_lowercase()
            .contains("lantern")
    );
    assert!(last_answer(&folder, &[&data(FUNADV)], "restore mine").contains("another game"));
    let topics =
        |commands| last_answer(&folder, &[&data(WOODS)], commands).matches(" read)").count();
    assert_eq!([topics("no|hint"), topics("no|in|get keys|out|s|s|s|unlock grate|hint")], [1, 0]);
    assert_eq!(topics("no|in|get lamp|on|xyzzy|hint"), 0);
    assert!(
        converse(&folder, &[&data("supnik-rt11.ATEXT.TXT"), "--classic"], "no|in|suspend|yes")
            .to_lowercase()
            .trim_end_matches(['.', '\n'])
            .ends_with("ok")
    );
    assert!(
        last_answer(&folder, &[&data("supnik-rt11.ATEXT.TXT"), "--classic"], "no|restore")
            .contains("building")
    );
}

#[test]
#[ignore = "needs RETRACE_CORPUS"]
fn funadv_is_repaired_as_its_note_says_and_its_fall_is_played_in_time() {
    let folder = Scratch::new();
    let path = folder.file("FUNADV.DAT", fs::read(data(FUNADV)).unwrap());
    let report = run(&["dat", "fix", &path], "").out;
    assert!(
        ["37 lines lacked", "17 lines held", "2204, 2211", "pauses", "now has 2312"]
            .iter()
            .all(|part| report.contains(part)),
        "{report}"
    );
    assert_eq!(
        (run(&["dat", "fix", &path], "").out.as_str(), folder.read("FUNADV.DAT.bak")),
        ("Nothing needs repair.\n", fs::read(data(FUNADV)).unwrap())
    );
    let mut player = Player::with(["adventure", &data(FUNADV)]);
    for line in ["yes", "orcs are scum", "no", "wazu", "goto 34"] {
        player.run(&format!("type {line}; key Enter"));
    }
    assert!(!player.get("text").to_string().contains("splat"));
    assert!(
        player.run("wait 600").get("text").to_string().contains("splat")
            && !player.get("text").to_string().contains('^')
    );
}
