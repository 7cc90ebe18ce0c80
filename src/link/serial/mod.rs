//! The transport over a serial port, through a cable or a pair of Hayes modems.
//!
//! Only `port` touches a device or a clock. The rest is given bytes and the time.

pub mod framing;
mod line;
mod modem;
pub mod note;
mod port;
mod reply;
mod talk;

pub use line::SerialLine;
pub use note::Token;
pub(super) use port::Ports;
