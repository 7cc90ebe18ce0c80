//! Options that take one of a few named values.

pub trait Choice: Copy + PartialEq + 'static {
    /// In the order of the menus. The first is the default.
    const ALL: &[Self];

    fn label(self) -> &'static str;

    /// What stands for the value in a file.
    fn number(self) -> u8;

    fn from_number(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.number() == number)
    }

    /// Like `from_number`, for a number that has been validated. Any other gives the default.
    fn numbered(number: u8) -> Self {
        Self::from_number(number).unwrap_or(Self::ALL[0])
    }

    /// The value `steps` further on, round the end.
    fn step(self, steps: isize) -> Self {
        let place = Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0);
        Self::ALL[step_round(place, steps, Self::ALL.len())]
    }
}

/// The place `steps` on from `place`, or back if they are negative, in a ring of `count` places.
pub fn step_round(place: usize, steps: isize, count: usize) -> usize {
    (place as isize + steps).rem_euclid(count as isize) as usize
}

/// Declares a [`Choice`]. The numbers are stored in files, and so must never change.
macro_rules! choices {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $number:literal $label:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant = $number),+
        }

        impl $crate::settings::Choice for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label),+
                }
            }

            fn number(self) -> u8 {
                self as u8
            }
        }
    };
}

pub(crate) use choices;
