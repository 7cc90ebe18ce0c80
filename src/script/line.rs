//! Reads one line of a script, or says what is wrong with it.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use retrace_hal::joystick::{Button, Socket};
use retrace_hal::keyboard::Key;
use retrace_hal::mouse::MouseButton;
use retrace_hal::vga::{HEIGHT, Point, WIDTH};

use crate::files::excerpt;

/// In frames: about ten days of play.
const LONGEST_WAIT: u32 = 60_000_000;

const AXIS_RANGE: RangeInclusive<f32> = -1.0..=1.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    /// Runs so many frames.
    Wait(u32),
    Down(Key),
    Up(Key),
    /// The last key is tapped while the others are held.
    Key(Vec<Key>),
    Type(String),
    Stick {
        socket: Socket,
        x: f32,
        y: f32,
    },
    Button {
        socket: Socket,
        button: Button,
        is_down: bool,
    },
    Mouse(Point),
    Click(MouseButton),
    Unplug(Socket),
    /// The window loses the focus.
    Blur,
    Focus,
    /// Saves a screenshot.
    Shot(PathBuf),
    /// Prints what the program is showing, as a line of JSON.
    State,
}

impl Line {
    /// `None` for a blank line or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let line = line.trim_start();
        if line.trim().is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = command.to_lowercase();
        let lower_case = rest.to_lowercase();
        let words: Vec<&str> = lower_case.split_whitespace().collect();
        // `stick2`, `button2` and `unplug2` are for the second joystick.
        let socket = if command.ends_with('2') { Socket::B } else { Socket::A };
        let parsed = match (command.as_str(), &words[..]) {
            ("wait", [frames]) => Self::Wait(number(frames, 0..=LONGEST_WAIT)?),
            ("down", [name]) => Self::Down(key(name)?),
            ("up", [name]) => Self::Up(key(name)?),
            ("key", [chord]) => Self::Key(chord.split('+').map(key).collect::<Result<_>>()?),
            ("type", _) => Self::Type(rest.to_owned()),
            ("stick" | "stick2", [x, y]) => {
                Self::Stick { socket, x: number(x, AXIS_RANGE)?, y: number(y, AXIS_RANGE)? }
            }
            ("button" | "button2", [name, way @ ("down" | "up")]) => {
                Self::Button { socket, button: button(name)?, is_down: *way == "down" }
            }
            ("mouse", [x, y]) => Self::Mouse(pixel(x, y)?),
            ("click", ["left"]) => Self::Click(MouseButton::Left),
            ("click", ["right"]) => Self::Click(MouseButton::Right),
            ("unplug" | "unplug2", []) => Self::Unplug(socket),
            ("blur", []) => Self::Blur,
            ("focus", []) => Self::Focus,
            ("shot", [_, ..]) => Self::Shot(rest.trim().into()),
            ("state", []) => Self::State,
            _ => bail!("{} is not understood; {}", excerpt(line), advice(&command)),
        };
        Ok(Some(parsed))
    }
}

/// How to write `command`, or if there is no such command, which ones there are.
fn advice(command: &str) -> String {
    const COMMANDS: &str = "wait, down, up, key, type, stick, button, mouse, click, unplug, blur, focus, shot or state";
    let arguments = match command {
        "wait" => " FRAMES",
        "down" | "up" | "key" => " KEY",
        "stick" | "stick2" | "mouse" => " X Y",
        "button" | "button2" => " N down|up",
        "click" => " left|right",
        "shot" => " FILE",
        "unplug" | "unplug2" | "blur" | "focus" | "state" => "",
        _ => return format!("use {COMMANDS}"),
    };
    format!("write it as `{command}{arguments}`")
}

/// A comma serves as a decimal point too.
fn number<T: FromStr + PartialOrd + Display>(word: &str, range: RangeInclusive<T>) -> Result<T> {
    match word.replace(',', ".").parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => bail!("{} is not a number from {} to {}", excerpt(word), range.start(), range.end()),
    }
}

fn pixel(x: &str, y: &str) -> Result<Point> {
    Ok(Point::new(number(x, 0..=WIDTH - 1)?, number(y, 0..=HEIGHT - 1)?))
}

fn button(name: &str) -> Result<Button> {
    if name == "back" {
        return Ok(Button::Back);
    }
    let index = number(name, 0..=Button::NUMBERED.len() - 1)?;
    Ok(Button::NUMBERED[index])
}

/// A key by its name, by another that it often has, or by the character that it types.
fn key(name: &str) -> Result<Key> {
    ensure!(!name.is_empty(), "a key's name is missing");
    let usual = match name {
        "escape" => "esc",
        "return" => "enter",
        "control" => "ctrl",
        "del" => "delete",
        "pgup" => "pageup",
        "pgdn" => "pagedown",
        name => name,
    };
    let found = Key::from_name(usual).or_else(|| Key::from_character(name.parse().ok()?));
    found.with_context(|| {
        format!("there is no key called {}; try Left, Space, Enter, Esc, A or F1", excerpt(name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_command_that_exists_is_given_as_the_way_to_write_a_line() {
        let refusal = |line| Line::parse(line).unwrap_err().to_string();
        assert!(refusal("stick2 1").ends_with("write it as `stick2 X Y`"));
        assert!(refusal("mouse2 1 1").contains("use wait, down,"));
    }
}
