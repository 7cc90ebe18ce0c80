//! Chooses where a test's player puts a piece. It is apart from the game's own computer player, so
//! that a change to that one moves no test.

use retrace::blocks::rules::{Cell, Piece, Position, RuleSet, Shape, Turn, Well};

/// Half the width of the widest well.
const FURTHEST_SHIFT: i8 = 9;

// What makes a well (the pit that pieces fall into) untidy. A border between a full and an empty
// cell costs more if one is above the other, since that is a hole or an overhang. The weights need
// only play well enough to clear some lines.
const SIDE_BORDER_COST: i32 = 3;
const FLAT_BORDER_COST: i32 = 12;
const GAIN_PER_ROW_OF_DEPTH: i32 = 5;

/// What to do with a piece that has just entered, before dropping it.
#[derive(Clone, Copy)]
pub struct Placement {
    /// Anticlockwise.
    pub turns: usize,
    /// Columns to the right.
    pub shift: i8,
}

impl Placement {
    fn apply_to(self, mut piece: Piece) -> Piece {
        for _ in 0..self.turns {
            piece = piece.turned(Turn::Anticlockwise);
        }
        piece.moved(self.shift, 0)
    }
}

/// `rows` and `cells` are the well and the piece as a `state` line gives them.
pub fn best_placement(rows: &[String], cells: &[[i8; 2]]) -> Placement {
    let well = well_from(rows);
    let piece = entering_piece(&well, cells);
    let mut possible = Vec::new();
    for turns in 0..4 {
        for shift in -FURTHEST_SHIFT..FURTHEST_SHIFT {
            let placement = Placement { turns, shift };
            if well.has_room_for(placement.apply_to(piece)) {
                possible.push(placement);
            }
        }
    }
    let cost =
        |placement: &Placement| untidiness(&well, well.resting_place(placement.apply_to(piece)));
    possible.into_iter().min_by_key(cost).expect("the piece has room where it is")
}

fn well_from(rows: &[String]) -> Well {
    let mut well = Well::new(rows[0].len() as i8, rows.len() as i8);
    for (row, text) in (0..).zip(rows) {
        for (column, letter) in (0..).zip(text.chars()) {
            if letter != '.' {
                well.set(Position { column, row }, Some(Cell::Obstacle));
            }
        }
    }
    well
}

fn entering_piece(well: &Well, cells: &[[i8; 2]]) -> Piece {
    for shape in Shape::TETROMINOES.into_iter().chain(Shape::PENTOMINOES) {
        let piece = Piece::entering(shape, well.columns(), RuleSet::Classic);
        let mut its_cells: Vec<[i8; 2]> = piece.cells().map(|at| [at.column, at.row]).collect();
        its_cells.sort();
        if its_cells == cells {
            return piece;
        }
    }
    panic!("the piece at {cells:?} has moved since it entered");
}

/// The cost of all borders once the piece has `landed`, less a gain for its mean depth.
fn untidiness(well: &Well, landed: Piece) -> i32 {
    let is_full = |column: i8, row: i8| {
        let is_wall_or_floor = column < 0 || column >= well.columns() || row >= well.rows();
        is_wall_or_floor
            || well.row(row)[column as usize].is_some()
            || landed.cells().any(|at| at == Position { column, row })
    };
    let mut cost = 0;
    // Column -1 is the left wall.
    for column in -1..well.columns() {
        for row in 0..well.rows() {
            if is_full(column, row) != is_full(column + 1, row) {
                cost += SIDE_BORDER_COST;
            }
            if is_full(column, row) != is_full(column, row + 1) {
                cost += FLAT_BORDER_COST;
            }
        }
    }
    let total_depth: i32 = landed.cells().map(|at| i32::from(at.row)).sum();
    cost - total_depth * GAIN_PER_ROW_OF_DEPTH / landed.cells().count() as i32
}
