//! The small values that the parts of the runtime pass to one another.

/// Whether a command lets time pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    Turn,
    Free,
    /// The command has counted its own turns, and let them pass.
    Paid,
}

/// Whether a rule reached its end, and so is the whole answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    Unanswered,
}

/// How much of a room to describe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// A room's short text will do, if it has one and has been seen before.
    Brief,
}

/// Whose built-in answers a game gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Today,
    FirstRelease,
}

/// Whether the commands of `--debug` are on, and whether each rule that is tried is named.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Debugging {
    #[default]
    Off,
    On,
    Tracing,
}
