//! The name of every sound that a program can ask for, whichever device is to play it.

use retrace_hal::speaker::Priority;

/// Any other sound may cut into a title's tune.
const TITLE_PRIORITY: Priority = Priority(0);
/// For the sounds that come with every key.
const ROUTINE_PRIORITY: Priority = Priority(1);
const STORY_PRIORITY: Priority = Priority(2);

/// A short sound that is played once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Menu(Blip),
    Blocks(SoundSet, BlockEffect),
    Adventure(AdventureEffect),
}

impl Effect {
    /// What the cards' scores call it, such as `tetris-fourlines`.
    pub fn name(self) -> String {
        match self {
            Self::Menu(blip) => format!("menu-{blip:?}"),
            Self::Blocks(set, effect) => format!("{set:?}-{effect:?}"),
            Self::Adventure(effect) => format!("adventure-{effect:?}"),
        }
        .to_lowercase()
    }

    /// An effect cuts into another only if its priority is at least as high.
    pub(super) fn priority(self) -> Priority {
        match self {
            Self::Menu(_) | Self::Adventure(AdventureEffect::Bell) => ROUTINE_PRIORITY,
            Self::Adventure(_) => STORY_PRIORITY,
            Self::Blocks(_, effect) => match effect {
                BlockEffect::Fanfare => TITLE_PRIORITY,
                BlockEffect::Shift | BlockEffect::Turn | BlockEffect::Hold => ROUTINE_PRIORITY,
                // Only the order of these numbers matters: the greater the event, the higher.
                BlockEffect::Land | BlockEffect::Count | BlockEffect::Go => Priority(2),
                BlockEffect::Raise => Priority(3),
                BlockEffect::Clear => Priority(4),
                BlockEffect::LevelUp => Priority(5),
                BlockEffect::FourLines => Priority(6),
                BlockEffect::Lose => Priority(7),
                BlockEffect::Win => Priority(8),
                BlockEffect::Record => Priority(9),
            },
        }
    }
}

/// A sound of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blip {
    Move,
    Change,
    Accept,
    Refuse,
}

/// Each block game has sounds of its own for the same events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundSet {
    Tetris,
    CoTris,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockEffect {
    /// Greets the player at the title.
    Fanfare,
    /// Each number of a count-in, and then its end.
    Count,
    Go,
    Shift,
    Turn,
    Hold,
    Land,
    /// An opponent's rows push the stack up.
    Raise,
    /// One to three lines.
    Clear,
    LevelUp,
    FourLines,
    Lose,
    Win,
    /// The best result so far has been passed.
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdventureEffect {
    Treasure,
    Danger,
    Death,
    Victory,
    /// The teletype's bell.
    Bell,
}

/// When a tune of an adventure's own is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Title,
    /// One of the story's rules asked for it.
    Story,
}

impl Occasion {
    pub(super) fn priority(self) -> Priority {
        match self {
            Self::Title => TITLE_PRIORITY,
            Self::Story => STORY_PRIORITY,
        }
    }
}

/// Which sounds may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repertoire {
    /// Only those of the first release, so that a script's WAV stays as it was.
    Released,
    Full,
}

/// How fast the music goes, as a percentage of its written tempo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo(pub u16);

impl Tempo {
    /// The music keeps its place, in silence.
    pub const HELD: Self = Self(0);
    pub const AS_WRITTEN: Self = Self(100);
}
