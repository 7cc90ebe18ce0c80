//! What runs a [`Program`](crate::Program), and carries its picture to a modern screen.

mod headless;
mod scanout;
#[cfg(feature = "window")]
mod window;

pub use headless::{Headless, Microphone};
pub use scanout::{Region, ScanOut, Size};
#[cfg(feature = "window")]
pub use window::{Presented, Window, WindowError, play_sound};
