//! Where the menu's options lie, for drawing them and for the mouse.
//!
//! Each division is a panel with a row for each option. A strip beneath them holds the sub-options
//! of the one under the arrow, and a line of help.

use retrace_hal::vga::{Point, Rect};

use super::items::{Division, GAME_CONTROL, GAME_PLAY, Item};

pub const PANELS: [(Rect, Division); 2] =
    [(Rect::new(3, 24, 173, 122), GAME_PLAY), (Rect::new(175, 24, 142, 122), GAME_CONTROL)];
pub const STRIP: Rect = Rect::new(3, 145, 314, 41);
const HEADING_HEIGHT: i32 = 18;
const SIDE_MARGIN: i32 = 4;
const ROW_HEIGHT: i32 = 11;

/// The part of the strip for sub-options, which stand in its middle.
const SUB_OPTIONS: Rect = Rect::new(STRIP.x + 8, STRIP.y + 5, STRIP.width - 16, 20);
const SUB_OPTION_HEIGHT: i32 = 10;
const SUB_OPTION_WIDTH: i32 = 74;
const DIGIT_WIDTH: i32 = 22;
/// Those that have values of their own stand so many in a row.
const WITH_VALUES_ACROSS: usize = 3;

/// An option, with the area of its row.
#[derive(Clone, Copy)]
pub struct Place {
    pub item: Item,
    pub area: Rect,
}

/// Every option's place.
pub fn places() -> Vec<Place> {
    let mut places = Vec::new();
    for (panel, division) in PANELS {
        let mut area =
            Rect { y: panel.y + HEADING_HEIGHT, height: ROW_HEIGHT, ..panel.inset(SIDE_MARGIN) };
        for &item in division.items {
            places.push(Place { item, area });
            area.y += ROW_HEIGHT;
        }
    }
    places
}

/// Where a sub-option lies while the arrow is on `item`.
pub fn sub_option_area(item: Item, index: usize) -> Rect {
    let count = item.sub_options().count();
    let (across, width) = match item {
        Item::Keyboard | Item::Configure => {
            (WITH_VALUES_ACROSS, SUB_OPTIONS.width / WITH_VALUES_ACROSS as i32)
        }
        Item::Level | Item::Height => (count, DIGIT_WIDTH),
        _ => (count, SUB_OPTION_WIDTH),
    };
    let rows = count.div_ceil(across) as i32;
    let corner =
        SUB_OPTIONS.centre().offset(-width * across as i32 / 2, -SUB_OPTION_HEIGHT * rows / 2);
    let x = corner.x + (index % across) as i32 * width;
    let y = corner.y + (index / across) as i32 * SUB_OPTION_HEIGHT;
    Rect::new(x, y, width, SUB_OPTION_HEIGHT)
}

/// The index of the sub-option of `item` that is under `pointer`.
pub fn sub_option_at(item: Item, pointer: Point) -> Option<usize> {
    let count = item.sub_options().count();
    (0..count).find(|&index| sub_option_area(item, index).contains(pointer))
}
