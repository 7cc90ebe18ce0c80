//! What every system's window can do, and what it reports.

use std::time::Duration;

use crate::host::window::error::WindowError;
use crate::host::window::keys::{KeyEvent, Order};
use crate::host::{ScanOut, Size};
use crate::keyboard::Layout;
use crate::mouse::MouseButton;
use crate::vga::Vga;

/// The state of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub size: Size,
    /// The user has asked to close the window, or it has been destroyed.
    pub is_closed: bool,
    /// None of it can be seen.
    pub is_hidden: bool,
    /// Another window has the focus.
    pub is_unfocused: bool,
    pub is_fullscreen: bool,
}

/// Something that happened to the window or the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The pointer moved to this pixel of the window.
    Pointer {
        x: f32,
        y: f32,
    },
    ButtonDown(MouseButton),
    ButtonUp(MouseButton),
    /// Keys may come up unseen from now on, even if the focus is back within the frame.
    FocusLost,
    /// Part of the picture has been lost, and must be drawn again.
    Uncovered,
}

/// The user's keyboard layouts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layouts {
    pub current: Layout,
    pub first: Layout,
}

/// All that has happened since the last frame.
#[derive(Default)]
pub struct News {
    pub events: Vec<Event>,
    pub keys: Vec<KeyEvent>,
    /// Given at first, and whenever they may have changed.
    pub layouts: Option<Layouts>,
}

/// An open window.
pub trait Platform {
    /// Adds what has happened to `news`, without waiting.
    fn poll(&mut self, news: &mut News) -> Status;

    /// Enlarges the VGA's picture into the window, which has this size, and shows it. Returns the
    /// time that the enlarging (the scan-out) took.
    fn present(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Result<Duration, WindowError>;

    /// Asks for full screen, or for a window again. A later [`Status`] shows the outcome.
    fn set_fullscreen(&mut self, fullscreen: bool);

    /// Tells the system that the user is active, as a key press would.
    fn hold_off_screen_saver(&mut self);

    /// Whether this window reports a key before the text that it types, or after.
    fn key_order(&self) -> Order {
        Order::KeyFirst
    }
}
