//! Names for the numbers that FunAdv gives a meaning to. Each module also has the cave's own.

pub mod object {
    pub use crate::adventure::classic::cave::names::object::*;
    use crate::adventure::database::Object;

    /// It has the cage's number, and so the shared rules for the cage.
    pub const SACK: Object = CAGE;
    /// It has the bird's number, and so the shared rules for the bird.
    pub const MONGOOSE: Object = BIRD;
    /// Only a word, for a wizard's GOTO.
    pub const PIRATE: Object = Object(30);
    pub const BOOK: Object = Object(41);
    pub const FOUNTAIN: Object = Object(42);
    pub const RUNES: Object = Object(43);
    pub const POTION: Object = Object(44);
    /// It lights the whole cave.
    pub const SWITCH: Object = Object(45);
    pub const BOAT: Object = Object(46);
    pub const ROPE: Object = Object(47);
    pub const MUCK: Object = Object(48);
    pub const COAL: Object = Object(50);
    /// It catches the mongoose.
    pub const TRAP: Object = Object(51);
    pub const CHAIR: Object = Object(53);
    pub const LISTINGS: Object = Object(61);
    /// The treasure beyond the troll's bridge.
    pub const SPICES: Object = Object(73);
    /// A shirt of mail.
    pub const MAIL: Object = Object(75);
    pub const RING: Object = Object(77);
}

pub mod state {
    pub use crate::adventure::classic::cave::names::state::*;

    pub const MONGOOSE_FREE: i32 = BIRD_FREE;
    pub const MONGOOSE_CAUGHT: i32 = BIRD_CAGED;
    pub const SACK_EMPTY: i32 = 0;
    pub const SACK_FULL: i32 = 1;
    pub const MUCK_TASTED: i32 = 1;
    pub const ROPE_SLACK: i32 = 0;
    pub const ROPE_CHARMED: i32 = 1;
    pub const ROPE_BROKEN: i32 = 2;
    pub const TRAP_SET: i32 = 0;
    pub const TRAP_SPRUNG: i32 = 1;
}

pub mod room {
    pub use crate::adventure::classic::cave::names::room::*;
    use crate::adventure::database::Room;

    pub const BELOW_BROKEN_ROPE: Room = Room(20);
    /// A swimmer finds the ring here.
    pub const RING_POOL: Room = Room(93);
    pub const NEAR_BRIDGE_END: Room = Room(100);
    pub const FAR_BRIDGE_END: Room = Room(101);
    pub const ROPE_ENDS: [Room; 2] = [Room(112), Room(113)];
    /// What slides down the slopes, or falls into the fissure, ends up here.
    pub const FOOT_OF_SLOPES: Room = Room(125);
    pub const WIZARDS_ROOM: Room = Room(144);
}

pub mod motion {
    use crate::adventure::database::Motion;

    pub const ENTER: Motion = Motion(3);
    pub const GOTO: Motion = Motion(81);
    pub const SIT: Motion = Motion(83);
}

pub mod verb {
    pub use crate::adventure::classic::cave::names::verb::*;
    use crate::adventure::database::Verb;

    pub const WEAR: Verb = Verb(31);
    /// To empty one's bladder.
    pub const RELIEVE: Verb = Verb(32);
    pub const SWIM: Verb = Verb(33);
}

/// Each is named for the occasion on which it is printed. Where two occasions have one number, the
/// text suits only one of them, and the original prints it for both.
pub mod message {
    pub use crate::adventure::classic::cave::names::message::*;
    use crate::adventure::database::Message;

    pub const RUNES_TEXT: Message = Message(43);
    pub const MONGOOSE_COMES: Message = Message(60);
    pub const MONGOOSE_GOES: Message = Message(61);
    pub const DWARF_FED_COAL: Message = Message(116);
    pub const NO_DWARF_FOR_COAL: Message = Message(117);
    pub const ROD_FALLS: Message = Message(205);
    pub const FOUNTAIN_REFRESHES: Message = Message(206);
    pub const FOUNTAIN_STRENGTHENS: Message = Message(207);
    pub const FOUNTAIN_WEAKENS: Message = Message(208);
    pub const BLADDER_FULL: Message = Message(209);
    pub const RELIEF: Message = Message(210);
    pub const LIGHTNING: Message = Message(211);
    pub const LIGHTS_ON: Message = Message(212);
    pub const LIGHTS_OFF: Message = Message(213);
    pub const RING_FOUND: Message = Message(219);
    pub const ACCIDENT_LOOMS: Message = Message(220);
    pub const ACCIDENT: Message = Message(221);
    pub const BLADDER_EMPTY: Message = Message(222);
    pub const HUH: Message = Message(223);
    pub const WIZARDS_LIVE: Message = Message(224);
    pub const ROPE_BREAKS: Message = Message(225);
    pub const SACK_LOCKED: Message = Message(225);
    pub const MUCK_EATEN_AGAIN: Message = Message(225);
    pub const MUCK_EATEN: Message = Message(226);
    pub const COAL_EATEN: Message = Message(227);
    pub const SWIMMING: Message = Message(227);
    pub const DROWNED: Message = Message(228);
    pub const MONGOOSE_TRAPPED: Message = Message(229);
    pub const LISTINGS_TEXT: Message = Message(230);
    pub const BOOK_TEXT: Message = Message(231);
    pub const SITTING: Message = Message(232);
    pub const CHAIR_CURSE: Message = Message(233);
    pub const WIZARDS_PROPERTY: Message = Message(234);
}
