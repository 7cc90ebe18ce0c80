//! Carries what a person does with Left, Right and Down over to a new piece, under the modern rules.
//!
//! The rules ignore a sideways press between pieces, and want a fresh Down for each piece. This
//! hands them those presses before the buttons are recorded, so a replay needs nothing of it.

use super::rules::{Buttons, Game, GameButton, RuleSet};

/// Each sideways button, and the columns that it moves a piece by.
const SIDEWAYS: [(GameButton, i8); 2] = [(GameButton::Left, -1), (GameButton::Right, 1)];

/// A sideways press between pieces that may yet turn out to be a tap, or the start of a repeat.
#[derive(Clone, Copy)]
struct Undecided {
    button: GameButton,
    columns: i8,
    frames_held: u8,
}

/// One player's presses that the rules have still to be given.
#[derive(Clone, Copy, Default)]
pub struct Carry {
    /// What the taps add up to. Negative is to the left.
    columns_owed: i8,
    /// It is not handed over while it is held, since a fresh press would restart the repeat's delay.
    undecided: Option<Undecided>,
    /// A drop waits for the taps that came before it.
    is_drop_owed: bool,
}

impl Carry {
    /// The buttons for the next frame of `game`, given those that the player is working.
    pub fn apply(&mut self, buttons: Buttons, game: &Game) -> Buttons {
        if game.rules.rule_set == RuleSet::Classic || game.is_over() {
            *self = Self::default();
            return buttons;
        }
        self.follow_undecided(buttons, game);
        if game.piece().is_none() {
            self.note_presses(buttons, game);
            return buttons;
        }
        keep_hurrying(self.hand_over(buttons, game), game)
    }

    fn follow_undecided(&mut self, buttons: Buttons, game: &Game) {
        let Some(press) = &mut self.undecided else { return };
        press.frames_held = press.frames_held.saturating_add(1);
        if !buttons.held.has(press.button) || is_sideways_pressed(buttons) {
            self.count_as_tap(game);
        } else if game.piece().is_some() && press.frames_held >= game.rules.shift.delay {
            // The rules' own repeat moves the piece from here on.
            self.undecided = None;
            self.columns_owed = 0;
        }
    }

    fn note_presses(&mut self, buttons: Buttons, game: &Game) {
        for (button, columns) in SIDEWAYS {
            if buttons.pressed.has(button) {
                self.count_as_tap(game);
                self.undecided = Some(Undecided { button, columns, frames_held: 0 });
            }
        }
    }

    fn count_as_tap(&mut self, game: &Game) {
        if let Some(press) = self.undecided.take() {
            let width = game.rules.columns;
            self.columns_owed = (self.columns_owed + press.columns).clamp(-width, width);
        }
    }

    /// Adds one owed tap to `buttons`, since a button can be pressed only once in a frame.
    fn hand_over(&mut self, mut buttons: Buttons, game: &Game) -> Buttons {
        let wants_drop = self.is_drop_owed || game.is_drop(buttons);
        if wants_drop || self.columns_owed != 0 {
            self.count_as_tap(game);
        }
        if self.columns_owed == 0 {
            if std::mem::take(&mut self.is_drop_owed) {
                buttons.pressed.set(GameButton::Drop, true);
            }
            return buttons;
        }
        if wants_drop {
            self.is_drop_owed = true;
            buttons = buttons.without(GameButton::Drop).without(GameButton::Down);
        }
        if !is_sideways_pressed(buttons) {
            let button = if self.columns_owed < 0 { GameButton::Left } else { GameButton::Right };
            buttons.pressed.set(button, true);
            self.columns_owed -= self.columns_owed.signum();
        }
        buttons
    }
}

fn is_sideways_pressed(buttons: Buttons) -> bool {
    SIDEWAYS.iter().any(|&(button, _)| buttons.pressed.has(button))
}

/// Presses a held Down again for a new piece, but never a Down that would drop it.
fn keep_hurrying(mut buttons: Buttons, game: &Game) -> Buttons {
    if buttons.held.has(GameButton::Down) && !game.is_hurried() && !game.rules.down_drops {
        buttons.pressed.set(GameButton::Down, true);
    }
    buttons
}
