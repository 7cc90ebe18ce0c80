//! The window host's failures.

/// Why a program could not be run in a window, or its sound not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no display to open a window on.
    #[error("cannot open a window ({0})")]
    NoDisplay(String),
    /// The window could not be drawn.
    #[error("cannot draw in the window ({0})")]
    Present(String),
    /// There is no device to play sound on, or it has stopped. Only
    /// [`play_sound`](super::play_sound) fails for this: a window goes on in silence.
    #[error("cannot open a sound device ({0})")]
    NoSound(String),
}
