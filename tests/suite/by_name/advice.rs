//! A newcomer's slips, and whether what is said of each leads to its cure.

use super::{WORLD, faults_of, game_with, sample};
use crate::support::{Scratch, assert_contains, run};

const CELL: &str = "room cell \"Cell\"; describe \"A cell.\"; \
    room stair \"Stair\"; describe \"A stair.\"; exit down to cell; exit up to porch; begin stair";
const GATE: &str = "door gate between porch garden; describe \"A gate.\"";

#[track_caller]
fn only_fault(game: &str) -> String {
    let mut faults = faults_of(game);
    assert_eq!(faults.len(), 1, "{faults:?} in:\n{game}");
    faults.remove(0)
}

#[test]
fn any_missing_closing_quote_is_the_only_error_and_is_on_its_line() {
    let by_name = game_with(r#"person tom in porch; describe "Tom."; greeting "\"Hi.\""; lies """#);
    let numbered = include_str!("../../samples/locked-out/GAME.DAT");
    for game in [&by_name, numbered] {
        let lines: Vec<&str> = game.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let Some(unclosed) = line.strip_suffix('"') else { continue };
            // A text of several lines is blamed where it starts.
            if !unclosed.contains('"') {
                continue;
            }
            let mut broken = lines.clone();
            broken[index] = unclosed;
            let fault = only_fault(&broken.join("\n"));
            assert_contains(&fault, &format!("error: line {}: ", index + 1));
            assert_contains(&fault, "its closing quote");
        }
    }
}

#[test]
fn a_runaway_text_that_still_makes_sense_is_only_warned_of() {
    let fault = only_fault(&game_with("lies “Here.; listed “A lamp.”"));
    assert_contains(&fault, "warning: ");
    assert_contains(&fault, "may lack its closing quote");
}

#[test]
fn a_slip_gets_one_error_that_points_to_its_cure() {
    let cases = [
        ("scene view; fill #8c6c4c", "# starts a comment"),
        ("colour oak #8C6C4C; scene view; fill oak", "# starts a comment"),
        ("on talk to lamp; say \"Hi.\"", "verb is one word"),
        ("on look at lamp; say \"Hi.\"", "verb is one word"),
        ("on turn off lamp; say \"Hi.\"", "verb is one word"),
        ("on enter garden; say \"Hi.\"", "`on entering ROOM`"),
        ("thing oil in lamp; describe \"Oil.\"", "a line `container`"),
        ("thing brass key in porch; describe \"A key.\"", "takes a hyphen"),
        ("on sing; say \"It says \"KEEP OUT\" on it.\"", "for a quote inside a text"),
        ("on sing; if lamp is carried; say \"La.\"; else; say \"No.\"", "`carrying OBJECT`"),
        ("flag fed; on sing; set fed = 1", "`set FLAG 1`"),
        ("flag fed; on sing; if fed == 1; set fed", "`if FLAG = 1`"),
        ("on sing; award 10", "award NAME 10"),
        ("on sing; score 10", "did you mean \"award\"?"),
        ("description \"A lamp.\"", "did you mean \"describe\"?"),
        ("on sing; play kalinka", "`music kalinka` under a room"),
        ("tune ding \"C\"; room hall \"H\"; describe \"H.\"; music ding", "`play ding`"),
        ("tune ding \"CXG\"; on sing; play ding", "character 2, \"XG\": that is no note"),
        ("music air \"absent.txt\"; room hall \"H\"; describe \"H.\"; music air", "absent.txt"),
        ("scene view \"absent.png\"; on sing; show view", "absent.png"),
    ];
    for (lines, cure) in cases {
        assert_contains(&only_fault(&game_with(lines)), cure);
    }
}

#[test]
fn what_leads_nowhere_gets_a_warning() {
    let cases = [
        (game_with(GATE), "door gate bars no way"),
        (game_with(CELL), "room cell has no way out"),
        (game_with(&format!("{CELL}; on sing; if at porch; go garden")), "cell has no way out"),
        (WORLD.replace("win ", "say "), "the game never ends"),
        (game_with("about \"A test.\""), "only if it has a `picture`"),
        (game_with("tune title \"CEG\""), "only if it has a `picture`"),
    ];
    for (game, cause) in cases {
        let fault = only_fault(&game);
        assert_contains(&fault, "warning: ");
        assert_contains(&fault, cause);
    }
}

#[test]
fn a_line_that_is_never_reached_gets_a_warning() {
    let cases = [
        ("on sing; if dark; look; else; look; else; look", "line 18: this `else` never runs"),
        ("on sing; # Later.; on jump; look", "line 13: this heading has no steps"),
        ("on rub lamp; look; on rub lamp; if dark; look", "line 15: this heading is never reached"),
        ("on go up; if dark; look; else; look; on go up; look", "line 18: this heading is never"),
        (
            "begin a; room a \"A\"; describe \"A.\"; exit up to porch; exit up to garden",
            "line 17: this exit is never taken",
        ),
    ];
    for (lines, cause) in cases {
        assert_contains(&only_fault(&game_with(lines)), &format!("warning: {cause}"));
    }
}

#[test]
fn a_line_that_can_be_reached_gets_none() {
    let cases = [
        "on sing; on jump; if dark; look; else if chance 5; look; else; look",
        "on rub lamp; if dark; look; on rub lamp; look",
        "on rub lamp; look; continue; on rub lamp; look",
        "on start; look; on start; look; after take lamp; look; on take lamp; look",
        "begin a; room a \"A\"; describe \"A.\"; exit up to porch if dark; exit up/in to garden",
    ];
    for lines in cases {
        assert_eq!(faults_of(&game_with(lines)), [""; 0], "{lines}");
    }
}

#[test]
fn a_preview_never_replaces_a_picture_that_the_game_uses() {
    let folder = Scratch::new();
    let plain = folder.file("PLAIN.TXT", "scene plain\nfill 336699\n");
    let art = folder.path("garden.png");
    assert_eq!(run(&["dat", "picture", &plain, "plain", "-o", &art], "").status, 0);
    let before = folder.read("garden.png");

    let scenes = folder.file("SCENES.TXT", "scene garden \"Garden.PNG\"\nscene sky\nfill ffffff\n");
    for scene in ["garden", "sky"] {
        let ran = run(&["dat", "picture", &scenes, scene, "-o", &art], "");
        assert_contains(&ran.err, "so it was not replaced");
        assert_eq!(folder.read("garden.png"), before);
    }
    let misspelt = run(&["dat", "picture", &scenes, "gardne", "-o", &folder.path("a.png")], "");
    assert_contains(&misspelt.err, "did you mean \"garden\"?");
}

#[test]
fn what_a_rule_serves_gets_no_warning() {
    let cases = [
        format!("{GATE}; on go south; if gate is shut; say \"Shut.\""),
        format!("{GATE}; on enter gate; go garden"),
        format!("{CELL}; on entering cell; die \"Caught.\""),
        format!("{CELL}; on sing; if at cell; go porch"),
        format!("{CELL}; on sing; go porch"),
        format!("{CELL}; scenery rope in cell; describe \"Rope.\"; on pull rope; go porch"),
        "tune title \"CEG\"; on sing; play title".to_owned(),
        "about \"A test.\"; tune title \"CEG\"; picture; box blue 0 50 0 0 320 200".to_owned(),
    ];
    for lines in cases {
        assert_eq!(faults_of(&game_with(&lines)), [""; 0], "{lines}");
    }
}

#[test]
fn check_and_pack_name_the_book_and_the_line_that_a_topic_needs() {
    let folder = Scratch::new();
    let game = folder.file("GAME.DAT", game_with("hint 0 from dark until dark"));
    folder.file("HINTS.TXT", "0. The dark\nLight the lamp.\n\n[1] More\nWait.\n");
    let cure = "HINTS.TXT, start it with the line [0]";
    assert_contains(&run(&["dat", "check", &game], "").out, cure);
    assert_contains(&run(&["dat", "pack", &game], "").err, cure);
    assert!(folder.has("test.zip"), "a fault kept the game from being packed");
}

#[test]
fn a_title_that_is_not_quite_right_gets_the_near_one_or_the_list() {
    let folder = sample("shed");
    let data = folder.path("data");
    run(&["adventure", "--data-dir", &data, "--install", &folder.path("GAME.DAT")], "");
    let cases = [
        ("shed", "--text", "did you mean \"The Shed\"?"),
        ("The Shedd", "--uninstall", "did you mean \"The Shed\"?"),
        ("Slack Watre", "--text", "did you mean \"Slack Water\"?"),
        ("Zork", "--text", "--list"),
    ];
    for (title, flag, advice) in cases {
        assert_contains(&run(&["adventure", "--data-dir", &data, flag, title], "").err, advice);
    }
}
