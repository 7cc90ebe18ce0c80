//! The keys and their names.

/// Declares [`Key`] from rows of a variant, its name and, if it types one, its character.
macro_rules! keys {
    ($($variant:ident $name:literal $($character:literal)?,)*) => {
        /// A place on the keyboard, named for what a US keyboard has there. Left and right Shift,
        /// Ctrl and Alt count as one key each, as do both Enters.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The ", $name, " key.")] $variant,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The key's name, which never changes and so can be stored.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What the key types on a US keyboard without Shift.
            pub fn character(self) -> Option<char> {
                match self {
                    $($(Self::$variant => Some($character),)?)*
                    _ => None,
                }
            }
        }
    };
}

keys! {
    A "A" 'a', B "B" 'b', C "C" 'c', D "D" 'd', E "E" 'e', F "F" 'f', G "G" 'g', H "H" 'h',
    I "I" 'i', J "J" 'j', K "K" 'k', L "L" 'l', M "M" 'm', N "N" 'n', O "O" 'o', P "P" 'p',
    Q "Q" 'q', R "R" 'r', S "S" 's', T "T" 't', U "U" 'u', V "V" 'v', W "W" 'w', X "X" 'x',
    Y "Y" 'y', Z "Z" 'z', Digit0 "0" '0', Digit1 "1" '1', Digit2 "2" '2', Digit3 "3" '3',
    Digit4 "4" '4', Digit5 "5" '5', Digit6 "6" '6', Digit7 "7" '7', Digit8 "8" '8', Digit9 "9" '9',
    Space "Space" ' ', Apostrophe "Apostrophe" '\'', Backquote "Backquote" '`',
    Backslash "Backslash" '\\', Comma "Comma" ',', Equal "Equal" '=', LeftBracket "LeftBracket" '[',
    RightBracket "RightBracket" ']', Minus "Minus" '-', Period "Period" '.',
    Semicolon "Semicolon" ';', Slash "Slash" '/', Pad0 "Pad0", Pad1 "Pad1", Pad2 "Pad2",
    Pad3 "Pad3", Pad4 "Pad4", Pad5 "Pad5", Pad6 "Pad6", Pad7 "Pad7", Pad8 "Pad8", Pad9 "Pad9",
    PadDot "PadDot", PadSlash "PadSlash", PadStar "PadStar", PadMinus "PadMinus", PadPlus "PadPlus",
    Left "Left", Right "Right", Up "Up", Down "Down", Enter "Enter", Esc "Esc",
    Backspace "Backspace", Tab "Tab", Insert "Insert", Delete "Delete", Home "Home", End "End",
    PageUp "PageUp", PageDown "PageDown", Pause "Pause", CapsLock "CapsLock", NumLock "NumLock",
    ScrollLock "ScrollLock", Shift "Shift", Ctrl "Ctrl", Alt "Alt", F1 "F1", F2 "F2", F3 "F3",
    F4 "F4", F5 "F5", F6 "F6", F7 "F7", F8 "F8", F9 "F9", F10 "F10", F11 "F11", F12 "F12",
}

impl Key {
    /// The key with this [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The key that types `character` on a US keyboard. Letters may be in either case.
    pub fn from_character(character: char) -> Option<Self> {
        let wanted = Some(character.to_ascii_lowercase());
        Self::ALL.iter().copied().find(|key| key.character() == wanted)
    }

    /// Whether this is Shift, Ctrl or Alt.
    pub fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Ctrl | Self::Alt)
    }

    /// Whether pressing this key turns full screen on or off: it is F11, or Enter with Alt.
    pub fn toggles_fullscreen(self, alt_is_held: bool) -> bool {
        self == Self::F11 || (self == Self::Enter && alt_is_held)
    }

    /// The arrow printed on this key of the keypad, if it has one.
    pub fn keypad_arrow(self) -> Option<Self> {
        match self {
            Self::Pad2 => Some(Self::Down),
            Self::Pad4 => Some(Self::Left),
            Self::Pad6 => Some(Self::Right),
            Self::Pad8 => Some(Self::Up),
            _ => None,
        }
    }
}
