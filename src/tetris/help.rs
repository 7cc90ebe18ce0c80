//! Tetris's help: a few pages, which any key turns.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use crate::settings::Theme;
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Direction, HostKind, Input, Nav, Next, Report, Screen, panel};

const AREA: Rect = Rect::new(8, 32, 304, 151);
/// Terms end at one edge, and their meanings start at another.
const TERM_END_X: i32 = AREA.x + 64;
const MEANINGS: Rect = Rect { x: AREA.x + 72, width: AREA.width - 82, ..AREA };
const FIRST_ENTRY_Y: i32 = AREA.y + 22;
const ENTRY_GAP: i32 = 5;
const PAGE_NUMBER_END: Point = Point::new(AREA.right() - 8, AREA.bottom() - 13);

const KEYS: panel::Keys<'_> = &[("← →", "Page"), ("Esc", "Menu")];
const PAD_KEYS: panel::Keys<'_> = &[("← →", "Page"), ("Back", "Menu")];

/// A term, and what it means.
type Entry = (&'static str, &'static str);

struct Page {
    title: &'static str,
    entries: &'static [Entry],
}

const PAGES: [Page; 4] = [
    Page {
        title: "How to play",
        entries: &[
            (
                "The idea",
                "Steer and turn each piece as it falls. A row \
                 of ten blocks is cleared, and those above \
                 move down. Play ends when the well is full.",
            ),
            (
                "Game A",
                "Make as many lines as you can. 110 is very \
                 good, and 130 marks a master.",
            ),
            (
                "Game B",
                "Make 25 lines against the clock, which stops \
                 while lines are being cleared.",
            ),
            (
                "Game C",
                "Score all you can in 25 lines. Start at \
                 level 9, and clear four at a time.",
            ),
        ],
    },
    Page {
        title: "Scoring",
        entries: &[
            (
                "Lines",
                "40 for one, 100 for two, 300 for three and \
                 1200 for four, times one more than the \
                 level, and at most times 10.",
            ),
            (
                "Drops",
                "A point a row for a quick drop, or for \
                 holding Down until the piece lands.",
            ),
            (
                "Levels",
                "The level is at least a tenth of your lines. \
                 Each is faster, up to 13. Then 14 is as fast \
                 as 13, 15 to 18 are alike, and 19 is fastest.",
            ),
            (
                "Top ten",
                "Each game has a table. To empty them all, \
                 delete TETRIS.HS from the data folder.",
            ),
        ],
    },
    Page {
        title: "The menu",
        entries: &[
            ("Arrows", "Move the flashing arrow."),
            ("Space", "Moves the white dot to the next sub-option."),
            (
                "Enter",
                "Carries out the option, or the sub-option \
                 that has the dot.",
            ),
            ("S or B", "Starts a game from anywhere in the menu."),
            (
                "Drops",
                "Down hurries the piece (normal), or lands \
                 it at once (quick).",
            ),
            ("Obstacles", "Each step adds one and a half rows."),
            ("Sensitivity", "A delay: 1 is the fastest, 9 the slowest."),
        ],
    },
    Page {
        title: "During a game",
        entries: &[
            ("Esc", "Pauses, and resumes."),
            ("Q", "Quits to the menu. The score is not kept."),
            ("R", "Starts again, from the pause or the results."),
            ("N", "Hides or shows the next box."),
            (
                "Your keys",
                "Set them under Keys and pad. Two actions \
                 may share a key. Esc, F11, F12, Ctrl, Alt \
                 and Shift cannot be used.",
            ),
            (
                "Joystick",
                "Calibrate it and choose its buttons under \
                 Configure control, Joystick adjust.",
            ),
        ],
    },
];

/// The last entry of the last page. A browser keeps F11 and F12 for itself.
fn keys_of(host: HostKind) -> Entry {
    match host {
        HostKind::Desktop => ("F11, F12", "Full screen, and a screenshot."),
        HostKind::Page => ("F9", "A screenshot. Alt+Enter is full screen."),
    }
}

pub struct Help {
    backdrop: Canvas,
    /// Counted from 0.
    page: usize,
}

impl Help {
    pub fn new() -> Self {
        let mut backdrop = Canvas::default();
        art::sky_with_logo(&mut backdrop);
        Self { backdrop, page: 0 }
    }

    fn is_on_last_page(&self) -> bool {
        self.page + 1 == PAGES.len()
    }
}

fn is_any_press(input: &Input) -> bool {
    // Arrows that repeat, and a pad's directions, are not among "any key", so `nav` is asked too.
    input.any() || input.nav().is_some()
}

impl Screen for Help {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        match context.input.nav() {
            Some(Nav::Back) => return Next::Pop,
            Some(Nav::Go(Direction::Left | Direction::Up)) => {
                self.page = self.page.saturating_sub(1);
            }
            _ if !is_any_press(&context.input) => return Next::Stay,
            _ if self.is_on_last_page() => return Next::Pop,
            _ => self.page += 1,
        }
        context.blip(Blip::Move);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let page = &PAGES[self.page];
        panel::titled(canvas, AREA, page.title);
        let mut entries = page.entries.to_vec();
        if self.is_on_last_page() {
            entries.push(keys_of(context.host));
        }
        let mut y = FIRST_ENTRY_Y;
        for (term, meaning) in entries {
            SMALL.accent().right(canvas, Point::new(TERM_END_X, y), term);
            let beneath = SMALL.paragraph(canvas, Rect { y, ..MEANINGS }, meaning);
            y = beneath.y + ENTRY_GAP;
        }
        let number = self.page + 1;
        SMALL.dim().right(canvas, PAGE_NUMBER_END, format_args!("{number} of {}", PAGES.len()));
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        Report::new("tetris", "help").with("page", self.page + 1)
    }
}
