//! The name of every sound that a program can ask for, whichever device is to play it.

/// A short sound that is played once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Menu(Blip),
    Blocks(SoundSet, BlockEffect),
    Adventure(AdventureEffect),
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
    Shift,
    Turn,
    Land,
    /// An opponent's rows push the stack up.
    Raise,
    /// One to three lines.
    Clear,
    LevelUp,
    FourLines,
    Lose,
    Win,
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

/// A piece that repeats beneath the effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    SleighRoad,
    PaperWaltz,
    Foundry,
}

/// How fast the music goes, as a percentage of its written tempo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo(pub u16);

impl Tempo {
    /// The music keeps its place, in silence.
    pub const HELD: Self = Self(0);
    pub const AS_WRITTEN: Self = Self(100);
}
