//! Windows, where minifb never reports Alt, and knows nothing of full screen, scaled displays
//! or keyboard layouts.
#![allow(unsafe_code)]

use std::time::Duration;

use minifb::InputCallback;
use windows_sys::Win32::Foundation::{FALSE, HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE, DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2,
    SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MOUSEEVENTF_MOVE,
    MapVirtualKeyExW, VK_MENU, mouse_event,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, GWL_STYLE, GetWindowLongW, GetWindowRect, HWND_TOP, IsIconic,
    SWP_FRAMECHANGED, SetWindowLongW, SetWindowPos, WINDOW_STYLE, WS_OVERLAPPEDWINDOW,
};
use windows_sys::core::BOOL;

use super::interface::{Layouts, News, Platform, Status};
use super::plain::{self, KeyQueue, PlainWindow};
use super::scan_codes::scan_code;
use super::windows_console as console;
use crate::host::window::error::WindowError;
use crate::host::{ScanOut, Size};
use crate::keyboard::{Key, Layout};
use crate::vga::Vga;

pub struct Desktop;

impl Desktop {
    /// Unless a program says that it draws in true pixels, Windows stretches and blurs its picture.
    pub fn connect() -> Self {
        // The second version also scales the window's frame, but Wine and early Windows 10 lack it.
        for awareness in
            [DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE]
        {
            // SAFETY: the call takes one of the system's own constants.
            if unsafe { SetProcessDpiAwarenessContext(awareness) } != FALSE {
                return Self;
            }
        }
        log::warn!("cannot draw in true pixels: {}", std::io::Error::last_os_error());
        Self
    }

    /// The main monitor, less the task bar and the window's own frame.
    pub fn room(&self) -> Option<Size> {
        let no_window = std::ptr::null_mut();
        let free = monitor_of(no_window)?.rcWork;
        let mut frame = RECT::default();
        let has_menu = FALSE;
        // SAFETY: the pointer is to a live local.
        unsafe { AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, has_menu) };
        Some(Size {
            width: (width(free) - width(frame)).try_into().ok()?,
            height: (height(free) - height(frame)).try_into().ok()?,
        })
    }

    pub fn open(self, title: &str, size: Size) -> Result<Box<dyn Platform>, WindowError> {
        let mut plain = PlainWindow::new(plain::open(title, size, plain::options())?);
        plain.window.set_input_callback(Box::new(WithAlt(plain.keys.clone())));
        console::free_or_watch();
        let handle = plain.window.get_window_handle();
        let window = WindowsWindow { plain, handle, framed: None, layout: None };
        window.centre();
        Ok(Box::new(window))
    }
}

/// Alt is missing from minifb's table of keys, so its state is put before every other key's.
struct WithAlt(KeyQueue);

impl InputCallback for WithAlt {
    fn add_char(&mut self, code: u32) {
        self.0.add_char(code);
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        report_alt(&mut self.0);
        self.0.set_key_state(key, is_down);
    }
}

/// Reports Alt as it was at the message being handled, so that even the quickest Alt+F4 is seen.
fn report_alt(queue: &mut KeyQueue) {
    // SAFETY: the call takes no pointer and has no precondition.
    let state = unsafe { GetKeyState(VK_MENU.into()) };
    // The top bit of the state says that the key is down.
    let is_down = state.is_negative();
    queue.set_key_state(minifb::Key::LeftAlt, is_down);
}

/// How a window looks, and where it lies.
#[derive(Clone, Copy)]
struct Placement {
    style: WINDOW_STYLE,
    area: RECT,
}

struct WindowsWindow {
    plain: PlainWindow,
    /// Valid for as long as `plain` is.
    handle: HWND,
    /// In full screen, what to go back to.
    framed: Option<Placement>,
    /// The keyboard layout that was last reported.
    layout: Option<HKL>,
}

impl WindowsWindow {
    fn placement(&self) -> Placement {
        let mut area = RECT::default();
        // SAFETY: the window is open, and the pointer is to a live local.
        let style = unsafe {
            GetWindowRect(self.handle, &mut area);
            GetWindowLongW(self.handle, GWL_STYLE)
        };
        Placement { style: style.cast_unsigned(), area }
    }

    fn place(&self, Placement { style, area }: Placement) {
        let RECT { left, top, .. } = area;
        // SAFETY: the window is open, and neither call takes a pointer to memory.
        let done = unsafe {
            SetWindowLongW(self.handle, GWL_STYLE, style.cast_signed());
            SetWindowPos(
                self.handle,
                HWND_TOP,
                left,
                top,
                width(area),
                height(area),
                SWP_FRAMECHANGED,
            )
        };
        log_failure(done, "place the window");
    }

    /// Windows puts each new window a little lower than the last, even under the task bar.
    fn centre(&self) {
        let Some(monitor) = monitor_of(self.handle) else { return };
        let free = monitor.rcWork;
        let Placement { style, area } = self.placement();
        let left = free.left + (width(free) - width(area)).max(0) / 2;
        let top = free.top + (height(free) - height(area)).max(0) / 2;
        let area = RECT { left, top, right: left + width(area), bottom: top + height(area) };
        self.place(Placement { style, area });
    }

    fn take_changed_layouts(&mut self) -> Option<Layouts> {
        const THIS_THREAD: u32 = 0;
        // SAFETY: the call takes no pointer and has no precondition.
        let layout = unsafe { GetKeyboardLayout(THIS_THREAD) };
        if self.layout == Some(layout) {
            return None;
        }
        self.layout = Some(layout);
        let current = Layout::latin(|key| cap(key, layout)).unwrap_or_default();
        Some(Layouts { first: current.clone(), current })
    }
}

impl Platform for WindowsWindow {
    fn poll(&mut self, news: &mut News) -> Status {
        report_alt(&mut self.plain.keys);
        let status = self.plain.poll(news);
        news.layouts = self.take_changed_layouts();
        Status {
            is_closed: status.is_closed || console::is_closing(),
            // SAFETY: the window is open.
            is_hidden: unsafe { IsIconic(self.handle) } != FALSE,
            is_fullscreen: self.framed.is_some(),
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

    /// Full screen is a window with no frame, over the whole of its monitor.
    fn set_fullscreen(&mut self, fullscreen: bool) {
        if !fullscreen {
            if let Some(framed) = self.framed.take() {
                self.place(framed);
            }
        } else if self.framed.is_none()
            && let Some(monitor) = monitor_of(self.handle)
        {
            let framed = self.placement();
            self.framed = Some(framed);
            let style = framed.style & !WS_OVERLAPPEDWINDOW;
            self.place(Placement { style, area: monitor.rcMonitor });
        }
    }

    fn hold_off_screen_saver(&mut self) {
        // SAFETY: neither call takes a pointer or has a precondition.
        unsafe {
            // This keeps the display on. The screen saver heeds only input, so the mouse is also
            // moved, by no distance.
            SetThreadExecutionState(ES_DISPLAY_REQUIRED);
            mouse_event(MOUSEEVENTF_MOVE, 0, 0, 0, 0);
        }
    }
}

/// What is printed on `key` in this layout.
fn cap(key: Key, layout: HKL) -> Option<char> {
    /// The bits above the character mark a dead key.
    const CHARACTER_MASK: u32 = 0xFFFF;
    let code = scan_code(key)?;
    // SAFETY: the layout is a handle that the system gave, and it checks such handles.
    let mapped = unsafe {
        let virtual_key = MapVirtualKeyExW(code.into(), MAPVK_VSC_TO_VK, layout);
        MapVirtualKeyExW(virtual_key, MAPVK_VK_TO_CHAR, layout)
    };
    match mapped & CHARACTER_MASK {
        0 => None,
        character => char::from_u32(character),
    }
}

/// The monitor that shows most of `window`, or else the main one.
fn monitor_of(window: HWND) -> Option<MONITORINFO> {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the system checks the window's handle, and the pointer is to a live local.
    let done =
        unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut info) };
    log_failure(done, "measure the monitor");
    if done == FALSE { None } else { Some(info) }
}

fn log_failure(done: BOOL, aim: &str) {
    if done == FALSE {
        log::warn!("cannot {aim}: {}", std::io::Error::last_os_error());
    }
}

fn width(area: RECT) -> i32 {
    area.right - area.left
}

fn height(area: RECT) -> i32 {
    area.bottom - area.top
}
