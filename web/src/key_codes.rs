//! The browser's names for places on the keyboard, which are the `code` of a keyboard event.

use retrace_hal::keyboard::Key;

/// The keys whose code is not simply their name. Where a key has two, the usual one is first.
const CODES: &[(&str, Key)] = &[
    ("ArrowLeft", Key::Left),
    ("ArrowRight", Key::Right),
    ("ArrowUp", Key::Up),
    ("ArrowDown", Key::Down),
    ("Escape", Key::Esc),
    ("Enter", Key::Enter),
    ("NumpadEnter", Key::Enter),
    ("Quote", Key::Apostrophe),
    ("BracketLeft", Key::LeftBracket),
    ("BracketRight", Key::RightBracket),
    ("NumpadDecimal", Key::PadDot),
    ("NumpadDivide", Key::PadSlash),
    ("NumpadMultiply", Key::PadStar),
    ("NumpadSubtract", Key::PadMinus),
    ("NumpadAdd", Key::PadPlus),
    ("ShiftLeft", Key::Shift),
    ("ShiftRight", Key::Shift),
    ("ControlLeft", Key::Ctrl),
    ("ControlRight", Key::Ctrl),
    ("AltLeft", Key::Alt),
    ("AltRight", Key::Alt),
];

pub fn code_of(key: Key) -> String {
    if let Some((code, _)) = CODES.iter().find(|&&(_, listed)| listed == key) {
        return (*code).to_owned();
    }
    match key.character() {
        Some('a'..='z') => format!("Key{}", key.name()),
        Some('0'..='9') => format!("Digit{}", key.name()),
        _ => key.name().replace("Pad", "Numpad"),
    }
}

/// The PC's key at that place, if it has one.
pub fn key_of(code: &str) -> Option<Key> {
    if let Some(&(_, key)) = CODES.iter().find(|&&(listed, _)| listed == code) {
        return Some(key);
    }
    Key::ALL.iter().copied().find(|&key| code_of(key) == code)
}
