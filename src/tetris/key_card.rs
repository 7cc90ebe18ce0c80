//! The card that lists a player's keys, or the buttons of their pad.

use std::fmt::Display;

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::rules::GameButton;
use crate::blocks::{KeyMap, PadAction, PadMap};
use crate::ui::text::SMALL;
use crate::ui::{KeyLabel, PadMake};

const ROW_HEIGHT: i32 = 9;
/// For moving, turning and hurrying.
const FEWEST_ROWS: i32 = 3;
const SIDE_MARGIN: i32 = 7;
/// The least room between an action and its keys.
const GAP: i32 = 4;

/// What a player steers with.
#[derive(Clone, Copy)]
pub enum Device<'a> {
    Keyboard(KeyMap, &'a Layout),
    Pad(PadMap, PadMake),
}

/// The writing on a panel that is already there.
#[derive(Clone, Copy)]
pub struct KeyCard {
    /// The rows stand in the middle of this.
    pub area: Rect,
    pub has_drop: bool,
    pub has_hold: bool,
}

impl KeyCard {
    pub fn draw(self, canvas: &mut Canvas, device: Device<'_>) {
        let mut count = FEWEST_ROWS;
        if self.has_drop {
            count += 1;
        }
        if self.has_hold {
            count += 1;
        }
        let y = self.area.centre().y - count * ROW_HEIGHT / 2 + 1;
        let mut rows = Rows { canvas, next: Rect { y, ..self.area.inset(SIDE_MARGIN) } };
        match device {
            Device::Keyboard(keys, layout) => self.list_keys(&mut rows, keys, layout),
            Device::Pad(map, make) => self.list_buttons(&mut rows, map, make),
        }
    }

    fn list_keys(self, rows: &mut Rows<'_>, keys: KeyMap, layout: &Layout) {
        let key = |button| KeyLabel::short(keys.key(button), layout);
        rows.add_pair("Move", key(GameButton::Left), key(GameButton::Right));
        rows.add_pair("Turn", key(GameButton::RotateLeft), key(GameButton::RotateRight));
        rows.add("Hurry", key(GameButton::Down));
        if self.has_drop {
            rows.add("Drop", key(GameButton::Drop));
        }
        if self.has_hold && keys.has_hold_key() {
            rows.add("Hold", key(GameButton::Hold));
        }
    }

    fn list_buttons(self, rows: &mut Rows<'_>, map: PadMap, make: PadMake) {
        let button = |action| make.name(map.number(action));
        rows.add_pair("Move", '←', '→');
        rows.add_pair("Turn", button(PadAction::RotateLeft), button(PadAction::RotateRight));
        rows.add("Hurry", '↓');
        // The rules that have a hold also let Up drop.
        if self.has_drop && self.has_hold {
            rows.add_pair("Drop", '↑', button(PadAction::Drop));
        } else if self.has_drop {
            rows.add("Drop", button(PadAction::Drop));
        }
        if self.has_hold {
            rows.add("Hold", button(PadAction::Hold));
        }
    }
}

struct Rows<'a> {
    canvas: &'a mut Canvas,
    /// Where the next row goes.
    next: Rect,
}

impl Rows<'_> {
    fn add(&mut self, action: &str, keys: impl Display) {
        let end = SMALL.left(self.canvas, self.next.origin(), action);
        let keys = SMALL.fitted(keys, self.next.right() - end.x - GAP);
        SMALL.accent().right(self.canvas, Point::new(self.next.right(), self.next.y), keys);
        self.next.y += ROW_HEIGHT;
    }

    fn add_pair(&mut self, action: &str, one: impl Display, other: impl Display) {
        self.add(action, format_args!("{one}  {other}"));
    }
}
