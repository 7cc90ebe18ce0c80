//! What minifb leaves undone: the screen's size, full screen, cheap presenting and some keys.
//!
//! Each system's module has a `Desktop`, to ask before the window exists, and a `Platform`.

#[cfg(not(any(target_os = "linux", windows)))]
mod other;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(any(target_os = "linux", windows)))]
pub use other::{Desktop, Platform};
#[cfg(windows)]
pub use windows::{Desktop, Platform};
#[cfg(target_os = "linux")]
pub use x11::{Desktop, Platform, prefer_x11};

use std::time::Duration;

use crate::host::{ScanOut, Size};
use crate::keyboard::Key;
use crate::mouse::Mouse;
use crate::vga::Vga;

/// What minifb does not tell of.
#[derive(Default)]
pub struct News {
    /// Every click has been passed on. minifb loses those shorter than a frame.
    pub has_clicks: bool,
    /// Part of the window has been lost, and must be drawn again.
    pub was_uncovered: bool,
    /// The window manager has turned full screen on or off.
    pub fullscreen: Option<bool>,
    /// The window or its display is no more, and a call to minifb would end the process.
    pub is_gone: bool,
}

/// The defaults are for a system that needs, or offers, nothing beyond minifb.
pub trait Extras {
    fn set_fullscreen(&mut self, _fullscreen: bool) {}

    /// Passes on the clicks since the last call, and says what else has happened.
    fn listen(&mut self, _mouse: &mut Mouse) -> News {
        News::default()
    }

    /// Scans out and presents, and returns the time taken by the scan-out. `None` leaves it to minifb.
    fn present(&mut self, _size: Size, _scan_out: &mut ScanOut, _vga: &Vga) -> Option<Duration> {
        None
    }

    /// Whether the key that has this letter on a US keyboard is held, whatever the layout.
    fn is_letter_held(&self, _letter: Key) -> bool {
        false
    }

    /// Whether Alt is held, on a system where minifb does not report it.
    fn unreported_alt(&self) -> Option<bool> {
        None
    }
}

pub fn has_focus(window: &mut minifb::Window) -> bool {
    // On macOS minifb compares its flag with zero the wrong way round.
    window.is_active() != cfg!(target_os = "macos")
}
