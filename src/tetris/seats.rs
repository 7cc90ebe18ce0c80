//! Who plays each well, and with what.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::keyboard::{Key, Layout};
use retrace_hal::vga::{Canvas, Rect};

use super::config::Config;
use super::key_card::KeyCard;
use super::match_stage::WELLS;
use super::stage::SIDE;
use crate::blocks::rules::{Buttons, Game, GameButton};
use crate::blocks::{Computer, KeyMap, Mode, Strength};
use crate::ui::{Pad, panel};

/// Each friend's half of the keyboard.
const HALVES: [KeyMap; 2] = [
    KeyMap([Key::A, Key::D, Key::S, Key::Q, Key::W, Key::Space]),
    KeyMap([Key::Left, Key::Right, Key::Down, Key::Period, Key::Up, Key::Enter]),
];
const FRIENDS: [&str; 2] = ["Player 1", "Player 2"];

/// The right half turns left with the key beside the full stop, too.
const COMMA: (Key, GameButton) = (Key::Comma, GameButton::RotateLeft);

/// Where a player's card lies in a well of a match.
const CARD_TOP: i32 = 64;
/// The height of a card that has only its title.
const TITLE_CARD_HEIGHT: i32 = 18;

pub enum Seats {
    Alone,
    /// Two people, each with half of the keyboard and a stick.
    Friends,
    /// A person on the left, and the computer on the right.
    Against(Computer),
}

impl Seats {
    pub fn new(mode: Mode, opponent: Option<Strength>) -> Self {
        if mode != Mode::Match {
            return Self::Alone;
        }
        match opponent {
            Some(strength) => Self::Against(Computer::opponent(strength)),
            None => Self::Friends,
        }
    }

    /// This frame's buttons for the left well, and for the right one.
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
        match self {
            Self::Alone => [read_one_person(config, pc, pads), Buttons::NONE],
            Self::Friends => [
                HALVES[0].read_with(&pc.keyboard, []) | stick(Socket::A),
                HALVES[1].read_with(&pc.keyboard, [COMMA]) | stick(Socket::B),
            ],
            Self::Against(computer) => {
                [read_one_person(config, pc, pads), computer.play(&games[1])]
            }
        }
    }

    /// Whether `key` moves somebody's pieces.
    pub fn binds(&self, config: &Config, key: Key) -> bool {
        match self {
            Self::Friends => HALVES.iter().any(|half| half.binds(key)) || key == COMMA.0,
            Self::Alone | Self::Against(_) => config.keys.binds(key),
        }
    }

    /// Friends can use sticks whatever the menu's control type.
    pub fn use_sticks(&self, config: &Config) -> bool {
        config.joystick || matches!(self, Self::Friends)
    }

    /// Says in a well of a match whose it is, and which keys work it.
    pub fn draw_card(&self, canvas: &mut Canvas, player: usize, config: &Config, layout: &Layout) {
        let left = WELLS[player].centre().x - SIDE.width / 2;
        let area = Rect { x: left, y: CARD_TOP, ..SIDE };
        if matches!(self, Self::Friends) {
            let has_drop = true;
            let card = KeyCard::draw(canvas, area, FRIENDS[player], has_drop);
            card.label(canvas, HALVES[player], layout);
        } else if player == 0 {
            let card = KeyCard::draw(canvas, area, "You", config.quick_drop_key);
            card.label(canvas, config.keys, layout);
        } else {
            panel::titled(canvas, Rect { height: TITLE_CARD_HEIGHT, ..area }, "Computer");
        }
    }
}

/// Someone who has the keyboard and both sticks to themselves, as the menu has set them up.
fn read_one_person(config: &Config, pc: &Pc, pads: [Pad; 2]) -> Buttons {
    let mut buttons = config.keys.read(&pc.keyboard);
    if config.joystick {
        buttons = buttons | config.buttons.read_both(pc, pads, config.setup.down_drops);
    }
    if config.quick_drop_key { buttons } else { buttons.without(GameButton::Drop) }
}
