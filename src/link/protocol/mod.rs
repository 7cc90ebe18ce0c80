//! What two computers say to each other in a match. `docs/protocol.md` describes the bytes.
//!
//! A [`Link`] knows no socket and no clock: packets, buttons and counts of frames go in, and packets
//! and both wells come out. From the bottom up:
//!
//! - `packet` turns greetings and messages into checksummed bytes and back;
//! - `channel` delivers each message once and in order, however many packets are lost;
//! - `offer` makes the terms of a match out of the two greetings;
//! - `wells` runs one match from both sides' buttons, and records it, and `checksum` sums
//!   up a well;
//! - `session` leads from the lobby through matches to the parting;
//! - `endpoint` finds the other side, and decides when to send and when to give up.

mod channel;
mod checksum;
mod endpoint;
mod offer;
mod packet;
mod session;
mod state;
mod wells;

pub use endpoint::Link;
pub use offer::{Offer, Role, Terms};
pub use packet::{MOST_PACKET_BYTES, VERSION};
pub use state::{PATIENCE, State, Stop};
pub use wells::{ContestMaker, Replay};
