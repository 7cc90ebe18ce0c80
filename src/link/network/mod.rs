//! The transport over a network: WebSocket, with a door that admits one guest by a code.
//!
//! Only `desktop` touches real sockets. A browser drives the same [`Guest`] over its own.

mod conversation;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod guest;
pub mod message;
mod socket;

pub use guest::{Dialler, Guest};
pub use message::MAX_MESSAGE;
pub use socket::{Socket, SocketState};
