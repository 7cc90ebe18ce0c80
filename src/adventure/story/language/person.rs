//! What a person says when no rule answers for them.

use super::rule::Choice;
use super::text::{Case, Text, Varying};
use super::thing_id::ThingId;
use crate::adventure::database::Room;

#[derive(Default)]
pub struct Person {
    pub greeting: Varying<Text>,
    /// For ASK and TELL, in the order written.
    pub topics: Vec<Remark>,
    /// For SHOW.
    pub shown: Vec<Remark>,
    /// For GIVE.
    pub offered: Vec<Remark>,
    /// For an order.
    pub refuses: Varying<Text>,
}

/// A `topic`, `shown` or `offered` line. One about `any` is used only if no other fits.
pub struct Remark {
    pub about: Choice<Matter>,
    pub says: Case<Text>,
}

/// Something that can be talked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Matter {
    Thing(ThingId),
    Room(Room),
}
