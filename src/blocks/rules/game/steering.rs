//! A frame of a game in which a piece is falling: what the buttons and gravity do to it.

use super::{Game, Phase};
use crate::blocks::rules::{Buttons, Events, GameButton, Piece, RuleSet, Turn};

/// While Down is held.
const HURRIED_FRAMES_PER_ROW: u8 = 2;

impl Game {
    /// Applies the buttons in a fixed order: hold, drop, turn, shift, then fall.
    pub(super) fn play_piece(&mut self, mut piece: Piece, buttons: Buttons, events: &mut Events) {
        if buttons.pressed.any() {
            self.hang_frames_left = 0;
        }
        if self.can_hold && buttons.pressed.has(GameButton::Hold) {
            self.swap_with_hold(piece.shape, events);
            let Some(swapped) = self.piece() else { return };
            piece = swapped;
        }
        if self.is_drop(buttons) {
            // Nothing shifts in the frame of a drop, but a held direction goes on counting.
            self.shifter.step_without_piece(buttons, self.rules.shift);
            let landed = self.well.resting_place(piece);
            let rows_dropped = (landed.pivot.row - piece.pivot.row) as u8;
            self.land(landed, rows_dropped, events);
            return;
        }
        if let Some(turn) = buttons.turn() {
            piece = self.turned(piece, turn, events);
        }
        piece = self.shifted(piece, buttons, events);
        self.follow_down_button(buttons);
        self.fall(piece, events);
    }

    /// Whether Down has been pressed for the falling piece, and is still held.
    pub fn is_hurried(&self) -> bool {
        self.hurried_rows.is_some()
    }

    /// Whether `buttons` would land the piece at once.
    pub fn is_drop(&self, buttons: Buttons) -> bool {
        let is_drop_by_down = self.rules.down_drops && buttons.pressed.has(GameButton::Down);
        buttons.pressed.has(GameButton::Drop) || is_drop_by_down
    }

    /// The piece after a turn, or as it was if there is no room for one.
    pub(super) fn turned(&self, piece: Piece, turn: Turn, events: &mut Events) -> Piece {
        let Some(turned) = piece.turned_where(turn, |place| self.well.has_room_for(place)) else {
            return piece;
        };
        events.turned = true;
        turned
    }

    fn shifted(&mut self, mut piece: Piece, buttons: Buttons, events: &mut Events) -> Piece {
        self.shifter.step(buttons, self.rules.shift, |columns| {
            let shifted = piece.moved(columns, 0);
            let has_room = self.well.has_room_for(shifted);
            if has_room {
                piece = shifted;
                events.shifted = true;
            }
            has_room
        });
        piece
    }

    /// Only a fresh press hurries a piece, so a Down left over from the last one does no harm.
    fn follow_down_button(&mut self, buttons: Buttons) {
        if buttons.pressed.has(GameButton::Down) {
            self.hurried_rows = Some(0);
        } else if !buttons.held.has(GameButton::Down) {
            self.hurried_rows = None;
        }
    }

    /// Moves the piece down a row if it is time to, and lands it if its rules say so.
    fn fall(&mut self, mut piece: Piece, events: &mut Events) {
        let mut is_blocked = false;
        if self.count_frame_to_fall() {
            if self.well.has_room_for(piece.lowered()) {
                piece = piece.lowered();
                if let Some(rows) = &mut self.hurried_rows {
                    // A turn can kick a piece upwards, to fall through the same rows again. The
                    // rows that score are therefore capped at the well's height.
                    *rows = (*rows + 1).min(self.rules.rows as u8);
                }
            } else {
                is_blocked = true;
            }
        }
        let lands = match self.rules.rule_set {
            RuleSet::Classic => is_blocked,
            RuleSet::Modern => self.count_frame_to_lock(piece, *events),
        };
        if lands {
            self.land(piece, self.hurried_rows.unwrap_or(0), events);
        } else {
            self.phase = Phase::Falling(piece);
        }
    }

    /// Counts a frame towards the next fall, and returns whether that is due now.
    fn count_frame_to_fall(&mut self) -> bool {
        if self.hang_frames_left > 0 {
            self.hang_frames_left -= 1;
            return false;
        }
        let mut frames_per_row = self.frames_per_row();
        if self.is_hurried() {
            frames_per_row = frames_per_row.min(HURRIED_FRAMES_PER_ROW);
        }
        self.frames_since_fall += 1;
        if self.frames_since_fall < frames_per_row {
            return false;
        }
        self.frames_since_fall = 0;
        true
    }

    /// Counts a frame of the time for which a resting piece may still be moved, and returns whether
    /// that has run out.
    fn count_frame_to_lock(&mut self, piece: Piece, events: Events) -> bool {
        if events.shifted || events.turned {
            self.lock_delay.renew();
        }
        let is_resting = !self.well.has_room_for(piece.lowered());
        self.lock_delay.count_frame(piece.pivot.row, is_resting)
    }
}
