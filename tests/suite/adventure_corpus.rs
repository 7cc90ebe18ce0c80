//! The real databases, against transcripts of the original programs.
//!
//! A transcript is three files with one name: `.in` has what was typed, `.txt` what the original
//! printed, and `.trace` its events and random draws, after a header that gives the seed.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use retrace::adventure::Adventure;
use retrace::adventure::database::{Dialect, Meaning, convert};
use retrace::files::decode;

use crate::support::{Player, Scratch, converse, corpus, last_answer, run, saved_forms};

const WOODS: &str = "woods350-v2.advent.dat";
const FUNADV: &str = "funadv.FUNADV.DAT";
/// A DECUS edition, which has a RESTORE verb of its own.
const DECUS: &str = "supnik-rt11.ATEXT.TXT";
const BSD: &str = "bsd.glorkz";
const JAPANESE: &str = "bsd-japanese.glorkz";
const LOADABLE: [&str; 12] = [
    WOODS,
    "woods350-v1.adven.dat",
    DECUS,
    "supnik-1994.atext.txt",
    "supnik-bakker.atext.txt",
    "supnik-idl.atext.txt",
    "nelson-i8-upper.advent.dat",
    "nelson-i8-mixed.advent.dat",
    BSD,
    JAPANESE,
    FUNADV,
    "funadv.repaired-RECONSTRUCTED.DAT",
];
/// The command of Colossal Cave's winning transcript after which the pirate's lair is one step off.
const COMMANDS_TO_THE_LAIRS_DOOR: usize = 215;

fn database_path(name: &str) -> String {
    corpus("adventure/data").join(name).to_str().unwrap().to_owned()
}

fn is_funadv(name: &str) -> bool {
    name.starts_with("funadv")
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is missing from:\n{text}");
}

#[track_caller]
fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} is in:\n{text}");
}

#[derive(Debug)]
struct Transcript {
    /// The database that it was recorded with.
    database: &'static str,
    trace_path: PathBuf,
}

impl Transcript {
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for (folder, database) in [("woods350", WOODS), ("funadv", FUNADV)] {
            for entry in fs::read_dir(corpus("adventure/transcripts").join(folder)).unwrap() {
                let path = entry.unwrap().path();
                if path.extension().unwrap() == "trace" {
                    all.push(Self { database, trace_path: path });
                }
            }
        }
        assert_eq!(all.len(), 57, "the count of transcripts");
        all
    }

    /// A game won with the full score, by the rules of the database with this name.
    fn winning(name: &str) -> Self {
        let transcripts = corpus("adventure/transcripts");
        if is_funadv(name) {
            Self { database: FUNADV, trace_path: transcripts.join("funadv/win-1.trace") }
        } else {
            Self { database: WOODS, trace_path: transcripts.join("woods350/win-1.trace") }
        }
    }

    fn read(&self, extension: &str) -> String {
        fs::read_to_string(self.trace_path.with_extension(extension)).unwrap()
    }

    /// The header's second line is the word "seed" and the number.
    fn seed(&self) -> String {
        self.read("trace").lines().nth(1).unwrap().trim_start_matches("seed ").to_owned()
    }

    /// The trace after its two lines of header.
    fn events(&self) -> String {
        self.read("trace").split_inclusive('\n').skip(2).collect()
    }

    /// What Retrace prints for this transcript's input, given the database with this name.
    fn replay(&self, name: &str, flags: &[&str]) -> String {
        let path = database_path(name);
        let seed = self.seed();
        let mut args = vec!["adventure", &path, "--text", "--classic", "--seed", &seed];
        args.extend(flags);
        run(&args, self.read("in")).out
    }
}

#[test]
#[ignore = "needs the corpus"]
fn all_57_traces_match_in_lock_step() {
    for transcript in Transcript::all() {
        let ours = transcript.replay(transcript.database, &["--trace"]);
        let theirs = transcript.events();
        for (index, (our_line, their_line)) in ours.lines().zip(theirs.lines()).enumerate() {
            assert_eq!(our_line, their_line, "event {index} of {transcript:?}");
        }
        assert_eq!(ours.len(), theirs.len(), "the length of {transcript:?}");
    }
}

/// The lines of `output` that echo a command or are among the `known`.
fn commands_and_known_lines<'a>(output: &'a str, known: &HashSet<&str>) -> Vec<&'a str> {
    let is_kept = |line: &&str| line.starts_with("> ") || known.contains(line);
    output.lines().filter(|line| !line.is_empty()).filter(is_kept).map(str::trim_end).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn the_databases_texts_are_printed_as_the_originals_print_them() {
    for transcript in Transcript::all() {
        // Built-in texts are in other words, so both sides are cut down to the database's lines.
        let bytes = fs::read(database_path(transcript.database)).unwrap();
        let database = Adventure::load(&bytes).unwrap().database;
        let known = database.texts.values().flat_map(|text| text.body.lines()).collect();
        let our_output = transcript.replay(transcript.database, &[]);
        let their_output = transcript.read("txt");
        let ours = commands_and_known_lines(&our_output, &known);
        let theirs = commands_and_known_lines(&their_output, &known);

        // Some of the original's built-in texts are database messages too, so it may have more
        // lines than we do: at most one for each built-in text.
        let mut unmatched = theirs.iter();
        for line in &ours {
            assert!(unmatched.any(|their| their == line), "{transcript:?} lacks our {line:?}");
        }
        let extra_lines = theirs.len() - ours.len();
        let built_in_texts = transcript.events().matches("\nB ").count();
        assert!(extra_lines <= built_in_texts, "{transcript:?} has {extra_lines} more lines");
    }
}

/// What must stay the same when a database is saved in another form.
#[derive(PartialEq)]
struct Contents {
    identity: String,
    /// Without their spaces, which expanded tabs change.
    texts: Vec<String>,
    words: Vec<(String, Meaning)>,
}

impl Contents {
    fn of(bytes: &[u8], label: &str) -> Self {
        let adventure = Adventure::load(bytes).unwrap_or_else(|fault| panic!("{label}: {fault}"));
        let database = &adventure.database;
        Self {
            identity: adventure.identity(),
            texts: database.texts.values().map(|text| text.body.replace(' ', "")).collect(),
            words: database
                .words
                .iter()
                .map(|word| (word.spelling.clone(), word.meaning))
                .collect(),
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_dialect_and_saved_form_of_every_edition_gives_the_same_game() {
    for name in LOADABLE {
        let bytes = fs::read(database_path(name)).unwrap();
        let decoded = decode(&bytes, None);
        let mut forms = saved_forms(&decoded.text().replace('\r', ""));
        if name == JAPANESE {
            forms.retain(|(form, _)| !["CP437", "Latin-1"].contains(form));
        }
        for dialect in [Dialect::Tab, Dialect::Comma, Dialect::Fixed] {
            forms.push((dialect.name(), convert(decoded.text(), dialect).into_bytes()));
        }
        let clean = Contents::of(&bytes, name);
        for (form, bytes) in forms {
            let label = format!("{name} as {form}");
            assert!(Contents::of(&bytes, &label) == clean, "{label} is another game");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_edition_is_won_with_the_full_score() {
    for name in LOADABLE {
        let full_score = if is_funadv(name) { 370 } else { 350 };
        let trace = Transcript::winning(name).replay(name, &["--trace"]);
        let final_score = format!("B score-final {full_score} {full_score}");
        assert!(trace.contains(&final_score), "{name} never gives {final_score:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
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
        (JAPANESE, "--text"),
    ];
    for (name, reason) in refusals {
        let ran = run(&["adventure", &database_path(name), "--script", "-"], "");
        assert_eq!(ran.status, 1, "the exit status for {name}");
        assert_has(&ran.err, name);
        assert_has(&ran.err, reason);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_added_commands_work_on_every_loadable_file() {
    for name in LOADABLE {
        let folder = Scratch::new();
        let path = database_path(name);
        let opening = if is_funadv(name) { "no|no" } else { "no" };
        // A trace's last line gives the generator, the room and the count of turns.
        let state_after = |commands: &str| {
            let trace = converse(&folder, &[&path, "--trace"], &format!("{opening}|{commands}"));
            trace.lines().last().unwrap().to_owned()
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
        for (with_added, plain) in pairs {
            assert_eq!(state_after(with_added), state_after(plain), "{name}: {with_added}");
        }
        let classic = last_answer(&folder, &[&path, "--classic"], &format!("{opening}|in|undo"));
        assert_lacks(&classic, "Undone");
    }
}

/// The answer to the last of `commands`, in a new game of Colossal Cave.
fn woods_answer(commands: &str) -> String {
    last_answer(&Scratch::new(), &[&database_path(WOODS)], commands)
}

#[test]
#[ignore = "needs the corpus"]
fn the_map_names_the_rooms_and_the_words_that_joined_them() {
    assert_has(&woods_answer("no|building|map"), "End of road: building to Building;");
    assert_has(&woods_answer("no|in|get lamp|xyzzy|on|map"), "Building: xyzzy to Debris room;");
}

#[test]
#[ignore = "needs the corpus"]
fn a_command_typed_ahead_does_not_answer_the_offer_of_another_life() {
    assert_has(&woods_answer("no|in|get lamp|plugh|on|w|jump. n|yes"), "ORANGE SMOKE");
}

#[test]
#[ignore = "needs the corpus"]
fn a_suspended_game_is_told_apart_from_one_that_is_over() {
    assert_has(&woods_answer("no|in|suspend|yes"), "The game is suspended");
    assert_has(&woods_answer("no|in|suspend|yes|restore suspended|quit|yes"), "The game is over");
}

#[test]
#[ignore = "needs the corpus"]
fn undo_goes_back_past_a_suspended_game() {
    let commands = "no|in|get lamp|suspend|yes|restart|undo|undo|undo|undo|inventory";
    assert_has(&woods_answer(commands), "NOT CARRYING");
}

#[test]
#[ignore = "needs the corpus"]
fn the_way_out_of_the_pirates_maze_is_on_offer_until_it_is_taken() {
    let win = Transcript::winning(WOODS).read("in");
    let commands: Vec<&str> = win.lines().take(COMMANDS_TO_THE_LAIRS_DOOR).collect();
    let into_the_lair = commands.join("|") + "|nw";
    let answer_after = |more: &str| woods_answer(&format!("{into_the_lair}|{more}"));
    assert_has(&answer_after("look"), "CHEST");
    assert_has(&answer_after("hint"), "The pirate");
    assert_lacks(&answer_after("se|n|d|hint"), "The pirate");
}

#[test]
#[ignore = "needs the corpus"]
fn a_topic_of_the_hint_book_is_on_offer_until_its_puzzle_is_solved() {
    // Each topic in the list ends by saying how many of its hints have been read.
    let count_topics = |commands: &str| woods_answer(commands).matches(" read)").count();
    assert_eq!(count_topics("no|hint"), 1, "at the start");
    assert_eq!(count_topics("no|in|get keys|out|s|s|s|unlock grate|hint"), 0, "at the open grate");
    assert_eq!(count_topics("no|in|get lamp|on|xyzzy|hint"), 0, "past the grate by magic");
}

#[test]
#[ignore = "needs the corpus"]
fn a_save_opens_in_another_edition_with_the_same_tables_and_in_no_other_game() {
    let folder = Scratch::new();
    converse(&folder, &[&database_path(WOODS)], "no|in|get lamp|save mine");
    let inventory = last_answer(&folder, &[&database_path(BSD)], "restore mine|i");
    assert_has(&inventory.to_lowercase(), "lantern");
    assert_has(&last_answer(&folder, &[&database_path(FUNADV)], "restore mine"), "another game");
}

#[test]
#[ignore = "needs the corpus"]
fn a_decus_edition_suspends_and_restores_by_its_own_verbs() {
    let folder = Scratch::new();
    let args = [&database_path(DECUS), "--classic"];
    let last_words = last_answer(&folder, &args, "no|in|suspend|yes");
    assert_eq!(last_words.to_lowercase().trim_end_matches('.'), "ok");
    assert_has(&last_answer(&folder, &args, "no|restore"), "building");
}

#[test]
#[ignore = "needs the corpus"]
fn funadv_is_repaired_once_and_the_original_is_kept() {
    let folder = Scratch::new();
    let original = fs::read(database_path(FUNADV)).unwrap();
    let path = folder.file("FUNADV.DAT", &original);
    let report = run(&["dat", "fix", &path], "").out;
    for part in ["37 lines lacked", "17 lines held", "2204, 2211", "pauses", "now has 2312"] {
        assert_has(&report, part);
    }
    assert_eq!(run(&["dat", "fix", &path], "").out, "Nothing needs repair.\n");
    assert!(folder.read("FUNADV.DAT.bak") == original, "the backup is not the original");
}

#[test]
#[ignore = "needs the corpus"]
fn funadvs_long_fall_is_played_out_over_time_without_its_terminal_codes() {
    let mut player = Player::with(["adventure", &database_path(FUNADV)]);
    for line in ["yes", "orcs are scum", "no", "wazu", "goto 34"] {
        player.run(&format!("type {line}; key Enter"));
    }
    assert_lacks(&player.get("text").to_string(), "splat");
    let after_the_fall = player.run("wait 600").get("text").to_string();
    assert_has(&after_the_fall, "splat");
    assert_lacks(&after_the_fall, "^");
}
