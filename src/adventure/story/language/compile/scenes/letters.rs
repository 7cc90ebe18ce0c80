//! A signwriter's capitals, five pixels high, for the words on boards and plates.

use tiny_skia::{Path, PathBuilder, Point, Rect};

use super::values::with_area;
use crate::adventure::story::language::compile::cursor::Parsed;

const LONGEST_TEXT: usize = 80;
/// Each letter's rows from the top, with spaces between them.
const LETTERS: [(char, &str); 44] = [
    ('A', ".#. #.# ### #.# #.#"),
    ('B', "##. #.# ##. #.# ##."),
    ('C', ".## #.. #.. #.. .##"),
    ('D', "##. #.# #.# #.# ##."),
    ('E', "### #.. ##. #.. ###"),
    ('F', "### #.. ##. #.. #.."),
    ('G', ".### #... #.## #..# .##."),
    ('H', "#.# #.# ### #.# #.#"),
    ('I', "# # # # #"),
    ('J', "..# ..# ..# #.# .#."),
    ('K', "#.# #.# ##. #.# #.#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#..# ##.# #.## #..# #..#"),
    ('O', ".##. #..# #..# #..# .##."),
    ('P', "##. #.# ##. #.. #.."),
    ('Q', ".##. #..# #..# #.#. .#.#"),
    ('R', "##. #.# ##. #.# #.#"),
    ('S', ".## #.. .#. ..# ##."),
    ('T', "### .#. .#. .#. .#."),
    ('U', "#.# #.# #.# #.# ###"),
    ('V', "#.# #.# #.# #.# .#."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#.# #.# .#. #.# #.#"),
    ('Y', "#.# #.# .#. .#. .#."),
    ('Z', "### ..# .#. #.. ###"),
    ('0', "### #.# #.# #.# ###"),
    ('1', ".# ## .# .# .#"),
    ('2', "##. ..# .#. #.. ###"),
    ('3', "##. ..# .#. ..# ##."),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ##. ..# ##."),
    ('6', ".## #.. ### #.# ###"),
    ('7', "### ..# .#. .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ##."),
    (' ', ".. .. .. .. .."),
    ('.', ". . . . #"),
    (',', ". . . # #"),
    (':', ". # . # ."),
    ('\'', "# # . . ."),
    ('-', ".. .. ## .. .."),
    ('!', "# # # . #"),
    ('?', "##. ..# .#. ... .#."),
];

/// The text in capitals without accents, on whole pixels.
pub fn outline(text: &str, top_centre: Point) -> Parsed<Path> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(format!("a text in a picture may have {LONGEST_TEXT} letters at most"));
    }
    let mut dots = Vec::new();
    let mut width = 0;
    for character in deunicode::deunicode(text).to_uppercase().chars() {
        let Some((_, rows)) = LETTERS.iter().find(|(letter, _)| *letter == character) else {
            return Err(format!("pictures have no letter {character:?}"));
        };
        for (row, marks) in rows.split(' ').enumerate() {
            dots.extend(marks.match_indices('#').map(|(column, _)| (width + column, row)));
        }
        // The first row ends at the first space. A blank column follows each letter.
        let letter_width = rows.find(' ').unwrap_or(0);
        width += letter_width + 1;
    }

    // The blank column after the last letter does not count in centring.
    let left = top_centre.x - (width.saturating_sub(1) / 2) as f32;
    let mut path = PathBuilder::new();
    for (column, row) in dots {
        let dot = Rect::from_xywh(left + column as f32, top_centre.y + row as f32, 1.0, 1.0);
        path.push_rect(with_area(dot)?);
    }
    with_area(path.finish())
}
