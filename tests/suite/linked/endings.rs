//! Calls that begin or end awkwardly.

use std::net::{Ipv4Addr, TcpListener};

use retrace::link::Exchange;
use retrace::ui::Need;
use retrace::ui::switchboard::{Call, End, LineTrouble, Stage, Switchboard};
use retrace_hal::Program;
use retrace_hal::clock::Frames;

use super::pair::{A_MOMENT, Pair, at_the_extras, recent_games};
use crate::support::wires::{CODE, Wires};
use crate::support::{Player, Scratch, assert_contains, retrace};

const HALF_A_SECOND: u32 = 35;

/// A script's side, whose call goes to `wires`.
fn scripted(flags: &str, wires: &Wires) -> Player {
    let mut player = Player::new(&format!("tetris --code {CODE} {flags}"));
    player.0.shell.context.switchboard = Box::new(wires.clone());
    player
}

fn failure(player: &Player) -> String {
    player.0.shell.context.failure.as_ref().expect("the run would succeed").to_string()
}

#[test]
fn a_script_that_names_no_address_hosts_on_loopback() {
    for (flags, address) in [("--host", "127.0.0.1:1994"), ("--host 2000", "127.0.0.1:2000")] {
        let wires = Wires::default();
        scripted(flags, &wires).0.shell.attend(Need::NextFrame);
        let call = Call::Host { address: address.parse().ok(), code: CODE.parse().unwrap() };
        assert_eq!(wires.line.borrow().calls, [call]);
    }
}

#[test]
fn a_bad_address_in_the_environment_troubles_no_other_call() {
    let folder = Scratch::new();
    let script = folder.file("script", "wait 1");
    let mut command = retrace();
    command.args(["tetris", "--serial", &folder.path("no device"), "--script", &script]);
    let output = command.env("RETRACE_HOST_ADDRESS", "no address!").output().unwrap();
    assert_contains(&String::from_utf8_lossy(&output.stderr), "Cannot open");
}

#[test]
fn a_menus_host_takes_a_free_port_when_the_usual_one_is_in_use() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let usual = taken.local_addr().unwrap();
    let mut exchange = Exchange::new(Ok(usual), || None);
    let host = exchange.open(Call::Host { address: None, code: CODE.parse().unwrap() }).unwrap();
    assert_ne!(host.hosting().unwrap().addresses[0].port(), usual.port());
}

#[test]
fn a_link_that_breaks_between_frames_fails_the_run() {
    let wires = Wires::default();
    wires.line.borrow_mut().trouble = Some(LineTrouble::MatchFull);
    let mut player = scripted("--join 127.0.0.1", &wires);
    player.0.finish().unwrap();
    assert_contains(&failure(&player), "is full");
}

#[test]
#[ignore = "takes half a minute"]
fn a_script_gives_up_on_a_side_that_is_never_ready() {
    let wires = Wires::default();
    let mut host = at_the_extras(Player::new("tetris"), &wires);
    host.point_at("Host a match").keys("Enter Enter Enter");
    let mut guest = scripted("--join 127.0.0.1", &wires);
    let started = std::time::Instant::now();
    while !guest.0.shell.attend(Need::NextFrame) {
        assert!(started.elapsed().as_secs() < 60, "it is still waiting");
        host.run("wait 1");
        std::thread::sleep(std::time::Duration::from_millis(14));
    }
    assert_contains(&failure(&guest), "not ready");
}

#[test]
fn the_other_sides_pause_does_not_use_a_script_up() {
    let wires = Wires::default();
    let mut host = at_the_extras(Player::new("tetris"), &wires);
    host.point_at("Host a match").keys("Enter Enter Enter");
    let mut guest = scripted("--join 127.0.0.1", &wires);
    let mut exchange = |host: &mut Player| {
        host.run("wait 1");
        guest.0.shell.attend(Need::NextFrame);
        std::thread::sleep(Frames(1).duration());
    };
    for (screen, key) in [("lobby", "Enter"), ("play", "Esc")] {
        for _ in 0..HALF_A_SECOND {
            exchange(&mut host);
        }
        assert_eq!(host.get("screen"), screen);
        host.keys(key);
    }
    for _ in 0..HALF_A_SECOND {
        exchange(&mut host);
    }

    let started = std::time::Instant::now();
    assert_eq!(guest.run("wait 12").get("option"), "Resume");
    // A busy machine can only make this longer.
    assert!(started.elapsed() >= Frames(10).duration());
}

#[test]
fn a_host_waits_on_when_a_guest_drops_before_its_first_word() {
    let wires = Wires::default();
    let mut host = at_the_extras(Player::new("tetris"), &wires);
    host.point_at("Host a match").keys("Enter Enter Enter");
    let _silent_guest = wires.take_end(End::Guest, Stage::Connecting);
    host.run("wait 2");
    wires.line.borrow_mut().forget_guest();
    assert_eq!(host.run("wait 2200").get("screen"), "calling");
}

#[test]
fn a_match_that_stops_in_its_countdown_promises_no_replay() {
    let mut pair = Pair::in_the_lobby("--count-in");
    pair.host.keys("Enter");
    pair.guest.keys("Enter");
    pair.run(10);
    pair.guest.0.shell.close();
    assert_eq!(pair.host.run("wait 5").get("replay"), false);
    assert_eq!(recent_games(&pair.host), []);
}

#[test]
fn a_closing_window_waits_for_the_others_answer_and_both_keep_the_same_replay() {
    let mut pair = Pair::playing("");
    pair.run(A_MOMENT);
    pair.host.run("wait 20");
    assert!(!pair.host.0.shell.attend(Need::Parting), "it did not wait");
    for _ in 0..A_MOMENT {
        pair.guest.run("wait 1");
        pair.host.0.shell.attend(Need::Parting);
    }
    assert!(pair.host.0.shell.attend(Need::Parting), "it is still waiting");
    pair.assert_keep_the_same_replays(1);
}
