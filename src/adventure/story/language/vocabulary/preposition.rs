//! The words that join a command's two things, as in PUT COIN IN SLOT.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preposition {
    About,
    To,
    In,
    On,
    Under,
    With,
    From,
    Through,
}

impl Preposition {
    /// The preposition that an English word stands for.
    pub fn of(word: &str) -> Option<Self> {
        match word {
            "about" | "for" => Some(Self::About),
            "to" | "at" | "towards" => Some(Self::To),
            "in" | "into" | "inside" => Some(Self::In),
            "on" | "onto" | "upon" | "over" | "against" | "round" | "around" | "across" => {
                Some(Self::On)
            }
            "under" | "beneath" | "below" | "behind" => Some(Self::Under),
            "with" | "using" => Some(Self::With),
            "from" | "off" => Some(Self::From),
            "through" | "down" | "up" => Some(Self::Through),
            _ => None,
        }
    }

    /// Its name, which is its usual word in English.
    pub fn word(self) -> &'static str {
        match self {
            Self::About => "about",
            Self::To => "to",
            Self::In => "in",
            Self::On => "on",
            Self::Under => "under",
            Self::With => "with",
            Self::From => "from",
            Self::Through => "through",
        }
    }
}
