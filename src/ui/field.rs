//! Entering a short text, by typing, by pasting or with a pad.

use retrace_hal::keyboard::Key;

use super::{Direction, Input, Nav};
use crate::files::is_unprintable;
use crate::settings::step_round;

/// A pad has no letters, so Up and Down step the last character through these, in a ring.
#[derive(Clone, Copy)]
pub struct Wheel(&'static [u8]);

impl Wheel {
    pub const NAME: Self = Self(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789-.!");
    pub const CODE: Self = Self(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
    pub const ADDRESS: Self = Self(b"1234567890:ABCDEFGHIJKLMNOPQRSTUVWXYZ[]-.");
    pub const TELEPHONE: Self = Self(b"1234567890,*#");
}

pub struct Field {
    pub text: String,
    /// The most characters that it takes.
    length: usize,
    wheel: Wheel,
    /// The text is still the one that was offered, which typing replaces.
    is_offer: bool,
}

impl Field {
    pub fn offering(text: &str, length: usize, wheel: Wheel) -> Self {
        Self { text: text.to_owned(), length, wheel, is_offer: true }
    }

    /// Puts another text in, which typing replaces.
    pub fn offer(&mut self, text: &str) {
        *self = Self::offering(text, self.length, self.wheel);
    }

    /// Takes all input, the arrows included. Returns whether the text is finished.
    pub fn update(&mut self, input: &Input) -> bool {
        if self.take_typing(input) {
            return false;
        }
        match input.nav() {
            Some(Nav::Execute | Nav::Back) => return true,
            Some(Nav::Go(Direction::Up)) => self.turn(1),
            Some(Nav::Go(Direction::Down)) => self.turn(-1),
            Some(Nav::Go(Direction::Right)) => self.push(self.wheel.0[0].into()),
            Some(Nav::Go(Direction::Left) | Nav::Pick) => self.erase(),
            None => {}
        }
        input.clicked()
    }

    /// Takes a character or Backspace. Returns whether the frame's key was one of those.
    pub fn take_typing(&mut self, input: &Input) -> bool {
        let Some(stroke) = input.stroke() else { return false };
        match stroke.text {
            // Space also drops pieces, and the last few presses may arrive here.
            Some(' ') if self.is_offer || self.text.is_empty() => {}
            Some(typed) => self.type_character(typed),
            None if stroke.key == Some(Key::Backspace) => self.erase(),
            None => return false,
        }
        true
    }

    /// Types the first line of `text`, without the spaces round it.
    pub fn paste(&mut self, text: &str) {
        let first_line = text.trim().lines().next().unwrap_or_default();
        for character in first_line.trim_end().chars().take(self.length) {
            self.type_character(character);
        }
    }

    /// Types `text` in place of what is there.
    pub fn replace(&mut self, text: &str) {
        self.text.clear();
        self.paste(text);
    }

    fn type_character(&mut self, character: char) {
        if self.is_offer {
            self.text.clear();
        }
        self.push(character);
    }

    fn push(&mut self, character: char) {
        self.is_offer = false;
        if self.text.chars().count() < self.length && !is_unprintable(character) {
            self.text.push(character);
        }
    }

    fn erase(&mut self) {
        self.is_offer = false;
        self.text.pop();
    }

    /// Moves the last character so many steps round the wheel.
    fn turn(&mut self, steps: isize) {
        let Wheel(wheel) = self.wheel;
        let last = self.text.pop().map(|last| last.to_ascii_uppercase());
        let place = match wheel.iter().position(|&letter| Some(char::from(letter)) == last) {
            Some(place) => step_round(place, steps, wheel.len()),
            None => 0,
        };
        self.push(wheel[place].into());
    }
}
