//! Windows, where minifb never reports Alt and has no full screen.
#![allow(unsafe_code)]

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetSystemMetrics, GetWindowLongW, GetWindowRect, HWND_TOP, SM_CXSCREEN, SM_CYSCREEN,
    SWP_FRAMECHANGED, SetWindowLongW, SetWindowPos, WS_OVERLAPPEDWINDOW,
};

use crate::host::Size;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Self {
        Self
    }

    pub fn size(&self) -> Option<Size> {
        // SAFETY: the call takes no pointer and has no precondition.
        let [width, height] =
            [SM_CXSCREEN, SM_CYSCREEN].map(|metric| unsafe { GetSystemMetrics(metric) });
        Some(Size { width: width.try_into().ok()?, height: height.try_into().ok()? })
    }

    pub fn adopt(self, window: &minifb::Window) -> Platform {
        Platform { window: window.get_window_handle(), framed: None }
    }
}

pub struct Platform {
    window: HWND,
    /// The style and the place to go back to from full screen.
    framed: Option<(i32, RECT)>,
}

impl super::Extras for Platform {
    fn set_fullscreen(&mut self, fullscreen: bool) {
        // SAFETY: the window outlives this value, and each pointer is to a live local of the right type.
        unsafe {
            let (style, place) = match self.framed.take() {
                Some(framed) if !fullscreen => framed,
                None if fullscreen => {
                    let (style, mut place) =
                        (GetWindowLongW(self.window, GWL_STYLE), RECT::default());
                    let mut monitor = MONITORINFO {
                        cbSize: size_of::<MONITORINFO>() as u32,
                        ..Default::default()
                    };
                    GetWindowRect(self.window, &mut place);
                    GetMonitorInfoW(
                        MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST),
                        &mut monitor,
                    );
                    self.framed = Some((style, place));
                    (style & !(WS_OVERLAPPEDWINDOW as i32), monitor.rcMonitor)
                }
                unchanged => {
                    self.framed = unchanged;
                    return;
                }
            };
            let (width, height) = (place.right - place.left, place.bottom - place.top);
            SetWindowLongW(self.window, GWL_STYLE, style);
            SetWindowPos(
                self.window,
                HWND_TOP,
                place.left,
                place.top,
                width,
                height,
                SWP_FRAMECHANGED,
            );
        }
    }

    fn unreported_alt(&self) -> Option<bool> {
        // SAFETY: the call takes no pointer and has no precondition.
        Some(unsafe { GetKeyState(VK_MENU.into()) } < 0)
    }
}
