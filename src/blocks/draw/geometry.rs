//! From the cells of a well to the pixels of the screen.

use retrace_hal::vga::{Point, Rect};

use crate::blocks::rules::{Piece, Position};

/// A cell's width and height. A VGA pixel is 5 wide to 6 high, so 11x9 looks square.
pub const CELL: Point = Point::new(11, 9);

/// The inside of a well of so many cells.
pub const fn well_area(top_left: Point, columns: i8, rows: i8) -> Rect {
    Rect::new(top_left.x, top_left.y, columns as i32 * CELL.x, rows as i32 * CELL.y)
}

/// Cells of one size, laid out on the screen.
#[derive(Clone, Copy)]
pub(super) struct CellGrid {
    /// The top left corner of the cell in column 0 and row 0.
    pub origin: Point,
    /// A cell's width and height.
    pub cell: Point,
}

impl CellGrid {
    /// The grid on which the middle of `piece` falls at `centre`.
    pub fn centring(piece: Piece, centre: Point, cell: Point) -> Self {
        let to_middle = Point::new(
            middle(piece.cells().map(|at| at.column), cell.x),
            middle(piece.cells().map(|at| at.row), cell.y),
        );
        Self { origin: centre.offset(-to_middle.x, -to_middle.y), cell }
    }

    pub fn area(self, at: Position) -> Rect {
        let x = self.origin.x + i32::from(at.column) * self.cell.x;
        let y = self.origin.y + i32::from(at.row) * self.cell.y;
        Rect::new(x, y, self.cell.x, self.cell.y)
    }
}

/// The pixel halfway across these columns or rows, each of which is `size` pixels across.
fn middle(lines: impl Iterator<Item = i8> + Clone, size: i32) -> i32 {
    let first = i32::from(lines.clone().min().unwrap_or(0));
    let last = i32::from(lines.max().unwrap_or(0));
    let near_edge = first * size;
    let far_edge = (last + 1) * size;
    (near_edge + far_edge) / 2
}
