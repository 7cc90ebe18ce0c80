//! How a screen reaches another computer without knowing of sockets or devices.
//!
//! A [`Switchboard`] turns a [`Call`] into a [`Transport`], which carries packets. The real ones
//! are in `link`. A context starts with [`Unplugged`], so nothing is opened unless the program's
//! host puts another switchboard in.

mod address;
mod trouble;
mod typed;

use std::net::SocketAddr;
use std::time::Duration;

pub use address::{Address, BadAddress, USUAL_PORT};
pub use trouble::LineTrouble;
pub use typed::{BadCode, BadNumber, BadSpeed, Baud, Code, PhoneNumber};

/// The most bytes in one packet.
pub const MAX_PACKET: usize = 256;
/// The most packets that a transport holds until they are received.
pub const MOST_WAITING_PACKETS: usize = 256;
/// A line that says nothing for this long has dropped. An idle transport speaks every second.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// Waits for a guest. With no address, it listens where the switchboard usually does.
    Host {
        address: Option<SocketAddr>,
        code: Code,
    },
    Join {
        address: Address,
        code: Code,
    },
    Serial {
        device: String,
        speed: Baud,
        manner: Manner,
    },
}

/// How a serial port reaches the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Manner {
    Cable,
    Dial(PhoneNumber),
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    Host,
    Join,
    Serial,
}

/// How far a call has come, before it first opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A host waits for its guest.
    Listening,
    /// A guest is reaching its host.
    Connecting,
    WakingModem,
    /// The modem dials, lets it ring and then whistles to the other one. It does not say which.
    Dialling,
    WaitingForRing,
    Answering,
    /// The cable or the carrier is there, and the other side's Retrace has yet to speak.
    Greeting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineState {
    Calling(Stage),
    Open,
    /// The line was open. The transport tries to get it back for as long as it is kept.
    Dropped(Outage),
    /// This is final. Packets that came before it can still be received.
    Failed(LineTrouble),
}

/// Why an open line dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outage {
    #[error("The connection was cut.")]
    Cut,
    #[error("The other side has gone quiet.")]
    Silence,
    #[error("The modem lost the carrier.")]
    NoCarrier,
}

/// Which end of a line this is. The modem that answers is the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Host,
    Guest,
}

/// What a host's screen tells its guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    /// Never empty, with the likeliest first. Each has the port that was really bound.
    pub addresses: Vec<Address>,
    /// Whether a browser that visits one of them is given Retrace's page.
    pub serves_page: bool,
}

/// Carries whole packets, in order and undamaged, but may lose some and repeat the last.
/// No method blocks. Dropping it hangs up.
pub trait Transport {
    /// Does the line's work. Call it once a frame, also in pauses and fades.
    fn poll(&mut self) -> LineState;

    fn receive(&mut self) -> Option<Vec<u8>>;

    /// Whether the line is open, and has carried off what it was given.
    fn is_ready_to_send(&self) -> bool;

    /// The packet is lost if it is over [`MAX_PACKET`], or the line is not open or is far behind.
    /// So a last packet can be sent without waiting until the line is ready.
    fn send(&mut self, packet: &[u8]);

    /// Finishes sending, and tells the other side that this one has left.
    fn hang_up(&mut self);

    /// `None` on a cable, whose ends are alike.
    fn end(&self) -> Option<End>;

    fn hosting(&self) -> Option<&Hosting> {
        None
    }
}

pub trait Switchboard {
    fn offers(&self, kind: CallKind) -> bool;

    /// Starts a call without blocking. Most troubles come later, from [`Transport::poll`].
    fn open(&mut self, call: Call) -> Result<Box<dyn Transport>, LineTrouble>;

    /// A code for a host, which owes nothing to the game's seed.
    fn fresh_code(&mut self) -> Code {
        Code::random()
    }

    /// The host that served this page, in a browser.
    fn usual_host(&self) -> Option<Address> {
        None
    }

    fn serial_ports(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The switchboard that opens nothing.
pub struct Unplugged;

impl Switchboard for Unplugged {
    fn offers(&self, _kind: CallKind) -> bool {
        false
    }

    fn open(&mut self, _call: Call) -> Result<Box<dyn Transport>, LineTrouble> {
        Err(LineTrouble::NotOffered)
    }
}

/// A number that nobody can guess, and that differs from run to run.
pub fn unguessable() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    // The standard library keys each `RandomState` with the system's randomness.
    RandomState::new().hash_one(())
}
