//! The settled cells.

use super::dealer::Dice;
use super::{Piece, Position, Shape};

pub const MOST_COLUMNS: usize = 18;
pub const MOST_ROWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Block(Shape),
    Obstacle,
}

type Row = [Option<Cell>; MOST_COLUMNS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u32);

impl RowSet {
    pub fn has(self, row: i8) -> bool {
        self.0 >> row & 1 != 0
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    columns: i8,
    rows: i8,
    cells: [Row; MOST_ROWS],
}

impl Well {
    pub fn new(columns: i8, rows: i8) -> Self {
        Self { columns, rows, cells: [[None; MOST_COLUMNS]; MOST_ROWS] }
    }

    pub fn columns(&self) -> i8 {
        self.columns
    }

    pub fn rows(&self) -> i8 {
        self.rows
    }

    pub fn row(&self, row: i8) -> &[Option<Cell>] {
        &self.cells[row as usize][..self.columns as usize]
    }

    pub fn set(&mut self, at: Position, cell: Option<Cell>) {
        self.cells[at.row as usize][at.column as usize] = cell;
    }

    /// Whether `piece` is between the walls, above the floor and clear of every cell.
    pub fn has_room_for(&self, piece: Piece) -> bool {
        piece.cells().all(|Position { column, row }| {
            (0..self.columns).contains(&column)
                && row < self.rows
                && (row < 0 || self.row(row)[column as usize].is_none())
        })
    }

    /// Where `piece` comes to rest if it falls straight down.
    pub fn resting_place(&self, mut piece: Piece) -> Piece {
        while self.has_room_for(piece.moved(0, 1)) {
            piece = piece.moved(0, 1);
        }
        piece
    }

    /// How many rows high the stack is.
    pub fn height(&self) -> i8 {
        (0..self.rows)
            .find(|&row| self.row(row).iter().any(Option::is_some))
            .map_or(0, |top| self.rows - top)
    }

    pub(super) fn settle(&mut self, piece: Piece) {
        piece
            .cells()
            .filter(|at| at.row >= 0)
            .for_each(|at| self.set(at, Some(Cell::Block(piece.shape))));
    }

    pub(super) fn full_rows(&self) -> RowSet {
        RowSet(
            (0..self.rows)
                .filter(|&row| self.row(row).iter().all(Option::is_some))
                .map(|row| 1 << row)
                .sum(),
        )
    }

    pub(super) fn remove(&mut self, rows: RowSet) {
        for row in (0..self.rows).filter(|&row| rows.has(row)) {
            self.cells[..=row as usize].rotate_right(1);
            self.cells[0] = [None; MOST_COLUMNS];
        }
    }

    /// Pushes everything up by one row of obstacles, which has a gap where `is_gap` says.
    pub(super) fn raise(&mut self, is_gap: impl Fn(i8) -> bool) {
        self.cells[..self.rows as usize].rotate_left(1);
        for column in 0..self.columns {
            self.set(
                Position { column, row: self.rows - 1 },
                (!is_gap(column)).then_some(Cell::Obstacle),
            );
        }
    }

    /// Adds a row of obstacles that is half full, give or take one.
    pub(super) fn raise_scattered(&mut self, dice: &mut Dice) {
        let wanted = self.columns as u32 / 2 - 1 + dice.roll(3);
        let mut filled = 0_u32;
        while filled.count_ones() < wanted {
            filled |= 1 << dice.roll(self.columns as u32);
        }
        self.raise(|column| filled >> column & 1 == 0);
    }
}
