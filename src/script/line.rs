//! The lines of a script.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use retrace_hal::joystick::{Button, Socket};
use retrace_hal::keyboard::Key;
use retrace_hal::mouse::MouseButton;
use retrace_hal::vga::{Point, Rect};

use crate::files::excerpt;

/// Ten days of play.
const LONGEST_WAIT: u32 = 60_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Wait(u32),
    Down(Key),
    Up(Key),
    /// The last key is tapped while the others are held.
    Key(Vec<Key>),
    Type(String),
    Stick(Socket, f32, f32),
    Button(Socket, Button, bool),
    Mouse(Point),
    Click(MouseButton),
    Unplug(Socket),
    Focus(bool),
    Shot(PathBuf),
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
        let (command, lower) = (command.to_lowercase(), rest.to_lowercase());
        let words: Vec<&str> = lower.split_whitespace().collect();
        let socket = if command.ends_with('2') { Socket::B } else { Socket::A };
        Ok(Some(match (command.as_str(), &words[..]) {
            ("wait", [frames]) => Self::Wait(number(frames, 0..=LONGEST_WAIT)?),
            ("down", [name]) => Self::Down(key(name)?),
            ("up", [name]) => Self::Up(key(name)?),
            ("key", [chord]) => Self::Key(chord.split('+').map(key).collect::<Result<_>>()?),
            ("type", _) => Self::Type(rest.to_owned()),
            ("stick" | "stick2", [x, y]) => {
                Self::Stick(socket, number(x, -1.0..=1.0)?, number(y, -1.0..=1.0)?)
            }
            ("button" | "button2", [name, way @ ("down" | "up")]) => {
                Self::Button(socket, button(name)?, *way == "down")
            }
            ("mouse", [x, y]) => Self::Mouse(Point::new(
                number(x, 0..=Rect::SCREEN.width - 1)?,
                number(y, 0..=Rect::SCREEN.height - 1)?,
            )),
            ("click", ["left"]) => Self::Click(MouseButton::Left),
            ("click", ["right"]) => Self::Click(MouseButton::Right),
            ("unplug" | "unplug2", []) => Self::Unplug(socket),
            ("blur" | "focus", []) => Self::Focus(command == "focus"),
            ("shot", [_, ..]) => Self::Shot(rest.trim().into()),
            ("state", []) => Self::State,
            _ => bail!("{} is not understood; {}", excerpt(line), usage(&command)),
        }))
    }
}

fn usage(command: &str) -> String {
    let form = match command.trim_end_matches('2') {
        "wait" => " FRAMES",
        "down" | "up" | "key" => " KEY",
        "stick" | "mouse" => " X Y",
        "button" => " N down|up",
        "click" => " left|right",
        "shot" => " FILE",
        "unplug" | "blur" | "focus" | "state" => "",
        _ => return "use wait, down, up, key, type, stick, button, mouse, click, unplug, blur, focus, shot or state".into(),
    };
    format!("write it as `{command}{form}`")
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    word: &str,
    range: std::ops::RangeInclusive<T>,
) -> Result<T> {
    let wanted =
        || format!("{} is not a number from {} to {}", excerpt(word), range.start(), range.end());
    word.replace(',', ".").parse().ok().filter(|number| range.contains(number)).with_context(wanted)
}

fn button(name: &str) -> Result<Button> {
    Ok(if name == "back" { Button::Back } else { Button::NUMBERED[number::<usize>(name, 0..=3)?] })
}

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
