//! From the lobby to the parting, between two programs in memory.

use retrace::blocks::rules::AttackDelay;
use retrace_hal::Program;
use serde_json::json;

use super::pair::{A_MOMENT, Pair, recent_games};
use crate::snapshots::route::take_step;
use crate::support::{Player, assert_contains};

const QUICK: &str = "--level 19";
const THIRTY_SECONDS: u32 = 2103;

#[test]
fn nothing_starts_until_both_are_ready_and_each_sees_both_names() {
    let mut pair = Pair::in_the_lobby("");
    pair.host.keys("Enter");
    pair.run(A_MOMENT);
    for (player, state) in pair.states().iter().enumerate() {
        assert_eq!(state["screen"], "lobby");
        assert_eq!(state["names"], json!(["Ada", "Bob"]));
        assert_eq!(state["player"], player);
    }
}

#[test]
fn a_match_and_its_rematch_leave_the_same_replays_under_either_rules() {
    for rules in ["classic", "modern"] {
        let mut pair = Pair::playing(&format!("{QUICK} --rules {rules}"));
        pair.guest.keys("Left Z");
        pair.run_to_the_results();
        assert_eq!(pair.host.get("wins"), json!([2, 0]), "{rules}");
        pair.assert_keep_the_same_replays(1);

        pair.host.keys("R");
        pair.guest.pad("0");
        pair.run_until("the rematch", |state| state["wins"] == json!([0, 0]));
        pair.run_to_the_results();
        pair.assert_keep_the_same_replays(2);
    }
}

#[test]
fn no_rematch_is_offered_once_the_other_side_has_left() {
    let mut pair = Pair::playing(QUICK);
    pair.run_to_the_results();
    assert_eq!(pair.host.get("option"), "Rematch");
    pair.guest.keys("Esc");
    pair.run(A_MOMENT);
    assert_eq!(pair.host.keys("Up R").get("option"), "Leave");
    pair.host.keys("Enter");
    pair.run(A_MOMENT);
    assert_eq!(pair.host.get("screen"), "host");
}

#[test]
fn a_safeguarded_match_has_a_replay_at_once_which_the_whole_one_replaces() {
    let mut pair = Pair::playing(QUICK);
    for matches in 1..=2 {
        pair.run(A_MOMENT);
        pair.guest.0.shell.safeguard();
        assert_eq!(recent_games(&pair.guest).len(), matches);
        pair.run_to_the_results();
        pair.guest.0.shell.safeguard();
        pair.assert_keep_the_same_replays(matches);
        pair.host.keys("R");
        pair.guest.keys("R");
        pair.run_until("the rematch", |state| state["games"][0]["phase"] == "falling");
    }
}

#[test]
fn the_guests_own_keys_move_the_second_well_at_once_and_the_host_sees_it() {
    let mut pair = Pair::playing("--rules modern");
    let column = |player: &Player, well: usize| player.get("games")[well]["piece"][0][0].as_i64();
    let before = column(&pair.guest, 1).unwrap();
    pair.guest.run("down Left; wait 1; up Left");
    assert_eq!(column(&pair.guest, 1), Some(before - 1));
    pair.run(10);
    assert_eq!(column(&pair.host, 1), Some(before - 1));
    assert_eq!(column(&pair.host, 0), Some(before));
}

#[test]
fn a_tap_between_pieces_is_carried_over_under_the_modern_rules() {
    let next_pieces_column = |keys: &str| {
        let mut pair = Pair::playing("--rules modern");
        pair.host.keys(keys);
        pair.run(A_MOMENT);
        pair.host.get("games")[0]["piece"][0][0].as_i64().unwrap()
    };
    assert_eq!(next_pieces_column("Space Left"), next_pieces_column("Space") - 1);
}

#[test]
fn both_obey_a_pause_however_it_is_asked_for_and_either_can_end_it() {
    for asking in ["key Esc", "blur; wait 1; focus", "button back down; wait 1; button back up"] {
        let mut pair = Pair::playing("");
        pair.guest.run(asking);
        pair.run(2 * A_MOMENT);
        assert_eq!(pair.phases(), ["paused", "paused"], "{asking}");
        pair.host.keys("Enter");
        pair.run(A_MOMENT);
        assert_eq!(pair.phases(), ["falling", "falling"], "{asking}");
    }
}

#[test]
fn a_hidden_window_keeps_the_match_paused() {
    let mut pair = Pair::playing("");
    pair.guest.0.host.pc.set_hidden(true);
    pair.run(2 * A_MOMENT);
    pair.host.keys("Enter");
    pair.run(A_MOMENT);
    assert_eq!(pair.phases(), ["paused", "paused"]);
}

#[test]
fn the_link_outlasts_a_long_visit_to_another_page_and_the_pause_holds() {
    let mut pair = Pair::playing("--fade");
    pair.host.keys("Esc").point_at("Keys and pad").keys("Enter");
    pair.run(THIRTY_SECONDS + A_MOMENT);
    pair.guest.keys("Enter");
    pair.run(A_MOMENT);
    assert_eq!(pair.host.get("screen"), "keys");
    assert_eq!(pair.guest.get("option"), "Resume");
    pair.host.keys("Esc");
    pair.run(2 * A_MOMENT);
    pair.host.keys("Esc");
    pair.run(A_MOMENT);
    assert_eq!(pair.phases(), ["falling", "falling"]);
}

#[test]
fn a_drop_is_waited_out_with_its_reason_and_the_match_goes_on() {
    let mut pair = Pair::playing(QUICK);
    pair.wires.line.borrow_mut().is_cut = true;
    pair.run(10 * 70);
    for state in pair.states() {
        assert_eq!(state["message"], "The connection was cut.");
        assert_eq!(state["seconds_left"], 20);
    }
    pair.wires.line.borrow_mut().is_cut = false;
    pair.run_to_the_results();
    pair.assert_keep_the_same_replays(1);
}

#[test]
fn after_thirty_seconds_both_give_up_and_keep_a_replay() {
    let mut pair = Pair::playing("");
    pair.run(A_MOMENT);
    pair.wires.line.borrow_mut().is_cut = true;
    pair.run(THIRTY_SECONDS + A_MOMENT);
    for player in [&pair.host, &pair.guest] {
        assert_contains(player.get("message").as_str().unwrap(), "gone for 30 seconds");
        assert_eq!(recent_games(player).len(), 1);
    }
}

#[test]
fn one_who_leaves_is_back_at_the_form_and_the_other_is_told() {
    let mut pair = Pair::playing("");
    pair.run(A_MOMENT);
    pair.host.keys("Q Enter");
    pair.run(A_MOMENT);
    assert_eq!(pair.host.get("screen"), "host");
    assert_contains(pair.guest.get("message").as_str().unwrap(), "The other side left");
    pair.assert_keep_the_same_replays(1);
    assert_eq!(pair.guest.keys("Enter").get("screen"), "join");
}

#[test]
fn closing_the_window_in_mid_match_keeps_the_same_replay_on_both_sides() {
    let mut pair = Pair::playing("");
    pair.run(A_MOMENT);
    pair.host.0.shell.close();
    pair.guest.run("wait 5");
    assert_eq!(pair.guest.get("screen"), "failed");
    pair.assert_keep_the_same_replays(1);
}

#[test]
fn the_results_stay_when_the_other_leaves_after_them() {
    let mut pair = Pair::playing(QUICK);
    pair.run_to_the_results();
    pair.guest.keys("Esc");
    pair.run(A_MOMENT);
    assert_eq!(pair.host.keys("R").get("wins"), json!([2, 0]));
    assert_eq!(pair.host.keys("Esc").get("screen"), "host");
    pair.assert_keep_the_same_replays(1);
}

#[test]
fn a_difference_in_the_first_seconds_stops_the_match_and_keeps_its_replay() {
    let mut player = Player::new("tetris");
    for step in ["stranger faulty", "call Host a match", "play", "until /screen failed", "wait 40"]
    {
        take_step(&mut player, step);
    }
    assert_contains(player.get("message").as_str().unwrap(), "no longer agree");
    assert_eq!(recent_games(&player).len(), 1);
}

/// The frames that the host's own well has run, less those of the guest's.
fn hosts_lead(pair: &Pair) -> i64 {
    let clock = |player: &Player, well: usize| player.get("games")[well]["clock"].as_i64().unwrap();
    clock(&pair.host, 0) - clock(&pair.guest, 1)
}

#[test]
fn a_tap_while_the_well_is_held_up_acts_once_it_goes_on_and_the_lead_is_given_back() {
    let delay = i64::from(AttackDelay::USUAL.0);
    let column = |pair: &Pair| pair.host.get("games")[0]["piece"][0][0].as_i64().unwrap();
    let mut pair = Pair::playing("");
    let before = column(&pair);
    pair.host.run(&format!("wait {}", delay + 10)).keys("Left");
    assert_eq!(column(&pair), before, "the well was not held up");
    pair.run(200);
    assert_eq!(column(&pair), before - 1);
    assert!(hosts_lead(&pair) <= delay * 3 / 4, "it still leads by {}", hosts_lead(&pair));
}

#[test]
fn even_a_short_wait_ends_with_a_countdown() {
    let mut pair = Pair::playing("--count-in");
    pair.run(A_MOMENT);
    pair.wires.line.borrow_mut().is_cut = true;
    pair.run_until("the wait", |state| state["option"] == "Wait");
    pair.wires.line.borrow_mut().is_cut = false;
    pair.run(25);
    assert_eq!(pair.host.get("count_in"), 3);
}
