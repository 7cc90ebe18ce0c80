//! Draws the screen on which an adventure is played: the paper, the status line, and the page.

use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::editor::Editor;
use super::page::{Page, Voice};
use crate::settings::Settings;
use crate::settings::ramps::{ACCENT, BACKDROP, PANEL, PULSING, TEXT};
use crate::ui::text::{FIXED, LARGE_FIXED, Pen, SMALL};
use crate::ui::{noise, panel};

pub const STATUS_BAR: Rect = Rect::new(0, 0, WIDTH, 12);
const TEXT_AREA: Rect = Rect::new(5, 15, 310, 172);
const STATUS_LEFT: Point = Point::new(TEXT_AREA.x, 2);
const STATUS_RIGHT: Point = Point::new(TEXT_AREA.right(), 2);

const GAME_INK: Colour = TEXT.shade(14);
const ECHO_INK: Colour = ACCENT.shade(11);
const INPUT_INK: Colour = ACCENT.shade(13);
pub const PROMPT: &str = "> ";
const CURSOR_HEIGHT: i32 = 2;

/// Grained paper that darkens towards its edges, beneath an empty status bar.
pub fn backdrop() -> Canvas {
    const PAPER_BRIGHTNESS: f32 = 0.5;
    const EDGE_DIMMING: f32 = 0.17;
    const GRAIN_LENGTH: i32 = 3;
    const NOISE_PER_BRIGHTNESS: f32 = 5000.0;
    const BAR_BRIGHTNESS: f32 = 0.42;
    const BAR_DIMMING_PER_ROW: f32 = 0.02;

    let mut canvas = Canvas::default();
    let middle = Rect::SCREEN.centre();
    canvas.paint(Rect::SCREEN, |at, _| {
        let dimming =
            EDGE_DIMMING * (edge_nearness(at.x, middle.x) + edge_nearness(at.y, middle.y));
        let grain = noise(at.x / GRAIN_LENGTH, at.y) as f32 / NOISE_PER_BRIGHTNESS;
        BACKDROP.dithered(PAPER_BRIGHTNESS - dimming - grain, at)
    });
    canvas.paint(STATUS_BAR, |at, _| {
        PANEL.dithered(BAR_BRIGHTNESS - BAR_DIMMING_PER_ROW * at.y as f32, at)
    });
    panel::bevel(&mut canvas, STATUS_BAR, PANEL.shade(10), PANEL.shade(0));
    canvas
}

/// From 0 in the middle to 1 at either edge. As a fourth power, it stays low for most of the way.
fn edge_nearness(position: i32, middle: i32) -> f32 {
    let share = (position - middle) as f32 / middle as f32;
    let squared = share * share;
    squared * squared
}

#[derive(Default)]
pub struct StatusLine {
    pub place: String,
    pub progress: String,
}

impl StatusLine {
    pub fn draw(&self, canvas: &mut Canvas) {
        SMALL.bright().left(canvas, STATUS_LEFT, &self.place);
        SMALL.accent().right(canvas, STATUS_RIGHT, &self.progress);
    }
}

/// The size of print that the player has chosen.
#[derive(Clone, Copy)]
pub struct Print {
    pen: Pen,
}

impl Print {
    pub fn of(settings: &Settings) -> Self {
        if settings.large_print {
            Self { pen: LARGE_FIXED.flat() }
        } else {
            Self { pen: FIXED.flat() }
        }
    }

    pub fn columns(self) -> usize {
        (TEXT_AREA.width / self.pen.measure(' ')) as usize
    }

    /// The rows for the page. One more lies beneath them, for the input line or a note.
    pub fn rows(self) -> usize {
        (TEXT_AREA.height / self.pen.line_height() - 1) as usize
    }

    /// Draws the page, and beneath it the line being typed or what is waited for. There is no
    /// `editor` once the game has ended.
    pub fn draw_page(self, canvas: &mut Canvas, page: &Page, editor: Option<&Editor>) {
        let mut at = TEXT_AREA.origin();
        for line in page.visible() {
            let ink = if line.voice == Voice::Player { ECHO_INK } else { GAME_INK };
            self.pen.ink(ink).left(canvas, at, &line.text);
            at.y += self.pen.line_height();
        }
        if page.is_scrolled_back() {
            self.pen.ink(PULSING).left(canvas, at, "[PgDn returns]");
        } else if page.wants_more() {
            self.pen.ink(PULSING).left(canvas, at, "[MORE]");
        } else if let Some((typed, head)) = page.typing() {
            self.draw_with_cursor(canvas, at, GAME_INK, typed, head);
        } else if let Some(editor) = editor {
            self.draw_input(canvas, at, editor);
        } else {
            self.pen.ink(PULSING).left(canvas, at, "[Press a key]");
        }
    }

    /// A long line slides to the left, to keep the cursor on the screen.
    fn draw_input(self, canvas: &mut Canvas, at: Point, editor: &Editor) {
        self.pen.ink(INPUT_INK).left(canvas, at, PROMPT);
        let last_column = self.columns() - PROMPT.len() - 1;
        let hidden = editor.cursor.saturating_sub(last_column);
        let start = self.column(at, PROMPT.len());
        self.draw_with_cursor(
            canvas,
            start,
            INPUT_INK,
            &editor.line[hidden..],
            editor.cursor - hidden,
        );
    }

    fn draw_with_cursor(
        self,
        canvas: &mut Canvas,
        start: Point,
        ink: Colour,
        line: &[char],
        cursor: usize,
    ) {
        let room = ((TEXT_AREA.right() - start.x) / self.pen.measure(' ')) as usize;
        for (index, &character) in line.iter().take(room).enumerate() {
            self.pen.ink(ink).left(canvas, self.column(start, index), character);
        }
        let foot = self.column(start, cursor).offset(0, self.pen.line_height() - CURSOR_HEIGHT);
        canvas.fill(Rect::new(foot.x, foot.y, self.pen.measure(' '), CURSOR_HEIGHT), PULSING);
    }

    fn column(self, start: Point, index: usize) -> Point {
        start.offset(index as i32 * self.pen.measure(' '), 0)
    }
}
