//! The inside of the `retrace` program, public only for its own tests and benchmarks.
//! It promises nothing: build on `retrace-hal` and `retrace-saves` instead.
#![doc(hidden)]

pub mod adventure;
pub mod audio;
pub mod bench;
pub mod blocks;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod cotris;
pub mod files;
pub mod hints;
mod launcher;
pub mod link;
pub mod opening;
pub mod replay;
pub mod script;
pub mod settings;
pub mod start;
pub mod tetris;
pub mod transfer;
pub mod ui;
