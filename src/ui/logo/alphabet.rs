//! The shapes of the logos' letters, as strokes on a small grid.

use unicode_normalization::UnicodeNormalization;

pub const GRID_WIDTH: f32 = 4.0;
pub const GRID_HEIGHT: f32 = 6.0;

/// Spaces part a letter's strokes. A stroke runs through points of two digits each: the column, and
/// then the row from the top. So L, "000646", goes down from (0, 0) to (0, 6) and across to (4, 6).
const LETTERS: [(char, &str); 41] = [
    ('A', "060110304146 0444"),
    ('B', "06003041423303 3344453606"),
    ('C', "4130100105163645"),
    ('D', "00304145360600"),
    ('E', "40000646 0333"),
    ('F', "400006 0333"),
    ('G', "41301001051636454323"),
    ('H', "0006 4046 0343"),
    ('I', "0020 1016 0626"),
    ('J', "4045361605"),
    ('K', "0006 40130313 1346"),
    ('L', "000646"),
    ('M', "0600234046"),
    ('N', "06004640"),
    ('O', "100105163645413010"),
    ('P', "06003041423303"),
    ('Q', "100105163645413010 2446"),
    ('R', "06003041423303 2346"),
    ('S', "40100102133344453606"),
    ('T', "0040 2026"),
    ('U', "000516364540"),
    ('V', "0003264340"),
    ('W', "0006234640"),
    ('X', "0046 4006"),
    ('Y', "0001234140 2326"),
    ('Z', "00400646"),
    ('Ð', "10304145361610 0323"),
    ('Đ', "10304145361610 0323"),
    ('Ł', "101646 0432"),
    ('Ø', "100105163645413010 4006"),
    ('Þ', "0006 013142433404"),
    ('0', "100105163645413010"),
    ('1', "011016 0626"),
    ('2', "0110304142050646"),
    ('3', "003041423313 3344453606"),
    ('4', "000343 4046"),
    ('5', "4000033344453606"),
    ('6', "30100105163645443303"),
    ('7', "004026"),
    ('8', "13020110304142331304051636454433"),
    ('9', "16364541301001021343"),
];

/// The combining accents, on a grid as wide as their letter's, with the rows 0 and 1.
const ACCENTS: [(char, Side, &str); 14] = [
    ('\u{300}', Side::Above, "1031"),
    ('\u{301}', Side::Above, "1130"),
    ('\u{302}', Side::Above, "012041"),
    ('\u{303}', Side::Above, "01103140"),
    ('\u{304}', Side::Above, "0141"),
    ('\u{306}', Side::Above, "00113140"),
    ('\u{307}', Side::Above, "2021"),
    ('\u{308}', Side::Above, "0001 4041"),
    ('\u{30A}', Side::Above, "1030311110"),
    ('\u{30B}', Side::Above, "0110 3140"),
    ('\u{30C}', Side::Above, "002140"),
    ('\u{326}', Side::Below, "2011"),
    ('\u{327}', Side::Below, "203111"),
    ('\u{328}', Side::Below, "303141"),
];

#[derive(Clone, Copy)]
pub enum Side {
    Above,
    Below,
}

pub type Strokes = Vec<Vec<GridPoint>>;

pub struct Letter {
    /// A character that has none is a space.
    pub strokes: Strokes,
    pub is_lower_case: bool,
    pub accent: Option<(Side, Strokes)>,
}

#[derive(Clone, Copy)]
pub struct GridPoint {
    pub column: f32,
    pub row: f32,
}

/// The letters of `word`. One that is not in the alphabet is spelt in ones that are, as Æ is AE.
pub fn spell(word: &str) -> Vec<Letter> {
    let mut letters: Vec<Letter> = Vec::new();
    // In this form each accent follows its letter, as a character of its own.
    for character in word.nfd() {
        let accent = ACCENTS.iter().find(|(known, ..)| *known == character);
        if let (Some(&(_, side, shape)), Some(last)) = (accent, letters.last_mut()) {
            last.accent = Some((side, strokes(shape)));
        } else if shape_of(character).is_some() {
            letters.push(letter(character));
        } else {
            let spelt = deunicode::deunicode_char(character).unwrap_or(" ");
            letters.extend(spelt.chars().map(letter));
        }
    }
    letters
}

/// The strokes of a character's capital, as they are written in [`LETTERS`].
fn shape_of(character: char) -> Option<&'static str> {
    let is_its_capital = |known: char| character.to_uppercase().eq([known]);
    let (_, shape) = LETTERS.iter().find(|(known, _)| is_its_capital(*known))?;
    Some(shape)
}

fn letter(character: char) -> Letter {
    Letter {
        strokes: shape_of(character).map(strokes).unwrap_or_default(),
        is_lower_case: character.is_lowercase(),
        accent: None,
    }
}

fn strokes(shape: &str) -> Strokes {
    shape.split(' ').map(points).collect()
}

fn points(stroke: &str) -> Vec<GridPoint> {
    let value = |digit: u8| f32::from(digit - b'0');
    let (pairs, _) = stroke.as_bytes().as_chunks();
    pairs
        .iter()
        .map(|&[column, row]| GridPoint { column: value(column), row: value(row) })
        .collect()
}
