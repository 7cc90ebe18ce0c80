//! The shapes, and how they turn.

use super::rule_set::RuleSet;

/// A modern I turns about the corner between four cells. That is a turn about its pivot, and then
/// this move, in columns and rows, for each number of quarter turns.
const MODERN_I_DRIFT: [(i8, i8); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

/// A cell of the well, from its top left. A row above the well is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub column: i8,
    pub row: i8,
}

impl Position {
    pub fn is_above_well(self) -> bool {
        self.row < 0
    }

    fn moved(self, columns: i8, rows: i8) -> Self {
        Self { column: self.column + columns, row: self.row + rows }
    }
}

/// The seven tetrominoes, then CoTris's five pentominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    P,
    U,
    BigT,
    V,
    Plus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
}

impl Shape {
    pub const TETROMINOES: [Self; 7] =
        [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];
    pub const PENTOMINOES: [Self; 5] = [Self::P, Self::U, Self::BigT, Self::V, Self::Plus];
    pub const COUNT: usize = Self::TETROMINOES.len() + Self::PENTOMINOES.len();
    pub const ALL: [Self; Self::COUNT] = [
        Self::I,
        Self::J,
        Self::L,
        Self::O,
        Self::S,
        Self::T,
        Self::Z,
        Self::P,
        Self::U,
        Self::BigT,
        Self::V,
        Self::Plus,
    ];

    /// What a script's `state` line calls it. The big T is W, since T is taken.
    pub fn letter(self) -> char {
        const LETTERS: [char; Shape::COUNT] =
            ['I', 'J', 'L', 'O', 'S', 'T', 'Z', 'P', 'U', 'W', 'V', '+'];
        LETTERS[self as usize]
    }

    /// The cells as it appears, as columns and rows from the cell that it turns about.
    fn offsets(self, rule_set: RuleSet) -> &'static [(i8, i8)] {
        match rule_set {
            RuleSet::Classic => self.classic_offsets(),
            RuleSet::Modern => self.modern_offsets(),
        }
    }

    /// Modern tetrominoes enter with their flat side down.
    fn modern_offsets(self) -> &'static [(i8, i8)] {
        match self {
            Self::I => &[(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::J => &[(-1, -1), (-1, 0), (0, 0), (1, 0)],
            Self::L => &[(1, -1), (-1, 0), (0, 0), (1, 0)],
            Self::O => &[(0, -1), (1, -1), (0, 0), (1, 0)],
            Self::S => &[(0, -1), (1, -1), (-1, 0), (0, 0)],
            Self::T => &[(0, -1), (-1, 0), (0, 0), (1, 0)],
            Self::Z => &[(-1, -1), (0, -1), (0, 0), (1, 0)],
            Self::P | Self::U | Self::BigT | Self::V | Self::Plus => self.classic_offsets(),
        }
    }

    fn classic_offsets(self) -> &'static [(i8, i8)] {
        match self {
            Self::I => &[(-2, 0), (-1, 0), (0, 0), (1, 0)],
            Self::J => &[(-1, 0), (0, 0), (1, 0), (1, 1)],
            Self::L => &[(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::O => &[(-1, 0), (0, 0), (-1, 1), (0, 1)],
            Self::S => &[(0, 0), (1, 0), (-1, 1), (0, 1)],
            Self::T => &[(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::Z => &[(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::P => &[(-1, 0), (0, 0), (1, 0), (0, 1), (1, 1)],
            Self::U => &[(-1, -1), (1, -1), (-1, 0), (0, 0), (1, 0)],
            Self::BigT => &[(-1, -1), (0, -1), (1, -1), (0, 0), (0, 1)],
            Self::V => &[(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)],
            Self::Plus => &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)],
        }
    }

    /// Its orientations in the order that clockwise turns reach them, each as quarter turns
    /// clockwise. As on the NES, a classic I, S or Z rocks between two.
    fn orientations(self, rule_set: RuleSet) -> &'static [u8] {
        match (self, rule_set) {
            (Self::O | Self::Plus, _) => &[0],
            (Self::I, RuleSet::Classic) => &[0, 1],
            (Self::S | Self::Z, RuleSet::Classic) => &[0, 3],
            _ => &[0, 1, 2, 3],
        }
    }
}

/// A shape at a place in the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// An index into the shape's orientations.
    pub orientation: u8,
    /// The cell that it turns about.
    pub pivot: Position,
    /// Says how it lies and turns.
    pub rule_set: RuleSet,
}

impl Piece {
    /// At the top of a well of so many `columns`, in the middle and wholly inside it.
    pub fn entering(shape: Shape, columns: i8, rule_set: RuleSet) -> Self {
        let top_offset = shape.offsets(rule_set).iter().map(|&(_, row)| row).min().unwrap_or(0);
        // A piece that is three cells wide cannot be in the very middle.
        let column = match rule_set {
            RuleSet::Classic => columns / 2,
            RuleSet::Modern => columns / 2 - 1,
        };
        Self { shape, orientation: 0, pivot: Position { column, row: -top_offset }, rule_set }
    }

    /// As it enters under the classic rules, with its top in row 0 and its pivot in column 0, to be
    /// drawn anywhere.
    pub fn outside_well(shape: Shape) -> Self {
        Self::entering(shape, 0, RuleSet::Classic)
    }

    pub fn orientation_count(self) -> u8 {
        self.shape.orientations(self.rule_set).len() as u8
    }

    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        let quarter_turns = self.shape.orientations(self.rule_set)[usize::from(self.orientation)];
        let mut centre = self.pivot;
        if self.shape == Shape::I && self.rule_set == RuleSet::Modern {
            let (columns, rows) = MODERN_I_DRIFT[usize::from(quarter_turns)];
            centre = centre.moved(columns, rows);
        }
        self.shape.offsets(self.rule_set).iter().map(move |&offset| {
            let (columns, rows) = turned_clockwise(offset, quarter_turns);
            centre.moved(columns, rows)
        })
    }

    /// So many `columns` to the right and `rows` down.
    pub fn moved(self, columns: i8, rows: i8) -> Self {
        Self { pivot: self.pivot.moved(columns, rows), ..self }
    }

    /// One row down.
    pub fn lowered(self) -> Self {
        self.moved(0, 1)
    }

    pub fn turned(self, turn: Turn) -> Self {
        let count = self.orientation_count();
        let steps_forward = match turn {
            Turn::Clockwise => 1,
            // The orientations form a ring, so one step back is all but one step forward.
            Turn::Anticlockwise => count - 1,
        };
        Self { orientation: (self.orientation + steps_forward) % count, ..self }
    }
}

/// Turns an offset about the pivot. Rows count downwards, so a quarter turn takes right to down.
fn turned_clockwise((columns, rows): (i8, i8), quarter_turns: u8) -> (i8, i8) {
    match quarter_turns {
        0 => (columns, rows),
        1 => (-rows, columns),
        2 => (-columns, -rows),
        _ => (rows, -columns),
    }
}
