//! What X11's key symbols stand for.

use xkeysym::Keysym;

use crate::keyboard::Key;

/// The key that has this symbol, among those that no layout moves. The keypad's are listed both
/// with and without Num Lock.
pub fn named_key(symbol: Keysym) -> Option<Key> {
    let key = match symbol {
        Keysym::Left => Key::Left,
        Keysym::Right => Key::Right,
        Keysym::Up => Key::Up,
        Keysym::Down => Key::Down,
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Esc,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Tab => Key::Tab,
        Keysym::Insert => Key::Insert,
        Keysym::Delete => Key::Delete,
        Keysym::Home => Key::Home,
        Keysym::End => Key::End,
        Keysym::Page_Up => Key::PageUp,
        Keysym::Page_Down => Key::PageDown,
        Keysym::Pause => Key::Pause,
        Keysym::Caps_Lock => Key::CapsLock,
        Keysym::Num_Lock => Key::NumLock,
        Keysym::Scroll_Lock => Key::ScrollLock,
        Keysym::Shift_L | Keysym::Shift_R => Key::Shift,
        Keysym::Control_L | Keysym::Control_R => Key::Ctrl,
        Keysym::Alt_L | Keysym::Alt_R => Key::Alt,
        Keysym::F1 => Key::F1,
        Keysym::F2 => Key::F2,
        Keysym::F3 => Key::F3,
        Keysym::F4 => Key::F4,
        Keysym::F5 => Key::F5,
        Keysym::F6 => Key::F6,
        Keysym::F7 => Key::F7,
        Keysym::F8 => Key::F8,
        Keysym::F9 => Key::F9,
        Keysym::F10 => Key::F10,
        Keysym::F11 => Key::F11,
        Keysym::F12 => Key::F12,
        Keysym::KP_0 | Keysym::KP_Insert => Key::Pad0,
        Keysym::KP_1 | Keysym::KP_End => Key::Pad1,
        Keysym::KP_2 | Keysym::KP_Down => Key::Pad2,
        Keysym::KP_3 | Keysym::KP_Page_Down => Key::Pad3,
        Keysym::KP_4 | Keysym::KP_Left => Key::Pad4,
        Keysym::KP_5 | Keysym::KP_Begin => Key::Pad5,
        Keysym::KP_6 | Keysym::KP_Right => Key::Pad6,
        Keysym::KP_7 | Keysym::KP_Home => Key::Pad7,
        Keysym::KP_8 | Keysym::KP_Up => Key::Pad8,
        Keysym::KP_9 | Keysym::KP_Page_Up => Key::Pad9,
        Keysym::KP_Decimal | Keysym::KP_Separator | Keysym::KP_Delete => Key::PadDot,
        Keysym::KP_Divide => Key::PadSlash,
        Keysym::KP_Multiply => Key::PadStar,
        Keysym::KP_Subtract => Key::PadMinus,
        Keysym::KP_Add => Key::PadPlus,
        _ => return None,
    };
    Some(key)
}

/// What is printed on a key that has this symbol. A dead key types nothing, but shows its accent.
pub fn cap(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_grave => Some('`'),
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_diaeresis => Some('¨'),
        _ => symbol.key_char(),
    }
}

/// Whether this is a dead key or the Compose key.
pub fn starts_composing(symbol: Keysym) -> bool {
    let dead_keys = Keysym::dead_grave.raw()..=Keysym::dead_longsolidusoverlay.raw();
    symbol == Keysym::Multi_key || dead_keys.contains(&symbol.raw())
}

/// The symbol of a letter's capital, or the same symbol if it has no capital of one character.
pub fn upper_case(symbol: Keysym) -> Keysym {
    let Some(letter) = symbol.key_char() else { return symbol };
    let capital: Vec<char> = letter.to_uppercase().collect();
    match capital[..] {
        [capital] if capital != letter => Keysym::from_char(capital),
        _ => symbol,
    }
}
