//! The panel that lists a player's keys.

use retrace_hal::keyboard::Layout;
use retrace_hal::vga::{Canvas, Point, Rect};

use crate::blocks::KeyMap;
use crate::ui::text::SMALL;
use crate::ui::{KeyLabel, panel};

/// In the order of a [`KeyMap`].
const ACTIONS: [&str; 6] = ["Left", "Right", "Down", "Turn ←", "Turn →", "Drop"];
const ROW_HEIGHT: i32 = 9;

/// A card that has been drawn but for its keys. Those are drawn apart, since the layout can change
/// while the rest lies in a backdrop.
#[derive(Clone, Copy)]
pub struct KeyCard {
    inside: Rect,
    rows: usize,
}

impl KeyCard {
    /// Draws the panel and the names of the actions.
    pub fn draw(canvas: &mut Canvas, area: Rect, title: &str, has_drop: bool) -> Self {
        let card = Self {
            inside: panel::titled(canvas, area, title),
            rows: if has_drop { ACTIONS.len() } else { ACTIONS.len() - 1 },
        };
        for (y, action) in card.row_tops().zip(ACTIONS) {
            SMALL.left(canvas, Point::new(card.inside.x, y), action);
        }
        card
    }

    pub fn label(self, canvas: &mut Canvas, keys: KeyMap, layout: &Layout) {
        for (y, key) in self.row_tops().zip(keys.0) {
            let end = Point::new(self.inside.right(), y);
            SMALL.accent().right(canvas, end, KeyLabel::short(key, layout));
        }
    }

    fn row_tops(self) -> impl Iterator<Item = i32> {
        (0..self.rows as i32).map(move |row| self.inside.y + ROW_HEIGHT * row)
    }
}
