//! What a screen wants from the player, so that a host with no keyboard can offer the right controls.

use retrace_hal::keyboard::Key;

/// One person's keys for left, right, down, turn left, turn right, drop and hold.
pub type SteeringKeys = [Key; 7];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wants {
    /// A choice, with the arrows, the mouse or the keys in its key bar.
    Choice,
    /// Pieces are steered, by one person or by two. It is so in a game's pauses too.
    Steering(Vec<SteeringKeys>),
    /// A line of text, with what to call it.
    Line(&'static str),
}
