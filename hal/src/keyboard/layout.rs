//! What is printed on the keys of the user's keyboard.

use super::Key;

/// A layout with fewer than half of the letters A to Z is of another script.
const FEWEST_LATIN_LETTERS: usize = 13;

/// The character on each key's cap. A [`Key`] is a place, so on a German keyboard the cap of
/// [`Key::Z`] is `y`.
///
/// Only Latin layouts are described. Keyboards for other scripts carry Latin letters as well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    caps: [Option<char>; Key::ALL.len()],
    /// For each key, the one that the user presses in its place, if any.
    stand_ins: [Option<Key>; Key::ALL.len()],
}

impl Default for Layout {
    /// The US layout.
    fn default() -> Self {
        Self {
            caps: std::array::from_fn(|index| Key::ALL[index].character()),
            stand_ins: [None; Key::ALL.len()],
        }
    }
}

impl Layout {
    /// For hosts: the layout in which each key types `unshifted(key)`, unless it is of another
    /// script. Only keys that have a [`character`](Key::character) are asked about.
    pub fn latin(mut unshifted: impl FnMut(Key) -> Option<char>) -> Option<Self> {
        let mut layout = Self::default();
        for &key in Key::ALL {
            if key.character().is_some() {
                layout.caps[key as usize] =
                    unshifted(key).and_then(|cap| cap.to_lowercase().next());
            }
        }
        let letters = layout.caps.iter().flatten().filter(|cap| cap.is_ascii_alphabetic());
        if letters.count() >= FEWEST_LATIN_LETTERS { Some(layout) } else { None }
    }

    /// The character on `key`, in lower case. Arrows, function keys and the like have none.
    pub fn cap(&self, key: Key) -> Option<char> {
        self.caps[key as usize]
    }

    /// The key that has this character, in lower case, on its cap.
    pub fn key_with_cap(&self, cap: char) -> Option<Key> {
        Key::ALL.iter().copied().find(|&key| self.cap(key) == Some(cap))
    }

    /// For a host that cannot hear `key`, and reports it when the user presses `stand_in`.
    pub fn set_stand_in(&mut self, key: Key, stand_in: Key) {
        self.stand_ins[key as usize] = Some(stand_in);
    }

    /// The key that the user presses in place of `key`, if the host has named one.
    pub fn stand_in(&self, key: Key) -> Option<Key> {
        self.stand_ins[key as usize]
    }

    /// The key of a US keyboard that looks like `key`.
    pub(super) fn us_twin(&self, key: Key) -> Option<Key> {
        match key.character() {
            // The digits are printed on the top row even where they need Shift, as in France.
            None | Some('0'..='9') => Some(key),
            Some(_) => Key::from_character(self.cap(key)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The US layout, but for these keys.
    fn changed(caps: &[(Key, char)]) -> Layout {
        let unshifted = |key: Key| match caps.iter().find(|(place, _)| *place == key) {
            Some(&(_, cap)) => Some(cap),
            None => key.character(),
        };
        Layout::latin(unshifted).unwrap()
    }

    #[test]
    fn a_key_is_found_by_its_cap_whatever_case_the_host_gives() {
        let german = changed(&[(Key::Z, 'Y'), (Key::Y, 'Z')]);
        assert_eq!(german.cap(Key::Z), Some('y'));
        assert_eq!(german.key_with_cap('z'), Some(Key::Y));
        assert_eq!(german.cap(Key::Left), None);
    }

    #[test]
    fn a_layout_of_another_script_is_not_latin() {
        assert_eq!(Layout::latin(|_| Some('χ')), None);
    }

    #[test]
    fn a_letter_goes_by_its_cap_and_a_digit_or_an_arrow_by_its_place() {
        let french = changed(&[(Key::Q, 'a'), (Key::Digit4, '\''), (Key::Apostrophe, 'ù')]);
        assert_eq!(french.us_twin(Key::Q), Some(Key::A));
        assert_eq!(french.us_twin(Key::Digit4), Some(Key::Digit4));
        assert_eq!(french.us_twin(Key::Left), Some(Key::Left));
        assert_eq!(french.us_twin(Key::Apostrophe), None);
    }
}
