//! Opening a window on Linux: choosing between X11 and Wayland, and keeping minifb (the crate that
//! opens it) from the cases in which it crashes.
//!
//! If minifb gives up after connecting to an X server, it frees the server's default graphics
//! context, and that is a segmentation fault. So whatever would make it give up is dealt with first.
#![allow(unsafe_code)]

use std::time::Duration;

use minifb::WindowOptions;

use super::interface::{News, Platform, Status};
use super::plain::{self, PlainWindow};
use super::session_bus::Inhibitor;
use super::x11::{self, PixelFormat, Survey};
use crate::host::window::error::WindowError;
use crate::host::window::keys::Order;
use crate::host::{ScanOut, Size};
use crate::vga::Vga;

/// minifb fills a buffer of the window's first size, and keeps it though it is never used on X11.
/// That would be 5 MB at 1280x960, so the window is made at this size and enlarged at once.
const SEED_SIZE: Size = Size { width: 160, height: 120 };

/// What is known of the X server, if there is one.
pub struct Desktop(Option<Survey>);

impl Desktop {
    pub fn connect() -> Self {
        match Survey::take() {
            Ok(survey) => Self(Some(survey)),
            Err(cause) => {
                log::info!("no X server: {cause}");
                Self(None)
            }
        }
    }

    /// The largest picture that a window can show, if that is known.
    pub fn room(&self) -> Option<Size> {
        self.0.as_ref().map(|survey| survey.room)
    }

    pub fn open(self, title: &str, size: Size) -> Result<Box<dyn Platform>, WindowError> {
        // minifb gives up if the input method is not running, and crashes if it stops later. It
        // would also swallow the keys of a game. Dead keys are composed without it.
        overwrite_variable("XMODIFIERS", "@im=none");
        let window: Box<dyn Platform> = match &self.0 {
            Some(survey) => open_on_x11(survey, title, size)?,
            None => {
                log::info!("trying Wayland");
                Box::new(PlainWindow::new(plain::open(title, size, plain::options())?))
            }
        };
        Ok(Box::new(LinuxWindow { window, inhibitor: None }))
    }
}

fn open_on_x11(survey: &Survey, title: &str, size: Size) -> Result<Box<dyn Platform>, WindowError> {
    let Some(format) = survey.format else {
        return Err(WindowError::Present(format!(
            "the X server has {} bits of colour; start it with a depth of 24",
            survey.depth
        )));
    };
    log::info!("using X11, at depth {} with {format:?} pixels", survey.depth);
    // Under Wayland minifb has no title bar on GNOME, no full screen, no key codes and no cheap way
    // to present. Yet it tries Wayland first, unless it cannot find the compositor.
    overwrite_variable("WAYLAND_DISPLAY", "");
    // minifb makes a translucent window only without a border, which `take_over` gives back.
    let is_argb = format == PixelFormat::Argb;
    let options = WindowOptions { transparency: is_argb, borderless: is_argb, ..plain::options() };
    let window = plain::open(title, SEED_SIZE, options)?;
    match x11::take_over(window, format, survey.monitor.centre(size)) {
        Ok(window) => Ok(window),
        Err(cause) => {
            log::warn!("leaving the window to minifb, with no full screen or key codes: {cause}");
            Ok(Box::new(PlainWindow::new(plain::open(title, size, options)?)))
        }
    }
}

/// Changes an environment variable if it is set. minifb has no other way to be told these things.
fn overwrite_variable(name: &str, value: &str) {
    let Some(before) = std::env::var_os(name) else { return };
    if before != value {
        log::info!("setting {name} to {value:?}; it was {before:?}");
        // SAFETY: Rust's own readers of the environment take a lock. For C's readers the danger is
        // that the table is moved or a string is freed. Overwriting an inherited variable does
        // neither: it stores one pointer.
        unsafe { std::env::set_var(name, value) };
    }
}

/// A window of either kind, and what they share: the session's screen saver.
struct LinuxWindow {
    window: Box<dyn Platform>,
    /// Started when a pad is first used. It holds off the screen saver.
    inhibitor: Option<Inhibitor>,
}

impl Platform for LinuxWindow {
    fn poll(&mut self, news: &mut News) -> Status {
        self.window.poll(news)
    }

    fn present(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Result<Duration, WindowError> {
        self.window.present(size, scan_out, vga)
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        self.window.set_fullscreen(fullscreen);
    }

    fn hold_off_screen_saver(&mut self) {
        self.window.hold_off_screen_saver();
        self.inhibitor.get_or_insert_with(Inhibitor::start).renew();
    }

    fn key_order(&self) -> Order {
        self.window.key_order()
    }
}
