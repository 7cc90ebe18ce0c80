//! Entering a name, by typing or with a pad.

use retrace_hal::keyboard::Key;

use crate::files::is_unprintable;
use crate::ui::{Direction, Input, Nav};

/// A pad has no letters, so Up and Down step the last character through these, in a ring.
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789-.!";

pub struct NameField {
    pub text: String,
    /// The most characters that it takes.
    length: usize,
    /// The text is still the name that was offered, which typing replaces.
    is_offer: bool,
}

impl NameField {
    pub fn offering(name: &str, length: usize) -> Self {
        Self { text: name.to_owned(), length, is_offer: true }
    }

    /// Returns whether the name is finished.
    pub fn update(&mut self, input: &Input) -> bool {
        let stroke = input.stroke();
        match (stroke.and_then(|stroke| stroke.text), input.nav()) {
            // Space also drops pieces, and the last few presses may arrive here.
            (Some(' '), _) if self.is_offer || self.text.is_empty() => {}
            (Some(typed), _) => self.type_character(typed),
            (_, Some(Nav::Execute | Nav::Back)) => return true,
            (_, Some(Nav::Go(Direction::Up))) => self.turn(1),
            // On a ring, all but one step forward is one step back.
            (_, Some(Nav::Go(Direction::Down))) => self.turn(WHEEL.len() - 1),
            (_, Some(Nav::Go(Direction::Right))) => self.push('A'),
            (_, Some(Nav::Go(Direction::Left) | Nav::Pick)) => self.erase(),
            _ if stroke.is_some_and(|stroke| stroke.key == Some(Key::Backspace)) => self.erase(),
            _ => {}
        }
        input.clicked()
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

    /// Moves the last character on by so many places, round the wheel.
    fn turn(&mut self, places: usize) {
        let last = self.text.pop().map(|last| last.to_ascii_uppercase());
        let place = match WHEEL.iter().position(|&letter| Some(char::from(letter)) == last) {
            Some(place) => (place + places) % WHEEL.len(),
            None => 0,
        };
        self.push(WHEEL[place].into());
    }
}
