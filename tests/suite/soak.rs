//! Random keys, pad events, clicks and focus changes, through every program.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::support::Player;

const PROGRAMS: [&str; 6] = ["", "tetris", "cotris", "adventure", "calibrate", "tetris --demo"];
const KEYS: &str = "Left Right Up Down Left Right Up Down Down Space Space Space Enter Enter Enter Esc Z X C S E H N P L T W Y F1 F2 F3 F4 Tab PageUp Backspace Alt 5";
const LINES: [&str; 12] = [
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

/// Plays so many frames, starting the program again whenever it is left.
fn soak(program: &str, frames: u64) {
    let (mut dice, keys) =
        (Xoshiro256PlusPlus::seed_from_u64(frames), KEYS.split(' ').collect::<Vec<_>>());
    let mut roll = |sides: usize| dice.next_u64() as usize % sides;
    let mut played = 0;
    while played < frames {
        let mut player = Player::new(&format!("{program} {}", ["--fade", "--no-fade"][roll(2)]));
        while !player.0.has_ended() && played + player.0.host.pc.frames().0 < frames {
            let (second, way) = (["", "", "2"][roll(3)], ["down", "up"][roll(2)]);
            player.run(&match roll(12) {
                0 => format!("{way} {}", keys[roll(keys.len())]),
                1 => format!("stick{second} {} {}", roll(3) as i32 - 1, roll(3) as i32 - 1),
                2 => format!("button{second} {} {way}", roll(4)),
                3 => format!("mouse {} {}", roll(320), roll(200)),
                4 | 5 => LINES[roll(LINES.len())].to_owned(),
                _ => format!("key {}", keys[roll(keys.len())]),
            });
        }
        assert!(player.get("screen").is_string());
        played += player.0.host.pc.frames().0;
        player.0.finish().unwrap();
    }
}

/// Nothing may be left behind, and the peak, which the benchmark's buffer sets, must not depend on the length.
fn soak_all(frames_each: u64) {
    for program in PROGRAMS {
        soak(program, 100);
        let counted = allocation_counter::measure(|| soak(program, frames_each));
        println!(
            "{program:?}: peak {} KB, {} KB left",
            counted.bytes_max >> 10,
            counted.bytes_current >> 10
        );
        assert!(counted.bytes_max < 16 << 20 && counted.bytes_current < 256 << 10, "{program}");
    }
}

#[test]
fn a_short_soak_neither_panics_nor_grows() {
    soak_all(3000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_frames_neither_panic_nor_grow() {
    soak_all(1_000_000_u64.div_ceil(PROGRAMS.len() as u64));
}
