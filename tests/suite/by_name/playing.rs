//! Games that are written by names, in play: the guide's, the reference's, and the debugger.

use super::game_with;
use crate::support::{Scratch, assert_contains, converse, last_answer, run};

/// The examples of the authoring guide, put together as it says.
struct Guide {
    folder: Scratch,
    winning_commands: String,
}

fn follow_the_guide() -> Guide {
    let page = include_str!("../../../docs/authoring.md");
    let mut examples: Vec<&str> = page
        .split("```text\n")
        .skip(1)
        .map(|example| example.split_once("```").unwrap().0)
        .collect();
    let winning_commands = examples.pop().unwrap().to_owned();
    let folder = Scratch::new();
    folder.file("HINTS.TXT", examples.pop().unwrap());
    // The game must be sound after each step, since the reader is told to play it then.
    let mut game = String::new();
    for addition in examples {
        game += addition;
        let ran = run(&["dat", "check", &folder.file("GAME.DAT", &game)], "");
        assert_eq!(ran.status, 0, "after adding:\n{addition}\n{}", ran.out);
    }
    folder.file(
        "GAME.DAT",
        game.replace("room porch \"Porch\"\n", "room porch \"Porch\"\nshow porch\n"),
    );
    Guide { folder, winning_commands }
}

#[test]
fn the_guides_game_checks_clean_and_its_package_is_won_by_its_commands() {
    let Guide { folder, winning_commands } = follow_the_guide();
    let game = folder.path("GAME.DAT");
    let report = run(&["dat", "check", &game], "").out;
    assert_eq!(report.lines().count(), 2, "there is more than the summary in:\n{report}");

    run(&["dat", "pack", &game], "");
    let friend = Scratch::new();
    let package = friend.file("locked-out.zip", folder.read("locked-out.zip"));
    let played = converse(&friend, &[&package], &winning_commands);
    for wanted in ["left a note", "Ask the little fellow", "You tip the gnome back", "10 of 10"] {
        assert_contains(&played, wanted);
    }
}

#[test]
fn the_printed_replies_can_be_included_as_they_are() {
    let folder = Scratch::new();
    folder.file("ALL.TXT", run(&["dat", "replies"], "").out);
    let game = folder.file("GAME.DAT", game_with("include \"ALL.TXT\""));
    let commands = "take all|i|s|put lamp down|go to porch|up|undo";
    let with_them = converse(&folder, &[&game], commands);
    folder.file("ALL.TXT", "");
    assert_eq!(with_them, converse(&folder, &[&game], commands));
}

#[test]
fn a_translation_is_told_which_replies_it_has_missed() {
    let folder = Scratch::new();
    let all = run(&["dat", "replies"], "").out;
    folder.file("ALL.TXT", all.replace("reply cannot-go ", "# "));
    let report =
        run(&["dat", "check", &folder.file("GAME.DAT", game_with("include \"ALL.TXT\""))], "");
    assert_contains(&report.out, "still in English: cannot-go\n");
}

#[test]
fn texts_conditions_and_steps_do_what_the_reference_says() {
    let cases = [
        (
            "flag n; on sing; add n 2; say \"{n} at turn {turns}, {{n}.\"",
            "sing|sing",
            "4 at turn 2, {n}.",
        ),
        ("on rub any; say \"{The noun} is {a lamp}.\"", "rub lamp", "The lamp is a lamp."),
        ("on sing; say \"{if carrying lamp}Held{else}Not held{end}.\"", "sing", "Not held."),
        ("on sing; say \"{one of}Even{or}Odd{end}.\"", "sing|sing", "Even."),
        (
            "flag a b; on sing; set a 2; set b a; add b 1; if a < b and b != 2; say \"Less.\"",
            "sing",
            "Less.",
        ),
        (
            "on sing; if (at porch or dark) and dark; say \"Wrong.\"; else; say \"Right.\"",
            "sing",
            "Right.",
        ),
        ("on sing; if not (dark or at garden); say \"Right.\"", "sing", "Right."),
        (
            "thing tray in porch; supporter; on sing; put lamp on tray; if lamp on tray; say \"On.\"",
            "sing",
            "On.",
        ),
        ("thing hat worn; on sing; if wearing hat; say \"Worn.\"", "sing", "Worn."),
        (
            "states stuck ajar; means ajar open; on sing; if lamp is open; say \"Ajar.\"",
            "open lamp|sing",
            "Ajar.",
        ),
        ("switchable; on sing; if lamp is on; say \"On.\"", "turn on lamp|sing", "On."),
        ("direction aft; begin deck; room deck \"D\"; exit aft to garden", "aft", "A garden."),
        (
            "person boy in porch; on order boy take lamp; say \"Shan't.\"",
            "boy, take the lamp",
            "Shan't.",
        ),
    ];
    for (lines, commands, wanted) in cases {
        let folder = Scratch::new();
        let answer = last_answer(&folder, &[&folder.file("GAME.DAT", game_with(lines))], commands);
        assert!(answer.contains(wanted), "{lines}: {answer}");
    }
}

#[test]
fn a_light_shines_always_or_while_it_is_on_or_in_the_state_that_is_named() {
    const CELLAR: &str = "begin cellar; room cellar \"Cellar\"; dark; describe \"A cellar.\"";
    for (lines, state, shines) in [
        ("states smooth cracked; light", "cracked", true),
        ("container shut; light", "open", true),
        ("states off dim bright; means dim on; means bright on; light", "bright", true),
        ("switchable on; light", "off", false),
        ("states smooth cracked; light smooth", "cracked", false),
    ] {
        let orb = format!("thing orb carried; {lines}; on sing; make orb {state}; look");
        let folder = Scratch::new();
        let game = folder.file("GAME.DAT", game_with(&format!("{CELLAR}; {orb}")));
        let answer = last_answer(&folder, &[&game], "sing");
        assert_eq!(answer.contains("A cellar."), shines, "{lines}: {answer}");
    }
}

#[test]
fn a_title_can_be_typed_whichever_way_its_apostrophe_or_accent_was_saved() {
    for (title, typed) in [("sou’wester", "sou'wester"), ("pin\u{303}ata", "piñata")] {
        let lines = format!("thing prop in porch; title \"{title}\"; describe \"Found.\"");
        let folder = Scratch::new();
        let game = folder.file("GAME.DAT", game_with(&lines));
        assert_contains(&last_answer(&folder, &[&game], &format!("x {typed}")), "Found.");
    }
}

#[test]
fn an_object_beyond_the_hundredth_is_carried_saved_and_undone() {
    let boxes: Vec<String> =
        (0..300).map(|number| format!("thing box{number} in garden; container")).collect();
    let folder = Scratch::new();
    let game = folder.file("GAME.DAT", game_with(&boxes.join("; ")));
    let commands =
        "take lamp|s|put lamp in box299|take box299|save|drop box299|undo|restart|restore|i";
    let inventory = last_answer(&folder, &[&game], commands);
    assert_contains(&inventory, "box299");
    assert_contains(&inventory, "lamp");
}

#[test]
fn the_debugger_jumps_shows_and_traces() {
    let folder = Scratch::new();
    let game = folder.file("GAME.DAT", game_with("flag tide; on sing; if tide; say \"La.\""));
    let cases = [
        ("debug go garden", "A garden."),
        ("debug go gardn", "did you mean \"garden\"?"),
        ("debug go garden|undo|look", "A porch."),
        ("debug set tide 3|debug flags", "tide = 3"),
        ("debug give lamp|debug things", "lamp carried"),
        ("debug if at porch and not tide", "It holds."),
        ("debug rooms", "porch, garden"),
        ("debug trace|sing", "[line 14: on sing: an `if` failed]"),
        ("debug trace|save|restore|debug set tide|sing", "La. [line 14: on sing: reached its end]"),
    ];
    for (commands, wanted) in cases {
        assert_contains(&last_answer(&folder, &[&game, "--debug"], commands), wanted);
    }
    let without_the_flag = last_answer(&folder, &[&game], "debug go garden|look");
    assert_contains(&without_the_flag, "A porch.");
}
