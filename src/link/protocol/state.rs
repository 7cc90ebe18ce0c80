//! What a link is doing, and why it stopped, for a screen to show.

use retrace_hal::clock::Frames;
use thiserror::Error;

/// How long a side waits for the other: 30 seconds.
pub const PATIENCE: Frames = Frames(2103);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The two sides have not yet heard each other.
    Greeting,
    /// The terms are known, and the match starts when both sides are ready.
    Lobby,
    /// Before play starts or goes on. The `beat` is 3, 2 or 1.
    Countdown {
        frames_left: Frames,
        beat: u32,
    },
    Playing,
    Paused {
        by_other: bool,
    },
    /// The other side is silent, or far behind. All goes on as it was if that ends in time.
    Waiting {
        frames_left: Frames,
    },
    /// Both wells have finished. A rematch starts when both sides are ready.
    Over,
    Stopped(Stop),
}

/// Why a link has ended for good.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Stop {
    #[error("You have left the match.")]
    Left,
    #[error("The other side left. Host or join again for another match.")]
    OtherLeft,
    #[error("Nobody answered. Check that Retrace is waiting for a match at the other end.")]
    NoGreeting,
    #[error("The other side was gone for 30 seconds. Check the connection, and start again.")]
    Silence,
    /// With the version of its protocol.
    #[error("The other side has another version of Retrace. Install the same one on both.")]
    OtherVersion(u8),
    #[error("The two screens no longer agree. Please report it, with the replay from each side.")]
    Difference,
    #[error("One side sent what the rules do not allow. Install the same Retrace on both.")]
    Nonsense,
    #[error("The match is as long as a replay can be. Start another.")]
    TooLong,
}
