//! Gives each place a cell of its own on a grid, as near as can be to where its exit says that it
//! lies. Places are set down in the order in which they were found, so none ever moves.

use std::collections::{BTreeMap, HashSet};

use retrace_hal::vga::{Point, Rect};

use crate::adventure::database::{Motion, Room};
use crate::adventure::session::Finding;

// In pixels. Lines run in the gutters between the boxes.
pub const CELL_WIDTH: i32 = 64;
pub const CELL_HEIGHT: i32 = 30;
const BOX_WIDTH: i32 = 55;
const BOX_HEIGHT: i32 = 21;

/// A place on the grid, or a step across it. Rows run south.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// The grid is flat, so up is drawn to the north-east, and any other way to the south-west.
const STEP_UP: Cell = Cell { column: 1, row: -1 };
const OTHER_STEP: Cell = Cell { column: -1, row: 1 };
/// A place that no exit led to starts so many columns east of all the others.
const COLUMNS_APART: i32 = 2;

impl Cell {
    /// The step for a point of the compass.
    pub fn towards(motion: Motion) -> Option<Self> {
        let (column, row) = motion.compass_step()?;
        Some(Self { column, row })
    }

    /// The cell that a pixel of the map is in.
    pub fn containing(at: Point) -> Self {
        Self {
            column: (at.x + CELL_WIDTH / 2).div_euclid(CELL_WIDTH),
            row: (at.y + CELL_HEIGHT / 2).div_euclid(CELL_HEIGHT),
        }
    }

    fn plus(self, step: Self) -> Self {
        Self { column: self.column + step.column, row: self.row + step.row }
    }

    /// The one step that leads most nearly to `other`.
    pub fn facing(self, other: Self) -> Self {
        Self { column: (other.column - self.column).signum(), row: (other.row - self.row).signum() }
    }

    /// Whether `other` lies where `step` points. North-west is both north and west, while north
    /// may be a little to either side.
    fn has_on_side(self, step: Self, other: Self) -> bool {
        let facing = self.facing(other);
        let column_fits = step.column == 0 || facing.column == step.column;
        let row_fits = step.row == 0 || facing.row == step.row;
        column_fits && row_fits
    }

    pub fn squared_distance(self, other: Self) -> i32 {
        (self.column - other.column).pow(2) + (self.row - other.row).pow(2)
    }

    pub fn middle(self) -> Point {
        Point::new(self.column * CELL_WIDTH, self.row * CELL_HEIGHT)
    }

    pub fn box_area(self) -> Rect {
        let corner = self.middle().offset(-BOX_WIDTH / 2, -BOX_HEIGHT / 2);
        Rect::new(corner.x, corner.y, BOX_WIDTH, BOX_HEIGHT)
    }

    /// The point on the edge of the box from which a line leaves by `step`.
    pub fn port(self, step: Self) -> Point {
        self.middle().offset(step.column * (BOX_WIDTH / 2), step.row * (BOX_HEIGHT / 2))
    }

    /// The point in the gutter to which that line first runs.
    pub fn gutter(self, step: Self) -> Point {
        self.middle().offset(step.column * CELL_WIDTH / 2, step.row * CELL_HEIGHT / 2)
    }
}

pub fn lay_out(findings: &[Finding]) -> BTreeMap<Room, Cell> {
    let mut cells: BTreeMap<Room, Cell> = BTreeMap::new();
    let mut taken = HashSet::new();
    for &finding in findings {
        let (place, cell) = match finding {
            Finding::Through(link) => (link.to, free_cell(cells[&link.from], link.motion, &taken)),
            Finding::Alone(place) => {
                let eastmost = cells.values().map(|cell| cell.column).max();
                (place, Cell { column: eastmost.map_or(0, |east| east + COLUMNS_APART), row: 0 })
            }
        };
        cells.insert(place, cell);
        taken.insert(cell);
    }
    cells
}

/// Searches ever larger squares round `from` for the free cell that is nearest to where `motion`
/// points. A point of the compass gets a cell on its own side, however far off.
fn free_cell(from: Cell, motion: Motion, taken: &HashSet<Cell>) -> Cell {
    let flat_step = if motion == Motion::UP { STEP_UP } else { OTHER_STEP };
    let wanted = from.plus(Cell::towards(motion).unwrap_or(flat_step));
    let mut radius = 1;
    loop {
        let mut free = Vec::new();
        for column in -radius..=radius {
            free.extend((-radius..=radius).map(|row| from.plus(Cell { column, row })));
        }
        free.retain(|cell| !taken.contains(cell));
        match Cell::towards(motion) {
            Some(step) => free.retain(|&cell| from.has_on_side(step, cell)),
            // The four sides are left for the compass, which is far the likeliest to want them.
            None => free.retain(|cell| cell.squared_distance(from) > 1),
        }
        if let Some(best) = free.into_iter().min_by_key(|cell| cell.squared_distance(wanted)) {
            return best;
        }
        radius += 1;
    }
}
