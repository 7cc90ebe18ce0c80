//! The line that says what the option under the arrow is.

use super::items::{Control, Dots, Item};
use crate::blocks::Mode;

pub fn help_line(item: Item, dots: &Dots) -> &'static str {
    let setup = dots.config.setup;
    match item {
        Item::GameType | Item::Play => aim(setup.mode),
        Item::Drops if setup.down_drops => "Down lands the piece at once.",
        Item::Drops => "Down hurries the piece for as long as you hold it.",
        Item::BlockSet => "What the pieces are made of.",
        Item::Clearing => "How a full row goes. All four take the same time.",
        Item::Level => "A higher level is faster, and scores more for each line.",
        Item::Height => "Each step puts one and a half rows of obstacles in the well.",
        Item::Save => "Keeps these choices for next time. Otherwise they last until you leave.",
        Item::MoreGames => "Modern rules, Dig, the daily game, the ladder and your figures.",
        Item::Keyboard => "Move the dot to an action, then press Enter and its new key.",
        Item::Sound => "Turns all of Tetris's sound on or off.",
        Item::ControlType => "Whether a joystick or gamepad steers too.",
        Item::Configure => control_help(dots.control),
        Item::Scores => "The ten best of each game, and their replays.",
        Item::Keys => "Every key and button, a match's too, and how held keys repeat.",
        Item::SoundCard => "The PC speaker or a sound card, and how loud the music is.",
        Item::Extras => "Matches here or over a network, music, replays and help.",
        Item::Exit => "Leaves Tetris.",
    }
}

fn aim(mode: Mode) -> &'static str {
    match mode {
        Mode::B => "Make 25 lines as quickly as you can.",
        Mode::C | Mode::Daily => "Score as much as you can in 25 lines.",
        Mode::Dig => "Clear the ten rows as quickly as you can.",
        Mode::A | Mode::Match | Mode::CoTris => {
            "Make as many lines as you can, before the well fills up."
        }
    }
}

fn control_help(control: Control) -> &'static str {
    match control {
        Control::QuickDrop => "Whether the quick drop key works.",
        Control::Sensitivity => "How slowly a held Left or Right repeats. 1 is the fastest.",
        Control::JoystickAdjust => "Calibrates the joystick, and chooses its buttons.",
    }
}
