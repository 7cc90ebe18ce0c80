//! Borrowing minifb's connection to the X server, and the number of its window.
#![allow(unsafe_code)]

use std::error::Error;

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, RawDisplayHandle,
    RawWindowHandle, WindowHandle,
};
use x11_dl::xlib_xcb::Xlib_xcb;
use x11rb::protocol::xproto::Window;
use x11rb::xcb_ffi::XCBConnection;

/// A result whose error is only ever shown or logged.
pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// A copy of the window's handles, since softbuffer wants to own them and minifb will not share.
#[derive(Clone, Copy)]
pub struct Handles {
    display: RawDisplayHandle,
    window: RawWindowHandle,
}

impl Handles {
    /// # Safety
    ///
    /// Every copy, and everything made from one, must be dropped before `window` is.
    pub unsafe fn of(window: &minifb::Window) -> Outcome<Self> {
        let display = window.display_handle().map_err(|error| error.to_string())?;
        let window = window.window_handle().map_err(|error| error.to_string())?;
        Ok(Self { display: display.as_raw(), window: window.as_raw() })
    }

    pub fn window_id(self) -> Outcome<Window> {
        let RawWindowHandle::Xlib(handle) = self.window else {
            return Err("the window is not Xlib's".into());
        };
        Ok(handle.window as Window)
    }

    /// The XCB connection beneath Xlib's. Its events stay there as long as nothing calls Xlib.
    pub fn connection(self) -> Outcome<XCBConnection> {
        let RawDisplayHandle::Xlib(handle) = self.display else {
            return Err("the display is not Xlib's".into());
        };
        let display = handle.display.ok_or("the display is not open")?;
        let bridge = Xlib_xcb::open()?;
        let closes_when_dropped = false;
        // SAFETY: the display is open, and stays so by the contract of `of`.
        let connection = unsafe {
            let raw = (bridge.XGetXCBConnection)(display.as_ptr().cast());
            XCBConnection::from_raw_xcb_connection(raw, closes_when_dropped)?
        };
        Ok(connection)
    }
}

impl HasDisplayHandle for Handles {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: the display is still open, by the contract of `of`.
        Ok(unsafe { DisplayHandle::borrow_raw(self.display) })
    }
}

impl HasWindowHandle for Handles {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: the window is still open, by the contract of `of`.
        Ok(unsafe { WindowHandle::borrow_raw(self.window) })
    }
}
