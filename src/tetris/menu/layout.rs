//! Where the menu's options lie, for drawing them and for the mouse.
//!
//! Each division fills a panel from the top. An option is a label, over rows of its sub-options.

use retrace_hal::vga::{Point, Rect};

use super::items::{Division, GAME_CONTROL, GAME_PLAY, Item};

pub const PANELS: [(Rect, Division); 2] =
    [(Rect::new(2, 18, 157, 169), GAME_PLAY), (Rect::new(161, 18, 157, 169), GAME_CONTROL)];
const HEADING_HEIGHT: i32 = 17;
const SIDE_MARGIN: i32 = 3;
const LABEL_HEIGHT: i32 = 10;
const SUB_OPTION_HEIGHT: i32 = 8;
/// Beneath an option, and beneath one whose sub-options stand in a single column.
const GAP: i32 = 1;
const GAP_AFTER_LIST: i32 = 3;
/// The room for the arrow, on the left of labels and sub-options.
pub const INDENT: i32 = 10;

/// An option, with the area that it and its sub-options take.
#[derive(Clone, Copy)]
pub struct Place {
    pub item: Item,
    pub area: Rect,
}

impl Place {
    pub fn sub_option_area(self, index: usize) -> Rect {
        let across = sub_options_across(self.item);
        let column = (index % across) as i32;
        let row = (index / across) as i32;
        let width = (self.area.width - INDENT) / across as i32;
        let x = self.area.x + INDENT + column * width;
        let y = self.area.y + LABEL_HEIGHT + row * SUB_OPTION_HEIGHT;
        Rect::new(x, y, width, SUB_OPTION_HEIGHT)
    }

    /// The index of the sub-option under `pointer`.
    pub fn sub_option_at(self, pointer: Point) -> Option<usize> {
        let count = self.item.sub_options().count();
        (0..count).find(|&index| self.sub_option_area(index).contains(pointer))
    }
}

/// Every option's place.
pub fn places() -> Vec<Place> {
    let mut places = Vec::new();
    for (panel, division) in PANELS {
        let mut y = panel.y + HEADING_HEIGHT;
        for &item in division.items {
            let across = sub_options_across(item);
            let rows = item.sub_options().count().div_ceil(across) as i32;
            let height = LABEL_HEIGHT + rows * SUB_OPTION_HEIGHT;
            places.push(Place { item, area: Rect { y, height, ..panel.inset(SIDE_MARGIN) } });

            let is_list = across == 1 && rows > 0;
            let gap = if is_list { GAP_AFTER_LIST } else { GAP };
            y += height + gap;
        }
    }
    places
}

/// How many of an option's sub-options stand side by side.
fn sub_options_across(item: Item) -> usize {
    match item {
        Item::Level | Item::Height => 10,
        Item::GameType => 3,
        Item::Drops | Item::BlockSet | Item::Clearing | Item::Sound | Item::ControlType => 2,
        Item::Keyboard | Item::Configure | Item::Save | Item::Play | Item::Scores => 1,
    }
}
