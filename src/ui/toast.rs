//! A notice that lies over the foot of any screen for a few seconds, clear of falling pieces.

use retrace_hal::vga::{Canvas, HEIGHT, Rect, WIDTH};

use super::{panel, text};
use crate::settings::Notices;

const COLUMNS: usize = 58;
const BASE_FRAMES: usize = 70;
const FRAMES_PER_CHARACTER: usize = 4;

#[derive(Default)]
pub struct Toast {
    lines: Vec<String>,
    frames_left: usize,
}

impl Toast {
    pub fn update(&mut self, notices: &Notices) {
        self.frames_left = self.frames_left.saturating_sub(1);
        // A short notice gives way at once, and one that needs reading keeps the next waiting.
        if (self.frames_left == 0 || self.lines.len() == 1)
            && let Some(notice) = notices.take()
        {
            self.lines = text::wrap(&text::drawable(&notice), COLUMNS);
            self.frames_left = BASE_FRAMES + FRAMES_PER_CHARACTER * notice.len().min(4 * COLUMNS);
        }
    }

    pub fn is_showing(&self) -> bool {
        self.frames_left > 0
    }

    pub fn text(&self) -> Option<String> {
        (self.frames_left > 0).then(|| self.lines.join(" "))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.frames_left > 0 {
            let height = 9 * self.lines.len() as i32 + 5;
            let area = Rect::new(0, HEIGHT - height, WIDTH, height);
            panel::raised(canvas, area);
            for (row, line) in (0..).zip(&self.lines) {
                text::SMALL.bright().centred(
                    canvas,
                    area.origin().offset(WIDTH / 2, 3 + 9 * row),
                    line,
                );
            }
        }
    }
}
