//! The keyboard.
//!
//! A game reads it in two ways, as under DOS. [`Keyboard::is_down`] and [`Keyboard::was_pressed`]
//! are the raw presses and releases, with no repeat. [`Keyboard::strokes`] is the BIOS buffer, for
//! menus and typing: it has text, and the latest key repeats at the keyboard's own rate. The host
//! system's repeat is discarded.
//!
//! A [`Key`] is a place on the keyboard, like a scan code. The [`Layout`] says what is printed there.

mod key;
mod layout;
mod typematic;

use std::collections::VecDeque;

use crate::clock::Frames;
pub use key::Key;
pub use layout::Layout;
pub use typematic::Typematic;

/// Far more than fingers can queue between two frames.
const QUEUE_ROOM: usize = 256;

/// One entry of the keyboard buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keystroke {
    /// The key, unless this is text that no known key typed.
    pub key: Option<Key>,
    /// The key that has the same cap on a US keyboard. Shortcuts go by this: Alt+S is wherever
    /// the user's S is.
    pub by_cap: Option<Key>,
    /// What it typed in the user's layout. Never a control code, and nothing with Alt or Ctrl.
    pub text: Option<char>,
    /// Alt was held.
    pub alt: bool,
    /// Ctrl was held.
    pub ctrl: bool,
    /// Shift was held.
    pub shift: bool,
    /// The key is being held, and this is not its first stroke.
    pub repeated: bool,
}

/// Some of the keys, with a bit for each.
#[derive(Clone, Copy, Debug, Default)]
struct KeySet(u128);

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

impl KeySet {
    fn bit(key: Key) -> u128 {
        1 << key as u32
    }

    fn contains(self, key: Key) -> bool {
        self.0 & Self::bit(key) != 0
    }

    fn insert(&mut self, key: Key) {
        self.0 |= Self::bit(key);
    }

    fn remove(&mut self, key: Key) {
        self.0 &= !Self::bit(key);
    }
}

/// The latest key to go down, which is the only one that repeats.
#[derive(Clone, Copy, Debug)]
struct Repeating {
    stroke: Keystroke,
    held: Frames,
}

/// What a host has reported, and the next frame will see.
#[derive(Clone, Copy, Debug)]
enum Event {
    Press(Key, Option<char>),
    Release(Key),
    Text(char),
    ReleaseAll,
}

/// The keyboard.
#[derive(Clone, Debug)]
pub struct Keyboard {
    /// The delay and rate of repeats.
    pub typematic: Typematic,
    /// The layout in use. The host keeps it up to date.
    pub layout: Layout,
    /// The first of the user's layouts, which stays the same as they switch between them.
    pub first_layout: Layout,
    queue: VecDeque<Event>,
    down: KeySet,
    pressed: KeySet,
    strokes: Vec<Keystroke>,
    repeating: Option<Repeating>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            typematic: Typematic::default(),
            layout: Layout::default(),
            first_layout: Layout::default(),
            queue: VecDeque::with_capacity(QUEUE_ROOM),
            down: KeySet::default(),
            pressed: KeySet::default(),
            strokes: Vec::with_capacity(QUEUE_ROOM),
            repeating: None,
        }
    }
}

impl Keyboard {
    /// Whether `key` is held.
    pub fn is_down(&self, key: Key) -> bool {
        self.down.contains(key)
    }

    /// Whether `key` went down since the frame before, even if it is up again. A second press
    /// within one frame is kept for the next.
    pub fn was_pressed(&self, key: Key) -> bool {
        self.pressed.contains(key)
    }

    /// This frame's keystrokes, in order.
    pub fn strokes(&self) -> &[Keystroke] {
        &self.strokes
    }

    /// For hosts: a key went down and typed `text`. Ignored if the key is down already.
    pub fn press(&mut self, key: Key, text: Option<char>) {
        self.queue.push_back(Event::Press(key, text));
    }

    /// For hosts: a key came up.
    pub fn release(&mut self, key: Key) {
        self.queue.push_back(Event::Release(key));
    }

    /// For hosts: text arrived with no key, from a dead key or an input method.
    pub fn type_text(&mut self, text: char) {
        self.queue.push_back(Event::Text(text));
    }

    pub(crate) fn release_all(&mut self) {
        self.queue.push_back(Event::ReleaseAll);
    }

    /// Takes in the host's events, at the start of a frame.
    pub(crate) fn latch(&mut self) {
        self.pressed = KeySet::default();
        self.strokes.clear();
        while let Some(&event) = self.queue.front() {
            // A frame can show one press of each key, so a second waits with all that follows it.
            if self.is_second_press(event) {
                break;
            }
            self.queue.pop_front();
            self.apply(event);
        }
        // Last comes the stroke of a held key, if one is due.
        self.repeat();
    }

    fn is_second_press(&self, event: Event) -> bool {
        let Event::Press(key, _) = event else { return false };
        self.was_pressed(key) && !self.is_down(key)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(key, _) if self.is_down(key) => {}
            Event::Press(key, text) => {
                self.down.insert(key);
                self.pressed.insert(key);
                let stroke = self.stroke(Some(key), text);
                self.strokes.push(stroke);
                if !key.is_modifier() {
                    self.repeating = Some(Repeating { stroke, held: Frames(0) });
                }
            }
            Event::Release(key) => {
                self.down.remove(key);
                if self.repeating.is_some_and(|repeating| repeating.stroke.key == Some(key)) {
                    self.repeating = None;
                }
            }
            Event::Text(text) => {
                let stroke = self.stroke(None, Some(text));
                if stroke.text.is_some() {
                    self.strokes.push(stroke);
                }
            }
            Event::ReleaseAll => {
                self.down = KeySet::default();
                self.repeating = None;
            }
        }
    }

    fn stroke(&self, key: Option<Key>, mut text: Option<char>) -> Keystroke {
        let alt = self.is_down(Key::Alt);
        let ctrl = self.is_down(Key::Ctrl);
        let shift = self.is_down(Key::Shift);
        // Windows reports AltGr, which does type, as Ctrl and Alt together.
        let is_shortcut = alt != ctrl;
        if is_shortcut || text.is_some_and(char::is_control) {
            text = None;
        }
        let by_cap = key.and_then(|key| self.layout.us_twin(key));
        Keystroke { key, by_cap, text, alt, ctrl, shift, repeated: false }
    }

    fn repeat(&mut self) {
        let Some(Repeating { stroke, held }) = &mut self.repeating else { return };
        if self.typematic.repeats_at(*held) {
            self.strokes.push(Keystroke { repeated: true, ..*stroke });
        }
        held.0 += 1;
    }
}
