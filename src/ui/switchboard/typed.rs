//! What a player types to make a call, besides an address: a code, a telephone number, a speed.

use std::fmt;
use std::str::FromStr;

/// What a guest must know to join: letters and digits, kept as capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A code is 1 to {} letters from A to Z or digits.", Code::LONGEST)]
pub struct BadCode;

impl Code {
    pub const LONGEST: usize = 32;
    const RANDOM_LENGTH: usize = 6;
    /// No vowel, so that no word appears, and nothing that looks like something else (0, 1, 2, 5,
    /// 6, 8, L).
    const ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ3479";

    pub fn random() -> Self {
        let letter = |_| {
            let place = super::unguessable() % Self::ALPHABET.len() as u64;
            char::from(Self::ALPHABET[place as usize])
        };
        Self((0..Self::RANDOM_LENGTH).map(letter).collect())
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Letter case, spaces and hyphens make no difference.
    fn from_str(typed: &str) -> Result<Self, BadCode> {
        let code = typed.replace(|c: char| c.is_whitespace() || c == '-', "");
        let is_plain = code.chars().all(|c| c.is_ascii_alphanumeric());
        if !is_plain || code.is_empty() || code.len() > Self::LONGEST {
            return Err(BadCode);
        }
        Ok(Self(code.to_ascii_uppercase()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Only a telephone's keys and the comma, which is a pause. So it cannot carry a modem command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhoneNumber(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNumber {
    #[error("Type the number to dial.")]
    Empty,
    #[error("A modem cannot dial +. Type your prefix for calls abroad in its place, such as 00.")]
    Plus,
    #[error("{0:?} cannot be dialled. Use digits, * and #, and a comma for a pause.")]
    Character(char),
    #[error("A number has at most {} digits.", PhoneNumber::LONGEST)]
    TooLong,
}

impl PhoneNumber {
    /// With the command before it, this fits the 40 characters that a Hayes modem takes.
    pub const LONGEST: usize = 36;
}

impl FromStr for PhoneNumber {
    type Err = BadNumber;

    fn from_str(typed: &str) -> Result<Self, BadNumber> {
        let mut keys = String::new();
        for character in typed.trim().chars() {
            match character {
                '0'..='9' | '*' | '#' | ',' => keys.push(character),
                // People write these to make a number easier to read.
                ' ' | '\u{A0}' | '-' | '.' | '/' | '(' | ')' => {}
                '+' => return Err(BadNumber::Plus),
                other => return Err(BadNumber::Character(other)),
            }
        }
        if keys.chars().all(|key| key == ',') {
            return Err(BadNumber::Empty);
        }
        if keys.len() > Self::LONGEST {
            return Err(BadNumber::TooLong);
        }
        Ok(Self(keys))
    }
}

impl fmt::Display for PhoneNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A serial line's speed, in bits a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Baud(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A speed is a number from {} to {}, such as 2400.", Baud::SLOWEST, Baud::FASTEST)]
pub struct BadSpeed;

impl Baud {
    pub const SLOWEST: Self = Self(300);
    pub const FASTEST: Self = Self(4_000_000);
    pub const USUAL: Self = Self(2400);
    /// The speeds that a menu offers.
    pub const COMMON: [Self; 8] = [
        Self(1200),
        Self(2400),
        Self(4800),
        Self(9600),
        Self(19_200),
        Self(38_400),
        Self(57_600),
        Self(115_200),
    ];

    pub fn new(bits_a_second: u32) -> Result<Self, BadSpeed> {
        let speed = Self(bits_a_second);
        if (Self::SLOWEST..=Self::FASTEST).contains(&speed) { Ok(speed) } else { Err(BadSpeed) }
    }

    pub fn bits_a_second(self) -> u32 {
        self.0
    }
}

impl FromStr for Baud {
    type Err = BadSpeed;

    fn from_str(typed: &str) -> Result<Self, BadSpeed> {
        Self::new(typed.trim().parse().map_err(|_| BadSpeed)?)
    }
}

impl fmt::Display for Baud {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
