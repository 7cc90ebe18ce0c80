//! The states of objects. A state's number is also the number of the text that describes it.
//!
//! Those that end in `_TEXT` are only texts: they tell of one moment, and no object stays in them.

/// A treasure that has not been described yet.
pub const UNSEEN: i32 = -1;
/// Whole, loose, shut or unchanged: the state that most things start in.
pub const PLAIN: i32 = 0;

pub const AXE_BY_BEAR: i32 = 1;

pub const BATTERIES_FRESH: i32 = 0;
pub const BATTERIES_USED: i32 = 1;

pub const BEAR_FIERCE: i32 = 0;
pub const BEAR_FED: i32 = 1;
pub const BEAR_FREED: i32 = 2;
pub const BEAR_DEAD: i32 = 3;

pub const BIRD_FREE: i32 = 0;
pub const BIRD_CAGED: i32 = 1;

pub const BOTTLE_WATER: i32 = 0;
pub const BOTTLE_EMPTY: i32 = 1;
pub const BOTTLE_OIL: i32 = 2;

pub const CHAIN_LOOSE: i32 = 0;
pub const CHAIN_ON_BEAR: i32 = 1;
pub const CHAIN_ON_WALL: i32 = 2;

pub const CHASM_BRIDGE_FALLEN: i32 = 1;

pub const DOOR_RUSTED: i32 = 0;
pub const DOOR_OILED: i32 = 1;

pub const DRAGON_ALIVE: i32 = 0;
pub const DRAGON_DYING_TEXT: i32 = 1;
pub const DRAGON_DEAD: i32 = 2;

pub const EGGS_APPEAR_TEXT: i32 = 0;
pub const EGGS_VANISH_TEXT: i32 = 1;
pub const EGGS_MOVE_UNSEEN_TEXT: i32 = 2;

pub const FISSURE_OPEN: i32 = 0;
pub const FISSURE_BRIDGED: i32 = 1;
pub const FISSURE_BRIDGE_VANISHES_TEXT: i32 = 2;

pub const GRATE_LOCKED: i32 = 0;
pub const GRATE_UNLOCKED: i32 = 1;

pub const LAMP_OFF: i32 = 0;
pub const LAMP_ON: i32 = 1;

pub const OYSTER_HAS_WRITING_TEXT: i32 = 1;

pub const PLANT_SEEDLING: i32 = 0;
pub const PLANT_TOP_OUT_OF_SIGHT: i32 = 0;

pub const RUG_UNDER_DRAGON: i32 = 1;

pub const SNAKE_GONE: i32 = 1;

pub const STEPS_FROM_BELOW_TEXT: i32 = 1;

/// He wants a toll, or has just had one and has left the way open.
pub const TROLL_WAITING: i32 = 0;
/// The toll is used up, and he will step out at the next attempt to cross.
pub const TROLL_LURKING: i32 = 1;
pub const TROLL_GONE: i32 = 2;

pub const VASE_WHOLE: i32 = 0;
pub const VASE_LANDS_SOFTLY_TEXT: i32 = 1;
pub const VASE_BROKEN: i32 = 2;
pub const VASE_SMASHES_TEXT: i32 = 3;

/// For what can be worn.
pub const WORN: i32 = 1;
