//! The built-in words that are not verbs, motions or prepositions.

/// These are dropped from every command.
pub const FILLERS: [&str; 7] = ["the", "a", "an", "some", "my", "this", "that"];
/// This is dropped too, except after [`SAY`].
pub const PLEASE: &str = "please";
/// What follows this word is speech.
pub const SAY: &str = "say";
/// This may join the words of a noun, as in BUCKET OF BRINE.
pub const OF: &str = "of";

pub const GO: &str = "go";
/// These may come before a motion.
pub const GOING: [&str; 7] = [GO, "walk", "run", "head", "climb", "get", "travel"];
/// This may come before a motion too, as in GO TO NORTH.
pub const TO: &str = "to";

pub const IT: &str = "it";
/// Each means the thing that was last acted on.
pub const PRONOUNS: [&str; 4] = [IT, "them", "him", "her"];

pub const ALL: &str = "all";
pub const EVERYTHING: [&str; 2] = [ALL, "everything"];

pub const YES: [&str; 2] = ["yes", "y"];
pub const NO: [&str; 2] = ["no", "n"];
