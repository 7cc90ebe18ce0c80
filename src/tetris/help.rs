//! The help screens.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::art;
use crate::settings::Theme;
use crate::ui::text::SMALL;
use crate::ui::{Blip, Context, Direction, Nav, Next, Report, Screen, panel};

/// A title, and terms with what each means.
type Page = (&'static str, &'static [(&'static str, &'static str)]);

const PAGES: [Page; 4] = [
    (
        "How to play",
        &[
            (
                "The idea",
                "Steer and turn each piece as it falls. A row\nof ten blocks is cleared, and those above\nmove down. Play ends when the well is full.",
            ),
            ("Game A", "Make as many lines as you can. 110 is very\ngood, and 130 marks a master."),
            (
                "Game B",
                "Make 25 lines against the clock, which stops\nwhile lines are being cleared.",
            ),
            (
                "Game C",
                "Score all you can in 25 lines. Start at\nlevel 9, and clear four at a time.",
            ),
        ],
    ),
    (
        "Scoring",
        &[
            (
                "Lines",
                "40 for one, 100 for two, 300 for three and\n1200 for four, times one more than the\nlevel, and at most times 10.",
            ),
            (
                "Drops",
                "A point a row for a quick drop, or for\nholding Down until the piece lands.",
            ),
            (
                "Levels",
                "The level is at least a tenth of your lines,\nand each is faster than the last.",
            ),
            (
                "Top ten",
                "Each game has a table. To empty them all,\ndelete TETRIS.HS from the data folder.",
            ),
        ],
    ),
    (
        "The menu",
        &[
            ("Arrows", "Move the flashing arrow."),
            ("Space", "Moves the white dot to the next sub-option."),
            ("Enter", "Carries out the option, or the sub-option\nthat has the dot."),
            ("S or B", "Starts a game from anywhere in the menu."),
            ("Drops", "Down hurries the piece (normal), or lands\nit at once (quick)."),
            ("Obstacles", "Each step adds one and a half rows."),
            ("Sensitivity", "A delay: 1 is the fastest, 9 the slowest."),
        ],
    ),
    (
        "During a game",
        &[
            ("Esc", "Pauses, and resumes."),
            ("Q", "Quits to the menu. The score is not kept."),
            ("N", "Hides or shows the next box."),
            (
                "Your keys",
                "Set them under Keyboard control. Two actions\nmay share a key. Esc, F11, F12, Ctrl, Alt\nand Shift cannot be used.",
            ),
            (
                "Joystick",
                "Calibrate it and choose its buttons under\nConfigure control, Joystick adjust.",
            ),
            ("F11, F12", "Full screen, and a screenshot."),
        ],
    ),
];

pub struct Help {
    backdrop: Canvas,
    page: usize,
}

impl Help {
    pub fn new() -> Self {
        let mut backdrop = Canvas::default();
        art::backdrop_with_logo(&mut backdrop);
        Self { backdrop, page: 0 }
    }
}

impl Screen for Help {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        self.page = match context.input.nav() {
            Some(Nav::Back) => return Next::Pop,
            Some(Nav::Go(Direction::Left | Direction::Up)) => self.page.saturating_sub(1),
            nav if nav.is_none() && !context.input.any() => return Next::Stay,
            _ if self.page + 1 == PAGES.len() => return Next::Pop,
            _ => self.page + 1,
        };
        context.blip(Blip::Move);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let (title, entries) = PAGES[self.page];
        let inside = panel::titled(canvas, Rect::new(8, 32, 304, 151), title);
        let mut at = inside.origin().offset(64, 2);
        for (term, meaning) in entries {
            SMALL.accent().right(canvas, at.offset(-8, 0), term);
            at = SMALL.lines(canvas, at, meaning).offset(0, 5);
        }
        SMALL.dim().right(
            canvas,
            Point::new(inside.right(), inside.bottom() - 8),
            format_args!("{} of {}", self.page + 1, PAGES.len()),
        );
        panel::key_bar_for(
            canvas,
            &context.input,
            &[("← →", "Page"), ("Esc", "Menu")],
            &[("← →", "Page"), ("Back", "Menu")],
        );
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
