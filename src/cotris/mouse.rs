//! Play by mouse: the piece follows the pointer, the left button turns it and the right drops it.

use retrace_hal::mouse::{Mouse, MouseButton};

use super::stage::WELL;
use crate::blocks::draw::CELL;
use crate::blocks::rules::{Buttons, GameButton, Piece};

#[derive(Default)]
pub struct MouseSteering {
    /// The column that the pointer is over, until another device takes over.
    pub column: Option<i32>,
    /// The right button was pressed while the piece was still on its way.
    drop_wanted: bool,
    last_piece: Option<Piece>,
}

impl MouseSteering {
    /// `others` is what keyboard and stick are doing.
    pub fn read(&mut self, mouse: &Mouse, piece: Option<Piece>, others: Buttons) -> Buttons {
        if others.pressed.has(GameButton::Left) || others.pressed.has(GameButton::Right) {
            self.column = None;
        } else if mouse.moved() {
            self.column =
                mouse.position().map(|at| (at.x.clamp(WELL.x, WELL.right() - 1) - WELL.x) / CELL.x);
        }
        let before = std::mem::replace(&mut self.last_piece, piece);
        self.drop_wanted =
            piece.is_some() && (self.drop_wanted || mouse.was_pressed(MouseButton::Right));
        let Some(piece) = piece else { return Buttons::NONE };
        let turn =
            Buttons::of(GameButton::RotateRight, false, mouse.was_pressed(MouseButton::Left));
        let distance = self.column.map_or(0, |column| column - i32::from(piece.pivot.column));
        let is_stuck = before == Some(piece) && !mouse.moved();
        turn | match distance {
            _ if self.drop_wanted && (distance == 0 || is_stuck) => Buttons::tap(GameButton::Drop),
            ..0 => Buttons::tap(GameButton::Left),
            0 => Buttons::NONE,
            1.. => Buttons::tap(GameButton::Right),
        }
    }
}
