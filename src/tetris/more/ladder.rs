//! The ladder: the computer's five strengths, the strongest at the top, and which are beaten.

use retrace_hal::Pc;
use retrace_hal::vga::{Canvas, Point, Rect};

use super::portrait;
use crate::blocks::history::{History, Rung};
use crate::blocks::{Mode, Setup, Strength};
use crate::settings::ramps::{GOOD, PANEL};
use crate::settings::{Choice, Theme};
use crate::tetris::art;
use crate::tetris::config::Config;
use crate::tetris::play::Play;
use crate::ui::menu::{self, Act, HIGHLIGHT, Menu};
use crate::ui::text::{BOLD, HEADING, SMALL};
use crate::ui::{Context, Next, Report, Screen, panel};

const AREA: Rect = Rect::new(22, 5, 276, 178);
const FIRST_ROW: Rect = Rect::new(AREA.x + 5, AREA.y + 18, AREA.width - 10, 28);
/// Beneath the rungs, and lower than they are.
const BACK_ROW: Rect = Rect { y: FIRST_ROW.y + 5 * FIRST_ROW.height + 1, height: 13, ..FIRST_ROW };
const RULE_SHADE: i32 = 1;
// From the top left of a row.
const ARROW_OFFSET: Point = Point::new(2, 10);
const PORTRAIT_OFFSET: Point = Point::new(13, 2);
const TEXT_INDENT: i32 = PORTRAIT_OFFSET.x + portrait::SIZE.x + 7;
const UPPER_LINE_DROP: i32 = 4;
const LOWER_LINE_DROP: i32 = 15;
const BACK_LINE_DROP: i32 = 3;
const RIGHT_MARGIN: i32 = 4;
const NEXT_SHADE: i32 = 6;

/// Every match here is the best of three.
const WINS_NEEDED: u8 = 2;

const KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("Enter", "Challenge"), ("Esc", "Back")];
const PAD_KEYS: panel::Keys<'_> = &[("↑ ↓", "Move"), ("B0", "Challenge"), ("Back", "Leave")];

pub struct LadderPage {
    backdrop: Canvas,
    config: Config,
    history: History,
    /// A row for each opponent, and a last one that goes back.
    menu: Menu,
}

impl LadderPage {
    /// `config` is for a match, under the rules whose ladder this is.
    pub fn new(mut config: Config, context: &Context) -> Self {
        config.setup =
            Setup { level: 0, heights: [0; 2], wins_needed: WINS_NEEDED, ..config.setup };
        let mut backdrop = Canvas::default();
        art::backdrop(&mut backdrop, art::TALL_SKYLINE);
        let history = History::load(&context.store, Mode::Match);
        let mut page = Self { backdrop, config, history, menu: Menu::new(FIRST_ROW) };
        page.point_at_next_opponent();
        page
    }

    fn point_at_next_opponent(&mut self) {
        let next = self.history.first_unbeaten(self.config.setup.rule_set);
        self.menu.row = row_of(next.unwrap_or(Strength::Master));
    }

    /// `None` on the row that goes back.
    fn pointed_at(&self) -> Option<Strength> {
        Strength::ALL.iter().copied().find(|&opponent| row_of(opponent) == self.menu.row)
    }

    fn draw_rung(&self, canvas: &mut Canvas, opponent: Strength) {
        let row = Rect { y: FIRST_ROW.y + row_of(opponent) as i32 * FIRST_ROW.height, ..FIRST_ROW };
        let mut name_pen = BOLD;
        if self.pointed_at() == Some(opponent) {
            canvas.fill(row, HIGHLIGHT);
            menu::arrow(canvas, row.origin().offset(ARROW_OFFSET.x, ARROW_OFFSET.y));
            name_pen = BOLD.bright();
        }
        canvas.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, PANEL.shade(RULE_SHADE));
        portrait::draw(canvas, row.origin().offset(PORTRAIT_OFFSET.x, PORTRAIT_OFFSET.y), opponent);
        name_pen.left(canvas, row.origin().offset(TEXT_INDENT, UPPER_LINE_DROP), opponent.label());
        SMALL.left(canvas, row.origin().offset(TEXT_INDENT, LOWER_LINE_DROP), character(opponent));

        let end = Point::new(row.right() - RIGHT_MARGIN, row.y);
        let Rung { won, lost } = self.history.rung(self.config.setup.rule_set, opponent);
        if won > 0 {
            HEADING.right(canvas, end.offset(0, UPPER_LINE_DROP), "★ Beaten");
        } else if self.history.first_unbeaten(self.config.setup.rule_set) == Some(opponent) {
            BOLD.ink(GOOD.shade(NEXT_SHADE)).right(canvas, end.offset(0, UPPER_LINE_DROP), "Next");
        }
        if won > 0 || lost > 0 {
            SMALL.accent().right(canvas, end.offset(0, LOWER_LINE_DROP), format!("{won}-{lost}"));
        }
    }

    fn draw_back_row(&self, canvas: &mut Canvas) {
        let mut back = Menu::new(BACK_ROW);
        // The one row of that menu is number 0, so any other number takes the arrow off it.
        back.row = if self.pointed_at().is_none() { 0 } else { 1 };
        back.draw_row(canvas, 0, "Back", "");
        let end = Point::new(BACK_ROW.right() - RIGHT_MARGIN, BACK_ROW.y + BACK_LINE_DROP);
        SMALL.dim().right(canvas, end, "Best of three. Two lines or more send rows.");
    }
}

fn row_of(opponent: Strength) -> usize {
    Strength::Master.rank() - opponent.rank()
}

fn character(opponent: Strength) -> &'static str {
    match opponent {
        Strength::Novice => "Thinks long, and still gets it wrong.",
        Strength::Amateur => "Keen, but leaves holes behind.",
        Strength::Regular => "Steady and tidy, with few mistakes.",
        Strength::Expert => "Quick, and builds for four lines.",
        Strength::Master => "Plans ahead, and never hesitates.",
    }
}

impl Screen for LadderPage {
    fn update(&mut self, _: &mut Pc, context: &mut Context) -> Next {
        let act = self.menu.update(Strength::ALL.len() + 1, context);
        match (act, self.pointed_at()) {
            (Some(Act::Back), _) | (Some(Act::Execute), None) => Next::Pop,
            (Some(Act::Execute), opponent) => {
                self.config.setup.opponent = opponent;
                Next::push(Play::new(self.config, context))
            }
            (Some(Act::Step(_)) | None, _) => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.copy_from(&self.backdrop);
        let title = format!("The ladder: {} rules", self.config.setup.rule_set.label());
        panel::titled(canvas, AREA, &title);
        for &opponent in Strength::ALL {
            self.draw_rung(canvas, opponent);
        }
        self.draw_back_row(canvas);
        panel::key_bar_for(canvas, &context.input, KEYS, PAD_KEYS);
    }

    fn is_still(&self) -> bool {
        true
    }

    fn theme(&self) -> Theme {
        Theme::Tetris
    }

    fn report(&self) -> Report {
        let option = self.pointed_at().map_or("Back", Strength::label);
        let beaten = self.history.beaten(self.config.setup.rule_set);
        Report::new("tetris", "ladder").with("option", option).with("beaten", beaten)
    }

    fn enter(&mut self, _: &mut Pc, context: &mut Context) {
        let rule_set = self.config.setup.rule_set;
        let next_before = self.history.first_unbeaten(rule_set);
        self.history = History::load(&context.store, Mode::Match);
        if self.history.first_unbeaten(rule_set) != next_before {
            self.point_at_next_opponent();
        }
    }
}
