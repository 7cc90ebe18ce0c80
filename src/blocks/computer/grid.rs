//! The computer's own copy of a well, in which it can try hundreds of landings within a frame.

use crate::blocks::rules::{MOST_ROWS, Piece, Position, Well};

/// One row's cells: bit 0 is the leftmost column, and a set bit is a filled cell.
pub type RowBits = u32;

/// A well as a bit for each cell.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Top row first. Only the first `row_count` are in use.
    bits: [RowBits; MOST_ROWS],
    row_count: usize,
    columns: i8,
}

/// What comes of dropping a piece.
pub struct Landing {
    /// Where the piece came to rest.
    pub piece: Piece,
    /// The well afterwards, with the full rows gone.
    pub grid: Grid,
    pub lines: i32,
    /// How many of the piece's own cells went with those lines.
    pub own_cells_cleared: i32,
}

impl Grid {
    pub fn of(well: &Well) -> Self {
        let mut bits = [0; MOST_ROWS];
        for row in 0..well.rows() {
            for (column, cell) in well.row(row).iter().enumerate() {
                if cell.is_some() {
                    bits[row as usize] |= 1 << column;
                }
            }
        }
        Self { bits, row_count: well.rows() as usize, columns: well.columns() }
    }

    /// From the top down.
    pub fn rows(&self) -> &[RowBits] {
        &self.bits[..self.row_count]
    }

    pub fn columns(&self) -> i8 {
        self.columns
    }

    /// A row with every column filled.
    pub fn full_row(&self) -> RowBits {
        (1 << self.columns) - 1
    }

    /// A row with only its rightmost column filled.
    pub fn last_column(&self) -> RowBits {
        1 << (self.columns - 1)
    }

    pub fn has_room_for(&self, piece: Piece) -> bool {
        piece.cells().all(|at| self.is_free(at))
    }

    fn is_free(&self, at: Position) -> bool {
        if !(0..self.columns).contains(&at.column) {
            return false;
        }
        if at.is_above_well() {
            return true;
        }
        let Some(row) = self.rows().get(at.row as usize) else { return false };
        row & (1 << at.column) == 0
    }

    /// Drops `piece`. `None` if it rests above the well, which would end the game.
    pub fn land(mut self, mut piece: Piece) -> Option<Landing> {
        while self.has_room_for(piece.lowered()) {
            piece = piece.lowered();
        }
        for at in piece.cells() {
            if at.is_above_well() {
                return None;
            }
            self.bits[at.row as usize] |= 1 << at.column;
        }
        let is_in_full_row = |at: &Position| self.bits[at.row as usize] == self.full_row();
        let own_cells_cleared = piece.cells().filter(is_in_full_row).count() as i32;
        let lines = self.remove_full_rows();
        Some(Landing { piece, grid: self, lines, own_cells_cleared })
    }

    /// Returns how many there were.
    fn remove_full_rows(&mut self) -> i32 {
        let mut removed = 0;
        for row in 0..self.row_count {
            if self.bits[row] == self.full_row() {
                // The rows above it each move down by one.
                self.bits.copy_within(..row, 1);
                self.bits[0] = 0;
                removed += 1;
            }
        }
        removed
    }

    /// Whether any filled cell has an empty one just beneath it.
    pub fn has_holes(&self) -> bool {
        self.rows().array_windows().any(|[upper, lower]| upper & !lower != 0)
    }

    pub fn cells_in_last_column(&self) -> i32 {
        self.rows().iter().filter(|&row| row & self.last_column() != 0).count() as i32
    }

    /// The grid as if its right wall stood one column further left.
    pub fn without_last_column(mut self) -> Self {
        self.columns -= 1;
        let remaining_columns = self.full_row();
        for row in &mut self.bits {
            *row &= remaining_columns;
        }
        self
    }
}
