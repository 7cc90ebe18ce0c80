//! The well: the grid of cells that have settled. Row 0 is at the top.

use super::dice::Dice;
use super::shape::{Piece, Position, Shape};
use super::terms::Obstacles;

/// CoTris's well is the widest, and Tetris's the highest.
pub const MOST_COLUMNS: usize = 18;
pub const MOST_ROWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Part of a piece that has landed.
    Block(Shape),
    /// Part of a row that was there at the start, or that an opponent sent.
    Obstacle,
}

type Row = [Option<Cell>; MOST_COLUMNS];

const EMPTY_ROW: Row = [None; MOST_COLUMNS];

/// Any number of rows, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u32);

impl RowSet {
    pub fn has(self, row: i8) -> bool {
        self.0 & (1 << row) != 0
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    fn insert(&mut self, row: i8) {
        self.0 |= 1 << row;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    columns: i8,
    rows: i8,
    /// Room for the largest well, so that none needs the heap. A smaller one uses the top left.
    cells: [Row; MOST_ROWS],
}

impl Well {
    pub fn new(columns: i8, rows: i8) -> Self {
        Self { columns, rows, cells: [EMPTY_ROW; MOST_ROWS] }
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

    /// The cells of one row that are not empty, from the left.
    pub fn filled_cells(&self, row: i8) -> impl Iterator<Item = (Position, Cell)> {
        (0..self.columns).filter_map(move |column| {
            let cell = self.row(row)[column as usize]?;
            Some((Position { column, row }, cell))
        })
    }

    pub fn set(&mut self, at: Position, cell: Option<Cell>) {
        self.cells[at.row as usize][at.column as usize] = cell;
    }

    /// Whether `piece` is between the walls, above the floor and clear of every cell.
    pub fn has_room_for(&self, piece: Piece) -> bool {
        piece.cells().all(|at| self.is_free(at))
    }

    fn is_free(&self, at: Position) -> bool {
        let is_between_walls = (0..self.columns).contains(&at.column);
        if !is_between_walls || at.row >= self.rows {
            return false;
        }
        at.is_above_well() || self.row(at.row)[at.column as usize].is_none()
    }

    /// Where `piece` comes to rest if it falls straight down.
    pub fn resting_place(&self, mut piece: Piece) -> Piece {
        while self.has_room_for(piece.lowered()) {
            piece = piece.lowered();
        }
        piece
    }

    /// How many rows high the stack is.
    pub fn height(&self) -> i8 {
        for row in 0..self.rows {
            if self.row(row).iter().any(Option::is_some) {
                return self.rows - row;
            }
        }
        0
    }

    /// How many rows have an obstacle in them.
    pub fn obstacle_rows(&self) -> u32 {
        (0..self.rows).filter(|&row| self.row(row).contains(&Some(Cell::Obstacle))).count() as u32
    }

    /// Makes `piece` part of the stack. Any of its cells above the well are lost.
    pub(super) fn settle(&mut self, piece: Piece) {
        for at in piece.cells() {
            if !at.is_above_well() {
                self.set(at, Some(Cell::Block(piece.shape)));
            }
        }
    }

    pub(super) fn full_rows(&self) -> RowSet {
        let mut full = RowSet::default();
        for row in 0..self.rows {
            if self.row(row).iter().all(Option::is_some) {
                full.insert(row);
            }
        }
        full
    }

    /// Takes `rows` out, and lets those above them down.
    pub(super) fn remove(&mut self, rows: RowSet) {
        // Going from the top, no row that is still to be removed has moved.
        for row in 0..self.rows {
            if rows.has(row) {
                self.cells.copy_within(..row as usize, 1);
                self.cells[0] = EMPTY_ROW;
            }
        }
    }

    /// Pushes everything up by one row of obstacles, which has a gap where `is_gap` says.
    pub(super) fn raise(&mut self, is_gap: impl Fn(i8) -> bool) {
        self.cells.copy_within(1..self.rows as usize, 0);
        let bottom_row = self.rows - 1;
        for column in 0..self.columns {
            let cell = if is_gap(column) { None } else { Some(Cell::Obstacle) };
            self.set(Position { column, row: bottom_row }, cell);
        }
    }

    pub(super) fn lay(&mut self, obstacles: Obstacles, dice: &mut Dice) {
        match obstacles {
            Obstacles::Scattered(rows) => {
                for _ in 0..rows {
                    self.raise_scattered(dice);
                }
            }
            Obstacles::OneGapEach => {
                let mut columns: [i8; MOST_COLUMNS] = std::array::from_fn(|column| column as i8);
                let gaps = &mut columns[..self.columns as usize];
                dice.shuffle(gaps);
                for gap in gaps {
                    self.raise(|column| column == *gap);
                }
            }
        }
    }

    /// Adds a row of obstacles that is half full, give or take one.
    fn raise_scattered(&mut self, dice: &mut Dice) {
        let columns = self.columns as u32;
        let fewest = columns / 2 - 1;
        let most = columns / 2 + 1;
        let mut left_to_fill = fewest + dice.roll(most - fewest + 1);
        let mut is_filled = [false; MOST_COLUMNS];
        while left_to_fill > 0 {
            let column = dice.roll(columns) as usize;
            if !is_filled[column] {
                is_filled[column] = true;
                left_to_fill -= 1;
            }
        }
        self.raise(|column| !is_filled[column as usize]);
    }
}
