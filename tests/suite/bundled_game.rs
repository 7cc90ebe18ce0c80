//! Slack Water: it can be won, in the walkthrough's words and in others.

use crate::support::run;

const WALKTHROUGH: &str = include_str!("../../adventures/WALKTHROUGH.TXT");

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
fn the_walkthrough_earns_the_full_score_for_100_seeds() {
    for seed in 0..100 {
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
        ("show notice to lobster", "show papers"),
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
