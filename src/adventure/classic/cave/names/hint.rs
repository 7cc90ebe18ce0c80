//! The numbers of the hints that the game offers by itself. Each costs the points that the
//! database sets for it.

/// Reading what is written on the oyster.
pub const OYSTER_CLUE: u8 = 2;
/// Asking for instructions at the start.
pub const INSTRUCTIONS: u8 = 3;

// Each of the rest belongs to an area: the rooms that have the flag with the same number.
pub const GRATE: u8 = 4;
pub const BIRD: u8 = 5;
pub const SNAKE: u8 = 6;
pub const MAZE: u8 = 7;
pub const DARK_ROOM: u8 = 8;
pub const WITTS_END: u8 = 9;

pub const FIRST_WITH_AREA: u8 = GRATE;
pub const LAST: u8 = WITTS_END;
