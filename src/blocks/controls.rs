//! From keys and sticks to the rules' buttons.

use retrace_hal::Pc;
use retrace_hal::joystick::{self, Socket};
use retrace_hal::keyboard::{Key, Keyboard};

use super::rules::{Buttons, GameButton};
use crate::ui::{Direction, Pad};

/// Keys that do something in play without being bound.
const SPARE_KEYS: [Key; 6] = [Key::C, Key::Up, Key::Pad2, Key::Pad4, Key::Pad6, Key::Pad8];

/// The place of a key for each button, in the order of [`GameButton::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMap(pub [Key; 6]);

impl KeyMap {
    pub fn key(self, button: GameButton) -> Key {
        self.0[button as usize]
    }

    pub fn binds(self, key: Key) -> bool {
        self.0.contains(&key)
    }

    /// Reads the bound keys, and the spare ones.
    pub fn read(self, keyboard: &Keyboard) -> Buttons {
        let stand_ins = SPARE_KEYS.into_iter().filter_map(|key| Some((key, self.spare_job(key)?)));
        self.read_with(keyboard, stand_ins)
    }

    /// Where they are not bound, the keypad's arrows act as the arrows, Up rotates right and C holds.
    fn spare_job(self, key: Key) -> Option<GameButton> {
        if self.binds(key) {
            return None;
        }
        let arrow = key.keypad_arrow().unwrap_or(key);
        match self.bindings().find(|&(bound, _)| bound == arrow) {
            Some((_, button)) => Some(button),
            None if arrow == Key::Up => Some(GameButton::RotateRight),
            None if key == Key::C => Some(GameButton::Hold),
            None => None,
        }
    }

    /// Reads the bound keys and these `stand_ins`, and no others.
    pub fn read_with(
        self,
        keyboard: &Keyboard,
        stand_ins: impl IntoIterator<Item = (Key, GameButton)>,
    ) -> Buttons {
        // With Alt a key is a command, such as full screen, and no move.
        let is_command = keyboard.is_down(Key::Alt);
        let mut buttons = Buttons::NONE;
        for (key, button) in self.bindings().chain(stand_ins) {
            let pressed = keyboard.was_pressed(key) && !is_command;
            buttons = buttons | Buttons::of(button, keyboard.is_down(key), pressed);
        }
        buttons
    }

    fn bindings(self) -> impl Iterator<Item = (Key, GameButton)> {
        self.0.into_iter().zip(GameButton::ALL)
    }
}

/// The number of a joystick's button, 0 to 3, for each of [`PadMap::ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadMap(pub [u8; 4]);

impl PadMap {
    pub const USUAL: Self = Self([0, 1, 2, 3]);
    pub const ACTIONS: [&str; 4] = ["Rotate right", "Rotate left", "Quick drop", "Pause"];

    fn buttons(self) -> [joystick::Button; 4] {
        self.0.map(|number| joystick::Button::NUMBERED[usize::from(number)])
    }

    pub fn pause(self) -> joystick::Button {
        let [.., pause] = self.buttons();
        pause
    }

    /// Reads the stick in `socket`, whose direction `pad` has followed. `down_drops` is whether
    /// Down lands the piece at once.
    pub fn read(self, pc: &Pc, socket: Socket, pad: Pad, down_drops: bool) -> Buttons {
        let Some(stick) = pc.game_port.stick(socket) else { return Buttons::NONE };
        let [rotate_right, rotate_left, drop, pause] = self.buttons();
        let jobs = [
            (rotate_right, GameButton::RotateRight),
            (rotate_left, GameButton::RotateLeft),
            (drop, GameButton::Drop),
        ];
        let mut buttons = steering(pad, down_drops);
        for (button, job) in jobs {
            // A button that pauses does nothing else.
            if stick.was_pressed(button) && button != pause {
                buttons = buttons | Buttons::tap(job);
            }
        }
        buttons
    }

    /// Either stick, for a game that has one player.
    pub fn read_both(self, pc: &Pc, pads: [Pad; 2], down_drops: bool) -> Buttons {
        self.read(pc, Socket::A, pads[0], down_drops)
            | self.read(pc, Socket::B, pads[1], down_drops)
    }
}

fn steering(pad: Pad, down_drops: bool) -> Buttons {
    let button = match pad.direction {
        Some(Direction::Left) => GameButton::Left,
        Some(Direction::Right) => GameButton::Right,
        // Where Down drops the piece, it counts only when pushed straight from the centre: a thumb
        // that rocks from left to right passes through it.
        Some(Direction::Down) if pad.deliberate || !down_drops => GameButton::Down,
        _ => return Buttons::NONE,
    };
    let held = true;
    let pressed = pad.held_frames == 0;
    Buttons::of(button, held, pressed)
}
