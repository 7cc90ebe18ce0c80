//! From minifb's key and character events to the emulated keyboard.
//!
//! minifb's polling calls miss a tap shorter than a frame, so its callback fills a queue instead.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::platform::Extras;
use crate::Pc;
use crate::keyboard::Key;

/// The ЙЦУКЕН layout, and the US letter on each of its keys. Under X11 these keys have no name.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnms";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Event {
    Down(Key),
    Up(Key),
    Text(char),
}

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<VecDeque<Event>>>);

impl minifb::InputCallback for Queue {
    fn add_char(&mut self, code: u32) {
        self.0
            .borrow_mut()
            .extend(char::from_u32(code).filter(|c| !c.is_control()).map(Event::Text));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.borrow_mut().extend(translate(key).map(if down { Event::Down } else { Event::Up }));
    }
}

#[derive(Default)]
pub struct Keys {
    queue: Queue,
    /// Wayland reports a key's text before the key, and every other system after it.
    text_comes_first: bool,
    held: Vec<Key>,
    /// Keys known only by their text, whose release has to be polled for.
    guessed: Vec<Key>,
}

impl Keys {
    pub fn attach(window: &mut minifb::Window) -> Self {
        use raw_window_handle::{HasWindowHandle, RawWindowHandle};
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let keys = Self {
            text_comes_first: matches!(handle, Ok(RawWindowHandle::Wayland(_))),
            ..Self::default()
        };
        window.set_input_callback(Box::new(keys.queue.clone()));
        keys
    }

    pub fn deliver(&mut self, pc: &mut Pc, platform: &impl Extras) {
        match platform.unreported_alt() {
            Some(true) => self.press(pc, Key::Alt, None),
            Some(false) if self.held.contains(&Key::Alt) => self.release(pc, Key::Alt),
            _ => {}
        }
        while let Some((event, text)) = self.next_event() {
            match event {
                Event::Down(key) => self.press(pc, key, text),
                Event::Up(key) => self.release(pc, key),
                Event::Text(text) => self.type_text(pc, text, platform),
            }
        }
        while let Some(at) = self.guessed.iter().position(|&key| !platform.is_letter_held(key)) {
            let key = self.guessed.swap_remove(at);
            self.release(pc, key);
        }
    }

    /// Forgets what is held, since the releases will go to another window.
    pub fn lose_focus(&mut self) {
        self.held.clear();
        self.guessed.clear();
    }

    /// The next event. A key going down comes with the text that belongs to it.
    fn next_event(&mut self) -> Option<(Event, Option<char>)> {
        let mut queue = self.queue.0.borrow_mut();
        let first = queue.pop_front()?;
        let (key, text) = match (first, queue.front(), self.text_comes_first) {
            (Event::Down(key), Some(&Event::Text(text)), false) if can_type(key) => (key, text),
            (Event::Text(text), Some(&Event::Down(key)), true) if can_type(key) => (key, text),
            _ => return Some((first, None)),
        };
        queue.pop_front();
        Some((Event::Down(key), Some(text)))
    }

    fn press(&mut self, pc: &mut Pc, key: Key, text: Option<char>) {
        // A key that is held already is the system's auto-repeat.
        if self.held.contains(&key) {
            return;
        }
        self.held.push(key);
        if key == Key::F11 || (key == Key::Enter && self.held.contains(&Key::Alt)) {
            pc.monitor.fullscreen = !pc.monitor.fullscreen;
        } else {
            pc.keyboard.press(key, text);
        }
    }

    fn release(&mut self, pc: &mut Pc, key: Key) {
        self.held.retain(|&held| held != key);
        pc.keyboard.release(key);
    }

    fn type_text(&mut self, pc: &mut Pc, text: char, platform: &impl Extras) {
        match key_under(text) {
            None => pc.keyboard.type_text(text),
            Some(key) if self.guessed.contains(&key) => {}
            Some(key) => {
                self.press(pc, key, Some(text));
                if platform.is_letter_held(key) {
                    self.guessed.push(key);
                } else {
                    self.release(pc, key);
                }
            }
        }
    }
}

fn can_type(key: Key) -> bool {
    key.character().is_some() || key.name().starts_with("Pad")
}

fn key_under(text: char) -> Option<Key> {
    let lower = text.to_lowercase().next()?;
    let (_, latin) =
        CYRILLIC.chars().zip(LATIN.chars()).find(|&(cyrillic, _)| cyrillic == lower)?;
    Key::from_character(latin)
}

fn translate(key: minifb::Key) -> Option<Key> {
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

#[cfg(test)]
mod tests {
    use super::*;

    struct Holding(bool);

    impl Extras for Holding {
        fn is_letter_held(&self, _: Key) -> bool {
            self.0
        }
    }

    fn strokes(
        keys: &mut Keys,
        pc: &mut Pc,
        events: &[Event],
        held: bool,
    ) -> Vec<(Option<Key>, Option<char>)> {
        keys.queue.0.borrow_mut().extend(events);
        keys.deliver(pc, &Holding(held));
        pc.keyboard.latch();
        pc.keyboard.strokes().iter().map(|stroke| (stroke.key, stroke.text)).collect()
    }

    #[test]
    fn text_joins_its_key_in_either_order() {
        let (down, text) = (Event::Down(Key::Z), Event::Text('z'));
        for (text_comes_first, events) in [(false, [down, text]), (true, [text, down])] {
            let mut keys = Keys { text_comes_first, ..Keys::default() };
            assert_eq!(
                strokes(&mut keys, &mut Pc::default(), &events, false),
                [(Some(Key::Z), Some('z'))]
            );
        }
    }

    #[test]
    fn p2_the_systems_repeat_is_dropped_with_its_text() {
        let events = [Event::Down(Key::X), Event::Text('x')].repeat(5);
        assert_eq!(strokes(&mut Keys::default(), &mut Pc::default(), &events, false).len(), 1);
    }

    #[test]
    fn p15_a_cyrillic_letter_is_its_key_for_as_long_as_that_is_held() {
        let (mut keys, mut pc) = (Keys::default(), Pc::default());
        assert_eq!(
            strokes(&mut keys, &mut pc, &[Event::Text('ч')], true),
            [(Some(Key::X), Some('ч'))]
        );
        assert_eq!(strokes(&mut keys, &mut pc, &[Event::Text('ч')], true), []);
        assert!(pc.keyboard.is_down(Key::X));
        strokes(&mut keys, &mut pc, &[], false);
        assert!(!pc.keyboard.is_down(Key::X));
    }

    #[test]
    fn alt_enter_toggles_full_screen_and_is_no_enter() {
        let (mut keys, mut pc) = (Keys::default(), Pc::default());
        let seen =
            strokes(&mut keys, &mut pc, &[Event::Down(Key::Alt), Event::Down(Key::Enter)], false);
        assert_eq!((pc.monitor.fullscreen, seen), (true, vec![(Some(Key::Alt), None)]));
    }
}
