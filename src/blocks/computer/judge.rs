//! How good a move is, by the features and published weights of Thiery and Scherrer's BCTS,
//! a Tetris-playing program.
//!
//! Two features describe the landing itself, and six the stack that it leaves. Each is a count,
//! which is multiplied by its weight. The sum is the merit, and more is better. A row is a number
//! with a bit for each filled cell, so one operation on it looks at every column. Bit 0 is the
//! leftmost column, so shifting a row left by one puts each cell's left neighbour in its place.

use super::grid::{Grid, Landing, RowBits};

/// In hundredths of a point.
pub type Merit = i32;

/// For each row between the floor and the middle of the landed piece.
const LANDING_HEIGHT: Merit = -1263;
/// For each of the piece's own cells that is cleared, times the lines made.
const ERODED_CELLS: Merit = 660;
const ROW_TRANSITIONS: Merit = -922;
const COLUMN_TRANSITIONS: Merit = -1977;
const HOLES: Merit = -1308;
const ROWS_WITH_HOLES: Merit = -2404;
const CELLS_ABOVE_HOLES: Merit = -161;
const SHAFT_DEPTHS: Merit = -1049;

// These two are Retrace's own, and no part of BCTS. A builder is a computer with `Aim::Build`.
/// What a builder adds for making no line, one, two, three and four: it saves up for four.
const BUILDERS_VIEW_OF_LINES: [Merit; 5] = [0, -9000, -7000, -5000, 30_000];
/// What a builder adds for each cell in the column that it is keeping clear.
const BUILDERS_VIEW_OF_LAST_COLUMN: Merit = -7000;

/// What the computer is playing for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A low, tidy stack.
    Survive,
    /// A stack with its last column clear, for an I to make four lines in.
    Build,
}

impl Aim {
    /// The merit of a landing, and of the stack that it leaves.
    pub fn merit(self, landing: &Landing) -> Merit {
        self.landing_merit(landing) + self.stack_merit(&landing.grid)
    }

    /// The merit of the landing alone.
    pub fn landing_merit(self, landing: &Landing) -> Merit {
        let for_height = LANDING_HEIGHT * height_in_half_rows(landing) / 2;
        let for_erosion = ERODED_CELLS * landing.lines * landing.own_cells_cleared;
        let for_aim = match self {
            Self::Survive => 0,
            Self::Build => BUILDERS_VIEW_OF_LINES[landing.lines as usize],
        };
        for_height + for_erosion + for_aim
    }

    fn stack_merit(self, grid: &Grid) -> Merit {
        match self {
            Self::Survive => tidiness(grid),
            // The clear column is left out of the features, which would count it as a fault.
            Self::Build => {
                let for_last_column = BUILDERS_VIEW_OF_LAST_COLUMN * grid.cells_in_last_column();
                tidiness(&grid.without_last_column()) + for_last_column
            }
        }
    }
}

/// The height of the piece's middle above the floor. In half rows, that is the height of its top
/// plus that of its foot.
fn height_in_half_rows(landing: &Landing) -> i32 {
    let bottom_row = landing.grid.rows().len() as i32 - 1;
    let heights = landing.piece.cells().map(|at| bottom_row - i32::from(at.row));
    let top = heights.clone().max().unwrap_or(0);
    let foot = heights.min().unwrap_or(0);
    top + foot
}

fn tidiness(grid: &Grid) -> Merit {
    let holes = Holes::of(grid);
    ROW_TRANSITIONS * row_transitions(grid)
        + COLUMN_TRANSITIONS * column_transitions(grid)
        + HOLES * holes.cells
        + ROWS_WITH_HOLES * holes.rows
        + CELLS_ABOVE_HOLES * cells_above_holes(grid)
        + SHAFT_DEPTHS * shaft_depths(grid)
}

fn count(cells: RowBits) -> i32 {
    cells.count_ones() as i32
}

/// The columns of `row` that have a filled cell or the wall on their left.
fn blocked_on_left(row: RowBits, grid: &Grid) -> RowBits {
    const FIRST_COLUMN: RowBits = 1;
    ((row << 1) | FIRST_COLUMN) & grid.full_row()
}

/// The columns of `row` that have a filled cell or the wall on their right.
fn blocked_on_right(row: RowBits, grid: &Grid) -> RowBits {
    (row >> 1) | grid.last_column()
}

/// How often a filled cell and an empty one lie side by side. The walls count as filled.
fn row_transitions(grid: &Grid) -> i32 {
    let mut transitions = 0;
    for &row in grid.rows() {
        let unlike_left_neighbour = row ^ blocked_on_left(row, grid);
        let empty_beside_right_wall = !row & grid.last_column();
        transitions += count(unlike_left_neighbour) + count(empty_beside_right_wall);
    }
    transitions
}

/// How often a filled cell and an empty one lie one on the other. The floor counts as filled.
fn column_transitions(grid: &Grid) -> i32 {
    let mut transitions = 0;
    let mut row_above = 0;
    for &row in grid.rows() {
        transitions += count(row ^ row_above);
        row_above = row;
    }
    let floor = grid.full_row();
    transitions + count(floor ^ row_above)
}

/// A hole is an empty cell with a filled one somewhere above it.
struct Holes {
    cells: i32,
    /// The rows that have at least one.
    rows: i32,
}

impl Holes {
    fn of(grid: &Grid) -> Self {
        let mut holes = Self { cells: 0, rows: 0 };
        let mut covered_columns = 0;
        for &row in grid.rows() {
            let in_this_row = count(covered_columns & !row);
            holes.cells += in_this_row;
            if in_this_row > 0 {
                holes.rows += 1;
            }
            covered_columns |= row;
        }
        holes
    }
}

/// The filled cells that have an empty one somewhere beneath them.
fn cells_above_holes(grid: &Grid) -> i32 {
    let mut cells = 0;
    let mut columns_with_gaps = 0;
    for &row in grid.rows().iter().rev() {
        cells += count(row & columns_with_gaps);
        columns_with_gaps |= !row;
    }
    cells
}

/// A shaft is an empty cell that is blocked on both sides. Each counts once for itself and once for
/// every empty cell straight beneath it, so that a shaft three deep counts 3 + 2 + 1.
fn shaft_depths(grid: &Grid) -> i32 {
    let mut depths = 0;
    for (index, &row) in grid.rows().iter().enumerate() {
        let mut shafts = !row & blocked_on_left(row, grid) & blocked_on_right(row, grid);
        for &lower_row in &grid.rows()[index..] {
            // A shaft ends at the first filled cell.
            shafts &= !lower_row;
            if shafts == 0 {
                break;
            }
            depths += count(shafts);
        }
    }
    depths
}
