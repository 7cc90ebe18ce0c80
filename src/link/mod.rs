//! A match between two computers: the protocol, and the transports that carry its packets.

pub mod protocol;
