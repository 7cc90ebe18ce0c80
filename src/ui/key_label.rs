//! What to call a key on the screen, so that the player finds it on their own keyboard.
//!
//! A key's cap is the character that is printed on it. The faces are Retrace's typefaces.

use std::fmt::{self, Display, Formatter, Write};

use retrace_hal::keyboard::{Key, Layout};

use super::text;

/// The most letters in a short label.
const SHORT_LENGTH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyLabel {
    Name(&'static str),
    Cap(char),
    /// The nearest Latin letter to a cap that the faces lack. An added ' tells Ж from Z.
    Accented(char),
}

impl KeyLabel {
    /// The key's name, or its cap where that is not what a US keyboard has. A key that has a
    /// stand-in goes by that.
    pub fn of(key: Key, layout: &Layout) -> Self {
        let key = layout.stand_in(key).unwrap_or(key);
        // The digits are printed on the top row even where they need Shift, as in France.
        let is_digit = key.character().is_some_and(|character| character.is_ascii_digit());
        match layout.cap(key) {
            Some(cap) if Some(cap) != key.character() && !is_digit => Self::printed(cap),
            _ => Self::Name(key.name()),
        }
    }

    /// Like [`of`](Self::of), for a narrow column.
    pub fn short(key: Key, layout: &Layout) -> Self {
        let label = match key {
            Key::Left => Self::Cap('←'),
            Key::Right => Self::Cap('→'),
            Key::Up => Self::Cap('↑'),
            Key::Down => Self::Cap('↓'),
            _ => Self::of(key, layout),
        };
        let Self::Name(name) = label else { return label };
        if name.len() <= SHORT_LENGTH {
            return label;
        }
        match (key, key.character()) {
            (_, Some(mark)) => Self::Cap(mark),
            (Key::Backspace, _) => Self::Name("BkSp"),
            (Key::PageDown, _) => Self::Name("PgDn"),
            _ => Self::Name(&name[..SHORT_LENGTH]),
        }
    }

    /// A cap as keyboards print it, as far as the faces can show that.
    fn printed(cap: char) -> Self {
        let mut capitals = cap.to_uppercase();
        // The capital of ß is two letters, and that of µ is Greek.
        let capital = match (capitals.next(), capitals.next()) {
            (Some(capital), None) if text::can_draw(capital) => capital,
            _ => cap,
        };
        if text::can_draw(capital) {
            return Self::Cap(capital);
        }
        let spelt = deunicode::deunicode_char(cap).unwrap_or_default();
        Self::Accented(spelt.chars().next().unwrap_or('?').to_ascii_uppercase())
    }
}

impl Display for KeyLabel {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Name(name) => formatter.write_str(name),
            Self::Cap(cap) => formatter.write_char(cap),
            Self::Accented(letter) => write!(formatter, "{letter}'"),
        }
    }
}
