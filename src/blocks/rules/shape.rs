//! The shapes, and how they turn.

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
    fn offsets(self) -> &'static [(i8, i8)] {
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
    /// clockwise. As on the NES, I, S and Z rock between two.
    pub fn orientations(self) -> &'static [u8] {
        match self {
            Self::O | Self::Plus => &[0],
            Self::I => &[0, 1],
            Self::S | Self::Z => &[0, 3],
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
}

impl Piece {
    /// At the top of a well of so many `columns`, in the middle and wholly inside it.
    pub fn entering(shape: Shape, columns: i8) -> Self {
        let top_offset = shape.offsets().iter().map(|&(_, row)| row).min().unwrap_or(0);
        Self { shape, orientation: 0, pivot: Position { column: columns / 2, row: -top_offset } }
    }

    /// Turned as it enters, with its top in row 0 and its pivot in column 0, to be drawn anywhere.
    pub fn outside_well(shape: Shape) -> Self {
        Self::entering(shape, 0)
    }

    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        let quarter_turns = self.shape.orientations()[usize::from(self.orientation)];
        self.shape.offsets().iter().map(move |&offset| {
            let (columns, rows) = turned_clockwise(offset, quarter_turns);
            self.pivot.moved(columns, rows)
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
        let count = self.shape.orientations().len() as u8;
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
