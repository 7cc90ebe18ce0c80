//! The window and the picture in it.

use std::time::Instant;

use minifb::{MouseMode, ScaleMode, WindowOptions};

use super::platform::{Extras, Platform};
use super::{Presented, WindowError};
use crate::host::{ScanOut, Size};
use crate::mouse::{Mouse, MouseButton};
use crate::vga::Point;
use crate::{Monitor, Pc};

/// First sizes to try, largest first. The last fits a 1366x768 laptop.
const USUAL_SIZES: [Size; 3] = [
    Size { width: 1600, height: 1200 },
    Size { width: 1280, height: 960 },
    Size { width: 880, height: 660 },
];
/// Rows left for a title bar and a task bar.
const DESKTOP_ROWS: usize = 100;

/// The window manager may still be placing or resizing the window for this many frames.
const SETTLING_POLLS: u8 = 20;

/// Clicks count again this many frames after the focus returns.
const DEAF_POLLS: u8 = 7;

const FRAMES_BETWEEN_REPAINTS: u64 = 16;

pub struct Screen {
    /// Declared first because it draws on the window, and so must be dropped before it.
    pub platform: Platform,
    pub window: minifb::Window,
    pub is_gone: bool,
    scan_out: ScanOut,
    shown: (Size, Monitor),
    pointer: Option<(f32, f32)>,
    settled: u8,
    deaf_polls: u8,
    /// The picture, where the platform offers no memory of its own to draw in.
    buffer: Vec<u32>,
}

impl Screen {
    pub fn open(title: &str, size: Option<Size>) -> Result<Self, WindowError> {
        let desktop = super::platform::Desktop::connect();
        let size = size.unwrap_or_else(|| first_size(desktop.size()));
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(title, size.width, size.height, options)
            .map_err(|error| WindowError::NoDisplay(describe(error)))?;
        // minifb's own limiter takes whole frames a second, and drifts.
        window.set_target_fps(0);
        let shown = (Size::default(), Monitor::default());
        let platform = desktop.adopt(&window);
        Ok(Self {
            platform,
            window,
            is_gone: false,
            scan_out: ScanOut::new(shown.0, shown.1),
            shown,
            pointer: None,
            settled: 0,
            deaf_polls: 0,
            buffer: Vec::new(),
        })
    }

    /// Takes in what has happened to the window and the mouse, unless the window is gone.
    pub fn poll(&mut self, pc: &mut Pc) {
        // The click that brings the focus back is not meant for what happens to lie under it.
        if !pc.has_focus() {
            self.deaf_polls = DEAF_POLLS;
        }
        let mut ignored = Mouse::default();
        let clicked = if self.deaf_polls > 0 { &mut ignored } else { &mut pc.mouse };
        let news = self.platform.listen(clicked);
        self.is_gone = news.is_gone;
        if self.is_gone {
            return;
        }
        self.window.update();
        let [left, right] = [minifb::MouseButton::Left, minifb::MouseButton::Right]
            .map(|button| self.window.get_mouse_down(button));
        if !news.has_clicks {
            clicked.set_button(MouseButton::Left, left);
            clicked.set_button(MouseButton::Right, right);
        }
        self.deaf_polls = self.deaf_polls.saturating_sub((!left && !right).into());
        pc.mouse.plug();
        if let Some(position) = self.pointer_move() {
            pc.mouse.move_to(position);
        }
        if news.was_uncovered {
            self.scan_out.invalidate();
        }
        if let Some(fullscreen) = news.fullscreen {
            (pc.monitor.fullscreen, self.shown.1.fullscreen) = (fullscreen, fullscreen);
        }
    }

    /// The VGA pixel under the pointer, if that has moved within the window. A window that opens
    /// or changes size beneath a resting pointer is no movement.
    fn pointer_move(&mut self) -> Option<Point> {
        if self.size() != self.shown.0 {
            self.settled = 0;
        }
        let now = self.window.get_mouse_pos(MouseMode::Discard);
        let moved =
            std::mem::replace(&mut self.pointer, now) != now && self.settled >= SETTLING_POLLS;
        self.settled = self.settled.saturating_add(1);
        now.filter(|_| moved).map(|(x, y)| self.scan_out.vga_pixel(x, y))
    }

    fn size(&self) -> Size {
        let (width, height) = self.window.get_size();
        Size { width, height }
    }

    pub fn show(&mut self, pc: &Pc, pass: &mut Presented) -> Result<(), WindowError> {
        let started = Instant::now();
        let size = self.size();
        if pc.monitor.fullscreen != self.shown.1.fullscreen {
            self.platform.set_fullscreen(pc.monitor.fullscreen);
            self.settled = 0;
        }
        if std::mem::replace(&mut self.shown, (size, pc.monitor)) != self.shown {
            self.scan_out = ScanOut::new(size, pc.monitor);
        }
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        match self.platform.present(size, &mut self.scan_out, &pc.vga) {
            Some(scan_out) => pass.scan_out = scan_out,
            None => self.present_through_minifb(size, pc, pass)?,
        }
        pass.present = started.elapsed().saturating_sub(pass.scan_out);
        Ok(())
    }

    fn present_through_minifb(
        &mut self,
        size: Size,
        pc: &Pc,
        pass: &mut Presented,
    ) -> Result<(), WindowError> {
        let started = Instant::now();
        if self.buffer.len() != size.width * size.height {
            self.buffer.resize(size.width * size.height, 0);
            self.scan_out.invalidate();
        }
        let changed = !self.scan_out.update(&pc.vga, &mut self.buffer).is_empty();
        pass.scan_out = started.elapsed();
        // minifb never says that the window was uncovered, so a still picture is sent again now and then.
        if changed || pc.frames().0.is_multiple_of(FRAMES_BETWEEN_REPAINTS) {
            self.window
                .update_with_buffer(&self.buffer, size.width, size.height)
                .map_err(|error| WindowError::Present(describe(error)))?;
        }
        Ok(())
    }
}

fn first_size(desktop: Option<Size>) -> Size {
    let fits = |size: &Size| {
        desktop
            .is_some_and(|all| size.width <= all.width && size.height + DESKTOP_ROWS <= all.height)
    };
    USUAL_SIZES.into_iter().find(fits).unwrap_or(USUAL_SIZES[USUAL_SIZES.len() - 1])
}

fn describe(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause) => cause,
        other => other.to_string(),
    }
}
