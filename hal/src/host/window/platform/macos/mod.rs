//! macOS, where minifb never reports a loss of focus, and knows nothing of full screen, the screen's
//! size or quitting. AppKit is asked for those.
#![allow(unsafe_code)]

mod layout;
mod quit;

use std::ffi::c_void;
use std::time::Duration;

use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::{
    NSScreen, NSWindow, NSWindowCollectionBehavior, NSWindowOcclusionState, NSWindowStyleMask,
};
use objc2_foundation::{NSString, ns_string};

use super::interface::{Layouts, News, Platform, Status};
use super::plain::{self, PlainWindow};
use crate::host::window::error::WindowError;
use crate::host::{ScanOut, Size};
use crate::vga::Vga;
use quit::QuitCatcher;

/// The height that is allowed for a window's title bar.
const TITLE_BAR_POINTS: f64 = 28.0;

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    /// Returns 0 for success. `name` is a `CFString`, which an `NSString` also is.
    fn IOPMAssertionDeclareUserActivity(name: *const c_void, place: u32, id: *mut u32) -> i32;
}

/// AppKit may be called only from the main thread.
pub struct Desktop(Option<MainThreadMarker>);

impl Desktop {
    pub fn connect() -> Self {
        Self(MainThreadMarker::new())
    }

    /// The screen, less the menu bar, the Dock and a title bar. Like minifb, this counts in points.
    pub fn room(&self) -> Option<Size> {
        let free = NSScreen::mainScreen(self.0?)?.visibleFrame().size;
        Some(Size { width: free.width as usize, height: (free.height - TITLE_BAR_POINTS) as usize })
    }

    pub fn open(self, title: &str, size: Size) -> Result<Box<dyn Platform>, WindowError> {
        let Some(main_thread) = self.0 else {
            return Err(WindowError::NoDisplay("macOS allows that only on the main thread".into()));
        };
        let plain = PlainWindow::new(plain::open(title, size, plain::options())?);
        let pointer = plain.window.get_window_handle().cast::<NSWindow>();
        // SAFETY: on macOS minifb's handle is its `NSWindow`, which is open.
        let Some(window) = (unsafe { Retained::retain(pointer) }) else {
            return Err(WindowError::NoDisplay("minifb gave no window".into()));
        };
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Ok(Box::new(MacWindow {
            plain,
            window,
            quit_catcher: QuitCatcher::install(main_thread),
            has_told_layout: false,
            activity: 0,
        }))
    }
}

struct MacWindow {
    plain: PlainWindow,
    window: Retained<NSWindow>,
    quit_catcher: Retained<QuitCatcher>,
    has_told_layout: bool,
    /// The system's number for our claim that someone is there, or 0 before the first.
    activity: u32,
}

impl MacWindow {
    fn is_fullscreen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}

impl Platform for MacWindow {
    fn poll(&mut self, news: &mut News) -> Status {
        // minifb's own flag is set when the window resigns the focus as well as when it gains it.
        let status = self.plain.poll_with(news, |_| self.window.isKeyWindow());
        // A change of layout sends no event, so it is looked for whenever a key is used.
        if !self.has_told_layout || !news.keys.is_empty() {
            self.has_told_layout = true;
            let current = layout::current().unwrap_or_default();
            news.layouts = Some(Layouts { first: current.clone(), current });
        }
        Status {
            is_closed: status.is_closed || self.quit_catcher.was_asked(),
            is_hidden: !self.window.occlusionState().contains(NSWindowOcclusionState::Visible),
            is_fullscreen: self.is_fullscreen(),
            ..status
        }
    }

    fn present(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Result<Duration, WindowError> {
        self.plain.present(size, scan_out, vga)
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen != self.is_fullscreen() {
            autoreleasepool(|_| self.window.toggleFullScreen(None));
        }
    }

    fn hold_off_screen_saver(&mut self) {
        const AT_THIS_MACHINE: u32 = 0;
        let reason: *const NSString = ns_string!("A game is being played with a pad");
        // SAFETY: the string is static, and the last pointer is to a live field.
        let error = unsafe {
            IOPMAssertionDeclareUserActivity(reason.cast(), AT_THIS_MACHINE, &mut self.activity)
        };
        if error != 0 {
            log::warn!("cannot hold off the screen saver: error {error:#X} from IOKit");
        }
    }
}
