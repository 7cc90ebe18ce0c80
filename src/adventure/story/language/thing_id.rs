//! A thing's number. It stands apart from the thing, whose own texts name other things by it.

use super::named::Id;

/// Marks an [`Id`] as a thing's.
pub enum OfThing {}

pub type ThingId = Id<OfThing>;
