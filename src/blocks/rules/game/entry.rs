//! How a piece enters the well: from the queue after a landing, or in exchange for one that is held.
//!
//! To hold is to put a piece aside for later, which only the modern rules allow.

use super::{Game, Phase};
use crate::blocks::rules::lock::LockDelay;
use crate::blocks::rules::{Buttons, Events, GameButton, RuleSet, Shape, Turn};

const QUARTERS_IN_A_TURN: u8 = 4;

/// What was pressed between two pieces. Under the modern rules it counts for the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct EarlyPresses {
    hold: bool,
    /// What the turns add up to, clockwise.
    quarter_turns: u8,
}

impl EarlyPresses {
    pub fn note(&mut self, buttons: Buttons) {
        self.hold |= buttons.pressed.has(GameButton::Hold);
        let quarters = match buttons.turn() {
            Some(Turn::Clockwise) => 1,
            // Three quarters clockwise come to one anticlockwise.
            Some(Turn::Anticlockwise) => QUARTERS_IN_A_TURN - 1,
            None => 0,
        };
        self.quarter_turns = (self.quarter_turns + quarters) % QUARTERS_IN_A_TURN;
    }

    fn turns(self) -> &'static [Turn] {
        match self.quarter_turns {
            0 => &[],
            1 => &[Turn::Clockwise],
            2 => &[Turn::Clockwise, Turn::Clockwise],
            _ => &[Turn::Anticlockwise],
        }
    }
}

impl Game {
    pub(super) fn bring_next_piece(&mut self, events: &mut Events) {
        // Rows that the opponent has sent rise first, and lose the game if they push the stack out.
        let raised_height = self.well.height() as u8 + self.incoming;
        let overflows = raised_height > self.well.rows() as u8;
        self.raise_incoming_rows(events);
        if overflows {
            self.lose(events);
            return;
        }
        self.can_hold = self.rules.rule_set == RuleSet::Modern;
        let early = std::mem::take(&mut self.early_presses);
        if early.hold {
            // The shape goes straight into hold, and so needs no room in the well.
            let shape = self.deal();
            self.swap_with_hold(shape, events);
        } else {
            self.enter_from_queue(events);
        }
        for &turn in early.turns() {
            if let Some(piece) = self.piece() {
                self.phase = Phase::Falling(self.turned(piece, turn, events));
            }
        }
    }

    /// Puts `shape` aside. The one that was there enters, or else the next.
    pub(super) fn swap_with_hold(&mut self, shape: Shape, events: &mut Events) {
        self.can_hold = false;
        events.held = true;
        match self.hold.replace(shape) {
            Some(held) => self.enter(held, events),
            None => self.enter_from_queue(events),
        }
    }

    /// A shape that has no room ends the game, and stays in the queue.
    fn enter_from_queue(&mut self, events: &mut Events) {
        self.enter(self.next(), events);
        if !self.is_over() {
            self.deal();
        }
    }

    fn deal(&mut self) -> Shape {
        let shape = self.dealer.deal();
        self.stats.count_dealt(shape);
        shape
    }

    fn enter(&mut self, shape: Shape, events: &mut Events) {
        let piece = self.rules.entering(shape);
        if !self.well.has_room_for(piece) {
            self.lose(events);
            return;
        }
        self.phase = Phase::Falling(piece);
        self.frames_since_fall = 0;
        self.hurried_rows = None;
        self.lock_delay = LockDelay::at_row(piece.pivot.row);
    }

    /// Rows that rise together have their gap in one column.
    fn raise_incoming_rows(&mut self, events: &mut Events) {
        if self.incoming == 0 {
            return;
        }
        let gap = self.obstacle_dice.roll(self.well.columns() as u32) as i8;
        for _ in 0..self.incoming {
            self.well.raise(|column| column == gap);
        }
        self.incoming = 0;
        events.raised = true;
    }
}
