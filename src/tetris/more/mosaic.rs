//! The pictures on the page of more games, each of which is a small well full of blocks.

use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::draw::{Painter, well_area};
use crate::blocks::rules::{Cell, Phase, Position, Shape, Well};
use crate::blocks::{Mode, Setup};
use crate::settings::Seed;
use crate::tetris::rules::{COLUMNS, contest};

const ROWS: i8 = 8;

/// Rows from the top down, parted by spaces, in the letters of a script's `well`.
#[derive(Clone, Copy)]
pub struct Mosaic(&'static str);

pub const GAME_A: Mosaic = Mosaic(
    "....T..... ...TTT.... .......... I......... I.......OO IJ....SSOO IJJJ.SSLLL OOZZ.TTTLI",
);
pub const GAME_B: Mosaic = Mosaic(
    "....JJ.... ..IIIIII.. .II.O..II. .I..O...I. .I..OOO.I. .I......I. .II....II. ..IIIIII..",
);
pub const GAME_C: Mosaic = Mosaic(
    ".........I .........I .........I ..T......I JTTTSSZZO. JJJSSLLZZ. OOZZTLSSJ. OOIZZLIII.",
);
pub const DIG: Mosaic = Mosaic(
    "..JJ...... ..J....... ..J....... .......... ##.####### #######.## ####.##### .#########",
);
pub const SUNRISE: Mosaic = Mosaic(
    ".L..LL..L. .......... L..OOOO..L ..OOOOOO.. ..OOOOOO.. JJJJJJJJJJ JJILLLLIJJ JJJILLIJJJ",
);
pub const LADDER: Mosaic = Mosaic(
    "........O. .......... ........ZZ ......LLZZ ....OOLLZZ ..SSOOLLZZ IISSOOLLZZ IISSOOLLZZ",
);
pub const DUEL: Mosaic = Mosaic(
    "II......ZZ .II....ZZ. ..II..ZZ.. ...IIZZ... .O.ZZII.O. ..OZ..IO.. .L.O..O.L. L........L",
);
pub const T_SLOT: Mosaic = Mosaic(
    "....T..... ....TT.... ....T..... .......... LL......OO IL.Z..SSOO ILZ...JJJI OOZZ.SSLJI",
);
pub const SPEED: Mosaic = Mosaic(
    "..Z....Z.. ..ZZ..ZZ.. ...ZZZZ... ..L.ZZ.L.. ..LL..LL.. ...LLLL... ....LL.... ..........",
);
pub const OBSTACLES: Mosaic = Mosaic(
    "....SS.... ...SS..... .......... .......... #..##.#..# .##..#.##. #.#.##..## ##..#.###.",
);
pub const REPEAT: Mosaic = Mosaic(
    ".......... J..T..I... .J..T..I.. ..J..T..I. ..J..T..I. .J..T..I.. J..T..I... ..........",
);
pub const CUP: Mosaic = Mosaic(
    "..OOOOOO.. LLOOOOOOLL L.OOOOOO.L .LOOOOOOL. ...OOOO... ....OO.... ....OO.... ..######..",
);
pub const CHART: Mosaic = Mosaic(
    "........Z. ........Z. .....L..Z. .....L.TZ. ..S..LJTZ. ..S.OLJTZI .JSIOLJTZI TJSIOLJTZI",
);
pub const ARROW: Mosaic = Mosaic(
    "....T..... ...TT..... ..TTT..... .TTTTTTTT. .TTTTTTTT. ..TTT..... ...TT..... ....T.....",
);

pub const fn area(top_left: Point) -> Rect {
    well_area(top_left, COLUMNS, ROWS)
}

impl Mosaic {
    /// Draws the blocks alone. `setup` is any that the painter could show.
    pub fn draw(self, canvas: &mut Canvas, top_left: Point, painter: &Painter, setup: Setup) {
        // A painter draws games, so the picture is put into one that has no falling piece.
        let mut game = contest(Setup { mode: Mode::A, ..setup }, Seed(0)).first_game().clone();
        game.phase = Phase::Waiting { frames: 0 };
        game.well = self.to_well();
        painter.well(canvas, top_left, &game);
    }

    fn to_well(self) -> Well {
        let mut well = Well::new(COLUMNS, ROWS);
        for (row, letters) in (0..).zip(self.0.split(' ')) {
            for (column, letter) in (0..).zip(letters.chars()) {
                well.set(Position { column, row }, cell_of(letter));
            }
        }
        well
    }
}

fn cell_of(letter: char) -> Option<Cell> {
    if letter == '#' {
        return Some(Cell::Obstacle);
    }
    Shape::TETROMINOES.into_iter().find(|shape| shape.letter() == letter).map(Cell::Block)
}
