//! The page that says why a link has ended, and what to do.

use retrace_hal::vga::{Canvas, Point, Rect};

use super::art::{self, Wire};
use crate::blocks::session::Deafness;
use crate::ui::text::{self, BOLD, SMALL};
use crate::ui::{Input, panel};

const AREA: Rect = Rect::new(20, 32, 280, 151);
const PICTURE: Rect = Rect::new(AREA.x + 36, AREA.y + 28, AREA.width - 72, 38);
/// The message stands in the middle of this.
const MESSAGE: Rect = Rect::new(AREA.x + 7, AREA.y + 74, AREA.width - 14, 55);
const LINE_PITCH: i32 = 11;
const NOTE_PLACE: Point = Point::new(AREA.centre().x, AREA.bottom() - 16);

pub struct Failure {
    pub message: String,
    /// A match was being played.
    has_begun: bool,
    deafness: Deafness,
}

impl Failure {
    pub fn new(message: String, has_begun: bool) -> Self {
        Self { message, has_begun, deafness: Deafness::default() }
    }

    /// Returns whether the player has read it. Keys that were meant for the match do not count.
    pub fn is_dismissed(&mut self, input: &Input) -> bool {
        let is_deaf = self.has_begun && self.deafness.is_deaf();
        self.deafness.pass_frame(input.any());
        input.any() && !is_deaf
    }

    pub fn draw(&self, canvas: &mut Canvas, has_replay: bool, input: &Input) {
        panel::titled(
            canvas,
            AREA,
            if self.has_begun { "The match has stopped" } else { "No connection" },
        );
        art::two_computers(canvas, PICTURE, Wire::Broken);
        self.draw_message(canvas);
        if has_replay {
            SMALL.dim().centred(canvas, NOTE_PLACE, "Its replay is kept among the recent games.");
        }
        panel::go_on_bar(canvas, input);
    }

    /// The first sentence says what has happened, and the rest what to do.
    fn draw_message(&self, canvas: &mut Canvas) {
        let message = text::drawable(&self.message);
        let first_sentence_end = message.find(". ").map_or(message.len(), |stop| stop + 1);
        let (news, advice) = message.split_at(first_sentence_end);
        let mut lines = Vec::new();
        for (pen, text) in [(BOLD.bright(), news), (SMALL.accent(), advice)] {
            lines.extend(pen.wrap(text, MESSAGE.width).map(|line| (pen, line)));
        }
        lines.truncate((MESSAGE.height / LINE_PITCH) as usize);
        let mut at = MESSAGE.centre().offset(0, -LINE_PITCH * lines.len() as i32 / 2);
        for (pen, line) in lines {
            pen.centred(canvas, at, line);
            at.y += LINE_PITCH;
        }
    }
}
