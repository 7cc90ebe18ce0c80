//! The page's keys, text and mouse, on their way to the PC.

use js_sys::Map;
use retrace_hal::keyboard::{Key, Keyboard, Layout};
use retrace_hal::mouse::MouseButton;
use retrace_hal::vga::Point;
use wasm_bindgen::prelude::*;

use crate::Machine;
use crate::key_codes::{code_of, key_of};

pub(crate) fn use_layout(keyboard: &mut Keyboard, mut layout: Layout) {
    // F5 reloads the page, so `keyboard.js` presses it for F8.
    layout.set_stand_in(Key::F5, Key::F8);
    keyboard.first_layout.clone_from(&layout);
    keyboard.layout = layout;
}

#[wasm_bindgen]
impl Machine {
    /// `code` is the key's place, and `text` the character that it typed, or is empty. Returns
    /// whether the PC has such a key.
    pub fn press(&mut self, code: &str, text: &str) -> bool {
        let Some(key) = key_of(code) else { return false };
        self.host.pc.keyboard.press(key, text.chars().next());
        true
    }

    pub fn release(&mut self, code: &str) {
        if let Some(key) = key_of(code) {
            self.host.pc.keyboard.release(key);
        }
    }

    /// Text that came from no one key: from a dead key, an input method or a phone's keyboard.
    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.host.pc.keyboard.type_text(character);
        }
    }

    /// Answers the `question` with a whole line, and presses Enter. An empty one leaves what the
    /// screen has offered.
    #[wasm_bindgen(js_name = enterLine)]
    pub fn enter_line(&mut self, text: &str) {
        if !text.is_empty() {
            self.shell.set_line(text);
        }
        self.host.pc.keyboard.press(Key::Enter, None);
        self.host.pc.keyboard.release(Key::Enter);
    }

    pub fn paste(&mut self, text: String) {
        self.host.pc.clipboard.deliver(text);
    }

    /// `caps` has the character that is printed on the key with each code.
    #[wasm_bindgen(js_name = setLayout)]
    pub fn set_layout(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Map<string, string>")] caps: &Map,
    ) {
        let cap_of = |key: Key| caps.get(&code_of(key).into()).as_string()?.chars().next();
        use_layout(&mut self.host.pc.keyboard, Layout::latin(cap_of).unwrap_or_default());
    }

    /// `x` and `y` are a VGA pixel's. The PC has no mouse until this is called.
    #[wasm_bindgen(js_name = moveMouse)]
    pub fn move_mouse(&mut self, x: i32, y: i32) {
        self.host.pc.mouse.move_to(Point::new(x, y));
    }

    #[wasm_bindgen(js_name = setMouseButtons)]
    pub fn set_mouse_buttons(&mut self, is_left_down: bool, is_right_down: bool) {
        self.host.pc.mouse.set_button(MouseButton::Left, is_left_down);
        self.host.pc.mouse.set_button(MouseButton::Right, is_right_down);
    }
}
