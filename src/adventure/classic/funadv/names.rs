//! The numbers that only FunAdv gives a meaning to.

pub mod object {
    crate::adventure::classic::cave::names::names! { Object:
        SACK 4, MONGOOSE 8, PIRATE 30, BOOK 41, FOUNTAIN 42, RUNES 43, POTION 44, SWITCH 45, BOAT 46,
        ROPE 47, MUCK 48, COAL 50, TRAP 51, CHAIR 53, LISTINGS 61, SPICES 73, MAIL 75, RING 77,
    }
}

pub mod state {
    pub const MUCK_TASTED: i32 = 1;
    pub const ROPE_SLACK: i32 = 0;
    pub const ROPE_CHARMED: i32 = 1;
    pub const ROPE_BROKEN: i32 = 2;
    pub const TRAP_SET: i32 = 0;
    pub const TRAP_SPRUNG: i32 = 1;
}

pub mod room {
    crate::adventure::classic::cave::names::names! { Room:
        BELOW_BROKEN_ROPE 20, RING_POOL 93, NEAR_BRIDGE_END 100, FAR_BRIDGE_END 101,
        LOST_PROPERTY 125, WIZARDS_ROOM 144,
    }
    pub const ROPE_ENDS: [Room; 2] = [Room(112), Room(113)];
    /// Where the current takes a swimmer from each room.
    pub const CURRENTS: [(Room, Room); 5] = [
        (Room(10), Room(11)),
        (Room(11), Room(12)),
        (Room(12), Room(13)),
        (Room(14), Room(65)),
        (Room(65), RING_POOL),
    ];
}

pub mod motion {
    crate::adventure::classic::cave::names::names! { Motion: ENTER 3, GOTO 81, SIT 83 }
}

pub mod verb {
    crate::adventure::classic::cave::names::names! { Verb: WEAR 31, RELIEVE 32, SWIM 33 }
}

/// Several of these are not what their place in the program suggests; the original prints them all the same.
pub mod message {
    crate::adventure::classic::cave::names::names! { Message:
        RUNES_TEXT 43, MONGOOSE_COMES 60, MONGOOSE_GOES 61, DWARF_FED_COAL 116, NO_DWARF_FOR_COAL 117,
        ROD_FALLS 205, FOUNTAIN_REFRESHES 206, FOUNTAIN_STRENGTHENS 207, FOUNTAIN_WEAKENS 208,
        BLADDER_FULL 209, RELIEF 210, LIGHTNING 211, LIGHTS_ON 212, LIGHTS_OFF 213, RING_FOUND 219,
        ACCIDENT_LOOMS 220, ACCIDENT 221, BLADDER_EMPTY 222, HUH 223, WIZARDS_LIVE 224, ROPE_BREAKS 225,
        SACK_LOCKED 225, MUCK_EATEN_AGAIN 225, MUCK_EATEN 226, COAL_EATEN 227, SWIMMING 227,
        DROWNED 228, MONGOOSE_TRAPPED 229, LISTINGS_TEXT 230, BOOK_TEXT 231, SITTING 232,
        CHAIR_CURSE 233, WIZARDS_PROPERTY 234,
    }
}
