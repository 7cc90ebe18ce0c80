//! The card beside the well that shows the record, and how the player stands against it.

use std::fmt::Display;

use retrace_hal::vga::{Canvas, Point, Rect};

use super::chase::{Chase, Standing};
use crate::settings::ramps::{ALERT, GOOD, PANEL, Ramp};
use crate::ui::panel;
use crate::ui::text::{BOLD, Pen, SMALL};

/// From the top of the card to each thing on it.
const CAPTION_TOP: i32 = 5;
const TARGET_TOP: i32 = 15;
const GAUGE_TOP: i32 = 26;
const VERDICT_TOP: i32 = 33;
const AMOUNT_TOP: i32 = 42;
pub const HEIGHT: i32 = 55;
const SIDE_MARGIN: i32 = 5;
/// A narrower card sets even its first figure in the small face.
const WIDE_CARD: i32 = 80;

const GAUGE_HEIGHT: i32 = 3;
/// A lead of a fifth of the record fills its half of the gauge.
const FULL_LEADS_PER_RECORD: i64 = 5;
const GAUGE_SHADE: i32 = 4;
const WORDS_SHADE: i32 = 6;
const MIDDLE_MARK_SHADE: i32 = 12;

/// What a game has to aim at.
pub enum Aim {
    /// It can enter no table.
    Nothing,
    /// No game in its table has made a line.
    FirstRecord,
    /// It has ended, and has set that first record.
    JustSet,
    Record(Chase),
}

/// Draws on a panel that is already there.
pub fn draw(canvas: &mut Canvas, area: Rect, aim: &Aim) {
    let card = Card(area);
    let chase = match aim {
        Aim::Nothing => return card.draw_words(canvas, "Practice", "Enters", "no table"),
        Aim::FirstRecord => return card.draw_words(canvas, "None yet", "Set the", "first one!"),
        Aim::JustSet => return card.draw_words(canvas, "Yours!", "Now", "beat it."),
        Aim::Record(chase) => chase,
    };
    card.line(canvas, CAPTION_TOP, SMALL, "Record");
    card.line(canvas, TARGET_TOP, card.figure_pen(), chase.target());
    card.draw_gauge(canvas, chase);
    match chase.standing {
        Standing::Starting if chase.holder.is_empty() => {}
        Standing::Starting => {
            card.line(canvas, VERDICT_TOP, SMALL.dim(), "Held by");
            card.line(canvas, AMOUNT_TOP, SMALL, &chase.holder);
        }
        Standing::Leading(0) => card.line(canvas, VERDICT_TOP, SMALL, "On pace"),
        Standing::Leading(lead) => {
            let pen = SMALL.ink(ramp_for(lead).shade(WORDS_SHADE));
            card.line(canvas, VERDICT_TOP, pen, if lead > 0 { "Ahead by" } else { "Behind by" });
            card.line(canvas, AMOUNT_TOP, pen, chase.amount(lead.unsigned_abs()));
        }
        Standing::Beaten => {
            card.line(canvas, VERDICT_TOP, SMALL.ink(GOOD.shade(WORDS_SHADE)), "Beaten!");
        }
    }
}

fn ramp_for(lead: i64) -> Ramp {
    if lead > 0 { GOOD } else { ALERT }
}

#[derive(Clone, Copy)]
struct Card(Rect);

impl Card {
    fn room(self) -> i32 {
        self.0.width - 2 * SIDE_MARGIN
    }

    fn figure_pen(self) -> Pen {
        if self.0.width < WIDE_CARD { SMALL.accent() } else { BOLD.accent() }
    }

    fn line(self, canvas: &mut Canvas, top: i32, pen: Pen, text: impl Display) {
        let at = Point::new(self.0.centre().x, self.0.y + top);
        pen.centred(canvas, at, pen.fitted(text, self.room()));
    }

    fn draw_words(self, canvas: &mut Canvas, figure: &str, verdict: &str, amount: &str) {
        self.line(canvas, CAPTION_TOP, SMALL, "Record");
        self.line(canvas, TARGET_TOP, self.figure_pen(), figure);
        self.line(canvas, VERDICT_TOP, SMALL.dim(), verdict);
        self.line(canvas, AMOUNT_TOP, SMALL.dim(), amount);
    }

    /// A bar from the middle: to the right for a lead, and to the left for a lag.
    fn draw_gauge(self, canvas: &mut Canvas, chase: &Chase) {
        let gauge =
            Rect { y: self.0.y + GAUGE_TOP, height: GAUGE_HEIGHT, ..self.0.inset(SIDE_MARGIN + 1) };
        let half = i64::from(gauge.width / 2);
        // How many pixels the bar reaches from the middle: the lead as a share of a full one.
        let reach = match chase.standing {
            Standing::Starting => 0,
            Standing::Leading(lead) => lead * half * FULL_LEADS_PER_RECORD / chase.whole().max(1),
            Standing::Beaten => half,
        };
        let length = reach.abs().min(half) as i32;
        let middle = gauge.centre().x;
        let x = if reach > 0 { middle + 1 } else { middle - length };
        panel::sunken(canvas, gauge);
        canvas.fill(Rect { x, width: length, ..gauge }, ramp_for(reach).shade(GAUGE_SHADE));
        canvas.fill(Rect { x: middle, width: 1, ..gauge }, PANEL.shade(MIDDLE_MARK_SHADE));
    }
}
