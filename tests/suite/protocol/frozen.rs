//! Version 1 of the protocol and version 3 of the replay and the saved game, as they were first
//! written, and all that can be done with a linked replay. These samples never change.

use std::fmt::Write;

use retrace::blocks::history::History;
use retrace::blocks::rules::{AttackDelay, Buttons, RuleSet, ShiftTiming};
use retrace::blocks::{Handling, LiveContest, Mode, Playback, Recording, keeping};
use retrace::replay;
use retrace_hal::clock::Frames;
use serde_json::{Value, json};

use super::rough_line::RoughLine;
use super::simulation::{Hands, Table};
use super::{brisk_offers, common_replay, file_of, wait};
use crate::support::{Player, Scratch, assert_contains, run};

const REPLAY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/link-v1/LINKED.RPL");
const GUEST: Handling =
    Handling { down_drops: true, sensitivity: 3, repeat: ShiftTiming { delay: 9, period: 1 } };

fn sample() -> Recording {
    replay::read(REPLAY.as_ref()).unwrap()
}

/// Presses what `player` pressed in the sample.
fn hands_of(player: usize) -> Hands {
    let recording = sample();
    let mut playback = Playback::new(retrace::tetris::contest(recording.setup, recording.seed));
    Box::new(move |_| playback.step(&recording).map_or(Buttons::NONE, |(both, _)| both[player]))
}

/// A whole match with a pause in it, after which the guest leaves.
fn sample_match(hands: [Hands; 2]) -> Table<RoughLine> {
    let [mut host, mut guest] = brisk_offers(1994);
    host.setup.rule_set = RuleSet::Modern;
    guest.setup.heights[0] = 9;
    guest.setup.down_drops = GUEST.down_drops;
    guest.setup.sensitivity = GUEST.sensitivity;
    guest.setup.repeat = GUEST.repeat;
    let mut lines = RoughLine::delaying(2);
    for line in &mut lines {
        line.gap = Frames(25);
    }
    let mut table = Table::new([host, guest], hands, lines);
    table.start();
    table.sides[0].link.pause();
    wait(&mut table, 70);
    table.sides[1].link.resume();
    table.run_until(|table| table.sides.iter().all(|side| side.link.is_match_complete()));
    table.sides[1].link.leave();
    table.run_until(|table| table.sides.iter().all(|side| side.link.is_closed()));
    table
}

/// The host's packets and then the guest's, one to a line.
fn transcript(table: &Table<RoughLine>) -> String {
    let mut text = String::new();
    for (name, side) in ["host", "guest"].into_iter().zip(&table.sides) {
        for (_, packet) in &side.line.log {
            let hex: String = packet.iter().map(|byte| format!("{byte:02x}")).collect();
            writeln!(text, "{name} {hex}").unwrap();
        }
    }
    text
}

#[test]
fn the_sample_match_sends_the_same_packets_and_keeps_the_same_replay() {
    let table = sample_match([hands_of(0), hands_of(1)]);
    let frozen = std::fs::read_to_string(REPLAY.replace("LINKED.RPL", "packets.txt")).unwrap();
    let sent = transcript(&table);
    for (number, (sent, frozen)) in sent.lines().zip(frozen.lines()).enumerate() {
        assert_eq!(sent, frozen, "line {}", number + 1);
    }
    assert_eq!(sent.lines().count(), frozen.lines().count());
    assert!(file_of(common_replay(&table)) == file_of(&sample()));
}

#[test]
fn a_linked_replay_keeps_its_delay_its_names_and_the_guests_handling() {
    let recording = sample();
    assert_eq!(recording.names.each_ref().map(|name| name.as_str()), ["Ada", "Zoë"]);
    assert_eq!(recording.setup.linked.unwrap().delay, AttackDelay(70));
    assert_eq!(recording.setup.handling(1), GUEST);
}

#[test]
fn a_stored_delay_or_name_that_is_impossible_is_refused() {
    let file = std::fs::read(REPLAY).unwrap();
    let name_at = file.windows(3).rposition(|bytes| bytes == b"Ada").unwrap();
    let delay_at = name_at - 6;
    for (place, value, what) in [(delay_at, 176, "the delay"), (name_at, 0x1b, "a name")] {
        let mut content = file[..file.len() - 4].to_vec();
        content[place] = value;
        content.extend(crc32fast::hash(&content).to_le_bytes());
        let folder = Scratch::new();
        let error = replay::read(folder.file("bad.rpl", content).as_ref()).unwrap_err();
        assert_contains(&error.to_string(), what);
    }
}

#[test]
fn a_linked_replay_is_verified_watched_and_exported() {
    let state: Value = serde_json::from_str(&run(&["replay", REPLAY, "--verify"], "").out).unwrap();
    let figures = [0, 1].map(|player| &state["games"][player]["score"]);
    assert_eq!(json!([state["frame"], state["wins"], figures]), json!([1455, [2, 0], [24303, 4]]));

    let mut viewer = Player::with(["replay", REPLAY]);
    assert_eq!(viewer.keys("End").get("games"), state["games"]);

    let folder = Scratch::new();
    let recording = sample();
    let opening = retrace::tetris::contest(recording.setup, recording.seed);
    let start = LiveContest::new(opening, &recording, Frames(100)).recording;
    let path = folder.file("start.rpl", file_of(&start));
    assert_eq!(run(&["replay", &path, "--gif", &folder.path("start.gif")], "").status, 0);
    assert!(folder.read("start.gif").starts_with(b"GIF89a"));
}

#[test]
fn a_linked_replay_is_taken_over_where_it_stands() {
    let mut viewer = Player::with(["replay", REPLAY]);
    let watched = viewer.keys("Space 8").get("games");
    assert_eq!(viewer.keys("T").get("program"), "tetris");
    for player in 0..2 {
        assert_eq!(viewer.get("games")[player]["well"], watched[player]["well"]);
    }
    viewer.keys("Esc").run("wait 6000");
    assert!(viewer.get("wins").as_array().unwrap().contains(&json!(2)));
}

#[test]
fn the_guest_keeps_a_linked_match_with_its_own_figures() {
    let recording = sample();
    let opening = retrace::tetris::contest(recording.setup, recording.seed);
    let contest = LiveContest::new(opening, &recording, recording.length).contest;
    let mut player = Player::new("tetris");
    let context = &mut player.0.shell.context;
    keeping::keep_replay_over(&keeping::Draft::default(), &recording, &contest, 1, context);
    assert_eq!(History::load(&context.store, Mode::Match).total.score, contest.tally(1).score);
    player.keys("Enter E").point_at("Recent games").keys("Enter");
    assert_eq!(player.get("recent"), json!(["Modern Match: Host won 2-0; Today 12:00"]));
}

#[test]
fn version_3_of_the_saved_cotris_game_opens() {
    let folder = Scratch::new();
    folder.file("COTRIS.SAV", include_bytes!("../../samples/link-v1/COTRIS.SAV"));
    let player = Player::keeping(&folder, "cotris --load");
    assert_eq!(["level", "pieces"].map(|field| player.number(field)), [3, 2]);
}
