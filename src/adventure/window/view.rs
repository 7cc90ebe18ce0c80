//! Draws the screen on which an adventure is played: the paper, the status line, and the page.

use retrace_hal::vga::{Canvas, Colour, Point, Rect, WIDTH};

use super::editor::Editor;
use super::page::Page;
use super::print::{Print, TEXT_WIDTH, Voice};
use crate::adventure::Session;
use crate::adventure::story::language::{Phrasebook, scene};
use crate::settings::ramps::{ACCENT, BACKDROP, BLACK, PANEL, PULSING};
use crate::ui::text::{self, BOLD, Pen, SMALL};
use crate::ui::{noise, panel};

pub const STATUS_BAR: Rect = Rect::new(0, 0, WIDTH, 12);
/// The place of the picture, or of the lists.
pub const BAND: Rect = Rect::new(0, STATUS_BAR.bottom(), WIDTH, scene::HEIGHT as i32);
/// The rows of the gilt moulding beneath the band.
const MOULDING: [Colour; 4] = [ACCENT.shade(13), ACCENT.shade(9), ACCENT.shade(5), BLACK];
/// Between the text and whatever is above it.
const TOP_MARGIN: i32 = 3;
const TEXT_LEFT: i32 = (WIDTH - TEXT_WIDTH) / 2;
const TEXT_RIGHT: i32 = TEXT_LEFT + TEXT_WIDTH;
const STATUS_TOP: i32 = 2;
/// The least space between the two halves of the status line.
const STATUS_GAP: i32 = 8;

const INPUT_INK: Colour = ACCENT.shade(13);
pub const PROMPT: &str = "> ";
const CURSOR_WIDTH: i32 = 5;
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
    /// As much of the place's name as there is room for.
    fitted_place: String,
    progress: String,
}

impl StatusLine {
    pub fn of(session: &Session) -> Self {
        let status = session.status();
        let values = [
            ("score", status.score.into()),
            ("full", status.full_score.into()),
            ("turns", status.turns.into()),
        ];
        let progress = text::drawable(&session.phrasebook.reply("status-progress", &values));
        let progress = SMALL.fitted(progress, TEXT_WIDTH / 2).to_string();
        let room = TEXT_WIDTH - SMALL.measure(&progress) - STATUS_GAP;
        let place = text::drawable(&session.place_name());
        let fitted_place = BOLD.fitted(&place, room).to_string();
        Self { place, fitted_place, progress }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        BOLD.bright().left(canvas, Point::new(TEXT_LEFT, STATUS_TOP), &self.fitted_place);
        SMALL.accent().right(canvas, Point::new(TEXT_RIGHT, STATUS_TOP), &self.progress);
    }
}

/// Where the page stands, and in what print.
#[derive(Clone, Copy)]
pub struct Layout {
    pub print: Print,
    /// A picture or the lists are above it.
    pub has_band: bool,
}

impl Layout {
    fn top(self) -> i32 {
        let above = if self.has_band { BAND.bottom() + MOULDING.len() as i32 } else { BAND.y };
        above + TOP_MARGIN
    }

    /// The rows for the page. One more lies beneath them, for the input line or a note.
    pub fn rows(self) -> usize {
        ((panel::KEY_BAR.y - self.top()) / self.print.line_height() - 1) as usize
    }

    /// Draws the page, and beneath it the line being typed or what is waited for. There is no
    /// `editor` once the game has ended.
    pub fn draw_page(
        self,
        canvas: &mut Canvas,
        page: &Page,
        editor: Option<&Editor>,
        phrasebook: &Phrasebook,
    ) {
        if self.has_band {
            for (y, colour) in (BAND.bottom()..).zip(MOULDING) {
                canvas.fill(Rect::new(0, y, WIDTH, 1), colour);
            }
        }
        let mut at = Point::new(TEXT_LEFT, self.top());
        for line in page.visible() {
            self.print.pen(line.voice).left(canvas, at, &line.text);
            at.y += self.print.line_height();
        }
        if page.is_scrolled_back() {
            self.draw_note(canvas, at, &phrasebook.text("page-scrolled"));
        } else if page.wants_more() {
            self.draw_note(canvas, at, &phrasebook.text("page-more"));
        } else if let Some((typed, head)) = page.typing() {
            draw_with_cursor(canvas, at, self.print.pen(Voice::Animation), typed, head);
        } else if let Some(editor) = editor {
            self.draw_input(canvas, at, editor);
        } else {
            self.draw_note(canvas, at, &phrasebook.text("page-ended"));
        }
    }

    fn draw_note(self, canvas: &mut Canvas, at: Point, note: &str) {
        let pen = self.print.pen(Voice::Game).ink(PULSING);
        pen.left(canvas, at, pen.fitted(text::drawable(note), TEXT_WIDTH));
    }

    /// A long line slides to the left, to keep the cursor on the screen.
    fn draw_input(self, canvas: &mut Canvas, at: Point, editor: &Editor) {
        let pen = self.print.pen(Voice::Player).ink(INPUT_INK);
        let start = pen.left(canvas, at, PROMPT);
        let before_cursor = editor.line[..editor.cursor].iter().rev();
        let shown = count_fitting(pen, before_cursor, TEXT_RIGHT - start.x - CURSOR_WIDTH);
        draw_with_cursor(canvas, start, pen, &editor.line[editor.cursor - shown..], shown);
    }
}

/// How many of the first `characters` fit in `width`.
fn count_fitting<'a>(pen: Pen, characters: impl Iterator<Item = &'a char>, width: i32) -> usize {
    let mut used = 0;
    let fitting = characters.take_while(|&&character| {
        used += pen.advance(character);
        used <= width
    });
    fitting.count()
}

fn draw_with_cursor(canvas: &mut Canvas, start: Point, pen: Pen, line: &[char], cursor: usize) {
    let shown = count_fitting(pen, line.iter(), TEXT_RIGHT - start.x);
    pen.left(canvas, start, String::from_iter(&line[..shown]));
    let x = start.x + pen.measure(String::from_iter(&line[..cursor]));
    let y = start.y + pen.line_height() - CURSOR_HEIGHT;
    canvas.fill(Rect::new(x, y, CURSOR_WIDTH, CURSOR_HEIGHT), PULSING);
}
