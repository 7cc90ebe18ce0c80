//! A window that uses only minifb, the crate that opens windows on every system.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{MouseMode, ScaleMode, WindowOptions};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::interface::{Event, News, Platform, Status};
use crate::host::window::error::WindowError;
use crate::host::window::keys::{KeyCode, KeyEvent, Order, Role};
use crate::host::{ScanOut, Size};
use crate::keyboard::Key;
use crate::mouse::MouseButton;
use crate::vga::Vga;

/// The system may still be placing a window for this many frames after its size has changed.
const SETTLING_FRAMES: u32 = 20;
/// minifb never says that the window was uncovered, so it is repainted this often: four times a
/// second.
const FRAMES_BETWEEN_REPAINTS: u32 = 16;

const BUTTONS: [(minifb::MouseButton, MouseButton); 2] = [
    (minifb::MouseButton::Left, MouseButton::Left),
    (minifb::MouseButton::Right, MouseButton::Right),
];

/// The picture is scanned out at the window's own size, so minifb is to scale nothing.
pub fn options() -> WindowOptions {
    WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() }
}

pub fn open(
    title: &str,
    size: Size,
    options: WindowOptions,
) -> Result<minifb::Window, WindowError> {
    let mut window = minifb::Window::new(title, size.width, size.height, options)
        .map_err(|error| WindowError::NoDisplay(describe(error)))?;
    // 0 turns off minifb's own limiter, which takes whole frames a second, and drifts.
    window.set_target_fps(0);
    Ok(window)
}

fn describe(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause) => cause,
        other => other.to_string(),
    }
}

/// minifb's polling calls miss a tap shorter than a frame, so its callback fills this instead.
#[derive(Clone, Default)]
pub struct KeyQueue(Rc<RefCell<Vec<KeyEvent>>>);

impl minifb::InputCallback for KeyQueue {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.borrow_mut().push(KeyEvent::Text(character));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let Some(role) = role_of(key) else { return };
        let code = KeyCode(key as u32);
        let event = if is_down { KeyEvent::Down(code, role) } else { KeyEvent::Up(code) };
        self.0.borrow_mut().push(event);
    }
}

pub struct PlainWindow {
    pub window: minifb::Window,
    pub keys: KeyQueue,
    /// On Windows minifb repaints from this at any time, so it is dropped after the window.
    picture: Vec<u32>,
    size: Size,
    frames_at_this_size: u32,
    pointer: Option<(f32, f32)>,
    buttons_down: [bool; BUTTONS.len()],
    was_active: bool,
    /// With no window manager a window never has the focus, and yet gets the keys.
    has_ever_been_active: bool,
}

impl PlainWindow {
    pub fn new(mut window: minifb::Window) -> Self {
        let keys = KeyQueue::default();
        window.set_input_callback(Box::new(keys.clone()));
        Self {
            window,
            keys,
            picture: Vec::new(),
            size: Size::default(),
            frames_at_this_size: 0,
            pointer: None,
            buttons_down: [false; BUTTONS.len()],
            was_active: false,
            has_ever_been_active: false,
        }
    }

    /// Like [`Platform::poll`], with the system's own way to tell whether the window has the focus.
    pub fn poll_with(
        &mut self,
        news: &mut News,
        is_active: impl FnOnce(&mut minifb::Window) -> bool,
    ) -> Status {
        self.window.update();
        news.keys.append(&mut self.keys.0.borrow_mut());
        self.follow_size();
        if self.frames_at_this_size.is_multiple_of(FRAMES_BETWEEN_REPAINTS) {
            news.events.push(Event::Uncovered);
        }
        self.follow_pointer(news);
        self.follow_buttons(news);

        let is_active = is_active(&mut self.window);
        if self.was_active && !is_active {
            news.events.push(Event::FocusLost);
        }
        self.was_active = is_active;
        self.has_ever_been_active |= is_active;
        Status {
            size: self.size,
            is_closed: !self.window.is_open(),
            is_unfocused: self.has_ever_been_active && !is_active,
            ..Status::default()
        }
    }

    fn follow_size(&mut self) {
        let (width, height) = self.window.get_size();
        let size = Size { width, height };
        if size == self.size {
            self.frames_at_this_size = self.frames_at_this_size.wrapping_add(1);
        } else {
            self.size = size;
            self.frames_at_this_size = 0;
        }
    }

    fn follow_pointer(&mut self, news: &mut News) {
        let pointer = self.window.get_mouse_pos(MouseMode::Discard);
        // A window that opens or changes size beneath a resting pointer is no movement.
        let has_settled = self.frames_at_this_size >= SETTLING_FRAMES;
        if let Some((x, y)) = pointer
            && pointer != self.pointer
            && has_settled
        {
            news.events.push(Event::Pointer { x, y });
        }
        self.pointer = pointer;
    }

    fn follow_buttons(&mut self, news: &mut News) {
        for ((theirs, ours), was_down) in BUTTONS.into_iter().zip(&mut self.buttons_down) {
            let is_down = self.window.get_mouse_down(theirs);
            if is_down != *was_down {
                news.events.push(if is_down {
                    Event::ButtonDown(ours)
                } else {
                    Event::ButtonUp(ours)
                });
            }
            *was_down = is_down;
        }
    }
}

impl Platform for PlainWindow {
    fn poll(&mut self, news: &mut News) -> Status {
        self.poll_with(news, |window| window.is_active())
    }

    fn present(
        &mut self,
        size: Size,
        scan_out: &mut ScanOut,
        vga: &Vga,
    ) -> Result<Duration, WindowError> {
        let started = Instant::now();
        self.picture.resize(size.width * size.height, 0);
        let has_changed = !scan_out.update(vga, &mut self.picture).is_empty();
        let scan_out_time = started.elapsed();
        if has_changed {
            self.window
                .update_with_buffer(&self.picture, size.width, size.height)
                .map_err(|error| WindowError::Present(describe(error)))?;
        }
        Ok(scan_out_time)
    }

    fn set_fullscreen(&mut self, _: bool) {
        log::warn!("full screen is left to the desktop: minifb has no call for it");
    }

    /// minifb has no call for this either.
    fn hold_off_screen_saver(&mut self) {}

    fn key_order(&self) -> Order {
        match self.window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Wayland(_)) => Order::TextFirst,
            _ => Order::KeyFirst,
        }
    }
}

fn role_of(key: minifb::Key) -> Option<Role> {
    match key {
        minifb::Key::LeftSuper | minifb::Key::RightSuper => Some(Role::Command),
        _ => pc_key(key).map(Role::Pc),
    }
}

fn pc_key(key: minifb::Key) -> Option<Key> {
    /// Takes the keys that have the same name on both sides, and then the pairs that differ.
    macro_rules! table {
        ($($same:ident)*; $($($theirs:ident)|+ => $ours:ident,)*) => {
            match key {
                $(minifb::Key::$same => Some(Key::$same),)*
                $($(minifb::Key::$theirs)|+ => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    table! {
        A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        Left Right Up Down Space Tab Backspace Insert Delete Home End PageUp PageDown Pause
        CapsLock NumLock ScrollLock Apostrophe Backquote Backslash Comma Equal LeftBracket
        RightBracket Minus Period Semicolon Slash;
        Key0 => Digit0, Key1 => Digit1, Key2 => Digit2, Key3 => Digit3, Key4 => Digit4,
        Key5 => Digit5, Key6 => Digit6, Key7 => Digit7, Key8 => Digit8, Key9 => Digit9,
        NumPad0 => Pad0, NumPad1 => Pad1, NumPad2 => Pad2, NumPad3 => Pad3, NumPad4 => Pad4,
        NumPad5 => Pad5, NumPad6 => Pad6, NumPad7 => Pad7, NumPad8 => Pad8, NumPad9 => Pad9,
        NumPadDot => PadDot, NumPadSlash => PadSlash, NumPadAsterisk => PadStar,
        NumPadMinus => PadMinus, NumPadPlus => PadPlus, Enter | NumPadEnter => Enter, Escape => Esc,
        LeftShift | RightShift => Shift, LeftCtrl | RightCtrl => Ctrl, LeftAlt | RightAlt => Alt,
    }
}
