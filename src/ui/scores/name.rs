//! Entering a name, by typing or with a pad.

use retrace_hal::keyboard::Key;

use crate::files::is_unprintable;
use crate::ui::{Direction, Input, Nav};

/// What Up and Down go through.
const WHEEL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789-.!";

pub struct NameField {
    pub text: String,
    length: usize,
}

impl NameField {
    pub fn new(length: usize) -> Self {
        Self { text: String::new(), length }
    }

    /// Returns whether the name is finished.
    pub fn update(&mut self, input: &Input) -> bool {
        let stroke = input.stroke();
        match (stroke.and_then(|stroke| stroke.text), input.nav()) {
            // Space also drops pieces, and the last few presses may arrive here.
            (Some(' '), _) if self.text.is_empty() => {}
            (Some(typed), _) => self.push(typed),
            (_, Some(Nav::Execute | Nav::Back)) => return true,
            (_, Some(Nav::Go(Direction::Up))) => self.turn(1),
            (_, Some(Nav::Go(Direction::Down))) => self.turn(WHEEL.len() - 1),
            (_, Some(Nav::Go(Direction::Right))) => self.push('A'),
            (_, Some(Nav::Go(Direction::Left) | Nav::Pick)) => _ = self.text.pop(),
            _ if stroke.is_some_and(|stroke| stroke.key == Some(Key::Backspace)) => {
                _ = self.text.pop()
            }
            _ => {}
        }
        input.clicked()
    }

    fn push(&mut self, character: char) {
        if self.text.chars().count() < self.length && !is_unprintable(character) {
            self.text.push(character);
        }
    }

    fn turn(&mut self, places: usize) {
        let last = self.text.pop().and_then(|last| {
            WHEEL.iter().position(|&letter| char::from(letter) == last.to_ascii_uppercase())
        });
        self.push(WHEEL[last.map_or(0, |place| (place + places) % WHEEL.len())].into());
    }
}
