//! The real binary in a real window, on an X server of its own.

mod game;
mod keys;
mod lifetime;
#[cfg(target_os = "linux")]
mod linked;
mod mouse;
mod pad;
mod paste;
mod picture_and_sound;
