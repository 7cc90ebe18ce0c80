//! Sets the panes side by side in the band above the text, with a button for each entry.

use retrace_hal::vga::{Canvas, Colour, Point, Rect};
use serde_json::{Value, json};

use super::offers::{Bearing, Contents, Entry, Pane, Pick};
use crate::adventure::window::view::BAND;
use crate::settings::ramps::{ACCENT, PANEL, PULSING, TEXT};
use crate::ui::menu::HIGHLIGHT;
use crate::ui::panel;
use crate::ui::text::{self, HEADING, SMALL};

const TITLE_DROP: i32 = 2;
const WELL_TOP: i32 = 12;
const WELL_MARGIN: i32 = 2;
const ROWS: usize = 8;
const ROW_HEIGHT: i32 = 9;
/// A label that is wider is cut short, if that saves a page.
const WIDEST_CROWDED_COLUMN: i32 = 62;
const LABEL_INDENT: i32 = 2;
const TEXT_HEIGHT: i32 = 7;
/// Letters stand in rows of ten, like keys.
const KEYS_IN_A_ROW: usize = 10;
/// The rose has three rows, and beneath it are two for up, down, in and out.
const POINT_HEIGHT: i32 = 16;
const LEVEL_HEIGHT: i32 = 12;
const POINTS_IN_A_ROW: i32 = 3;
const LEVELS_IN_A_ROW: i32 = 2;
const NEEDLE_REACH: Point = Point::new(10, 8);

const LISTED_INK: Colour = TEXT.shade(13);
const EXIT_INK: Colour = ACCENT.shade(13);
const NO_EXIT_INK: Colour = TEXT.shade(5);
const NO_EXIT_NEEDLE: Colour = PANEL.shade(4);
const HUB: Colour = ACCENT.shade(10);
const KEY_FACE: Colour = PANEL.shade(3);
const KEY_LIT_EDGE: Colour = PANEL.shade(8);
const KEY_SHADED_EDGE: Colour = PANEL.shade(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Listed,
    /// Centred, like the cap of a key.
    Key,
    Exit,
    NoExit,
}

pub struct Button {
    pub area: Rect,
    pub label: String,
    pub pick: Pick,
    look: Look,
    /// The position of its pane.
    pane: usize,
}

/// The hollow that holds a pane's buttons.
struct Well {
    title: String,
    area: Rect,
}

/// A line from the middle of the rose.
struct Needle {
    from: Point,
    to: Point,
    has_exit: bool,
}

#[derive(Default)]
pub struct Board {
    pub buttons: Vec<Button>,
    wells: Vec<Well>,
    needles: Vec<Needle>,
}

impl Board {
    /// `page_turns` has a pane's position for each time that its page was turned. `more` is the
    /// label of the button that does so.
    pub fn new(panes: Vec<Pane>, page_turns: &[usize], more: &str) -> Self {
        let mut board = Self::default();
        let mut x = BAND.x;
        for (position, pane) in panes.into_iter().enumerate() {
            let height = ROWS as i32 * ROW_HEIGHT + 1;
            let width = pane.width - 2 * WELL_MARGIN;
            let area = Rect::new(x + WELL_MARGIN, BAND.y + WELL_TOP, width, height);
            match pane.contents {
                Contents::Compass(bearings) => board.add_compass(area, bearings),
                Contents::List(entries) if is_alphabet(&entries) => board.add_keys(area, entries),
                Contents::List(entries) => {
                    let page = page_turns.iter().filter(|&&turned| turned == position).count();
                    let turner =
                        Entry { label: format!("{more} ►"), pick: Pick::TurnPage(position) };
                    board.add_list(area, entries, page, turner);
                }
            }
            board.wells.push(Well { title: text::drawable(&pane.title), area });
            x += pane.width;
        }
        board
    }

    fn add(&mut self, area: Rect, entry: Entry, look: Look) {
        self.buttons.push(Button {
            area,
            label: text::drawable(&entry.label),
            pick: entry.pick,
            look,
            // A pane's well is added after its buttons.
            pane: self.wells.len(),
        });
    }

    /// A list runs down one column after another. If it needs pages, `turner` has the last place.
    fn add_list(&mut self, well: Rect, mut entries: Vec<Entry>, page: usize, turner: Entry) {
        let widest = entries.iter().map(|entry| SMALL.measure(&entry.label)).max().unwrap_or(0);
        let narrowest = WIDEST_CROWDED_COLUMN.min(widest + 2 * LABEL_INDENT);
        let most_columns = (well.width / narrowest).max(1) as usize;
        let columns = entries.len().div_ceil(ROWS).clamp(1, most_columns);
        let width = well.width / columns as i32;
        let place = |index: usize| {
            let x = well.x + (index / ROWS) as i32 * width;
            Rect::new(x, well.y + 1 + (index % ROWS) as i32 * ROW_HEIGHT, width, ROW_HEIGHT)
        };
        let last_place = columns * ROWS - 1;
        let has_pages = entries.len() > columns * ROWS;
        if has_pages {
            let pages = entries.len().div_ceil(last_place);
            entries.drain(..page % pages * last_place);
            entries.truncate(last_place);
        }
        for (index, entry) in entries.into_iter().enumerate() {
            self.add(place(index), entry, Look::Listed);
        }
        if has_pages {
            self.add(place(last_place), turner, Look::Exit);
        }
    }

    fn add_keys(&mut self, well: Rect, mut entries: Vec<Entry>) {
        entries.truncate(KEYS_IN_A_ROW * ROWS);
        let width = well.width / KEYS_IN_A_ROW as i32;
        let height = well.height / entries.len().div_ceil(KEYS_IN_A_ROW) as i32;
        for (index, entry) in entries.into_iter().enumerate() {
            let x = well.x + (index % KEYS_IN_A_ROW) as i32 * width;
            let y = well.y + (index / KEYS_IN_A_ROW) as i32 * height;
            self.add(Rect::new(x, y, width, height), entry, Look::Key);
        }
    }

    fn add_compass(&mut self, well: Rect, bearings: Vec<Bearing>) {
        let width = well.width / POINTS_IN_A_ROW;
        let hub = Rect::new(well.x + width, well.y + POINT_HEIGHT, width, POINT_HEIGHT);
        let mut levels = 0;
        for Bearing { entry, motion, has_exit } in bearings {
            let area = if let Some((column, row)) = motion.compass_step() {
                let to = hub.centre().offset(column * NEEDLE_REACH.x, row * NEEDLE_REACH.y);
                self.needles.push(Needle { from: hub.centre(), to, has_exit });
                Rect { x: hub.x + column * width, y: hub.y + row * POINT_HEIGHT, ..hub }
            } else {
                let x = well.x + levels % LEVELS_IN_A_ROW * well.width / LEVELS_IN_A_ROW;
                let y = hub.bottom() + POINT_HEIGHT + levels / LEVELS_IN_A_ROW * LEVEL_HEIGHT;
                levels += 1;
                Rect::new(x, y, well.width / LEVELS_IN_A_ROW, LEVEL_HEIGHT)
            };
            self.add(area, entry, if has_exit { Look::Exit } else { Look::NoExit });
        }
    }

    /// Each button as a `state` line describes it.
    pub fn describe_buttons(&self) -> Vec<Value> {
        let describe = |button: &Button| {
            let middle = button.area.centre();
            json!({
                "label": button.label,
                "x": middle.x,
                "y": middle.y,
                "pane": self.wells[button.pane].title,
                "dim": button.look == Look::NoExit,
            })
        };
        self.buttons.iter().map(describe).collect()
    }

    /// `focus` is the position of the button that a press would choose.
    pub fn draw(&self, canvas: &mut Canvas, focus: usize) {
        const TOP_BRIGHTNESS: f32 = 0.3;
        const DIMMING_PER_ROW: f32 = 0.0015;
        canvas.paint(BAND, |at, _| {
            PANEL.dithered(TOP_BRIGHTNESS - DIMMING_PER_ROW * (at.y - BAND.y) as f32, at)
        });
        for Well { title, area } in &self.wells {
            let top = Point::new(area.centre().x, BAND.y + TITLE_DROP);
            HEADING.centred(canvas, top, HEADING.fitted(title, area.width));
            panel::sunken(canvas, *area);
        }
        for needle in &self.needles {
            let colour = if needle.has_exit { EXIT_INK } else { NO_EXIT_NEEDLE };
            canvas.line(needle.from, needle.to, colour);
        }
        for needle in &self.needles {
            canvas.fill(Rect::new(needle.from.x, needle.from.y, 1, 1).inset(-1), HUB);
        }
        for (position, button) in self.buttons.iter().enumerate() {
            button.draw(canvas, position == focus);
        }
    }
}

fn is_alphabet(entries: &[Entry]) -> bool {
    entries.first().is_some_and(|entry| matches!(entry.pick, Pick::Letter(_)))
}

impl Button {
    fn draw(&self, canvas: &mut Canvas, has_focus: bool) {
        let mut pen = match self.look {
            Look::Listed | Look::Key => SMALL.ink(LISTED_INK),
            Look::Exit => SMALL.ink(EXIT_INK),
            Look::NoExit => SMALL.ink(NO_EXIT_INK),
        };
        if self.look == Look::Key {
            canvas.fill(self.area.inset(1), KEY_FACE);
            panel::bevel(canvas, self.area.inset(1), KEY_LIT_EDGE, KEY_SHADED_EDGE);
        }
        if has_focus {
            canvas.fill(self.area, HIGHLIGHT);
            canvas.fill(Rect { width: 1, ..self.area }, PULSING);
            pen = pen.bright();
        }
        let y = self.area.y + (self.area.height - TEXT_HEIGHT) / 2;
        let label = pen.fitted(&self.label, self.area.width - LABEL_INDENT);
        if self.look == Look::Listed {
            pen.flat().left(canvas, Point::new(self.area.x + LABEL_INDENT, y), label);
        } else {
            pen.flat().centred(canvas, Point::new(self.area.centre().x + 1, y), label);
        }
    }
}
