//! Every screen and mode, and the way to it. Random input alone would seldom find most of them.
//!
//! A place's name is its program, its screen, and any of the modes that `modes` finds in a `state`
//! line. The steps are those of `snapshots/route.rs`.

use serde_json::Value;

use crate::snapshots::route::Route;

const fn place(name: &'static str, command: &'static str, steps: &'static str) -> Route {
    Route { name, command, steps }
}

#[rustfmt::skip]
pub const PLACES: &[Route] = &[
    place("launcher menu", "", "wait 1"),
    place("launcher menu", "--fade", "wait 1"),
    place("launcher settings", "", "keys Down Right Right Enter"),
    place("launcher adventures", "", "keys Down Enter"),
    place("launcher adventures", "adventure --install tests/samples/plain.dat &&", "keys Down Enter"),
    place("sound sound", "", "keys Down Right Right Enter; option Sound set-up; key Enter"),
    place("bench running", "", "keys Down Left Enter"),
    place("bench results", "", "keys Down Left Enter; until /screen results"),

    place("calibrate waiting", "calibrate", "wait 1"),
    place("calibrate centre", "calibrate", "stick 0 0; wait 1"),
    place("calibrate upper-left", "calibrate", "stick 0 0; key Enter"),
    place("calibrate lower-right", "calibrate", "stick 0 0; key Enter; stick -1 -1; key Enter"),
    place("calibrate test", "calibrate", "stick 0 0; key Enter; stick -1 -1; key Enter; stick 1 1; key Enter"),

    place("tetris title", "tetris --fade", "wait 1"),
    place("tetris demo", "tetris", "until /screen demo"),
    place("tetris menu", "tetris", "key Enter"),
    place("tetris menu", "tetris", "key Enter; option Keyboard control; key Enter"),
    place("tetris joystick", "tetris", "key Enter; option Configure control; keys Space Space Enter"),
    place("tetris keys", "tetris", "key Enter; option Keys and pad; key Enter"),
    place("tetris help", "tetris", "keys Enter H"),
    place("tetris extras", "tetris", "keys Enter E"),
    place("tetris recent", "tetris --play", "lose; key Enter; say Ada; keys Esc E; option Recent games; key Enter"),
    place("tetris more", "tetris", "keys Enter M"),
    place("tetris daily", "tetris", "keys Enter M; option Daily game; key Enter"),
    place("tetris ladder", "tetris", "keys Enter M; option Ladder; key Enter"),
    place("tetris figures", "tetris --play", "make-lines 1; lose; key Enter; say Ada; keys Esc M; option Figures; key Enter"),
    place("tetris name", "tetris --play", "lose; key Enter"),
    place("tetris scores", "tetris --play", "lose; key Enter; say Ada"),
    place("tetris play falling", "tetris --play --fade", "wait 1"),
    place("tetris play falling", "tetris --play --game c --level 19 --drops quick --blocks circles", "wait 1"),
    place("tetris play falling", "tetris --play --daily --sound adlib --music", "wait 1"),
    place("tetris play obstacles", "tetris --play --game b --height 5 --sound blaster --music", "wait 1"),
    place("tetris play obstacles", "tetris --play --game dig --sound ultrasound --music", "wait 1"),
    place("tetris play modern", "tetris --play --rules modern", "wait 1"),
    place("tetris play modern obstacles", "tetris --play --rules modern --game dig", "wait 1"),
    place("tetris play paused", "tetris --play", "wait 20; key Esc"),
    place("tetris play count-in", "tetris --play --count-in", "wait 20; keys Esc Esc"),
    place("tetris play applause", "tetris --play", "make-lines 10"),
    place("tetris play over", "tetris --play --rules modern", "lose"),
    place("tetris play clearing", "tetris --demo", "until-clearing 1"),
    place("tetris play match", "tetris", "keys Enter E Enter"),
    place("tetris play match paused", "tetris", "keys Enter E Enter; wait 20; key Esc"),
    place("tetris play match modern count-in", "tetris --rules modern --count-in", "keys Enter E Enter"),
    place("tetris play match obstacles", "tetris", "keys Enter E; option Opponent; keys Left Up Enter; until /games/0/well #"),
    place("tetris play match over", "tetris", "keys Enter E; option Right handicap; keys Left Up Up Up Enter; down Down; until /games/1/phase over; up Down"),
    place("tetris play match modern", "tetris", "keys Enter M; option Ladder; keys Enter Enter"),
    place("tetris host", "tetris", "stranger eager; keys Enter E; option Host a match; key Enter"),
    place("tetris join", "tetris", "stranger refusing; keys Enter E; option Join a match; key Enter"),
    place("tetris serial", "tetris", "stranger eager; keys Enter E; option Modem or cable; key Enter"),
    place("tetris calling", "tetris", "stranger absent; call Modem or cable"),
    place("tetris lobby", "tetris --rules modern --count-in", "stranger eager; call Host a match; until /screen lobby"),
    place("tetris play match linked", "tetris", "stranger pausing; call Join a match; play"),
    place("tetris play match linked paused", "tetris", "stranger cut; call Join a match; play; until /option Wait"),
    place("tetris play match linked over", "tetris --level 19", "stranger eager; call Host a match; play; until /option Rematch"),
    place("tetris failed", "tetris", "stranger leaving; call Host a match; play; until /screen failed"),

    place("cotris hardware", "cotris --fade", "wait 1"),
    place("cotris title", "cotris", "key Enter"),
    place("cotris figures", "cotris", "keys Enter F"),
    place("cotris name", "cotris --play", "lose; key Enter"),
    place("cotris scores", "cotris --play", "lose; key Enter; say Grace"),
    place("cotris play falling", "cotris --play", "wait 1"),
    place("cotris play falling", "cotris --play --level 19 --sound adlib --music", "wait 1"),
    place("cotris play clearing", "cotris --demo", "until-clearing 1"),
    place("cotris play paused", "cotris --play", "wait 20; keys F2 Esc Y L"),
    place("cotris play count-in", "cotris --play --count-in", "wait 20; keys F4 F4"),
    place("cotris play over", "cotris --play", "lose"),

    place("replay play", "replay tests/samples/v1/TETRIS.RPL", "wait 1"),
    place("replay play match", "replay tests/samples/v1/MATCH.RPL", "key 5"),
    place("replay play paused", "replay tests/samples/v1/COTRIS.RPL", "keys 5 Space"),
    place("replay play modern", "replay tests/samples/blocks-v2/MODERN.RPL", "key 5"),
    place("tetris play", "replay tests/samples/v1/GAME-B.RPL", "keys 5 T"),

    place("adventure title", "adventure --fade", "wait 1"),
    place("adventure play picture", "adventure --sound adlib --music", "key Enter; walk 4"),
    place("adventure play lists", "adventure", "key Enter; walk 4; key F5"),
    place("adventure play more", "adventure", "keys Enter F3; say help"),
    place("adventure map", "adventure", "key Enter; walk 12; key F2"),
    place("adventure play", "adventure tests/samples/endings.dat", "say push gate"),
    place("adventure play", "adventure tests/samples/plain.dat --classic", "wait 1"),
    place("adventure play", "adventure tests/samples/classic/salt-mine.dat", "wait 1"),
    place("adventure play", "adventure tests/samples/classic/waterworks.dat", "wait 1"),
];

/// The program and the screen, as a place's name begins.
pub fn screen_name(state: &Value) -> String {
    format!("{} {}", state["program"], state["screen"]).replace('"', "")
}

/// Whether `state` shows the screen, and each of the modes, that `place` is named for.
pub fn is_at(place: &Route, state: &Value) -> bool {
    let Some(wanted_modes) = place.name.strip_prefix(&screen_name(state)) else { return false };
    let modes = modes(state);
    wanted_modes.split_whitespace().all(|mode| modes.contains(&mode))
}

/// The block games in a `state` line: none, one, or the two of a match.
pub fn games(state: &Value) -> Vec<&Value> {
    match (&state["games"], &state["game"]) {
        (Value::Array(both), _) => both.iter().collect(),
        (_, Value::Null) => Vec::new(),
        (_, only) => vec![only],
    }
}

fn modes(state: &Value) -> Vec<&str> {
    /// Each mode, and the field that is set only in it.
    const FIELDS: [(&str, &str); 8] = [
        ("linked", "names"),
        ("match", "games"),
        ("count-in", "count_in"),
        ("applause", "applause"),
        ("paused", "paused"),
        ("picture", "picture"),
        ("lists", "buttons"),
        ("more", "more"),
    ];
    let mut modes = Vec::new();
    for (mode, field) in FIELDS {
        if !matches!(state[field], Value::Null | Value::Bool(false)) {
            modes.push(mode);
        }
    }
    for game in games(state) {
        modes.push(game["phase"].as_str().unwrap());
        if game["queue"].is_string() {
            modes.push("modern");
        }
        if game["well"].to_string().contains('#') {
            modes.push("obstacles");
        }
    }
    modes
}
