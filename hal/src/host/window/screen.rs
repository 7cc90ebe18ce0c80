//! The window as the loop sees it: keys, mouse and focus go in, and the picture comes out.

use std::time::{Duration, Instant};

use super::error::WindowError;
use super::keys::{Action, Translator};
use super::platform::{Desktop, Event, News, Platform, Status};
use super::presented::Presented;
use super::system::System;
use crate::clock::Frames;
use crate::host::{ScanOut, Size};
use crate::{Monitor, Pc};

/// For a screen whose size is not known. It fits a 1366x768 laptop.
const LAPTOP_SIZE: Size = Size { width: 880, height: 660 };
const SMALLEST_SIZE: Size = Size { width: 640, height: 480 };
/// Sizes for a new window, largest first. All are 4:3.
const USUAL_SIZES: [Size; 3] =
    [Size { width: 1600, height: 1200 }, Size { width: 1280, height: 960 }, LAPTOP_SIZE];

/// The click that brings the focus back is not meant for what happens to lie under it. So clicks
/// count only from this many frames (a tenth of a second) after the focus returns.
const DEAF_FRAMES: u8 = 7;

/// No screen saver starts sooner than this, so there is no need to tell it more often.
const SCREEN_SAVER_PERIOD: Duration = Duration::from_millis(500);

pub struct Screen {
    platform: Box<dyn Platform>,
    status: Status,
    keys: Translator,
    /// This frame's news and actions. They are kept only so that a frame allocates nothing.
    news: News,
    actions: Vec<Action>,
    is_closed_by_key: bool,
    deaf_frames_left: u8,
    scan_out: ScanOut,
    /// What `scan_out` was made for.
    shown_size: Size,
    shown_monitor: Monitor,
    /// When the picture in the window last changed, or `None` if the window has lost it.
    shown_picture: Option<Frames>,
    screen_saver_told: Option<Instant>,
}

impl Screen {
    /// With no `size`, the window gets the largest usual one that fits.
    pub fn open(title: &str, size: Option<Size>) -> Result<Self, WindowError> {
        let desktop = Desktop::connect();
        let room = desktop.room();
        let size = size.unwrap_or_else(|| first_size(room));
        log::info!("opening a window of {size:?}; the desktop has room for {room:?}");
        let platform = desktop.open(title, size)?;
        Ok(Self {
            keys: Translator::new(System::CURRENT, platform.key_order()),
            platform,
            status: Status::default(),
            news: News::default(),
            actions: Vec::new(),
            is_closed_by_key: false,
            deaf_frames_left: 0,
            scan_out: ScanOut::new(Size::default(), Monitor::default()),
            shown_size: Size::default(),
            shown_monitor: Monitor::default(),
            shown_picture: None,
            screen_saver_told: None,
        })
    }

    /// As of the last poll, the window is there and nobody has asked to close it.
    pub fn is_open(&self) -> bool {
        !self.status.is_closed && !self.is_closed_by_key
    }

    /// The window is minimised, on another desktop or wholly covered.
    pub fn is_hidden(&self) -> bool {
        self.status.is_hidden
    }

    /// The window is hidden, or another has the focus. With no window manager, no other has.
    pub fn is_in_background(&self) -> bool {
        self.status.is_hidden || self.status.is_unfocused
    }

    /// Tells the system that the user is active, since it does not count a pad's input as activity.
    /// This may be called in every frame.
    pub fn hold_off_screen_saver(&mut self) {
        if self.screen_saver_told.is_none_or(|told| told.elapsed() >= SCREEN_SAVER_PERIOD) {
            self.screen_saver_told = Some(Instant::now());
            self.platform.hold_off_screen_saver();
        }
    }

    /// Tells `pc` all that has happened to the window, the keyboard and the mouse.
    pub fn poll(&mut self, pc: &mut Pc) {
        let before = self.status;
        self.status = self.platform.poll(&mut self.news);
        // The desktop, too, can turn full screen on and off.
        if self.status.is_fullscreen != before.is_fullscreen {
            pc.monitor.fullscreen = self.status.is_fullscreen;
            self.shown_monitor.fullscreen = self.status.is_fullscreen;
        }
        self.deliver_keys(pc);
        self.deliver_events(pc);
        self.deliver_focus(pc);
        self.news.keys.clear();
        self.news.events.clear();
    }

    fn has_lost_focus(&self) -> bool {
        self.news.events.contains(&Event::FocusLost)
    }

    fn deliver_keys(&mut self, pc: &mut Pc) {
        if let Some(layouts) = self.news.layouts.take() {
            pc.keyboard.layout = layouts.current;
            pc.keyboard.first_layout = layouts.first;
        }
        self.keys.translate(&self.news.keys, &mut self.actions);
        if self.has_lost_focus() {
            self.keys.release_all(&mut self.actions);
        }
        for action in self.actions.drain(..) {
            match action {
                Action::Press(key, text) => pc.keyboard.press(key, text),
                Action::Release(key) => pc.keyboard.release(key),
                Action::Type(text) => pc.keyboard.type_text(text),
                Action::ToggleFullscreen => pc.monitor.fullscreen = !pc.monitor.fullscreen,
                Action::Close => self.is_closed_by_key = true,
            }
        }
    }

    fn deliver_events(&mut self, pc: &mut Pc) {
        if pc.has_focus() {
            self.deaf_frames_left = self.deaf_frames_left.saturating_sub(1);
        } else {
            self.deaf_frames_left = DEAF_FRAMES;
        }
        pc.mouse.plug();
        for &event in &self.news.events {
            match event {
                Event::Pointer { x, y } => pc.mouse.move_to(self.scan_out.vga_pixel(x, y)),
                Event::ButtonDown(_) if self.deaf_frames_left > 0 => {}
                Event::ButtonDown(button) => pc.mouse.set_button(button, true),
                Event::ButtonUp(button) => pc.mouse.set_button(button, false),
                Event::Uncovered => {
                    self.scan_out.invalidate();
                    self.shown_picture = None;
                }
                Event::FocusLost => {}
            }
        }
    }

    /// A new window waits a moment for its first focus. That is no loss of it, and must not pause a game.
    fn deliver_focus(&self, pc: &mut Pc) {
        if !self.status.is_unfocused {
            pc.set_focus(true);
        } else if self.has_lost_focus() {
            pc.set_focus(false);
        }
    }

    /// Brings the window up to date with `pc`, and notes in `pass` how long that took.
    pub fn show(&mut self, pc: &Pc, pass: &mut Presented) -> Result<(), WindowError> {
        let size = self.status.size;
        // A window manager ignores a request for full screen from a window that it is not showing yet.
        if self.is_hidden() || size.width == 0 || size.height == 0 {
            return Ok(());
        }
        let started = Instant::now();
        if pc.monitor.fullscreen != self.shown_monitor.fullscreen {
            self.platform.set_fullscreen(pc.monitor.fullscreen);
        }
        if size != self.shown_size || pc.monitor != self.shown_monitor {
            self.scan_out = ScanOut::new(size, pc.monitor);
            self.shown_size = size;
            self.shown_monitor = pc.monitor;
        } else if self.shown_picture == Some(pc.picture_changed_at()) {
            return Ok(());
        }
        self.shown_picture = Some(pc.picture_changed_at());
        pass.scan_out = self.platform.present(size, &mut self.scan_out, &pc.vga)?;
        pass.present = started.elapsed().saturating_sub(pass.scan_out);
        Ok(())
    }
}

/// The largest usual size that fits in `room`.
fn first_size(room: Option<Size>) -> Size {
    let Some(room) = room else { return LAPTOP_SIZE };
    let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
    USUAL_SIZES.into_iter().find(fits).unwrap_or(SMALLEST_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_size_is_the_largest_that_fits() {
        let height_in = |width, height| first_size(Some(Size { width, height })).height;
        assert_eq!(height_in(2560, 1340), 1200);
        assert_eq!(height_in(1920, 960), 960);
        assert_eq!(height_in(1920, 952), 660, "1080 rows, less Windows's bars at 150%");
        assert_eq!(height_in(1080, 1820), 660, "a monitor on its side");
        assert_eq!(height_in(800, 500), 480);
        assert_eq!(first_size(None), LAPTOP_SIZE);
    }
}
