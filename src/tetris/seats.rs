//! Who plays each well, and with what.

use retrace_hal::Pc;
use retrace_hal::joystick::Socket;
use retrace_hal::keyboard::Key;
use retrace_hal::vga::{Canvas, Rect};

use super::config::Config;
use super::key_card::{Device, KeyCard};
use super::match_stage::WELLS;
use crate::blocks::rules::{Buttons, Game, GameButton, RuleSet};
use crate::blocks::{Computer, KeyMap, Mode, PadMap, Strength};
use crate::settings::Choice;
use crate::ui::text::SMALL;
use crate::ui::{Input, Nav, Pad, panel};

const FRIENDS: [&str; 2] = ["Player 1", "Player 2"];

/// A player's card, in the middle of a well of a match. A pause's menu has room between the two.
pub const CARDS: [Rect; 2] = [card_in(WELLS[0]), card_in(WELLS[1])];
const CARD_MARGIN: i32 = 11;
const HEADING_HEIGHT: i32 = 13;
const COMPUTER_CARD_HEIGHT: i32 = 34;

const fn card_in(well: Rect) -> Rect {
    Rect { y: 96, height: 72, ..well.inset(CARD_MARGIN) }
}

pub enum Seats {
    Alone,
    /// Two people, each with half of the keyboard and a stick.
    Friends,
    /// A person on the left, and the computer on the right.
    Against(Computer, Strength),
}

impl Seats {
    pub fn new(mode: Mode, opponent: Option<Strength>) -> Self {
        if mode != Mode::Match {
            return Self::Alone;
        }
        match opponent {
            Some(strength) => Self::Against(Computer::opponent(strength), strength),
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
        let read_friend = |socket: Socket| {
            let player = socket as usize;
            let stand_in = if socket == Socket::B { comma(config.halves) } else { None };
            config.halves[player].read_with(&pc.keyboard, stand_in)
                | config.buttons.read(pc, socket, pads[player], config.setup)
        };
        let buttons = match self {
            Self::Alone => [read_one_person(config, pc, pads), Buttons::NONE],
            Self::Friends => Socket::ALL.map(read_friend),
            Self::Against(computer, _) => {
                [read_one_person(config, pc, pads), computer.play(&games[1])]
            }
        };
        match config.setup.rule_set {
            RuleSet::Classic => buttons.map(|buttons| buttons.without(GameButton::Hold)),
            RuleSet::Modern => buttons,
        }
    }

    /// How many of the wells, from the left, are played by people.
    pub fn people(&self) -> usize {
        if matches!(self, Self::Friends) { FRIENDS.len() } else { 1 }
    }

    /// Whether `key` moves somebody's pieces.
    pub fn binds(&self, config: &Config, key: Key) -> bool {
        match self {
            Self::Friends => config.halves.iter().any(|half| half.binds(key)) || key == Key::Comma,
            Self::Alone | Self::Against(..) => config.keys.uses(key),
        }
    }

    /// Friends can use sticks whatever the menu's control type.
    pub fn use_sticks(&self, config: &Config) -> bool {
        config.joystick || matches!(self, Self::Friends)
    }

    pub fn asks_to_pause(&self, config: &Config, input: &Input) -> bool {
        if input.interrupted || PadMap::is_squeezed(input) {
            return true;
        }
        let Config { buttons, setup, .. } = *config;
        let moves_pieces = self.use_sticks(config)
            && input.button().is_some_and(|button| buttons.moves_pieces(button, setup.rule_set));
        self.asks_to_resume(config, input) && !moves_pieces
    }

    pub fn asks_to_resume(&self, config: &Config, input: &Input) -> bool {
        let is_by_pad = config.buttons.is_pause_pressed(input) && self.use_sticks(config);
        is_by_pad || input.nav() == Some(Nav::Back)
    }

    /// Lists on a panel at `area` what `player` steers with.
    pub fn list_keys(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        player: usize,
        config: &Config,
        input: &Input,
    ) {
        let is_friend = matches!(self, Self::Friends);
        let own_pad = input.pads[player];
        let device = if is_friend && own_pad.plugged {
            Device::Pad(config.buttons, own_pad.make)
        } else if is_friend {
            Device::Keyboard(config.halves[player], &input.layout)
        } else if input.prefers_pad && config.joystick {
            Device::Pad(config.buttons, input.pad_make)
        } else {
            Device::Keyboard(config.keys, &input.layout)
        };
        let has_drop = is_friend || config.quick_drop_key;
        let has_hold = config.setup.rule_set == RuleSet::Modern;
        KeyCard { area, has_drop, has_hold }.draw(canvas, device);
    }

    /// Says in a well of a match whose it is, and which keys work it.
    pub fn draw_card(&self, canvas: &mut Canvas, player: usize, config: &Config, input: &Input) {
        let area = CARDS[player];
        let title = match self {
            Self::Against(_, strength) if player == 1 => {
                let area = Rect { height: COMPUTER_CARD_HEIGHT, ..area };
                let inside = panel::titled(canvas, area, "Computer");
                let middle = inside.origin().offset(inside.width / 2, 0);
                return SMALL.accent().centred(canvas, middle, strength.label());
            }
            Self::Friends => FRIENDS[player],
            Self::Alone | Self::Against(..) => "You",
        };
        panel::titled(canvas, area, title);
        let rows =
            Rect { y: area.y + HEADING_HEIGHT, height: area.height - HEADING_HEIGHT, ..area };
        self.list_keys(canvas, rows, player, config, input);
    }
}

/// The right half turns left with the key beside the full stop too, unless that has another job.
fn comma(halves: [KeyMap; 2]) -> Option<(Key, GameButton)> {
    if halves.iter().any(|half| half.binds(Key::Comma)) {
        return None;
    }
    Some((Key::Comma, GameButton::RotateLeft))
}

/// Someone who has the keyboard and both sticks to themselves, as the menu has set them up.
fn read_one_person(config: &Config, pc: &Pc, pads: [Pad; 2]) -> Buttons {
    let mut buttons = config.keys.read(&pc.keyboard);
    if config.joystick {
        buttons = buttons | config.buttons.read_both(pc, pads, config.setup);
    }
    if config.quick_drop_key { buttons } else { buttons.without(GameButton::Drop) }
}
