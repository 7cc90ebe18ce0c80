//! Wells and pieces as pixels. A picture depends on the state alone, so a replay can show any frame.

mod clearing;
mod summary;
mod tiles;

use retrace_hal::vga::{Canvas, Palette, Point, Rect};

use super::rules::{Cell, Contest, Game, Phase, Piece, Position, Shape};
use crate::settings::ramps::{self, BLACK, PANEL};
use crate::settings::{Settings, choices};
use crate::ui::panel;
pub use summary::{solo_summary, summary};
use tiles::Tiles;

/// A cell is 11x9, which looks square in 5:6 pixels.
pub const CELL: Point = Point::new(11, 9);

choices! {
    BlockSet { Squares = 0 "Squares", Circles = 1 "Circles" }
}

choices! {
    Clearing {
        Disintegrate = 0 "Disintegrate", Explode = 1 "Explode", Shrink1 = 2 "Shrink #1", Shrink2 = 3 "Shrink #2",
        Dominoes = 4 "Dominoes",
    }
}

/// The options that change only the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub blocks: BlockSet,
    pub clearing: Clearing,
    pub shadow: bool,
    pub level_colours: bool,
}

impl Look {
    /// With level colours on, passes the pieces' ramps round so that each level has its own scheme.
    pub fn tint(self, palette: &mut Palette, level: u32) {
        if self.level_colours {
            let pieces = *ramps::piece(0).entries().start()
                ..=*ramps::piece(Shape::COUNT as u8 - 1).entries().end();
            palette.cycle(pieces, ramps::piece(0).entries().len() * 5 * level as usize);
        }
    }
}

/// What a stage is to show.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub contest: &'a Contest,
    /// A pause hides the well.
    pub hidden: bool,
    pub show_next: bool,
}

/// A game's playing screen, without its keys and dialogs, so that replays can use it too.
pub trait Stage {
    fn draw(&self, canvas: &mut Canvas, view: View<'_>);

    /// What lies behind the game, to add something that never changes.
    fn backdrop_mut(&mut self) -> &mut Canvas;

    /// The middle of some room for a small panel.
    fn spare(&self) -> Point;
}

pub struct Painter {
    tiles: Tiles,
    look: Look,
    calm: bool,
}

impl Painter {
    pub fn new(look: Look, settings: &Settings) -> Self {
        Self { tiles: Tiles::new(look.blocks, settings.patterned), look, calm: settings.calm }
    }

    /// Draws what never changes of a well whose inside is `area`.
    pub fn empty_well(canvas: &mut Canvas, area: Rect) {
        panel::raised(canvas, area.inset(-4));
        panel::sunken(canvas, area);
        canvas.paint(area, |at, _| {
            let is_corner = (at.x - area.x + 1) % CELL.x == 0 && (at.y - area.y + 1) % CELL.y == 0;
            if is_corner {
                PANEL.shade(3)
            } else if (at.x - area.x) / CELL.x % 2 == 0 {
                BLACK
            } else {
                PANEL.shade(0)
            }
        });
    }

    /// Draws the cells of `game` with the well's top left corner at `origin`.
    pub fn well(&self, canvas: &mut Canvas, origin: Point, game: &Game) {
        let place =
            |at: Position| origin.offset(i32::from(at.column) * CELL.x, i32::from(at.row) * CELL.y);
        let cells = || {
            (0..game.well.rows()).flat_map(|row| {
                (0..)
                    .zip(game.well.row(row))
                    .filter_map(move |(column, cell)| Some((Position { column, row }, (*cell)?)))
            })
        };
        for (at, cell) in cells() {
            match game.phase {
                Phase::Clearing { rows, .. } if rows.has(at.row) => {}
                // A lost well turns to stone from the bottom up.
                Phase::Over { won: false, frames }
                    if i32::from(game.well.rows() - at.row) * 2 <= frames.into() =>
                {
                    canvas.sprite(place(at), self.tiles.of(Cell::Obstacle));
                }
                _ => canvas.sprite(place(at), self.tiles.of(cell)),
            }
        }
        if let Phase::Clearing { rows, frames } = game.phase {
            for (at, cell) in cells().filter(|(at, _)| rows.has(at.row)) {
                let from_middle = i32::from(2 * at.column + 1 - game.well.columns());
                let block = clearing::Block {
                    tile: self.tiles.of(cell),
                    at: place(at),
                    from_middle,
                    calm: self.calm,
                };
                block.draw(canvas, self.look.clearing, frames.into());
            }
        }
        let Some(piece) = game.piece() else { return };
        if self.look.shadow {
            let ink = ramps::piece(piece.shape as u8).shade(2);
            for corner in game.well.resting_place(piece).cells().filter(|at| at.row >= 0).map(place)
            {
                canvas.outline(Rect::new(corner.x, corner.y, CELL.x, CELL.y).inset(1), ink);
            }
        }
        piece
            .cells()
            .filter(|at| at.row >= 0)
            .for_each(|at| canvas.sprite(place(at), self.tiles.of(Cell::Block(piece.shape))));
    }

    /// Draws a shape as it enters the well, centred on `centre`.
    pub fn shape(&self, canvas: &mut Canvas, centre: Point, shape: Shape) {
        self.piece(canvas, centre, Piece::entering(shape, 0));
    }

    /// Like [`shape`](Self::shape), at about half the size.
    pub fn small_shape(&self, canvas: &mut Canvas, centre: Point, shape: Shape) {
        let (piece, ramp) = (Piece::entering(shape, 0), ramps::piece(shape as u8));
        let middle = |axis: fn(Position) -> i8| {
            i32::from(
                piece.cells().map(axis).min().unwrap_or(0)
                    + piece.cells().map(axis).max().unwrap_or(0)
                    + 1,
            )
        };
        let origin = centre.offset(-3 * middle(|at| at.column), -5 * middle(|at| at.row) / 2);
        for at in piece.cells() {
            let block = Rect::new(
                origin.x + 6 * i32::from(at.column),
                origin.y + 5 * i32::from(at.row),
                6,
                5,
            );
            canvas.fill(block, ramp.shade(4));
            panel::bevel(canvas, block, ramp.shade(6), ramp.shade(1));
        }
    }

    pub fn piece(&self, canvas: &mut Canvas, centre: Point, piece: Piece) {
        let corners = || {
            piece
                .cells()
                .map(|at| Point::new(i32::from(at.column) * CELL.x, i32::from(at.row) * CELL.y))
        };
        let middle = |axis: fn(Point) -> i32| {
            (corners().map(axis).min().unwrap_or(0)
                + corners().map(axis).max().unwrap_or(0)
                + axis(CELL))
                / 2
        };
        let origin = centre.offset(-middle(|at| at.x), -middle(|at| at.y));
        corners().for_each(|at| {
            canvas.sprite(origin.offset(at.x, at.y), self.tiles.of(Cell::Block(piece.shape)))
        });
    }
}

/// The inside of a well of so many cells with its top left corner at `x`, `y`.
pub const fn well_area(x: i32, y: i32, columns: i8, rows: i8) -> Rect {
    Rect::new(x, y, columns as i32 * CELL.x, rows as i32 * CELL.y)
}
