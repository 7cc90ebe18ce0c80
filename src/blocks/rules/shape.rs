//! The shapes, and how they turn.

/// A cell of the well, from its top left. A row above the well is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub column: i8,
    pub row: i8,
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

    pub fn letter(self) -> char {
        b"IJLOSTZPUWV+"[self as usize].into()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// An index into the shape's orientations.
    pub orientation: u8,
    pub pivot: Position,
}

impl Piece {
    /// At the top of a well of so many `columns`, wholly inside it.
    pub fn entering(shape: Shape, columns: i8) -> Self {
        let top = shape.offsets().iter().map(|&(_, row)| row).min().unwrap_or(0);
        Self { shape, orientation: 0, pivot: Position { column: columns / 2, row: -top } }
    }

    pub fn cells(self) -> impl Iterator<Item = Position> + Clone {
        let quarter_turns = self.shape.orientations()[usize::from(self.orientation)];
        self.shape.offsets().iter().map(move |&offset| {
            let (column, row) = (0..quarter_turns).fold(offset, |(column, row), _| (-row, column));
            Position { column: self.pivot.column + column, row: self.pivot.row + row }
        })
    }

    pub fn moved(self, columns: i8, rows: i8) -> Self {
        Self {
            pivot: Position { column: self.pivot.column + columns, row: self.pivot.row + rows },
            ..self
        }
    }

    pub fn turned(self, turn: Turn) -> Self {
        let count = self.shape.orientations().len() as u8;
        let step = if turn == Turn::Clockwise { 1 } else { count - 1 };
        Self { orientation: (self.orientation + step) % count, ..self }
    }
}
