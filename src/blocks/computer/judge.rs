//! How good a position is, by the features and published weights of Thiery and Scherrer's BCTS.

use crate::blocks::rules::{MOST_ROWS, Piece, Well};

/// In hundredths.
const LANDING_HEIGHT: i32 = -1263;
const ERODED_CELLS: i32 = 660;
const ROW_TRANSITIONS: i32 = -922;
const COLUMN_TRANSITIONS: i32 = -1977;
const HOLES: i32 = -1308;
const WELLS: i32 = -1049;
const HOLE_DEPTH: i32 = -161;
const ROWS_WITH_HOLES: i32 = -2404;

/// A well as a bit for each cell, top row first.
#[derive(Clone, Copy)]
pub struct Grid {
    bits: [u32; MOST_ROWS],
    columns: i8,
    rows: usize,
}

/// A position after a landing.
pub struct Landing {
    pub grid: Grid,
    pub lines: i32,
    /// For the move itself, whatever position it leaves.
    pub merit: i32,
}

impl Grid {
    pub fn of(well: &Well) -> Self {
        let row = |row: usize| {
            if row < well.rows() as usize {
                (0..)
                    .zip(well.row(row as i8))
                    .map(|(column, cell)| u32::from(cell.is_some()) << column)
                    .sum()
            } else {
                0
            }
        };
        Self { bits: std::array::from_fn(row), columns: well.columns(), rows: well.rows() as usize }
    }

    fn full_row(&self) -> u32 {
        (1 << self.columns) - 1
    }

    pub fn has_room_for(&self, piece: Piece) -> bool {
        piece.cells().all(|at| {
            (0..self.columns).contains(&at.column)
                && (at.row < 0
                    || self.bits[..self.rows]
                        .get(at.row as usize)
                        .is_some_and(|row| row >> at.column & 1 == 0))
        })
    }

    /// Drops `piece`. `None` if that ends the game.
    pub fn land(mut self, mut piece: Piece) -> Option<Landing> {
        while self.has_room_for(piece.moved(0, 1)) {
            piece = piece.moved(0, 1);
        }
        for at in piece.cells() {
            self.bits[usize::try_from(at.row).ok()?] |= 1 << at.column;
        }
        let full = self.full_row();
        let own_cells_cleared =
            piece.cells().filter(|at| self.bits[at.row as usize] == full).count() as i32;
        let rows = || piece.cells().map(|at| self.rows as i32 - 1 - i32::from(at.row));
        let double_height = rows().min()? + rows().max()?;
        let mut lines = 0;
        for row in 0..self.rows {
            if self.bits[row] == full {
                self.bits[..=row].rotate_right(1);
                self.bits[0] = 0;
                lines += 1;
            }
        }
        Some(Landing {
            grid: self,
            lines,
            merit: LANDING_HEIGHT * double_height / 2 + ERODED_CELLS * lines * own_cells_cleared,
        })
    }

    pub fn has_holes(&self) -> bool {
        self.bits[..self.rows].windows(2).any(|pair| pair[0] & !pair[1] != 0)
    }

    /// The grid less its last column, and how many cells that held.
    pub fn without_last_column(mut self) -> (Self, i32) {
        self.columns -= 1;
        let cells = self.bits.iter().map(|row| (row >> self.columns) as i32).sum();
        self.bits = self.bits.map(|row| row & self.full_row());
        (self, cells)
    }

    pub fn merit(&self) -> i32 {
        let (full, rows) = (self.full_row(), &self.bits[..self.rows]);
        let count = |bits: u32| bits.count_ones() as i32;
        let (mut merit, mut covered, mut above) = (0, 0, 0);
        for (index, &row) in rows.iter().enumerate() {
            let walled = row << 1 | 1 | 2 << self.columns;
            let holes = covered & !row;
            let mut shafts = !row & walled & walled >> 2 & full;
            for below in &rows[index..] {
                shafts &= !below;
                merit += WELLS * count(shafts);
            }
            let holes_beneath = rows[index + 1..].iter().fold(0, |all, below| all | !below);
            merit += ROW_TRANSITIONS * count((walled ^ walled >> 1) & (full << 1 | 1))
                + COLUMN_TRANSITIONS * count(row ^ above);
            merit += HOLES * count(holes)
                + ROWS_WITH_HOLES * i32::from(holes != 0)
                + HOLE_DEPTH * count(row & holes_beneath);
            (covered, above) = (covered | row, row);
        }
        merit + COLUMN_TRANSITIONS * count(above ^ full)
    }
}
