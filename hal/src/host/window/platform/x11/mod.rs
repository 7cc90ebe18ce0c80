//! A window on an X server. minifb makes it, and from then on its connection is used directly.
//!
//! minifb's own `update` is never called. It makes a round trip for the pointer every frame, names
//! keys by the first layout only, loses short clicks, and lets Xlib end the process when the
//! connection breaks.

mod compose;
mod connection;
mod keyboard;
mod keymap;
mod keysyms;
mod place;
mod surface;
mod survey;
mod window;

pub use survey::{PixelFormat, Survey};
pub use window::{program_name, take_over};
