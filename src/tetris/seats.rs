//! Who plays each well, and with what.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::keyboard::Key;

use super::Config;
use crate::blocks::rules::{Button, Game, Input};
use crate::blocks::{Computer, KeyMap, Mode, Strength};
use crate::ui::Pad;
use crate::ui::panel::Keys;

/// Each player's half of the keyboard.
const HALVES: [KeyMap; 2] = [
    KeyMap([Key::A, Key::D, Key::S, Key::Q, Key::W, Key::Space]),
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Period, Key::Up, Key::Enter]),
];

pub enum Seats {
    Alone,
    Friends,
    Against(Computer),
}

impl Seats {
    pub fn new(mode: Mode, opponent: Option<Strength>) -> Self {
        match opponent {
            _ if mode != Mode::Match => Self::Alone,
            Some(strength) => Self::Against(Computer::new(strength, true)),
            None => Self::Friends,
        }
    }

    pub fn read(&mut self, config: &Config, pc: &Pc, pads: [Pad; 2], games: &[Game]) -> [Input; 2] {
        let stick = |socket: Socket| {
            config.buttons.read(pc, socket, pads[socket as usize], config.setup.down_drops)
        };
        let person = || {
            let sticks = if config.joystick {
                stick(Socket::A) | stick(Socket::B)
            } else {
                Input::default()
            };
            let input = config.keys.read(&pc.keyboard) | sticks;
            if config.quick_drop_key { input } else { input.without(Button::Drop) }
        };
        match self {
            Self::Alone => [person(), Input::default()],
            Self::Friends => Socket::ALL
                .map(|socket| HALVES[socket as usize].read_strictly(&pc.keyboard) | stick(socket)),
            Self::Against(computer) => [person(), computer.play(&games[1])],
        }
    }

    pub fn binds(&self, config: &Config, key: Key) -> bool {
        if matches!(self, Self::Friends) {
            HALVES.iter().any(|half| half.binds(key))
        } else {
            config.keys.binds(key)
        }
    }

    pub fn key_bar(&self) -> Keys<'static> {
        match self {
            Self::Friends => {
                &[("ASD Q W Space", "Left"), ("Esc", "Pause"), ("←↓→ . ↑ Enter", "Right")]
            }
            _ => &[("Esc", "Pause"), ("Q", "Quit game"), ("N", "Next box")],
        }
    }
}
