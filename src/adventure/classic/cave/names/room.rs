//! The rooms that have the same number in both editions. The others are in each edition's
//! `Numbers`.

use crate::adventure::database::Room;

pub const ROAD: Room = Room(1);
/// Treasures score in full only here.
pub const BUILDING: Room = Room(3);
pub const VALLEY: Room = Room(4);
pub const SLIT: Room = Room(7);
/// This room and those numbered below it are above ground.
pub const ABOVE_GRATE: Room = Room(8);
pub const DEBRIS: Room = Room(11);
/// The magazine earns points for being left here.
pub const WITTS_END: Room = Room(108);
/// Where he starts, and where he keeps his chest and his loot.
pub const PIRATES_LAIR: Room = Room(114);
/// One end of the repository, where the end game is played. The player starts it here.
pub const NORTH_EAST_END: Room = Room(115);
/// The other end of the repository.
pub const SOUTH_WEST_END: Room = Room(116);
