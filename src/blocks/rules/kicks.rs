//! Where a piece may go when it turns. A kick is a small move that makes room for the turn.
//!
//! The tables are those of the widely used Super Rotation System, with rows counted downwards. Only
//! the modern rules have kicks.

use super::rule_set::RuleSet;
use super::shape::{Piece, Shape, Turn};

/// Columns to the right and rows down.
type Kick = (i8, i8);

/// The kicks of a clockwise turn out of each orientation, in the order in which they are tried.
/// An anticlockwise turn undoes a clockwise one, so it tries the opposites of that one's kicks.
type KickTable = [[Kick; 5]; 4];

const I_KICKS: KickTable = [
    [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)],
    [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const OTHER_KICKS: KickTable = [
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
];

impl Piece {
    /// The piece after a turn, at the first place for which `has_room` holds.
    /// `None` if there is no such place, or the shape has only one orientation.
    pub fn turned_where(self, turn: Turn, has_room: impl Fn(Self) -> bool) -> Option<Self> {
        let turned = self.turned(turn);
        if turned == self {
            return None;
        }
        if self.rule_set == RuleSet::Classic {
            return if has_room(turned) { Some(turned) } else { None };
        }
        let table = if self.shape == Shape::I { &I_KICKS } else { &OTHER_KICKS };
        let kicks = match turn {
            Turn::Clockwise => table[usize::from(self.orientation)],
            Turn::Anticlockwise => {
                table[usize::from(turned.orientation)].map(|(columns, rows)| (-columns, -rows))
            }
        };
        let mut places = kicks.into_iter().map(|(columns, rows)| turned.moved(columns, rows));
        places.find(|&place| has_room(place))
    }
}
