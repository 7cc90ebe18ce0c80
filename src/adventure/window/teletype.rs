//! Types a line out in time, as FunAdv's animations expect.
//!
//! The line may hold two codes of the CDC terminals that they were written for: `^/` backs up over
//! a character, and `^*` rings the bell.

use std::collections::VecDeque;

/// About the pace of a 300-baud teletype.
const FRAMES_PER_CHARACTER: u32 = 2;
const FRAMES_AFTER_LINE: u32 = 10;

pub struct Teletype {
    to_type: VecDeque<char>,
    pub typed: Vec<char>,
    /// The column that the next character strikes.
    pub head: usize,
    pub frames_to_wait: u32,
}

impl Teletype {
    /// An indent takes no time, and an empty line is a pause.
    pub fn new(text: &str) -> Self {
        let indent = text.len() - text.trim_start().len();
        Self {
            to_type: text.trim_start().chars().collect(),
            typed: vec![' '; indent],
            head: indent,
            frames_to_wait: if text.is_empty() { FRAMES_AFTER_LINE } else { 0 },
        }
    }

    pub fn is_done(&self) -> bool {
        self.to_type.is_empty()
    }

    /// Types a character or obeys a code, and returns whether that rang the bell.
    pub fn strike(&mut self) -> bool {
        let Some(character) = self.to_type.pop_front() else { return false };
        let mut rang = false;
        match (character, self.to_type.front()) {
            ('^', Some('/')) => {
                self.to_type.pop_front();
                self.head = self.head.saturating_sub(1);
            }
            ('^', Some('*')) => {
                self.to_type.pop_front();
                rang = true;
            }
            _ => self.overstrike(character),
        }
        self.frames_to_wait = if self.is_done() { FRAMES_AFTER_LINE } else { FRAMES_PER_CHARACTER };
        rang
    }

    fn overstrike(&mut self, character: char) {
        match self.typed.get_mut(self.head) {
            Some(earlier) => *earlier = character,
            None => self.typed.push(character),
        }
        self.head += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_back_up_and_ring_and_a_lone_caret_is_typed() {
        let mut teletype = Teletype::new("  CAT^/^/U^*T^");
        let mut bells = 0;
        while !teletype.is_done() {
            if teletype.strike() {
                bells += 1;
            }
        }
        assert_eq!(String::from_iter(teletype.typed), "  CUT^");
        assert_eq!(bells, 1);
    }
}
