//! The sets of rules that a database can be played by.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// The 350-point Colossal Cave.
    Woods350,
    /// The 370-point game that was made from it at Georgia Tech.
    FunAdv,
    /// With rules of its own, in Retrace's language.
    Authored,
    /// Only a world: travel, carrying, light, treasures, hints and ranks.
    Plain,
}

impl Family {
    /// Whether the file holds the whole game. The two old games had their rules in their programs.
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
