//! Who plays each well, and with what.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::Config;
use super::match_stage::WELLS;
use super::stage::SIDE;
use crate::blocks::rules::{Buttons, Game, GameButton};
use crate::blocks::{Computer, KeyMap, Mode, Strength};
use crate::ui::text::SMALL;
use crate::ui::{Pad, panel};

/// Each player's half of the keyboard.
const HALVES: [KeyMap; 2] = [
    KeyMap([Key::A, Key::D, Key::S, Key::Q, Key::W, Key::Space]),
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Period, Key::Up, Key::Enter]),
];

/// For the right half of a French keyboard, where the full stop needs Shift.
const COMMA: (Key, GameButton) = (Key::Comma, GameButton::RotateLeft);

/// The letters of a key's name that fit on a card.
const NAME_ROOM: usize = 7;

pub enum Seats {
    Alone,
    Friends,
    Against(Computer),
}

impl Seats {
    pub fn new(mode: Mode, opponent: Option<Strength>) -> Self {
        match opponent {
            _ if mode != Mode::Match => Self::Alone,
            Some(strength) => Self::Against(Computer::opponent(strength)),
            None => Self::Friends,
        }
    }

    pub fn read(
        &mut self,
        config: &Config,
        pc: &Pc,
        pads: [Pad; 2],
        games: &[Game],
    ) -> [Buttons; 2] {
        let stick = |socket: Socket| {
            config.buttons.read(pc, socket, pads[socket as usize], config.setup.down_drops)
        };
        let person = || {
            let sticks =
                if config.joystick { stick(Socket::A) | stick(Socket::B) } else { Buttons::NONE };
            let input = config.keys.read(&pc.keyboard) | sticks;
            if config.quick_drop_key { input } else { input.without(GameButton::Drop) }
        };
        match self {
            Self::Alone => [person(), Buttons::NONE],
            Self::Friends => [
                HALVES[0].read_with(&pc.keyboard, []) | stick(Socket::A),
                HALVES[1].read_with(&pc.keyboard, [COMMA]) | stick(Socket::B),
            ],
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

    pub fn use_sticks(&self, config: &Config) -> bool {
        config.joystick || matches!(self, Self::Friends)
    }

    /// Says in a well of a match whose it is, and which keys work it.
    pub fn draw_card(&self, canvas: &mut Canvas, player: usize, config: &Config) {
        let area =
            Rect::new(WELLS[player].centre().x - SIDE.width / 2, 64, SIDE.width, SIDE.height);
        match (self, player) {
            (Self::Friends, _) => {
                key_card(canvas, area, ["Player 1", "Player 2"][player], HALVES[player], true)
            }
            (_, 0) => key_card(canvas, area, "You", config.keys, config.quick_drop_key),
            _ => drop(panel::titled(canvas, Rect { height: 18, ..area }, "Computer")),
        }
    }
}

pub fn key_card(canvas: &mut Canvas, area: Rect, title: &str, keys: KeyMap, has_drop: bool) {
    let inside = panel::titled(canvas, area, title);
    let actions = ["Left", "Right", "Down", "Turn ←", "Turn →", "Drop"];
    let shown = actions.len() - usize::from(!has_drop);
    for (row, (action, key)) in (0..).zip(actions.into_iter().zip(keys.0)).take(shown) {
        let at = Point::new(inside.right(), inside.y + 9 * row);
        SMALL.left(canvas, Point::new(inside.x, at.y), action);
        match (
            key,
            key.character()
                .filter(|mark| mark.is_ascii_punctuation() && key.name().len() > NAME_ROOM),
        ) {
            (_, Some(mark)) => SMALL.accent().right(canvas, at, mark),
            (Key::Backspace, _) => SMALL.accent().right(canvas, at, "BkSp"),
            (Key::PageDown, _) => SMALL.accent().right(canvas, at, "PgDn"),
            _ => SMALL.accent().right(canvas, at, format_args!("{:.NAME_ROOM$}", key.name())),
        }
    }
}
