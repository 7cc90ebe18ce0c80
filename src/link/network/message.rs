//! What a host and a guest say over a WebSocket. The first byte of a message is its kind.

use crate::ui::switchboard::{Code, MAX_PACKET};

/// The version of these messages. The match's own protocol has another.
pub const VERSION: u8 = 1;

pub const MAX_MESSAGE: usize = 1 + MAX_PACKET;

const KNOCK: u8 = b'K';
const RETURN: u8 = b'T';
const WELCOME: u8 = b'W';
const REFUSED: u8 = b'R';
const PACKET: u8 = b'P';
const STILL_HERE: u8 = b'S';
const GOODBYE: u8 = b'G';

/// The secret with which a guest gets its seat back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A guest's first message.
    Knock(Knock),
    Welcome(Ticket),
    Refused(Refusal),
    Packet(Vec<u8>),
    StillHere,
    Goodbye,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Knock {
    WithCode(Code),
    WithTicket(Ticket),
    /// Every version starts a knock with its kind and its version. The rest cannot be read.
    OtherVersion(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Refusal {
    AnotherVersion = b'V',
    WrongCode = b'C',
    MatchFull = b'F',
    /// The match that gave the ticket is gone.
    UnknownTicket = b'T',
}

impl Refusal {
    const ALL: [Self; 4] =
        [Self::AnotherVersion, Self::WrongCode, Self::MatchFull, Self::UnknownTicket];
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        let joined = |head: &[u8], body: &[u8]| [head, body].concat();
        match self {
            Self::Knock(Knock::WithCode(code)) => {
                joined(&[KNOCK, VERSION], code.to_string().as_bytes())
            }
            Self::Knock(Knock::WithTicket(ticket)) => {
                joined(&[RETURN, VERSION], &ticket.0.to_le_bytes())
            }
            Self::Knock(Knock::OtherVersion(version)) => vec![KNOCK, *version],
            Self::Welcome(ticket) => joined(&[WELCOME], &ticket.0.to_le_bytes()),
            Self::Refused(refusal) => vec![REFUSED, *refusal as u8],
            Self::Packet(packet) => joined(&[PACKET], packet),
            Self::StillHere => vec![STILL_HERE],
            Self::Goodbye => vec![GOODBYE],
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [KNOCK, VERSION, code @ ..] => {
                Self::Knock(Knock::WithCode(str::from_utf8(code).ok()?.parse().ok()?))
            }
            [RETURN, VERSION, ticket @ ..] => Self::Knock(Knock::WithTicket(read_ticket(ticket)?)),
            [KNOCK | RETURN, version, ..] => Self::Knock(Knock::OtherVersion(*version)),
            [WELCOME, ticket @ ..] => Self::Welcome(read_ticket(ticket)?),
            [REFUSED, reason] => {
                Self::Refused(Refusal::ALL.into_iter().find(|&known| known as u8 == *reason)?)
            }
            [PACKET, packet @ ..] if packet.len() <= MAX_PACKET => Self::Packet(packet.to_vec()),
            [STILL_HERE] => Self::StillHere,
            [GOODBYE] => Self::Goodbye,
            _ => return None,
        })
    }
}

fn read_ticket(bytes: &[u8]) -> Option<Ticket> {
    Some(Ticket(u64::from_le_bytes(bytes.try_into().ok()?)))
}
