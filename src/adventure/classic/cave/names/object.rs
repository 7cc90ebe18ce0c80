//! The objects that have the same number in both editions. The treasures do not, and are in each
//! edition's `Numbers`.

use crate::adventure::database::Object;

pub const KEYS: Object = Object(1);
pub const LAMP: Object = Object(2);
pub const GRATE: Object = Object(3);
pub const CAGE: Object = Object(4);
/// Waved, it bridges the fissure.
pub const ROD: Object = Object(5);
/// The explosive, found only in the repository, where the end game is played.
pub const MARKED_ROD: Object = Object(6);
pub const STEPS: Object = Object(7);
pub const BIRD: Object = Object(8);
/// It opens once its hinges are oiled.
pub const DOOR: Object = Object(9);
pub const PILLOW: Object = Object(10);
pub const SNAKE: Object = Object(11);
pub const FISSURE: Object = Object(12);
pub const TABLET: Object = Object(13);
pub const CLAM: Object = Object(14);
pub const OYSTER: Object = Object(15);
pub const MAGAZINE: Object = Object(16);
/// Only a word, except in the repository: the roaming dwarves are not objects.
pub const DWARF: Object = Object(17);
/// Only a word: thrown knives vanish.
pub const KNIFE: Object = Object(18);
pub const FOOD: Object = Object(19);
pub const BOTTLE: Object = Object(20);
pub const WATER: Object = Object(21);
pub const OIL: Object = Object(22);
pub const MIRROR: Object = Object(23);
pub const PLANT: Object = Object(24);
/// The plant as it is seen from above its pit.
pub const PLANT_TOP: Object = Object(25);
pub const AXE: Object = Object(28);
pub const DRAGON: Object = Object(31);
/// The troll's bridge.
pub const CHASM: Object = Object(32);
pub const TROLL: Object = Object(33);
/// Stands at the bridge in place of the troll, to say that he has gone.
pub const ABSENT_TROLL: Object = Object(34);
pub const BEAR: Object = Object(35);
/// The pirate's. It appears once his chest is in the cave.
pub const NOTE: Object = Object(36);
/// It sells batteries for the coins.
pub const MACHINE: Object = Object(38);
pub const BATTERIES: Object = Object(39);
