//! From keys and sticks to the rules' buttons.

use retrace_hal::Pc;
use retrace_hal::joystick::{self, Socket};
use retrace_hal::keyboard::{Key, Keyboard};

use super::rules::{Buttons, GameButton};
use crate::ui::{Direction, Pad};

/// A key for each button, in the order of [`GameButton::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMap(pub [Key; 6]);

impl KeyMap {
    pub fn binds(self, key: Key) -> bool {
        self.0.contains(&key)
    }

    /// Where they are not bound, the keypad's arrows act as the arrows, and Up rotates right.
    pub fn read(self, keyboard: &Keyboard) -> Buttons {
        let spare = [Key::Up, Key::Pad2, Key::Pad4, Key::Pad6, Key::Pad8]
            .into_iter()
            .filter(|&key| !self.binds(key));
        let stand_ins = spare.filter_map(|key| {
            let arrow = key.keypad_arrow().unwrap_or(key);
            let bound =
                self.bindings().find(|&(bound, _)| bound == arrow).map(|(_, button)| button);
            Some((key, bound.or((arrow == Key::Up).then_some(GameButton::RotateRight))?))
        });
        self.read_with(keyboard, stand_ins)
    }

    /// Reads the bound keys and these `stand_ins`, and no others.
    pub fn read_with(
        self,
        keyboard: &Keyboard,
        stand_ins: impl IntoIterator<Item = (Key, GameButton)>,
    ) -> Buttons {
        // With Alt a key is a command, such as full screen, and no move.
        let pressed = |key| keyboard.was_pressed(key) && !keyboard.is_down(Key::Alt);
        self.bindings().chain(stand_ins).fold(Buttons::NONE, |input, (key, button)| {
            input | Buttons::of(button, keyboard.is_down(key), pressed(key))
        })
    }

    fn bindings(self) -> impl Iterator<Item = (Key, GameButton)> {
        self.0.into_iter().zip(GameButton::ALL)
    }
}

/// The joystick button, 0 to 3, for rotating right, rotating left, dropping and pausing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadMap(pub [u8; 4]);

impl PadMap {
    pub const USUAL: Self = Self([0, 1, 2, 3]);
    pub const ACTIONS: [&str; 4] = ["Rotate right", "Rotate left", "Quick drop", "Pause"];

    fn button(self, action: usize) -> joystick::Button {
        joystick::Button::NUMBERED[usize::from(self.0[action])]
    }

    pub fn pause(self) -> joystick::Button {
        self.button(3)
    }

    /// Where Down drops the piece, it counts only when pushed straight from the centre: a thumb
    /// that rocks from left to right passes through it.
    pub fn read(self, pc: &Pc, socket: Socket, pad: Pad, down_drops: bool) -> Buttons {
        let Some(stick) = pc.game_port.stick(socket) else { return Buttons::NONE };
        let pushed = match pad.direction {
            Some(Direction::Left) => Some(GameButton::Left),
            Some(Direction::Right) => Some(GameButton::Right),
            Some(Direction::Down) if pad.deliberate || !down_drops => Some(GameButton::Down),
            _ => None,
        };
        let steering = pushed
            .map(|button| Buttons::of(button, true, pad.held_frames == 0))
            .unwrap_or_default();
        let actions = [GameButton::RotateRight, GameButton::RotateLeft, GameButton::Drop]
            .into_iter()
            .enumerate();
        actions.fold(steering, |input, (action, button)| {
            input
                | Buttons::of(
                    button,
                    false,
                    stick.was_pressed(self.button(action)) && self.button(action) != self.pause(),
                )
        })
    }

    /// Either stick, for a game that has one player.
    pub fn read_both(self, pc: &Pc, pads: [Pad; 2], down_drops: bool) -> Buttons {
        self.read(pc, Socket::A, pads[0], down_drops)
            | self.read(pc, Socket::B, pads[1], down_drops)
    }
}
