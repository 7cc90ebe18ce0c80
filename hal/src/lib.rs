//! A tiny emulated 1994 PC: VGA mode 13h, the PC speaker, a keyboard, a mouse and a game port.
//!
//! Software for it implements [`Program`]. Once every 1/70.086 s it is handed the [`Pc`], reads
//! the input devices, and writes to video memory, the DAC and the speaker:
//!
//! ```
//! use retrace_hal::host::Headless;
//! use retrace_hal::keyboard::Key;
//! use retrace_hal::speaker::Divisor;
//! use retrace_hal::vga::{Colour, Font, Point};
//! use retrace_hal::{Flow, Pc, Program};
//!
//! struct Hello;
//!
//! impl Program for Hello {
//!     fn frame(&mut self, pc: &mut Pc) -> Flow {
//!         pc.vga.memory.text(Point::new(136, 96), Font::bios(), Colour(14), "Hello!");
//!         if pc.keyboard.is_down(Key::Space) {
//!             pc.speaker.tone(Divisor::nearest(440.0));
//!         } else {
//!             pc.speaker.silence();
//!         }
//!         if pc.keyboard.was_pressed(Key::Esc) { Flow::Exit } else { Flow::Continue }
//!     }
//! }
//!
//! let mut host = Headless::new();
//! assert_eq!(host.step(&mut Hello), Flow::Continue);
//! host.pc.keyboard.press(Key::Esc, None);
//! assert_eq!(host.step(&mut Hello), Flow::Exit);
//! ```
//!
//! A *host* runs a program. [`host::Headless`] only steps frames, for tests and tools. With the
//! `window` feature, `host::Window::new("Hello").run(&mut Hello)` runs the very same program at
//! the real rate, with a picture, sound and gamepads. `examples/rally.rs` is a whole game, and
//! `examples/still.rs` fades a picture in on the headless host and writes it as a PNG.
//!
//! | Module | Device |
//! |---|---|
//! | [`vga`] | 320x200 pixels, the 256-entry DAC, fades and drawing |
//! | [`speaker`] | Timer channel 2, port 61h and tunes in GW-BASIC's PLAY language |
//! | `cards` | With the feature of that name: the AdLib, the Sound Blaster and the UltraSound |
//! | [`keyboard`] | Keys held, keys pressed and typed text |
//! | [`joystick`] | Two sticks, read as timer counts |
//! | [`mouse`] | A position and two buttons |
//! | [`clipboard`] | The host system's text to paste, on request |
//! | [`clock`] | The length of a frame, and pacing by a real clock |

#![warn(missing_docs)]

#[cfg(feature = "cards")]
pub mod cards;
pub mod clipboard;
pub mod clock;
pub mod host;
pub mod joystick;
pub mod keyboard;
mod mixer;
pub mod mouse;
mod pc;
mod signal;
pub mod speaker;
mod switch;
pub mod vga;

pub use pc::{Flow, Monitor, Pc, PixelShape, Program};
