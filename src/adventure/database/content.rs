//! What each section of a database is for.

pub const DESCRIPTIONS_SECTION: i32 = 1;
pub const TRAVEL_SECTION: i32 = 3;
pub const WORDS_SECTION: i32 = 4;
pub const FLAGS_SECTION: i32 = 9;
/// The last section of Woods's Colossal Cave, whose format this is.
pub const LAST_SECTION: i32 = 12;
/// Retrace's own section, for a game's rules.
pub const SCRIPT_SECTION: i32 = 20;

/// What a section holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Rooms' long descriptions.
    Long,
    /// Rooms' short descriptions.
    Short,
    Travel,
    Words,
    ObjectTexts,
    Messages,
    /// Where objects lie at the start.
    Homes,
    /// What each verb answers when nothing else applies.
    Defaults,
    Flags,
    Ranks,
    Hints,
    /// The messages of Colossal Cave's maintenance mode.
    Magic,
    Script,
}

/// How a database's sections are numbered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// As in Colossal Cave.
    Woods,
    /// As in the game FunAdv, where the rooms that an object starts in follow its word. With no
    /// section for them, the later sections come one sooner.
    FunAdv,
}

impl Content {
    const IN_WOODS_ORDER: [Self; LAST_SECTION as usize] = [
        Self::Long,
        Self::Short,
        Self::Travel,
        Self::Words,
        Self::ObjectTexts,
        Self::Messages,
        Self::Homes,
        Self::Defaults,
        Self::Flags,
        Self::Ranks,
        Self::Hints,
        Self::Magic,
    ];

    /// What the section with this number, from 1, holds.
    pub fn of(section: i32, layout: Layout) -> Option<Self> {
        if section == SCRIPT_SECTION {
            return Some(Self::Script);
        }
        let has_section = |content: &Self| layout == Layout::Woods || *content != Self::Homes;
        Self::IN_WOODS_ORDER.into_iter().filter(has_section).nth(section as usize - 1)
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
