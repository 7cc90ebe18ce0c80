//! Section 20, starting from the game that the first release's guide built.

use crate::support::{Scratch, assert_contains, last_answer, run};

/// A game of three rooms, its hint book, and the commands that win it.
struct Tutorial {
    game: String,
    hint_book: String,
    winning_commands: String,
}

fn tutorial() -> Tutorial {
    // A checkout may have given the files CRLF line ends.
    let with_lf = |text: &str| text.replace("\r\n", "\n");
    Tutorial {
        game: with_lf(include_str!("../samples/locked-out/GAME.DAT")),
        hint_book: with_lf(include_str!("../samples/locked-out/HINTS.TXT")),
        winning_commands: with_lf(include_str!("../samples/locked-out/WIN.TXT")),
    }
}

/// Writes the tutorial's files with more lines in section 20, which have "; " between them.
/// Returns the game's path.
fn with_rules(folder: &Scratch, rules: &str) -> String {
    const FIRST_HINT_LINE: &str = "hint 0 from";
    let lines = rules.replace("; ", "\n");
    let game = tutorial().game.replace(FIRST_HINT_LINE, &format!("{lines}\n{FIRST_HINT_LINE}"));
    folder.file("HINTS.TXT", tutorial().hint_book);
    folder.file("GAME.DAT", game)
}

#[test]
fn the_tutorials_game_checks_clean_and_is_won_by_its_commands() {
    let folder = Scratch::new();
    let path = with_rules(&folder, "");
    let report = run(&["dat", "check", &path], "").out;
    assert_eq!(report.lines().count(), 2, "there is more than the summary in:\n{report}");
    assert_contains(&last_answer(&folder, &[&path], &tutorial().winning_commands), "10 of 10");
}

#[test]
fn conditions_and_steps_do_what_the_reference_says() {
    let cases = [
        (
            "flag n; on sing; add n 2; if n > 3 and not at garden or dark; say \"Twice.\"; else; say \"Once.\"",
            "sing|sing",
            "Twice.",
        ),
        (
            "timer fuse; on sing; start fuse 2; on timer fuse; die \"Bang.\"",
            "sing|wait|wait",
            "Time passes. Bang. Your final score is 0",
        ),
        ("every turn; if chance 100 and visited garden; say \"Drip.\"", "s|n|wait", "Drip."),
        (
            "on sing; put key in garden; on jump; wander key porch garden",
            "sing|jump|look",
            "An iron key lies here.",
        ),
        (
            "on go south; say \"Mind the step.\"; continue",
            "s",
            "Mind the step. Garden A small garden",
        ),
        ("verb ring up, phone; on ring-up; instead \"go south\"", "phone", "A small garden"),
        (
            "on put key under mat; remove key; say \"Hidden.\"",
            "s|lift gnome|n|put the iron key beneath mat",
            "Hidden.",
        ),
        ("after drop key; say \"Clang.\"", "s|pick up gnome|put key down", "Dropped. Clang."),
        (
            "subject rain; on ask gnome about rain; say \"He is used to it.\"",
            "s|look at gnome|ask him about rain",
            "He is used to it.",
        ),
        ("on sing; look; instead \"sing\"", "sing", "without end"),
        (
            "on sing; extern 0 51; if hint-count = 3; set hint-level 2; extern 0 50",
            "sing",
            "Read the mat",
        ),
        (
            "on sing; extern 0 52; if not failed; extern 9 50; if failed; say \"No such topic.\"",
            "sing",
            "No such topic.",
        ),
        ("on sing; extern 0 50; extern 0 53; extern 0 50", "sing", "look first. Someone has left"),
        ("", "examine|mat", "TRY THE GNOME"),
        ("flag n; on sing; add n 1; if n >= 2 and n <= 2; say \"Two.\"", "sing|sing", "Two."),
        ("flag n; on sing; add n 1; if n >= 2; say \"Two.\"", "sing", "a few bars"),
    ];
    for (rules, commands, wanted) in cases {
        let folder = Scratch::new();
        let answer = last_answer(&folder, &[&with_rules(&folder, rules)], commands);
        assert!(answer.contains(wanted), "{rules}: {answer}");
    }
}

#[test]
fn check_names_the_line_and_the_cause_of_a_bad_rule() {
    let line = tutorial().game.lines().position(|line| line.starts_with("hint 0")).unwrap() + 1;
    let cases = [
        ("on take unicorn", 1, "declared thing"),
        ("say \"open", 1, "closing quote"),
        ("room 1 hall \"Hall\"", 1, "name already"),
        ("hint 7 from dark until dark", 0, "topic 7"),
        ("tune x \"H\"", 1, "in the tune"),
        ("after open door", 1, "only TAKE and DROP"),
        ("flag dark", 1, "cannot name a flag"),
        ("states up down", 1, "is for objects"),
        ("award late 5", 1, "never run"),
        ("say 2", 1, "message 2 does not exist"),
        ("instead \"frob door\"", 1, "known word"),
    ];
    for (rules, status, cause) in cases {
        let ran = run(&["dat", "check", &with_rules(&Scratch::new(), rules)], "");
        let mut on_line = ran.out.lines().filter(|fault| fault.contains(&format!("line {line}: ")));
        let is_reported = on_line.any(|fault| fault.contains(cause));
        assert!(is_reported, "{rules}: no {cause:?} on line {line} in:\n{}", ran.out);
        assert_eq!(ran.status, status, "the exit status for {rules}");
    }
}

#[test]
fn check_finds_a_newcomers_slips_in_the_numbered_sections() {
    let cases = [
        ("boiling.\n-1\n", "boiling.\n", "section 1 lacks its terminator"),
        ("10,You are home.\n-1\n", "20,You are home.\n", "section 10 lacks its terminator"),
        ("1,2,46\n1,301003,45\n1,501,45", "1,301003,45\n1,2,46", "for other motions"),
        ("-1\n5\n", "-1\n4\n3002,XYZZY\n-1\n5\n", "message 2 does not exist"),
    ];
    for (old, new, cause) in cases {
        let folder = Scratch::new();
        let ran =
            run(&["dat", "check", &folder.file("GAME.DAT", tutorial().game.replace(old, new))], "");
        assert_contains(&ran.out, cause);
    }
}

#[test]
fn a_verb_of_section_4_is_called_by_its_word() {
    let folder = Scratch::new();
    let path =
        folder.file("GAME.DAT", tutorial().game.replace("-1\n5\n", "-1\n4\n2040,FROB\n-1\n5\n"));
    assert_contains(&last_answer(&folder, &[&path], "frob"), "want to frob?");
}

#[test]
fn a_restore_says_when_an_edit_has_cost_it_something() {
    let folder = Scratch::new();
    let path = with_rules(&folder, "");
    assert_contains(&last_answer(&folder, &[&path], "save|restore"), "Restored.");
    last_answer(&folder, &[&path], "s|save");
    folder.file("GAME.DAT", tutorial().game.replace("garden", "yard"));
    assert_contains(&last_answer(&folder, &[&path], "restore"), "Restored, except");
}

#[test]
fn a_save_goes_by_names_and_survives_the_authors_edits() {
    let folder = Scratch::new();
    last_answer(&folder, &[&with_rules(&folder, "")], "s|lift gnome|n|unlock door|s|save");
    let edited = tutorial()
        .game
        .replace("2,Iron key", "9,Big key")
        .replace("object 2 key", "flag new\nobject 9 key")
        .replace("room 2 garden", "room 7 garden");
    let path = folder.file(
        "GAME.DAT",
        edited
            .replace("2,A small", "7,A small")
            .replace("1,2,46", "1,7,46")
            .replace("2,1,45", "7,1,45")
            .replace("0,1,2,3", "0,1,7,3"),
    );
    assert_contains(&last_answer(&folder, &[&path], "restore|i"), "Big key");
    assert_contains(&last_answer(&folder, &[&path], "restore|n|n"), "10 of 10");
}

#[test]
fn no_undo_restore_or_restart_winds_hints_back() {
    let folder = Scratch::new();
    let path = with_rules(&folder, "");
    let answer = |commands| last_answer(&folder, &[&path], commands);
    let list = answer("save|s|hint|0|undo|restore|restart|hint");
    assert_contains(&list, "0. The locked door (1 of 3 read)");
    assert_contains(&answer("hint 0"), "2 of 3: Read the mat");
    assert!(folder.has("GAME.HPR"), "the progress is not kept beside the game");
    assert_contains(&answer("hint 0 1"), "left a note");
    assert_contains(&answer("hint 0 3"), "not read");
}

#[test]
fn a_solved_puzzle_is_no_longer_listed() {
    let folder = Scratch::new();
    let path = with_rules(&folder, "");
    assert_contains(&last_answer(&folder, &[&path], "s|lift gnome|n|open door|hint"), "No puzzle");
}

#[test]
fn progress_carries_over_to_the_packed_book() {
    let folder = Scratch::new();
    let path = with_rules(&folder, "");
    last_answer(&folder, &[&path], "hint 0|hint 0");
    run(&["hints", "pack", &folder.path("HINTS.TXT"), "-o", &folder.path("GAME.HNT")], "");
    std::fs::remove_file(folder.path("HINTS.TXT")).unwrap();
    assert_contains(&last_answer(&folder, &[&path], "hint"), "Topic 0 (2 of 3 read)");
}

#[test]
fn a_damaged_book_is_named_and_the_game_plays_without_it() {
    let folder = Scratch::new();
    let path = folder.file("GAME.DAT", tutorial().game);
    folder.file("GAME.HNT", "junk");
    let ran = run(&["adventure", &path, "--text"], "hint\ns");
    assert_eq!(ran.status, 0, "the run failed with: {}", ran.err);
    assert_contains(&ran.err, "GAME.HNT");
    assert_contains(&ran.out, "no hint book");
    assert_contains(&ran.out, "gone to seed");
}

#[test]
fn a_line_whose_commands_say_too_much_together_is_cut_short() {
    let folder = Scratch::new();
    let long_text = "la ".repeat(300_000);
    let path = with_rules(&folder, &format!("on sing; say \"{long_text}\""));
    let ran = run(&["adventure", &path, "--text"], "sing. sing. sing. south\nwait");
    let (_, after_limit) = ran.out.split_once("limit of 2000000").expect("no limit is named");
    assert_contains(after_limit, "Time passes.");
    assert!(!ran.out.contains("gone to seed"), "the rest of the line was carried out");
}
