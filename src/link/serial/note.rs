//! What a serial frame holds. The first byte is its kind.

/// The version of these notes. The match's own protocol has another.
pub const VERSION: u8 = 1;

/// A hello from a side that has not been greeted yet, and wants one back.
const ASKING_HELLO: u8 = b'A';
const HELLO: u8 = b'H';
const PACKET: u8 = b'P';
const GOODBYE: u8 = b'G';

/// A random number by which one end of one call is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Hello(Hello),
    /// Every version starts a hello with its kind and its version. The rest cannot be read.
    OtherVersion(u8),
    Packet(Vec<u8>),
    Goodbye,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hello {
    pub from: Token,
    /// The token that the sender heard last. It shows that the hello is fresh, and that the line
    /// works both ways.
    pub to: Option<Token>,
    pub wants_reply: bool,
}

impl Note {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Hello(hello) => {
                let kind = if hello.wants_reply { ASKING_HELLO } else { HELLO };
                let mut bytes = vec![kind, VERSION];
                bytes.extend(hello.from.0.to_le_bytes());
                if let Some(to) = hello.to {
                    bytes.extend(to.0.to_le_bytes());
                }
                bytes
            }
            Self::OtherVersion(version) => vec![ASKING_HELLO, *version],
            Self::Packet(packet) => [&[PACKET], packet.as_slice()].concat(),
            Self::Goodbye => vec![GOODBYE],
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [kind @ (ASKING_HELLO | HELLO), VERSION, tokens @ ..] => {
                let token = |bytes: &[u8; 4]| Token(u32::from_le_bytes(*bytes));
                let (from, to) = match tokens.as_chunks() {
                    ([from], []) => (token(from), None),
                    ([from, to], []) => (token(from), Some(token(to))),
                    _ => return None,
                };
                Self::Hello(Hello { from, to, wants_reply: *kind == ASKING_HELLO })
            }
            [ASKING_HELLO | HELLO, version, ..] => Self::OtherVersion(*version),
            [PACKET, packet @ ..] => Self::Packet(packet.to_vec()),
            [GOODBYE] => Self::Goodbye,
            _ => return None,
        })
    }
}
