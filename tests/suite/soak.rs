//! Random keys, pad events, clicks and focus changes, through every program.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use retrace::audio::Music;
use retrace_hal::vga::{HEIGHT, WIDTH};
use serde_json::Value;

use crate::support::Player;

/// The arguments, and a screen that random input must reach if it is to prove anything.
const PROGRAMS: [(&str, &str); 6] = [
    ("", "adventure play"),
    ("tetris", "tetris play"),
    ("cotris", "cotris play"),
    ("adventure", "adventure map"),
    ("calibrate", "calibrate upper-left"),
    ("tetris --demo", "tetris play"),
];
/// Those that lead somewhere are here more than once.
const KEYS: &str = "Left Right Up Down Left Right Up Down Down Space Space Space Enter Enter Enter \
                    Esc Z X C S E H N P L T W Y F1 F2 F3 F4 Tab PageUp Backspace Alt 5";
const OTHER_LINES: [&str; 12] = [
    "blur",
    "focus",
    "unplug",
    "click left",
    "click right",
    "wait 40",
    "wait 12",
    "type north",
    "type undo",
    "type take all",
    "button back down",
    "button back up",
];
/// The benchmark's buffer sets the peak, however long the run is.
const MOST_BYTES_AT_ONCE: u64 = 16 << 20;
const MOST_BYTES_LEFT: i64 = 256 << 10;

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, limit: i32) -> i32 {
        self.0.random_range(0..limit)
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len() as i32) as usize]
    }

    /// Half of the lines tap a key.
    fn script_line(&mut self) -> String {
        const AXIS: [&str; 3] = ["-1", "0", "1"];
        let keys: Vec<&str> = KEYS.split(' ').collect();
        let socket = self.pick(&["", "", "2"]);
        let way = self.pick(&["down", "up"]);
        match self.below(12) {
            0 => format!("{way} {}", self.pick(&keys)),
            1 => format!("stick{socket} {} {}", self.pick(&AXIS), self.pick(&AXIS)),
            2 => format!("button{socket} {} {way}", self.below(4)),
            3 => format!("mouse {} {}", self.below(WIDTH), self.below(HEIGHT)),
            4 | 5 => self.pick(&OTHER_LINES).to_owned(),
            _ => format!("key {}", self.pick(&keys)),
        }
    }
}

/// Plays so many frames, starting the program again whenever it is left. Returns the screens seen.
fn soak(args: &str, frames: u64) -> BTreeSet<String> {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(frames));
    let mut seen = BTreeSet::new();
    let mut frames_left = frames;
    while frames_left > 0 {
        let mut player = Player::new(&format!("{args} {}", dice.pick(&["--fade", "--no-fade"])));
        while !player.0.has_ended() && player.0.host.pc.frames().0 < frames_left {
            let state = player.run(&dice.script_line()).0.state();
            assert_is_sound(&state);
            seen.insert(format!("{} {}", state["program"], state["screen"]).replace('"', ""));
        }
        frames_left = frames_left.saturating_sub(player.0.host.pc.frames().0);
        player.0.finish().unwrap();
    }
    seen
}

/// Checks what a script may rely on in any `state` line.
fn assert_is_sound(state: &Value) {
    for axis in state["stick"].as_array().into_iter().flatten() {
        assert!(axis.as_i64().unwrap().abs() <= 127, "the stick is out of range in {state}");
    }
    let match_games = state["games"].as_array().into_iter().flatten();
    for game in match_games.chain([&state["game"]]) {
        if game["phase"] == "falling" {
            assert_piece_has_room(game);
        }
    }
}

fn assert_piece_has_room(game: &Value) {
    let well: Vec<String> = serde_json::from_value(game["well"].clone()).unwrap();
    let cells: Vec<[isize; 2]> = serde_json::from_value(game["piece"].clone()).unwrap();
    for [column, row] in cells {
        let is_above_the_well = row < 0;
        if !is_above_the_well {
            let cell = well[row as usize].chars().nth(column as usize);
            assert_eq!(cell, Some('.'), "the piece is in a wall or a block in {game}");
        }
    }
    for row in well {
        assert!(row.contains('.'), "a full line was not cleared in {game}");
    }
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

fn soak_all(frames_each: u64) {
    build_what_is_kept();
    for (args, goal) in PROGRAMS {
        let memory = allocation_counter::measure(|| {
            let seen = soak(args, frames_each);
            assert!(seen.contains(goal), "`{args}` never reached {goal}, only {seen:?}");
        });
        assert!(memory.bytes_max < MOST_BYTES_AT_ONCE, "`{args}` took {} bytes", memory.bytes_max);
        assert!(
            memory.bytes_current < MOST_BYTES_LEFT,
            "`{args}` left {} bytes",
            memory.bytes_current
        );
    }
}

#[test]
fn random_input_breaks_no_rule_and_leaks_no_memory() {
    soak_all(3000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_frames_of_random_input_break_no_rule_and_leak_no_memory() {
    soak_all(1_000_000_u64.div_ceil(PROGRAMS.len() as u64));
}
