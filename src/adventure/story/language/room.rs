//! Rooms, and the ways out of them. A game that is written by names fills in all of this. One in
//! numbered sections gives a room only a title here: its texts and exits are in those sections.

use std::rc::Rc;
use std::sync::Arc;

use super::condition::Condition;
use super::text::{Text, Varying};
use crate::adventure::database::{Motion, Object, Room};
use crate::audio::Score;

#[derive(Default)]
pub struct NamedRoom {
    pub room: Room,
    /// For the heading, the status line and the map.
    pub title: String,
    pub description: Varying<Text>,
    pub brief: Varying<Text>,
    /// It is not on the map, and GO TO does not pass through it.
    pub is_unmapped: bool,
    /// In the order written.
    pub ways: Vec<Way>,
    /// The name of the scene that pictures it.
    pub scene: Varying<Rc<str>>,
    pub music: Varying<Arc<Score>>,
}

/// An `exit` line.
pub struct Way {
    pub motions: Vec<Motion>,
    pub leads: Leads,
    pub condition: Option<Condition>,
    /// What is said while the condition fails. With none, the next line for the motion is tried.
    pub refusal: Option<Text>,
}

pub enum Leads {
    /// The door, if there is one, must be open.
    To {
        room: Room,
        door: Option<Object>,
    },
    Nowhere(Text),
}
