//! The motions that the rules treat specially. The compass points, LOOK and BACK are constants of
//! [`Motion`] itself.

use crate::adventure::database::Motion;

pub const FORWARD: Motion = Motion(7);
pub const CRAWL: Motion = Motion(17);
/// Goes nowhere, but counts as an arrival: the dwarves move, and the room is described.
pub const STAY: Motion = Motion(21);
pub const LEFT: Motion = Motion(36);
pub const RIGHT: Motion = Motion(37);
/// A magic word, like PLUGH and PLOVER.
pub const XYZZY: Motion = Motion(62);
/// Towards the grate, from above ground.
pub const DEPRESSION: Motion = Motion(63);
/// Towards the grate, from below.
pub const ENTRANCE: Motion = Motion(64);
pub const PLUGH: Motion = Motion(65);
pub const CAVE: Motion = Motion(67);
pub const PLOVER: Motion = Motion(71);
