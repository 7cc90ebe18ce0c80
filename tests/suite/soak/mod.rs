//! Random input at every screen and in every mode. To add one, list it in `places.rs`.

mod dice;
mod places;
mod soundness;

use retrace::audio::Music;
use retrace::ui::switchboard::CallKind;
use retrace_hal::clock::Frames;
use serde_json::Value;

use crate::snapshots::route::{Route, take_step};
use crate::support::{Player, Scratch};
use dice::Dice;
use places::{PLACES, is_at, screen_name};
use soundness::{assert_folder_is_sound, assert_is_sound};

/// The benchmark's buffer sets the peak, however long the run is.
const MOST_BYTES_AT_ONCE: u64 = 16 << 20;
const MOST_BYTES_LEFT: i64 = 256 << 10;

/// Goes to `place` and gives random input from there, for `stay` or until the program is left.
/// Returns how long that was.
fn visit(place: Route, stay: Frames, dice: &mut Dice) -> Frames {
    let folder = Scratch::new();
    let mut player = place.start(&folder);
    assert_opens_nothing(&player);
    for step in place.steps() {
        take_step(&mut player, step);
    }
    let state = player.0.state();
    assert!(is_at(&place, &state), "`{}` was never reached, only {state}", place.name);

    let arrival = player.0.host.pc.frames();
    let mut stayed = Frames(0);
    while stayed < stay && !player.0.has_ended() {
        let state = player.run(&dice.script_line()).0.state();
        assert_is_sound(&state);
        assert_is_listed(&state);
        stayed = Frames(player.0.host.pc.frames().0 - arrival.0);
    }
    player.0.finish().unwrap();
    assert_folder_is_sound(&folder);
    stayed
}

/// Screens reach sockets and devices through the switchboard alone, and cannot replace it. So
/// random input can reach none, unless a route's command line names a call, which no route may.
/// A route may go on to put in a switchboard that lives in memory.
fn assert_opens_nothing(player: &Player) {
    assert_ne!(player.get("screen"), "calling", "the command line names a call");
    let switchboard = &player.0.shell.context.switchboard;
    for kind in [CallKind::Host, CallKind::Join, CallKind::Serial] {
        assert!(!switchboard.offers(kind), "a script's menus could make a {kind:?} call");
    }
}

fn assert_is_listed(state: &Value) {
    let screen = screen_name(state);
    let is_listed = PLACES.iter().any(|place| place.name.starts_with(&screen));
    assert!(is_listed, "the screen `{screen}` is missing from PLACES");
}

/// Scores, samples, fonts and the like are built once and kept, and that is no leak.
fn build_what_is_kept() {
    for piece in Music::ALL {
        piece.score();
    }
    for card in ["adlib", "blaster", "ultrasound"] {
        Player::new(&format!("adventure --sound {card}")).keys("Space F3");
    }
}

/// Visits every place in turn, and again, until random input has had `total` frames.
fn soak(stay: Frames, total: Frames) {
    build_what_is_kept();
    let mut dice = Dice::new(total.0);
    let mut soaked = Frames(0);
    while soaked < total {
        for &place in PLACES {
            // The test runner shows this only if the test fails.
            println!("{}: retrace {}, then {}", place.name, place.command, place.steps);
            let memory =
                allocation_counter::measure(|| soaked.0 += visit(place, stay, &mut dice).0);
            assert!(memory.bytes_max < MOST_BYTES_AT_ONCE, "it took {} bytes", memory.bytes_max);
            assert!(
                memory.bytes_current < MOST_BYTES_LEFT,
                "it left {} bytes",
                memory.bytes_current
            );
        }
    }
}

#[test]
fn random_input_at_every_screen_breaks_no_rule_and_leaks_no_memory() {
    soak(Frames(300), Frames(10_000));
}

#[test]
#[ignore = "takes minutes"]
fn a_million_frames_of_random_input_break_no_rule_and_leak_no_memory() {
    soak(Frames(3000), Frames(1_000_000));
}
