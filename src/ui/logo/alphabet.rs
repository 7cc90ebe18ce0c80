//! The shapes of the logos' letters, as strokes on a small grid.

pub const GRID_WIDTH: f32 = 4.0;
pub const GRID_HEIGHT: f32 = 6.0;

/// Spaces part a letter's strokes. A stroke runs through points of two digits each: the column, and
/// then the row from the top. So L, "000646", goes down from (0, 0) to (0, 6) and across to (4, 6).
const LETTERS: [(char, &str); 36] = [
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

#[derive(Clone, Copy)]
pub struct GridPoint {
    pub column: f32,
    pub row: f32,
}

/// The strokes of a letter in either case, or of a digit. Any other character has none.
pub fn strokes(letter: char) -> Vec<Vec<GridPoint>> {
    let capital = letter.to_ascii_uppercase();
    let Some((_, strokes)) = LETTERS.iter().find(|(known, _)| *known == capital) else {
        return Vec::new();
    };
    strokes.split(' ').map(points).collect()
}

fn points(stroke: &str) -> Vec<GridPoint> {
    let value = |digit: u8| f32::from(digit - b'0');
    let (pairs, _) = stroke.as_bytes().as_chunks();
    pairs
        .iter()
        .map(|&[column, row]| GridPoint { column: value(column), row: value(row) })
        .collect()
}
