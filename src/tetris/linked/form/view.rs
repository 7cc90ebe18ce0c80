//! Draws the page that sets up a call: its rows on the left, and a card about one on the right.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::entries::Entries;
use super::rows::{Item, Page, Row, Text};
use crate::settings::ramps::{ALERT, PULSING};
use crate::tetris::art::small_logo;
use crate::tetris::linked::art::{self, Wire};
use crate::ui::menu::Menu;
use crate::ui::switchboard::CallKind;
use crate::ui::text::{BOLD, SMALL};
use crate::ui::{Input, panel};

/// A page with few rows leaves room for the logo, and one with more takes the whole height.
const SHORT_LIST: Rect = Rect::new(6, 32, 184, 151);
const TALL_LIST: Rect = Rect { y: 3, height: 182, ..SHORT_LIST };
const MOST_ROWS_OF_SHORT: usize = 7;
const SHORT_ROW_HEIGHT: i32 = 16;
const TALL_ROW_HEIGHT: i32 = 12;
const ROWS_TOP: i32 = 21;
const CARD_WIDTH: i32 = 124;
const PICTURE_DROP: i32 = 3;
const NOTE_DROP: i32 = 48;
/// A tall card has a keypad beneath its note, if that leaves room.
const KEYPAD: Point = Point::new(TALL_LIST.right() + 30, TALL_LIST.bottom() - 74);

// A text's hollow, within its row.
const HOLLOW_HEIGHT: i32 = 10;
const LABEL_END: i32 = 17;
const HOLLOW_MARGIN: i32 = 3;
const CURSOR: Rect = Rect::new(0, 7, 5, 1);

const KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("Enter", "Choose"), ("Esc", "Back")];
const TYPING_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("Ctrl+V", "Paste"), ("Enter", "Go on"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Move"), ("← →", "Change"), ("B0", "Choose"), ("Back", "Leave")];
const PAD_TYPING_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Spell it"), ("Back", "Leave")];
const SPELLING_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Change"), ("→", "Add"), ("←", "Erase"), ("Enter", "Done")];
const PAD_SPELLING_KEYS: panel::Keys<'_> =
    &[("↑ ↓", "Change"), ("→", "Add"), ("←", "Erase"), ("B0", "Done")];

#[derive(Clone, Copy)]
pub struct Layout {
    list: Rect,
    row_height: i32,
}

impl Layout {
    pub fn of(page: &Page) -> Self {
        if page.rows.len() <= MOST_ROWS_OF_SHORT {
            Self { list: SHORT_LIST, row_height: SHORT_ROW_HEIGHT }
        } else {
            Self { list: TALL_LIST, row_height: TALL_ROW_HEIGHT }
        }
    }

    pub fn menu(self, page: &Page) -> Menu {
        Menu::within(self.list, ROWS_TOP, self.row_height).divided_at(page.group_starts)
    }

    /// Draws it if there is room.
    pub fn draw_logo(self, canvas: &mut Canvas) {
        if self.list == SHORT_LIST {
            small_logo(canvas);
        }
    }
}

pub struct FormView<'a> {
    pub kind: CallKind,
    pub entries: &'a Entries,
    pub menu: Menu,
    pub is_spelling: bool,
    /// Takes the place of the row's note.
    pub advice: Option<&'a str>,
}

impl FormView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, input: &Input) {
        let page = Page::of(self.kind);
        let list = Layout::of(page).list;
        panel::titled(canvas, list, page.title);
        for (index, row) in page.rows.iter().enumerate() {
            match row.item {
                Item::Change(setting) => {
                    self.menu.draw_row(canvas, index, row.label, self.entries.value(setting));
                }
                Item::Text(text) => self.draw_text_row(canvas, index, row.label, text),
                Item::Call(_) | Item::Back => self.menu.draw_row(canvas, index, row.label, ""),
            }
        }
        let row = &page.rows[self.menu.row];
        self.draw_card(canvas, Rect { x: list.right(), width: CARD_WIDTH, ..list }, row);
        match row.item {
            _ if self.is_spelling => {
                panel::key_bar_for(canvas, input, SPELLING_KEYS, PAD_SPELLING_KEYS);
            }
            Item::Text(_) => panel::key_bar_for(canvas, input, TYPING_KEYS, PAD_TYPING_KEYS),
            _ => panel::key_bar_for(canvas, input, KEYS, PAD_KEYS),
        }
    }

    fn draw_text_row(&self, canvas: &mut Canvas, index: usize, label: &str, text: Text) {
        self.menu.draw_row(canvas, index, label, "");
        let place = self.menu.place(index);
        // The hollows of one group start in line, after its longest label.
        let longest_label = if text == Text::Name { label } else { "Address" };
        let left = place.x + LABEL_END + BOLD.measure(longest_label);
        let top = place.centre().y - HOLLOW_HEIGHT / 2;
        let hollow = Rect::new(left, top, place.right() - HOLLOW_MARGIN - left, HOLLOW_HEIGHT);
        panel::sunken(canvas, hollow);
        let room = hollow.width - HOLLOW_MARGIN - CURSOR.width;
        let shown = end_that_fits(self.entries.text(text), room);
        let end = SMALL.accent().left(canvas, hollow.origin().offset(2, 1), shown);
        if index == self.menu.row {
            canvas.fill(Rect { x: end.x, y: end.y + CURSOR.y, ..CURSOR }, PULSING);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect, row: &Row) {
        let inside = panel::titled(canvas, area, row.label);
        art::two_computers(canvas, Rect { y: inside.y + PICTURE_DROP, ..inside }, Wire::Idle);
        let note = Rect { y: inside.y + NOTE_DROP, height: inside.height - NOTE_DROP, ..inside };
        let end = match self.advice {
            Some(advice) => SMALL.ink(ALERT.shade(6)).paragraph(canvas, note, advice),
            None => SMALL.paragraph(canvas, note, row.note),
        };
        if self.kind == CallKind::Serial && end.y < KEYPAD.y {
            art::keypad(canvas, KEYPAD, None);
        }
    }
}

/// A long text shows its end, since that is where the player types.
fn end_that_fits(text: &str, width: i32) -> &str {
    let mut used = 0;
    for (index, character) in text.char_indices().rev() {
        used += SMALL.advance(character);
        if used > width {
            return &text[index + character.len_utf8()..];
        }
    }
    text
}
