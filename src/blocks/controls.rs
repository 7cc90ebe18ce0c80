//! From keys and sticks to the rules' buttons.

use retrace_hal::Pc;
use retrace_hal::joystick::{self, Socket};
use retrace_hal::keyboard::{Key, Keyboard};

use super::rules::{Buttons, GameButton, RuleSet};
use super::setup::Setup;
use crate::ui::{Direction, Input, PAD_BUTTONS, Pad};

/// Keys that do something in play without being bound.
const SPARE_KEYS: [Key; 6] = [Key::Shift, Key::Up, Key::Pad2, Key::Pad4, Key::Pad6, Key::Pad8];
/// A stick with two buttons pauses when both have been held this long, which is 0.4 seconds.
const SQUEEZE_FRAMES: u32 = 28;

/// The place of a key for each button, in the order of [`GameButton::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMap(pub [Key; GameButton::ALL.len()]);

impl KeyMap {
    pub fn key(self, button: GameButton) -> Key {
        self.0[button as usize]
    }

    pub fn binds(self, key: Key) -> bool {
        self.0.contains(&key)
    }

    /// Whether `key` is bound, or has a spare job.
    pub fn uses(self, key: Key) -> bool {
        self.binds(key) || self.spare_job(key).is_some()
    }

    /// Reads the bound keys, and the spare ones.
    pub fn read(self, keyboard: &Keyboard) -> Buttons {
        let stand_ins = SPARE_KEYS.into_iter().filter_map(|key| Some((key, self.spare_job(key)?)));
        self.read_with(keyboard, stand_ins)
    }

    /// Where they are not bound, the keypad's arrows act as the arrows, Up rotates right and Shift
    /// holds.
    fn spare_job(self, key: Key) -> Option<GameButton> {
        if self.binds(key) {
            return None;
        }
        let arrow = key.keypad_arrow().unwrap_or(key);
        match self.bindings().find(|&(bound, _)| bound == arrow) {
            Some((_, button)) => Some(button),
            None if arrow == Key::Up => Some(GameButton::RotateRight),
            None if key == Key::Shift => Some(GameButton::Hold),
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

    /// Whether Hold has a key to itself. Bindings that were stored before there was a Hold may use
    /// its key for something else, and then that wins.
    pub fn has_hold_key(self) -> bool {
        let [others @ .., hold] = self.0;
        !others.contains(&hold)
    }

    fn bindings(self) -> impl Iterator<Item = (Key, GameButton)> {
        let all = self.0.into_iter().zip(GameButton::ALL);
        all.filter(move |&(_, button)| button != GameButton::Hold || self.has_hold_key())
    }
}

/// What a pad's button can be given to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadAction {
    RotateRight,
    RotateLeft,
    Drop,
    Pause,
    Hold,
}

impl PadAction {
    pub const ALL: [Self; 5] =
        [Self::RotateRight, Self::RotateLeft, Self::Drop, Self::Pause, Self::Hold];

    pub fn label(self) -> &'static str {
        match self {
            Self::RotateRight => "Rotate right",
            Self::RotateLeft => "Rotate left",
            Self::Drop => "Quick drop",
            Self::Pause => "Pause",
            Self::Hold => "Hold",
        }
    }

    /// What it presses under these rules, if anything.
    fn game_button(self, rule_set: RuleSet) -> Option<GameButton> {
        match self {
            Self::RotateRight => Some(GameButton::RotateRight),
            Self::RotateLeft => Some(GameButton::RotateLeft),
            Self::Drop => Some(GameButton::Drop),
            Self::Hold if rule_set == RuleSet::Modern => Some(GameButton::Hold),
            Self::Hold | Self::Pause => None,
        }
    }
}

/// For each of [`PadAction::ALL`], the place of its button in [`PAD_BUTTONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadMap(pub [u8; PadAction::ALL.len()]);

impl PadMap {
    pub const USUAL: Self = Self([0, 1, 2, 3, 4]);

    pub fn number(self, action: PadAction) -> u8 {
        self.0[action as usize]
    }

    fn button(self, action: PadAction) -> joystick::Button {
        PAD_BUTTONS[usize::from(self.number(action))]
    }

    /// Another action that has the button of `action`.
    pub fn sharer(self, action: PadAction) -> Option<PadAction> {
        let shares =
            |&other: &PadAction| other != action && self.number(other) == self.number(action);
        PadAction::ALL.into_iter().find(shares)
    }

    /// Whether `button` moves pieces under these rules. Back then does not act as Esc.
    pub fn moves_pieces(self, button: joystick::Button, rule_set: RuleSet) -> bool {
        self.jobs(rule_set).any(|(bound, _)| bound == button)
    }

    pub fn is_pause_pressed(self, input: &Input) -> bool {
        input.button() == Some(self.button(PadAction::Pause))
    }

    /// Whether a stick that has no button to spare has just asked for the pause.
    pub fn is_squeezed(input: &Input) -> bool {
        input.pads.iter().any(|pad| pad.squeezed_frames == SQUEEZE_FRAMES)
    }

    /// A button that pauses does nothing else.
    fn jobs(self, rule_set: RuleSet) -> impl Iterator<Item = (joystick::Button, GameButton)> {
        let all = PadAction::ALL
            .into_iter()
            .filter_map(move |action| Some((self.button(action), action.game_button(rule_set)?)));
        all.filter(move |&(button, _)| button != self.button(PadAction::Pause))
    }

    /// Reads the stick in `socket`, whose direction `pad` has followed, for a game with `setup`.
    pub fn read(self, pc: &Pc, socket: Socket, pad: Pad, setup: Setup) -> Buttons {
        let Some(stick) = pc.game_port.stick(socket) else { return Buttons::NONE };
        let mut buttons = steering(pad, setup);
        for (button, job) in self.jobs(setup.rule_set) {
            if stick.was_pressed(button) {
                buttons = buttons | Buttons::tap(job);
            }
        }
        buttons
    }

    /// Either stick, for a game that has one player.
    pub fn read_both(self, pc: &Pc, pads: [Pad; 2], setup: Setup) -> Buttons {
        self.read(pc, Socket::A, pads[0], setup) | self.read(pc, Socket::B, pads[1], setup)
    }
}

fn steering(pad: Pad, setup: Setup) -> Buttons {
    let button = match pad.direction {
        Some(Direction::Left) => GameButton::Left,
        Some(Direction::Right) => GameButton::Right,
        // A direction that drops the piece counts only when pushed straight from the centre: a
        // thumb that rocks from left to right passes through it.
        Some(Direction::Down) if pad.deliberate || !setup.down_drops => GameButton::Down,
        Some(Direction::Up) if pad.deliberate && setup.rule_set == RuleSet::Modern => {
            GameButton::Drop
        }
        _ => return Buttons::NONE,
    };
    let held = true;
    let pressed = pad.held_frames == 0;
    Buttons::of(button, held, pressed)
}
