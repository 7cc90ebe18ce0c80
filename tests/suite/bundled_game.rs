//! Slack Water: it can be won, in the walkthrough's words and in others.

use std::fs;

use crate::support::{Scratch, assert_contains, last_answer, run};

const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");
/// Saves that the first release made, and the walkthrough that came with it.
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1-slack-water");

/// The walkthrough as far as the line before `line`.
fn walkthrough_before(line: &str) -> &'static str {
    WALKTHROUGH.split_once(line).expect("the walkthrough has that line").0
}

fn answer_before(line: &str, commands: &str) -> String {
    last_answer(&Scratch::new(), &[], &format!("{}{commands}", walkthrough_before(line)))
}

fn earns_the_full_score(commands: &str, seed: u32) -> bool {
    let ran = run(&["adventure", "--text", "--seed", &seed.to_string()], commands);
    ran.out.contains("Your final score is 400 of 400")
}

#[test]
fn it_checks_clean() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/adventures/GAME.DAT");
    let report = run(&["dat", "check", path], "").out;
    assert_eq!(report.lines().count(), 2, "there is more than the summary in:\n{report}");
}

#[test]
fn the_walkthrough_earns_the_full_score_for_20_seeds() {
    for seed in 0..20 {
        assert!(earns_the_full_score(WALKTHROUGH, seed), "it falls short with seed {seed}");
    }
}

#[test]
fn other_ways_of_saying_it_work_too() {
    // The walkthrough's line, and the commands that may stand in its place.
    let wordings = [
        ("show warrant to mayor", "report to mayor|show papers"),
        ("give chit to chandler", "pay chandler"),
        ("take kipper with umbrella", "knock kipper down with umbrella"),
        ("give kipper to gull", "trade kipper for key"),
        ("fill lantern", "fill lamp"),
        ("put coal in boiler", "load boiler"),
        ("put coal in boiler", "shovel coal"),
        ("light boiler", "light coal"),
        ("light boiler", "fire boiler"),
        ("pull lever", "heave"),
        ("pull lever", "start engine"),
        ("pull lever", "set lever to heave"),
        ("tie rope to grapnel", "tie rope to ring"),
        ("throw grapnel", "hook rail"),
        ("prise hatch with spade", "lever hatch with spade"),
        ("put cork in dinghy", "cork dinghy"),
        ("show notice to lobster", "give letter to beadle"),
        ("pour bucket on octopus", "give bucket of brine to inkpen"),
        ("pour bucket on octopus", "give water to octopus"),
        ("put clapper in bell", "hang clapper"),
        ("say tabitha", "say tabitha to box"),
        ("cross out clause", "remove clause nine"),
        ("give teapot to crab", "put crab in teapot"),
        ("cut cheese with knife", "remove wax"),
    ];
    let mut failures = Vec::new();
    for (line, other) in wordings {
        assert!(WALKTHROUGH.contains(line), "the walkthrough has no line {line:?}");
        let commands = WALKTHROUGH.replace(line, &other.replace('|', "\n"));
        if !earns_the_full_score(&commands, 1) {
            failures.push(other);
        }
    }
    assert!(failures.is_empty(), "the game is not won with {failures:?}");
}

#[test]
fn released_saves_open_whole_and_the_released_walkthrough_finishes_them() {
    let walkthrough = fs::read_to_string(format!("{RELEASED}/WALKTHROUGH.TXT")).unwrap();
    // Each save is named for the commands before it. The last two have a timer running.
    for played in [50, 115, 179, 236] {
        let folder = Scratch::new();
        let name = format!("ADV-DD72BE6F-AT{played}.SAV");
        folder.file(&name, fs::read(format!("{RELEASED}/{name}")).unwrap());
        let rest: Vec<&str> = walkthrough.lines().skip(played).collect();
        let commands = format!("restore at{played}\n{}", rest.join("\n"));
        let ran = run(&["adventure", "--text", "--data-dir", &folder.path("")], commands);
        assert_contains(&ran.out, "Restored.");
        assert_contains(&ran.out, "400 of 400");
    }
}

#[test]
fn the_moon_can_witness_the_lease_from_a_rock_pool() {
    let ending = "sign lease|cut cheese with knife|seal lease|show lease to reflection|\
        go to edge|give lease to sea|say sorry|east|enter dinghy";
    let commands = format!("{}give teapot to crab|{ending}", walkthrough_before("give teapot"));
    assert!(earns_the_full_score(&commands.replace('|', "\n"), 1));
}

#[test]
fn moonlight_leads_from_the_headland_to_the_sea_once_the_lease_is_witnessed() {
    let way = "west|southeast";
    assert_contains(&answer_before("put lease on", &format!("put lease on table|{way}")), "Edge");
    assert!(!answer_before("put lease on", way).contains("Edge"), "the way is open too soon");
}

#[test]
fn a_near_miss_gets_a_nudge_that_does_not_name_the_answer() {
    // The walkthrough's line, a wrong attempt in its place, the nudge and the secret.
    let attempts = [
        ("say heron", "say stork", "It's a bird", "heron"),
        ("put ruler in oyster", "put spade in oyster", "twelve-inch", "ruler"),
        ("say tabitha", "say sea", "seven letters", "tabitha"),
        ("read lease with lens", "read lease", "smudge", "lens"),
        ("give teapot to crab", "give bucket to crab", "carry", "teapot"),
        ("put cork in dinghy", "put pen in dinghy", "an inch across", "cork"),
        ("say sorry", "talk to sea", "listens", "sorry"),
    ];
    for (line, attempt, nudge, secret) in attempts {
        let answer = answer_before(line, attempt);
        assert_contains(&answer, nudge);
        assert!(!answer.to_lowercase().contains(secret), "{attempt:?} gives it away: {answer}");
    }
}

#[test]
fn hint_knows_what_is_next_at_both_turns_of_the_plot() {
    assert_contains(&answer_before("tie rope to grapnel", "hint"), "Following the sea");
    assert_contains(&answer_before("open bottle", "open bottle|hint"), "Putting it right");
}

#[test]
fn reporting_for_duty_gives_way_to_the_chit_once_the_mayor_has_seen_the_warrant() {
    let listed = last_answer(&Scratch::new(), &[], "s|w|show warrant to mayor|hint");
    assert_contains(&listed, "The Mayor's chit");
    assert!(!listed.contains("Reporting for duty"), "it is still offered in: {listed}");
}

#[test]
fn what_the_first_pictures_show_can_be_examined_and_tried() {
    let attempts = [
        ("open suitcase", "somebody else's"),
        ("w|x crate", "only late"),
        ("w|x window", "lets in the light"),
        ("w|ring bell", "through its sock"),
        ("s|pump water", "woodlouse"),
        ("s|pump", "woodlouse"),
        ("s|x houses", "leans inland"),
        ("s|w|x chair", "grow into it"),
        ("s|nw|x counter", "the public stops"),
        ("s|e|e|x table", "Scrubbed"),
        ("s|e|u|x picture", "shows the sea"),
        ("s|ne|x tower", "St Swithin"),
        ("s|s|sw|x barrel", "through them twice"),
    ];
    for (commands, answer) in attempts {
        assert_contains(&last_answer(&Scratch::new(), &[], commands), answer);
    }
}

#[test]
fn the_crab_does_not_move_in_on_top_of_what_is_in_the_teapot() {
    let commands = "put pen in teapot|give teapot to crab|inventory";
    assert_contains(&answer_before("give teapot to crab", commands), "fountain pen");
}

#[test]
fn a_frozen_save_keeps_what_is_in_a_container() {
    const NAME: &str = "ADV-DD72BE6F-LATER.SAV";
    let folder = Scratch::new();
    fs::create_dir(folder.path("data")).unwrap();
    let sample = format!("{}/tests/samples/v2-slack-water/{NAME}", env!("CARGO_MANIFEST_DIR"));
    fs::copy(sample, folder.path(&format!("data/{NAME}"))).unwrap();
    assert_contains(&last_answer(&folder, &[], "restore later|search teapot"), "fountain pen");
}
