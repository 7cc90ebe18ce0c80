//! Two runs of the real program under scripts, on loopback and through mock modems.

use std::net::{Ipv4Addr, TcpListener};

use serde_json::Value;

use crate::support::{Run, Scratch, assert_contains, free_port, run};

/// More frames than any match here has.
const TO_THE_END: &str = "wait 100000";

/// The flags of a host and of its guest, on a port of their own.
fn on_loopback() -> [String; 2] {
    let port = free_port();
    ["host", "join"].map(|flag| format!("--{flag} 127.0.0.1:{port} --code plugh"))
}

/// `script` has semicolons between its lines.
fn run_side(flags: &str, script: &str, replay: &str) -> Run {
    let mut args = vec!["tetris", "/f", "--script", "-", "--record", replay];
    args.extend(flags.split_whitespace());
    run(&args, script.replace("; ", "\n"))
}

/// Runs a host and a guest together, each with its flags and its script.
fn run_both(folder: &Scratch, host: (&str, &str), guest: (&str, &str)) -> [Run; 2] {
    std::thread::scope(|scope| {
        let hosting = scope.spawn(|| run_side(host.0, host.1, &folder.path("host.rpl")));
        let guests_run = run_side(guest.0, guest.1, &folder.path("guest.rpl"));
        [hosting.join().unwrap(), guests_run]
    })
}

#[track_caller]
fn assert_end_well_and_alike(folder: &Scratch, runs: &[Run; 2]) {
    for ran in runs {
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
    assert!(folder.read("host.rpl") == folder.read("guest.rpl"), "the replays differ");
}

fn end_of_replay(folder: &Scratch) -> Value {
    serde_json::from_str(&run(&["replay", &folder.path("host.rpl"), "--verify"], "").out).unwrap()
}

#[test]
fn the_computer_plays_a_whole_match_by_the_hosts_rules_and_both_runs_end_with_it() {
    let folder = Scratch::new();
    let [host, guest] = on_loopback();
    let host = format!("{host} --demo --level 19 --rules modern");
    let guest = format!("{guest} --demo --height 9 --rules classic");
    let runs = run_both(&folder, (&host, TO_THE_END), (&guest, TO_THE_END));
    assert_end_well_and_alike(&folder, &runs);
    let end = end_of_replay(&folder);
    assert_eq!(end["wins"][0], 2, "the guest had the handicap");
    assert!(end["games"][1]["queue"].is_string(), "the guest played by its own rules");
}

#[test]
fn two_scripts_print_the_same_on_every_run_with_the_host_first_and_its_seed() {
    let printed = |guests_seed: u32| {
        let folder = Scratch::new();
        let [host, guest] = on_loopback();
        let guest = format!("{guest} --height 3 --seed {guests_seed}");
        let hosts_script = "wait 30; key Left; key Space; wait 200; state";
        let runs = run_both(&folder, (&host, hosts_script), (&guest, "wait 234; state"));
        assert_end_well_and_alike(&folder, &runs);
        runs.map(|ran| serde_json::from_str::<Value>(&ran.out).unwrap())
    };
    let states = printed(1);
    assert_eq!(states, printed(2));
    for state in states {
        assert_eq!(state["games"][0]["pieces"], 1);
        assert_contains(&state["games"][1]["well"].to_string(), "#");
    }
}

#[test]
fn a_side_that_is_left_in_mid_match_fails_with_the_same_replay() {
    let folder = Scratch::new();
    let [host, guest] = on_loopback();
    let [host, guest] = run_both(&folder, (&host, "wait 100"), (&guest, TO_THE_END));
    assert_eq!((host.status, guest.status), (0, 1));
    assert_contains(&guest.err, "The other side left");
    assert!(folder.read("host.rpl") == folder.read("guest.rpl"), "the replays differ");
}

#[test]
fn a_wrong_code_fails_and_the_host_goes_on_waiting_for_the_right_one() {
    let folder = Scratch::new();
    let [host, guest] = on_loopback();
    let runs = std::thread::scope(|scope| {
        let hosting = scope.spawn(|| run_side(&host, "wait 9", &folder.path("host.rpl")));
        let refused = run_side(&guest.replace("plugh", "xyzzy"), "wait 9", &folder.path("no.rpl"));
        assert_eq!(refused.status, 1);
        assert_contains(&refused.err, "wrong code");
        let admitted = run_side(&guest, "wait 9", &folder.path("guest.rpl"));
        [hosting.join().unwrap(), admitted]
    });
    assert_end_well_and_alike(&folder, &runs);
}

#[test]
fn a_call_that_cannot_be_made_is_status_1_with_advice() {
    let folder = Scratch::new();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let device = folder.path("no such device");
    let cases: [(&[&str], &str); 3] = [
        (&["--host", &address, "--code", "a"], "is in use"),
        (&["--join", &address], "--code"),
        (&["--serial", &device], "Check its name"),
    ];
    for (flags, advice) in cases {
        let ran = run(&[&["tetris", "--script", "-"], flags].concat(), "wait 1");
        assert_eq!(ran.status, 1, "{flags:?}");
        assert_contains(&ran.err, advice);
    }
}

#[test]
fn flags_that_make_no_one_call_are_wrong_arguments() {
    for flags in [
        "--host 127.0.0.1:0 --join 127.0.0.1:1",
        "--host 127.0.0.1:65536",
        "--host 127.0.0.1:0 --game b",
        "--host 127.0.0.1:0 --baud 2400",
        "--code plugh",
        "--answer",
        "--serial nothing --dial 5 --answer",
        "--serial nothing --dial 555;H0",
        "--serial nothing --baud 0",
    ] {
        let mut args = vec!["tetris", "--script", "-"];
        args.extend(flags.split(' '));
        assert_eq!(run(&args, "").status, 2, "{flags}");
    }
}

#[test]
#[ignore = "takes half a minute"]
fn a_script_gives_up_on_a_side_that_never_comes() {
    let [host, _] = on_loopback();
    let [_, guest_of_nobody] = on_loopback();
    let [host, guest] = run_both(&Scratch::new(), (&host, "wait 1"), (&guest_of_nobody, "wait 1"));
    assert_eq!((host.status, guest.status), (1, 1));
    assert_contains(&host.err, "Nobody answered");
    assert_contains(&guest.err, "Nobody is there");
}

#[test]
#[cfg(target_os = "linux")]
fn a_whole_match_plays_through_noisy_modems() {
    use crate::support::modems::MockModems;
    use crate::support::telephone::Conditions;

    let folder = Scratch::new();
    let modems = MockModems::start(Conditions::NOISY_2400);
    let [first, second] = modems.devices();
    let host = format!("--serial {first} --answer --demo --level 19");
    let guest = format!("--serial {second} --dial 555-1994 --baud 2400 --demo --height 9");
    let runs = run_both(&folder, (&host, TO_THE_END), (&guest, TO_THE_END));
    assert_end_well_and_alike(&folder, &runs);
    assert_eq!(end_of_replay(&folder)["wins"][0], 2);
}
