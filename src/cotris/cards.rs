//! The two cards beside CoTris's well. They list the controls, until one gives way to the record.

use std::fmt::Display;

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::KeyMap;
use crate::blocks::rules::GameButton;
use crate::blocks::session::CARD_HEIGHT;
use crate::ui::text::SMALL;
use crate::ui::{KeyLabel, panel};

pub const LEFT_CARD: Rect = Rect::new(1, 185 - CARD_HEIGHT, 55, CARD_HEIGHT);
const RIGHT_CARD: Rect = Rect { x: 264, ..LEFT_CARD };
const LEFT_MARGIN: i32 = 4;
const RIGHT_MARGIN: i32 = 3;
const CAPTION_TOP: i32 = 5;
const ROW_PITCH: i32 = 9;

/// Draws the two panels, and lists what the mouse does.
pub fn draw_panels(canvas: &mut Canvas) {
    panel::raised(canvas, LEFT_CARD);
    panel::raised(canvas, RIGHT_CARD);
    let rows: [(&dyn Display, _); 3] = [(&"Point", "Move"), (&"Left", "Turn"), (&"Right", "Drop")];
    list(canvas, RIGHT_CARD, "Mouse", &rows);
}

pub fn list_keys(canvas: &mut Canvas, keys: KeyMap, layout: &Layout) {
    let left = KeyLabel::short(keys.key(GameButton::RotateLeft), layout);
    let right = KeyLabel::short(keys.key(GameButton::RotateRight), layout);
    let turns = format_args!("{left} {right}");
    let rows: [(&dyn Display, _); 4] =
        [(&"← →", "Move"), (&turns, "Turn"), (&'↓', "Hurry"), (&"Space", "Drop")];
    list(canvas, LEFT_CARD, "Keys", &rows);
}

fn list(canvas: &mut Canvas, card: Rect, caption: &str, rows: &[(&dyn Display, &str)]) {
    let mut y = card.y + CAPTION_TOP;
    SMALL.bright().centred(canvas, Point::new(card.centre().x, y), caption);
    for (control, action) in rows {
        y += ROW_PITCH;
        SMALL.accent().left(canvas, Point::new(card.x + LEFT_MARGIN, y), control);
        SMALL.right(canvas, Point::new(card.right() - RIGHT_MARGIN, y), action);
    }
}
