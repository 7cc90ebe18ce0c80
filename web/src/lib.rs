//! The host that runs Retrace in a browser. `tools/build-web` puts it in the page.
//!
//! The page's script, in `page/`, drives one `Machine`. The script knows the browser, and this
//! crate knows the PC. Neither holds a rule of any game.

#![cfg(target_family = "wasm")]

mod guidance;
mod input;
mod key_codes;
mod machine;
mod offer;
mod output;
mod pads;
mod panics;
mod storage;
mod switchboard;

pub use machine::Machine;
pub use panics::report_panics;
