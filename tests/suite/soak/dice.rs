//! Seeded random lines of the script language: keys, pad events, clicks and changes of focus.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use retrace_hal::vga::{HEIGHT, WIDTH};

/// Those that lead somewhere are here more than once.
const KEYS: &str = "Left Right Up Down Left Right Up Down Down Space Space Space Enter Enter Enter \
                    Esc Z X C S E H N P L T W Y A D F M Q R F1 F2 F3 F4 F5 Tab PageUp PageDown \
                    Home End Backspace Alt Shift 5";
const OTHER_LINES: [&str; 13] = [
    "blur",
    "focus",
    "unplug",
    "unplug2",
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

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, limit: i32) -> i32 {
        self.0.random_range(0..limit)
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len() as i32) as usize]
    }

    /// Half of the lines tap a key.
    pub fn script_line(&mut self) -> String {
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
