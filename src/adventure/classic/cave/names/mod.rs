//! Names for the numbers that Colossal Cave's program gives a meaning to, and that FunAdv keeps.
//!
//! A database supplies the texts and the map for these numbers. It cannot change what they mean.

pub mod hint;
pub mod message;
pub mod motion;
pub mod object;
pub mod room;
pub mod state;
pub mod verb;
