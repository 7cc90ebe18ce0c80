//! A match between two computers: the protocol, and the transports that carry its packets.

#[cfg(not(target_family = "wasm"))]
pub mod errands;
#[cfg(not(target_family = "wasm"))]
mod exchange;
pub mod network;
pub mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod serial;

#[cfg(not(target_family = "wasm"))]
pub use exchange::Exchange;
