//! The verbs that both Colossal Cave and FunAdv have. A database's vocabulary numbers its verbs
//! from 2000, so TAKE is word 2001 there.

use crate::adventure::database::Verb;

pub const TAKE: Verb = Verb(1);
pub const DROP: Verb = Verb(2);
pub const SAY: Verb = Verb(3);
pub const OPEN: Verb = Verb(4);
pub const NOTHING: Verb = Verb(5);
pub const LOCK: Verb = Verb(6);
/// Lights the lamp.
pub const ON: Verb = Verb(7);
pub const OFF: Verb = Verb(8);
pub const WAVE: Verb = Verb(9);
pub const CALM: Verb = Verb(10);
pub const ATTACK: Verb = Verb(12);
pub const POUR: Verb = Verb(13);
pub const EAT: Verb = Verb(14);
pub const DRINK: Verb = Verb(15);
pub const RUB: Verb = Verb(16);
pub const THROW: Verb = Verb(17);
pub const QUIT: Verb = Verb(18);
pub const FIND: Verb = Verb(19);
pub const INVENTORY: Verb = Verb(20);
pub const FEED: Verb = Verb(21);
pub const FILL: Verb = Verb(22);
/// Sets off the marked rod.
pub const BLAST: Verb = Verb(23);
pub const SCORE: Verb = Verb(24);
/// Any of the words that, said in order, bring the eggs back to their nest.
pub const CHANT: Verb = Verb(25);
/// Asks for no more long descriptions of rooms already seen.
pub const BRIEF: Verb = Verb(26);
pub const READ: Verb = Verb(27);
pub const BREAK: Verb = Verb(28);
pub const WAKE: Verb = Verb(29);
pub const SUSPEND: Verb = Verb(30);
