//! What each section is for.

use crate::adventure::database::scan::SCRIPT_SECTION;

/// What a section holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Long,
    Short,
    Travel,
    Words,
    ObjectTexts,
    Messages,
    Homes,
    Defaults,
    Flags,
    Ranks,
    Hints,
    Magic,
    Script,
}

impl Content {
    /// FunAdv has no section of homes, so its later sections come one sooner.
    pub fn of(section: i32, homes_in_words: bool) -> Option<Self> {
        use Content::*;
        let usual = [
            Long,
            Short,
            Travel,
            Words,
            ObjectTexts,
            Messages,
            Homes,
            Defaults,
            Flags,
            Ranks,
            Hints,
            Magic,
        ];
        let mut present =
            usual.into_iter().filter(|&content| !(homes_in_words && content == Homes));
        if section == SCRIPT_SECTION { Some(Script) } else { present.nth(section as usize - 1) }
    }

    pub fn is_text(self) -> bool {
        matches!(
            self,
            Self::Long
                | Self::Short
                | Self::ObjectTexts
                | Self::Messages
                | Self::Ranks
                | Self::Magic
        )
    }
}
