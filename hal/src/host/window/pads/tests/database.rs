//! Every mapping that gilrs ships, for every system.
//!
//! gilrs makes events only of real devices on the system that it was built for. So this reads a
//! mapping twice: as SDL defines it, to work the pad, and as gilrs 0.11 does, to name the events.
//!
//! A mapping is a line of SDL's database, with fields such as `leftx:a0`. There `b3` is a button,
//! `a1` an axis, `-a1` half of one and `a1~` one inverted. `h0.1`, `h0.2`, `h0.4` and `h0.8` are
//! the first hat (a D-pad) pushed up, right, down and left.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use gilrs::{Axis, Button};

use super::super::change::Line;
use super::super::event::{Code, Event};
use super::super::identity::Identity;
use super::{CENTRE, DOWN, Desk, LEFT, RIGHT, UP};
use crate::host::window::system::System;

/// For each direction: its D-pad field, the half of a stick's axis, and the position.
const WAYS: [(&str, &str, [i32; 2]); 4] = [
    ("dpleft", "-leftx", LEFT),
    ("dpright", "+leftx", RIGHT),
    ("dpup", "-lefty", UP),
    ("dpdown", "+lefty", DOWN),
];

/// The database, from wherever cargo keeps gilrs's sources.
fn database() -> String {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--offline", "--filter-platform=host-tuple"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let gilrs = packages.iter().find(|package| package["name"] == "gilrs").unwrap();
    let manifest = Path::new(gilrs["manifest_path"].as_str().unwrap());
    std::fs::read_to_string(manifest.with_file_name("SDL_GameControllerDB/gamecontrollerdb.txt"))
        .unwrap()
}

/// One of a device's inputs, and its values at rest and when it is worked.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    code: Code,
    is_button: bool,
    rest: f32,
    worked: f32,
}

impl Source {
    /// Reads the right side of a field: `b3`, `h0.4`, `a1`, `-a1` or `a1~`.
    fn parse(system: System, text: &str) -> Self {
        // Each system's codes: the kind of input in the upper 16 bits, its number in the lower.
        let (first_button, first_axis) = match system {
            System::Linux => (0x1_0120, 0x3_0000),
            System::Windows => (0x0_0000, 0x1_0000),
            System::MacOs => (0x9_0001, 0x1_0030),
        };
        let axis = |code, rest, worked| Self { code, is_button: false, rest, worked };
        match text {
            "h0.1" => return axis(Code::hat(system, Line::Vertical), 0.0, -1.0),
            "h0.2" => return axis(Code::hat(system, Line::Horizontal), 0.0, 1.0),
            "h0.4" => return axis(Code::hat(system, Line::Vertical), 0.0, 1.0),
            "h0.8" => return axis(Code::hat(system, Line::Horizontal), 0.0, -1.0),
            _ => {}
        }
        let number: u32 = text.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
        let code = Code(first_axis + number);
        let top = if text.ends_with('~') { -1.0 } else { 1.0 };
        match &text[..1] {
            "b" => {
                Self { code: Code(first_button + number), is_button: true, rest: 0.0, worked: 1.0 }
            }
            "+" => axis(code, 0.0, top),
            "-" => axis(code, 0.0, -top),
            _ => axis(code, -top, top),
        }
    }
}

/// What gilrs calls an input.
#[derive(Clone, Copy)]
enum Name {
    Axis(Axis),
    Button(Button),
}

struct Mapping<'a> {
    system: System,
    identity: Identity,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Mapping<'a> {
    /// `None` for a comment, another system's line, or an id that gilrs cannot read.
    fn parse(line: &'a str) -> Option<Self> {
        let mut parts = line.split(',');
        let id = u128::from_str_radix(parts.next()?, 16).ok()?.to_be_bytes();
        let name = parts.next()?.to_owned();
        let mut fields: Vec<_> = parts.filter_map(|part| part.split_once(':')).collect();
        let system = match fields.pop()? {
            ("platform", "Linux") => System::Linux,
            ("platform", "Windows") => System::Windows,
            ("platform", "Mac OS X") => System::MacOs,
            _ => return None,
        };
        // A field with two signs makes gilrs give the whole mapping up.
        let is_mapped = !line.contains(",+-");
        let identity = Identity { id, name, is_mapped, ..Identity::default() };
        Some(Self { system, identity, fields })
    }

    fn source(&self, wanted: &str) -> Option<Source> {
        let (_, text) = self.fields.iter().find(|(field, _)| *field == wanted)?;
        Some(Source::parse(self.system, text))
    }

    /// What pushes the stick one way: a field such as `-leftx`, or that half of `leftx`.
    fn stick_source(&self, half: &str) -> Option<Source> {
        let (sign, axis) = half.split_at(1);
        let Some(whole) = self.source(axis) else { return self.source(half) };
        let worked = if sign == "+" { whole.worked } else { -whole.worked };
        Some(Source { rest: 0.0, worked, ..whole })
    }

    /// gilrs keeps one name for each input, the last given, and drops every sign.
    fn names(&self) -> HashMap<u32, Name> {
        let fallback = [("leftx", "a0"), ("lefty", "a1"), ("dpleft", "h0.8"), ("dpup", "h0.1")];
        let fields = if self.identity.is_mapped { &self.fields[..] } else { &fallback };
        let mut names = HashMap::new();
        for (field, text) in fields.iter().filter(|(_, text)| !text.is_empty()) {
            let is_hat = text.starts_with('h');
            let name = match field.trim_start_matches(['+', '-']) {
                "leftx" => Name::Axis(Axis::LeftStickX),
                "lefty" => Name::Axis(Axis::LeftStickY),
                "rightx" => Name::Axis(Axis::RightStickX),
                "righty" => Name::Axis(Axis::RightStickY),
                "righttrigger" => Name::Button(Button::RightTrigger2),
                "dpleft" | "dpright" if is_hat => Name::Axis(Axis::DPadX),
                "dpup" | "dpdown" if is_hat => Name::Axis(Axis::DPadY),
                "dpleft" => Name::Button(Button::DPadLeft),
                "dpright" => Name::Button(Button::DPadRight),
                "dpup" => Name::Button(Button::DPadUp),
                "dpdown" => Name::Button(Button::DPadDown),
                _ if is_hat => continue,
                _ => Name::Button(Button::Mode),
            };
            names.insert(Source::parse(self.system, text).code.0, name);
        }
        names
    }

    /// What gilrs reports when `source` takes `value`.
    fn events(&self, source: Source, value: f32) -> Vec<Event> {
        // The pressure from which gilrs reports an axis as a pressed button.
        const PRESSED_FROM: f32 = 0.75;
        let code = source.code;
        match self.names()[&code.0] {
            Name::Axis(axis @ (Axis::LeftStickY | Axis::DPadY)) => {
                vec![Event::Axis(axis, code, -value)]
            }
            Name::Axis(axis) => vec![Event::Axis(axis, code, value)],
            Name::Button(button) => {
                let pressure = if source.is_button { value } else { (value + 1.0) / 2.0 };
                let press = Event::Press(button, code, pressure >= PRESSED_FROM);
                vec![press, Event::Pressure(button, code, pressure)]
            }
        }
    }

    /// The directions read when each of four sources is worked and let go.
    fn directions(&self, sources: [Source; 4]) -> [[[i32; 2]; 2]; 4] {
        let mut desk = Desk::new(self.system, std::slice::from_ref(&self.identity));
        for source in sources {
            desk.frame(0, &self.events(source, source.rest));
        }
        sources.map(|source| {
            [source.worked, source.rest].map(|value| {
                desk.frame(0, &self.events(source, value));
                desk.direction()
            })
        })
    }
}

/// One mapping has a single button for both left and up. That is no D-pad, and its stick serves.
fn four_different(sources: [Option<Source>; 4]) -> Option<[Source; 4]> {
    let [left, right, up, down] = sources;
    if left == up {
        return None;
    }
    Some([left?, right?, up?, down?])
}

#[test]
fn every_d_pad_and_stick_in_the_database_gives_the_four_right_directions() {
    let database = database();
    let expected = WAYS.map(|(_, _, position)| [position, CENTRE]);
    let mut tried = Vec::new();
    let mut wrong = Vec::new();
    for mapping in database.lines().filter_map(Mapping::parse) {
        let d_pad = four_different(WAYS.map(|(arm, _, _)| mapping.source(arm)));
        let stick = four_different(WAYS.map(|(_, half, _)| mapping.stick_source(half)));
        for (part, sources) in [("D-pad", d_pad), ("stick", stick)] {
            let Some(sources) = sources else { continue };
            tried.push(mapping.system);
            let read = mapping.directions(sources);
            if read != expected {
                let name = &mapping.identity.name;
                wrong.push(format!("{:?}, {name}, {part}: {read:?}", mapping.system));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    for system in System::ALL {
        let count = tried.iter().filter(|&&its| its == system).count();
        // An arbitrary floor, so that the test cannot pass by reading next to nothing.
        assert!(count > 500, "only {count} D-pads and sticks were found for {system:?}");
    }
}
