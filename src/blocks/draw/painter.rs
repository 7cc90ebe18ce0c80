//! Draws wells and pieces in the look that the player has chosen.

use retrace_hal::vga::{Canvas, Colour, Point, Rect};

use super::clearing::ClearingBlock;
use super::geometry::{CELL, CellGrid};
use super::look::Look;
use super::tiles::{Tiles, ramp_of, ramp_of_cell};
use crate::blocks::rules::{Cell, Game, Phase, Piece, Position, Shape};
use crate::settings::Settings;
use crate::settings::ramps::{BLACK, PANEL};
use crate::ui::panel;

const FRAME_WIDTH: i32 = 4;
const GRID_DOT: Colour = PANEL.shade(3);
/// Alternate columns differ a little, which helps the eye to follow one down.
const COLUMN_STRIPES: [Colour; 2] = [BLACK, PANEL.shade(0)];
/// A lost well turns to stone from the bottom up.
const FRAMES_PER_STONE_ROW: i32 = 2;
/// The shades of its own colour in which a piece's landing place is shown.
const SHADOW_FACE_SHADE: i32 = 0;
const SHADOW_EDGE_SHADE: i32 = 3;

const SMALL_CELL: Point = Point::new(6, 5);
const SMALL_FACE_SHADE: i32 = 4;
const SMALL_LIT_SHADE: i32 = 6;
const SMALL_DARK_SHADE: i32 = 1;

pub struct Painter {
    tiles: Tiles,
    look: Look,
    /// The player has asked for less movement and no sparks.
    calm: bool,
}

impl Painter {
    pub fn new(look: Look, settings: &Settings) -> Self {
        Self { tiles: Tiles::new(look.blocks, settings.patterned), look, calm: settings.calm }
    }

    /// Draws what never changes of a well whose inside is `area`.
    pub fn empty_well(canvas: &mut Canvas, area: Rect) {
        panel::raised(canvas, area.inset(-FRAME_WIDTH));
        panel::sunken(canvas, area);
        canvas.paint(area, |at, _| {
            let within = at.offset(-area.x, -area.y);
            let is_cell_corner = within.x % CELL.x == CELL.x - 1 && within.y % CELL.y == CELL.y - 1;
            let column = (within.x / CELL.x) as usize;
            if is_cell_corner { GRID_DOT } else { COLUMN_STRIPES[column % COLUMN_STRIPES.len()] }
        });
    }

    /// Draws the cells of `game` with the well's top left corner at `origin`.
    pub fn well(&self, canvas: &mut Canvas, origin: Point, game: &Game) {
        let grid = CellGrid { origin, cell: CELL };
        self.stack(canvas, grid, game);
        // After the stack, so that fragments fly in front of it.
        self.clearing_rows(canvas, grid, game);
        if let Some(piece) = game.piece() {
            if self.look.shadow {
                draw_shadow(canvas, grid, game.well.resting_place(piece));
            }
            for at in cells_in_view(piece) {
                self.tile(canvas, grid, at, Cell::Block(piece.shape));
            }
        }
    }

    /// The settled cells, but for any that are being cleared.
    fn stack(&self, canvas: &mut Canvas, grid: CellGrid, game: &Game) {
        for row in 0..game.well.rows() {
            if matches!(game.phase, Phase::Clearing { rows, .. } if rows.has(row)) {
                continue;
            }
            let is_stone = has_turned_to_stone(game, row);
            for (at, cell) in game.well.filled_cells(row) {
                self.tile(canvas, grid, at, if is_stone { Cell::Obstacle } else { cell });
            }
        }
    }

    fn clearing_rows(&self, canvas: &mut Canvas, grid: CellGrid, game: &Game) {
        let Phase::Clearing { rows, frames } = game.phase else { return };
        for row in (0..game.well.rows()).filter(|&row| rows.has(row)) {
            for (at, cell) in game.well.filled_cells(row) {
                let half_cells_from_left = 2 * at.column + 1;
                let block = ClearingBlock {
                    tile: self.tiles.of(cell),
                    top_left: grid.area(at).origin(),
                    from_middle: i32::from(half_cells_from_left - game.well.columns()),
                    calm: self.calm,
                    frame: frames.into(),
                };
                block.draw(canvas, self.look.clearing);
            }
        }
    }

    /// Draws a shape as it enters the well, centred on `centre`.
    pub fn shape(&self, canvas: &mut Canvas, centre: Point, shape: Shape) {
        self.piece(canvas, centre, Piece::outside_well(shape));
    }

    /// Draws the piece that `game` holds, if any. It looks like stone until Hold works again.
    pub fn held(&self, canvas: &mut Canvas, centre: Point, game: &Game) {
        if let Some((piece, cell)) = held_piece(game) {
            self.cells(canvas, centre, piece, cell);
        }
    }

    /// Like [`held`](Self::held), at about half the size.
    pub fn small_held(canvas: &mut Canvas, centre: Point, game: &Game) {
        if let Some((piece, cell)) = held_piece(game) {
            Self::small_cells(canvas, centre, piece, cell);
        }
    }

    /// Like [`piece`](Self::piece), at about half the size.
    pub fn small_piece(canvas: &mut Canvas, centre: Point, piece: Piece) {
        Self::small_cells(canvas, centre, piece, Cell::Block(piece.shape));
    }

    fn small_cells(canvas: &mut Canvas, centre: Point, piece: Piece, cell: Cell) {
        let grid = CellGrid::centring(piece, centre, SMALL_CELL);
        let ramp = ramp_of_cell(cell);
        for at in piece.cells() {
            let block = grid.area(at);
            canvas.fill(block, ramp.shade(SMALL_FACE_SHADE));
            panel::bevel(canvas, block, ramp.shade(SMALL_LIT_SHADE), ramp.shade(SMALL_DARK_SHADE));
        }
    }

    /// Draws a piece in its own orientation, centred on `centre`.
    pub fn piece(&self, canvas: &mut Canvas, centre: Point, piece: Piece) {
        self.cells(canvas, centre, piece, Cell::Block(piece.shape));
    }

    fn cells(&self, canvas: &mut Canvas, centre: Point, piece: Piece, cell: Cell) {
        let grid = CellGrid::centring(piece, centre, CELL);
        for at in piece.cells() {
            self.tile(canvas, grid, at, cell);
        }
    }

    fn tile(&self, canvas: &mut Canvas, grid: CellGrid, at: Position, cell: Cell) {
        canvas.sprite(grid.area(at).origin(), self.tiles.of(cell));
    }
}

/// With what its cells are to be drawn as.
fn held_piece(game: &Game) -> Option<(Piece, Cell)> {
    let shape = game.hold?;
    let is_spent = game.piece().is_some() && !game.can_hold;
    let cell = if is_spent { Cell::Obstacle } else { Cell::Block(shape) };
    Some((game.rules.entering(shape), cell))
}

fn draw_shadow(canvas: &mut Canvas, grid: CellGrid, landed: Piece) {
    let ramp = ramp_of(landed.shape);
    for at in cells_in_view(landed) {
        let area = grid.area(at).inset(1);
        canvas.fill(area, ramp.shade(SHADOW_FACE_SHADE));
        canvas.outline(area, ramp.shade(SHADOW_EDGE_SHADE));
    }
}

fn cells_in_view(piece: Piece) -> impl Iterator<Item = Position> {
    piece.cells().filter(|at| !at.is_above_well())
}

fn has_turned_to_stone(game: &Game, row: i8) -> bool {
    let Phase::Over { won: false, frames } = game.phase else { return false };
    let height = i32::from(game.well.rows() - row);
    i32::from(frames) >= height * FRAMES_PER_STONE_ROW
}
