//! The numbers by which a database names its rooms, objects, messages, verbs and texts.

/// The highest room that travel can name.
pub const LAST_ROOM: u16 = 300;
/// The highest object that the numbered sections can name.
pub const LAST_OBJECT: u16 = 100;
pub const LAST_MESSAGE: u16 = 9999;
pub const LAST_VERB: u16 = 999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room(pub u16);

impl Room {
    /// Going there is death, and what lies there is out of play.
    pub const NOWHERE: Self = Self(0);
    pub const FIRST: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Object(pub u16);

impl Object {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=LAST_OBJECT).map(Self)
    }
}

/// A text of section 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Message(pub u16);

impl Message {
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Verb(pub u16);

/// Names one of the database's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TextId {
    Long(Room),
    Short(Room),
    Name(Object),
    State(Object, u16),
    Message(Message),
    /// Counted from 1.
    Rank(u16),
    /// A message of the original's maintenance mode.
    Magic(u16),
}
