//! The sets of rules that a database can be played by.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The 350-point Colossal Cave.
    Woods350,
    FunAdv,
    /// With its rules in section 20.
    Authored,
    /// Only a world: travel, carrying, light, treasures, hints and ranks.
    Plain,
}

impl Family {
    /// Whether the file holds the whole game, with none of it in a program of its time.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Authored | Self::Plain)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Woods350 => "350",
            Self::FunAdv => "funadv",
            Self::Authored => "section 20",
            Self::Plain => "plain",
        }
    }
}
