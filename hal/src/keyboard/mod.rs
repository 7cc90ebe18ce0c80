//! The keyboard.
//!
//! A game reads it in two ways, as under DOS. [`Keyboard::is_down`] and [`Keyboard::was_pressed`]
//! are the make and break codes, which never repeat. [`Keyboard::strokes`] is the BIOS buffer, for
//! menus and typing: it has text, and the latest key repeats at the keyboard's own rate. The host
//! system's repeat is discarded.

mod key;

use std::collections::VecDeque;

use crate::clock::Frames;
pub use key::Key;

/// Far more than fingers can queue between two frames.
const QUEUE_ROOM: usize = 256;
const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

/// One entry of the keyboard buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keystroke {
    /// The key, unless this is text that no known key typed.
    pub key: Option<Key>,
    /// What it typed in the user's layout. Never a control code, and nothing with Alt or Ctrl.
    pub text: Option<char>,
    /// Alt was held.
    pub alt: bool,
    /// Ctrl was held.
    pub ctrl: bool,
    /// The key is being held, and this is not its first stroke.
    pub repeated: bool,
}

/// How a held key repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typematic {
    delay_micros: u64,
    period_micros: u64,
}

impl Typematic {
    /// The setting for a parameter of the keyboard's command F3h. Bits 5 and 6 choose a delay of
    /// 250 to 1,000 ms, and bits 0 to 4 a rate from 30 down to 2 a second.
    pub const fn from_command(parameter: u8) -> Self {
        let parameter = parameter as u64;
        Self {
            delay_micros: ((parameter >> 5 & 3) + 1) * 250_000,
            period_micros: ((8 + (parameter & 7)) << (parameter >> 3 & 3)) * 4_167,
        }
    }

    /// The repeats that a key has made after being held for `held`.
    fn repeats(self, held: Frames) -> u64 {
        // Half a frame of slack rounds each repeat to the nearest frame.
        let micros = (held.ticks(1_000_000) + Frames(held.0 + 1).ticks(1_000_000)) / 2;
        micros.checked_sub(self.delay_micros).map_or(0, |past| past / self.period_micros + 1)
    }
}

impl Default for Typematic {
    /// 500 ms, then 10.9 a second.
    fn default() -> Self {
        Self::from_command(0x2B)
    }
}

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
    queue: VecDeque<Event>,
    down: u128,
    pressed: u128,
    strokes: Vec<Keystroke>,
    repeating: Option<(Keystroke, Frames)>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            typematic: Typematic::default(),
            queue: VecDeque::with_capacity(QUEUE_ROOM),
            down: 0,
            pressed: 0,
            strokes: Vec::with_capacity(QUEUE_ROOM),
            repeating: None,
        }
    }
}

fn bit(key: Key) -> u128 {
    1 << key as u32
}

impl Keyboard {
    /// Whether `key` is held.
    pub fn is_down(&self, key: Key) -> bool {
        self.down & bit(key) != 0
    }

    /// Whether `key` went down since the frame before, even if it is up again. A second press
    /// within one frame is kept for the next.
    pub fn was_pressed(&self, key: Key) -> bool {
        self.pressed & bit(key) != 0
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

    pub(crate) fn latch(&mut self) {
        self.pressed = 0;
        self.strokes.clear();
        while let Some(&event) = self.queue.front() {
            if matches!(event, Event::Press(key, _) if self.was_pressed(key) && !self.is_down(key))
            {
                break;
            }
            self.queue.pop_front();
            self.apply(event);
        }
        self.repeat();
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Press(key, _) if self.is_down(key) => {}
            Event::Press(key, text) => {
                self.down |= bit(key);
                self.pressed |= bit(key);
                let stroke = self.stroke(Some(key), text);
                self.strokes.push(stroke);
                if !key.is_modifier() {
                    self.repeating = Some((Keystroke { repeated: true, ..stroke }, Frames(0)));
                }
            }
            Event::Release(key) => {
                self.down &= !bit(key);
                self.repeating.take_if(|(stroke, _)| stroke.key == Some(key));
            }
            Event::Text(text) => {
                let stroke = self.stroke(None, Some(text));
                self.strokes.extend(stroke.text.map(|_| stroke));
            }
            Event::ReleaseAll => {
                self.down = 0;
                self.repeating = None;
            }
        }
    }

    fn stroke(&self, key: Option<Key>, text: Option<char>) -> Keystroke {
        let (alt, ctrl) = (self.is_down(Key::Alt), self.is_down(Key::Ctrl));
        // Windows reports AltGr, which does type, as Ctrl and Alt together.
        let text = text.filter(|text| !text.is_control() && alt == ctrl);
        Keystroke { key, text, alt, ctrl, repeated: false }
    }

    fn repeat(&mut self) {
        let Some((stroke, held)) = &mut self.repeating else { return };
        let before = held.0.checked_sub(1).map_or(0, |last| self.typematic.repeats(Frames(last)));
        if self.typematic.repeats(*held) > before {
            self.strokes.push(*stroke);
        }
        held.0 += 1;
    }
}
