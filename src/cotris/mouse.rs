//! Play by mouse: the piece follows the pointer, the left button turns it and the right drops it.
//!
//! The rules know only buttons, so the piece is moved by a tap of Left or Right in each frame.

use retrace_hal::mouse::{Mouse, MouseButton};
use retrace_hal::vga::Point;

use super::stage::WELL;
use crate::blocks::draw::CELL;
use crate::blocks::rules::{Buttons, GameButton, Piece};

/// While keys or a pad steer, the pointer must go this far sideways to take over. Less is a nudge.
const TAKE_OVER_PIXELS: i32 = 2 * CELL.x;

#[derive(Default)]
pub struct MouseSteering {
    /// The column that the pointer is over, until another device takes over.
    pub column: Option<i32>,
    /// Where the pointer lay when keys or a pad last steered, until it takes over again.
    parked: Option<Point>,
    /// The right button was pressed while the piece was still on its way.
    drop_wanted: bool,
    /// The piece as it was a frame ago, to notice when something blocks it.
    last_piece: Option<Piece>,
}

impl MouseSteering {
    /// This frame's buttons for the falling `piece`. `others` are those of keyboard and stick.
    pub fn read(&mut self, mouse: &Mouse, piece: Option<Piece>, others: Buttons) -> Buttons {
        if others.pressed.has(GameButton::Left) || others.pressed.has(GameButton::Right) {
            self.column = None;
            self.parked = mouse.position();
        } else if mouse.moved() && !self.is_nudge(mouse) {
            self.parked = None;
            self.column = mouse.position().map(nearest_column);
        }
        let is_stuck = piece == self.last_piece && !mouse.moved();
        self.last_piece = piece;

        let Some(piece) = piece else {
            self.drop_wanted = false;
            return Buttons::NONE;
        };
        if mouse.was_pressed(MouseButton::Right) {
            self.drop_wanted = true;
        }
        let mut buttons = self.steer(piece, is_stuck);
        if mouse.was_pressed(MouseButton::Left) {
            buttons.pressed.set(GameButton::RotateRight, true);
        }
        buttons
    }

    fn is_nudge(&self, mouse: &Mouse) -> bool {
        let (Some(parked), Some(now)) = (self.parked, mouse.position()) else { return false };
        (now.x - parked.x).abs() < TAKE_OVER_PIXELS
    }

    /// A drop waits until the piece has reached the pointer, or can get no nearer.
    fn steer(&self, piece: Piece, is_stuck: bool) -> Buttons {
        let piece_column = i32::from(piece.pivot.column);
        let wanted_column = self.column.unwrap_or(piece_column);
        let has_arrived = wanted_column == piece_column;
        if self.drop_wanted && (has_arrived || is_stuck) {
            Buttons::tap(GameButton::Drop)
        } else if has_arrived {
            Buttons::NONE
        } else if wanted_column < piece_column {
            Buttons::tap(GameButton::Left)
        } else {
            Buttons::tap(GameButton::Right)
        }
    }
}

fn nearest_column(pointer: Point) -> i32 {
    let x_in_well = (pointer.x - WELL.x).clamp(0, WELL.width - 1);
    x_in_well / CELL.x
}
