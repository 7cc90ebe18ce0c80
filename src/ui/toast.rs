//! A notice that lies over the foot of any screen for a few seconds, clear of falling pieces.

use retrace_hal::vga::{Canvas, HEIGHT, Rect, WIDTH};

use super::panel;
use super::text::{self, SMALL};
use crate::settings::Notices;

const TEXT_WIDTH: i32 = WIDTH - 16;
/// As many as the screen holds.
const MOST_LINES: usize = 21;
/// A notice stays for a second, at 70 frames a second, and longer for each character to be read.
const BASE_FRAMES: usize = 70;
const FRAMES_PER_CHARACTER: usize = 4;
/// A longer notice stays no longer than one of this length, which is about four lines.
const MOST_CHARACTERS_TIMED: usize = 232;
/// A notice that is no longer than this, about one line, is read at a glance.
const GLANCE_CHARACTERS: usize = 58;
const TOP_MARGIN: i32 = 4;
const BOTTOM_MARGIN: i32 = 2;

#[derive(Default)]
pub struct Toast {
    /// On one line, in characters that can be drawn.
    notice: String,
    lines: Vec<String>,
    frames_left: usize,
}

impl Toast {
    pub fn update(&mut self, notices: &Notices) {
        self.frames_left = self.frames_left.saturating_sub(1);
        // A short notice gives way at once, and one that needs reading keeps the next waiting.
        if self.is_showing() && self.notice.chars().count() > GLANCE_CHARACTERS {
            return;
        }
        let Some(notice) = notices.take() else { return };
        self.notice = text::drawable(&notice).split_whitespace().collect::<Vec<_>>().join(" ");
        let lines = SMALL.wrap(&self.notice, TEXT_WIDTH).take(MOST_LINES);
        self.lines = lines.map(String::from).collect();
        self.frames_left =
            BASE_FRAMES + FRAMES_PER_CHARACTER * notice.len().min(MOST_CHARACTERS_TIMED);
    }

    pub fn is_showing(&self) -> bool {
        self.frames_left > 0
    }

    pub fn text(&self) -> Option<&str> {
        if self.is_showing() { Some(&self.notice) } else { None }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_showing() {
            return;
        }
        let height = TOP_MARGIN + SMALL.line_height() * self.lines.len() as i32 + BOTTOM_MARGIN;
        let area = Rect::new(0, HEIGHT - height, WIDTH, height);
        panel::raised(canvas, area);
        let mut at = area.origin().offset(WIDTH / 2, TOP_MARGIN);
        for line in &self.lines {
            SMALL.bright().centred(canvas, at, line);
            at.y += SMALL.line_height();
        }
    }
}
