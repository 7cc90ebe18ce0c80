//! The objects, rooms and amounts that the shared rules need, and that each edition numbers in its
//! own way.
//!
//! The editions are Colossal Cave and FunAdv. The closing is the start of the end game.

use std::ops::RangeInclusive;

use crate::adventure::database::{Message, Object, Room};

pub struct Numbers {
    /// How many letters of a word count.
    pub letters: usize,

    /// Every object in this range that has a name is a treasure.
    pub treasures: RangeInclusive<u16>,
    /// Too heavy to carry up the steps.
    pub nugget: Object,
    /// They buy batteries.
    pub coins: Object,
    /// The pirate's. Treasures numbered above it are worth more than those below.
    pub chest: Object,
    /// The chant sends them back to their nest.
    pub eggs: Object,
    /// It opens the clam.
    pub trident: Object,
    /// It breaks unless it is dropped on the pillow.
    pub vase: Object,
    /// The one thing that fits through the tight tunnel with the player.
    pub emerald: Object,
    /// It lies in the dark, beyond the tight tunnel.
    pub pyramid: Object,
    /// It falls out of the clam.
    pub pearl: Object,
    /// It lies under the dragon.
    pub rug: Object,
    /// It holds the bear.
    pub chain: Object,

    /// From this room up there are dwarves, and the cave counts down to its closing.
    pub first_deep_room: Room,
    /// A deep room that a magic word joins to the building. A hollow voice speaks there, and the
    /// countdown rests.
    pub junction: Room,
    /// The rooms up to this one are out of bounds once the cave is closing.
    pub last_outside_room: Room,
    /// Where each dwarf starts.
    pub dwarf_rooms: &'static [Room],
    /// Where a dwarf goes who would otherwise start in the player's room.
    pub spare_dwarf_room: Room,
    /// Where the pirate leaves his note.
    pub note_room: Room,
    /// In these the pirate leaves the pyramid alone, since he would solve its puzzle.
    pub pyramid_rooms: [Room; 2],
    /// Where the pearl rolls to.
    pub pearl_room: Room,
    pub tunnel_ends: [Room; 2],

    /// In turns, for a player who declines the instructions.
    pub lamp_life: i32,
    /// The turns from the sight of the last treasure to the start of the closing.
    pub turns_until_closing: i32,

    /// The reply to ATTACK DWARF.
    pub attack_on_dwarf: Message,
    /// What a bare OPEN can mean, besides the shells, the door and the grate, which all outrank it.
    pub containers: &'static [Object],
    /// What else there is to READ. For a bare READ, each outranks those before it.
    pub readings: &'static [Reading],

    /// For leaving the magazine at Witt's End.
    pub magazine_points: i32,
    /// Given to every player: they make the full score a round number.
    pub free_points: i32,
}

/// An object with writing on it.
pub struct Reading {
    pub object: Object,
    pub text: Message,
}
