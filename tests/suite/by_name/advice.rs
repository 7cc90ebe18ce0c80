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
