//! What is printed on a pad's buttons, as far as its name tells.

use retrace_hal::joystick::Button;

/// Every button. Stored bindings number them in this order.
pub const PAD_BUTTONS: [Button; 5] = [Button::B0, Button::B1, Button::B2, Button::B3, Button::Back];

/// Words in a device's name that give its make away. Logitech's F310, F510 and F710 are lettered
/// as an Xbox pad is.
const TELLTALES: [(PadMake, &[&str]); 3] = [
    (PadMake::Xbox, &["xbox", "x-box", "xinput", "steam", "f310", "f510", "f710"]),
    (PadMake::PlayStation, &["playstation", "dualshock", "dualsense", "sony", "ps3", "ps4", "ps5"]),
    (PadMake::Nintendo, &["nintendo", "switch", "joy-con"]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadMake {
    /// A stick, or a pad whose buttons are known only by their numbers.
    #[default]
    Plain,
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadMake {
    pub fn of(device_name: &str) -> Self {
        let name = device_name.to_lowercase();
        for (make, words) in TELLTALES {
            if words.iter().any(|word| name.contains(word)) {
                return make;
            }
        }
        Self::Plain
    }

    /// In the order of [`PAD_BUTTONS`], which on a gamepad is South, West, North, Start and East.
    fn names(self) -> [&'static str; PAD_BUTTONS.len()] {
        match self {
            Self::Plain => ["B0", "B1", "B2", "B3", "Back"],
            Self::Xbox => ["A", "X", "Y", "Start", "B"],
            Self::PlayStation => ["Cross", "Square", "Triangle", "Start", "Circle"],
            Self::Nintendo => ["B", "Y", "X", "+", "A"],
        }
    }

    /// The name of the button with this place in [`PAD_BUTTONS`].
    pub fn name(self, number: u8) -> &'static str {
        self.names()[usize::from(number)]
    }

    /// This make's name for what a plain stick calls `name`. Any other word comes back as it is.
    pub fn translate(self, name: &str) -> &str {
        for number in 0..PAD_BUTTONS.len() as u8 {
            if name == Self::Plain.name(number) {
                return self.name(number);
            }
        }
        name
    }
}
