//! The bytes on the line. The order and types of the fields here are the protocol: any change to
//! them, or to the rules, needs a new [`VERSION`].
//!
//! A packet is a greeting or a batch of messages, in bincode, and then a CRC-32.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::blocks::rules;

pub const VERSION: u8 = 1;
/// Half a second at 2400 bps. It has room for a greeting with the longest name.
pub const MOST_PACKET_BYTES: usize = 128;
/// Every version's greeting starts with this and the version, and ends with a plain CRC-32.
const MAGIC: &[u8] = b"RTRC";
const CHECKSUM_BYTES: usize = 4;
/// Two message numbers, a flag, and the count of the messages.
const BATCH_HEADER_BYTES: usize = 6;
/// What the messages of one packet may take.
pub(super) const ROOM_FOR_MESSAGES: usize = MOST_PACKET_BYTES - BATCH_HEADER_BYTES - CHECKSUM_BYTES;
/// bincode counts a number by its size in memory, which may be eight times that on the line.
const DECODING_LIMIT_BYTES: usize = 8 * MOST_PACKET_BYTES;

const _: () = assert!(rules::VERSION == 3, "both sides must have the same rules: raise VERSION");

/// Tells the two ends apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Identity {
    pub role: u8,
    pub token: [u8; 4],
}

/// One side's offer, with each choice as its number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Greeting {
    pub identity: Identity,
    pub seed: u64,
    pub attack_delay: u8,
    pub rule_set: u8,
    pub level: u8,
    pub wins_needed: u8,
    pub blocks: u8,
    pub clearing: u8,
    pub shadow: bool,
    pub level_colours: bool,
    pub handicap: u8,
    pub down_drops: bool,
    pub sensitivity: u8,
    pub repeat_delay: u8,
    pub repeat_period: u8,
    pub is_computer: bool,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Message {
    /// The sender's next frames, as a replay's track would hold them under the modern rules.
    Buttons { frames: u8, track: Vec<u8> },
    /// The checksum of the sender's well, after each second's buttons.
    Check([u8; 4]),
    /// For the first match, or for a rematch.
    Ready,
    /// How many times this match has been paused or resumed. It is paused while that is odd.
    Pauses(u64),
    /// The sender's last message. The replay of an unfinished match ends after at most `frames`.
    Stop { reason: Reason, frames: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Reason {
    Left,
    Silence,
    Difference,
    Nonsense,
    TooLong,
}

/// Each side numbers its messages from 0, round and round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Batch {
    /// The number of the next message that the sender awaits, which acknowledges all before it.
    #[serde(with = "low_byte_first")]
    pub awaited: u16,
    /// Later messages have come without that one, so it must be sent again, with all after it.
    pub has_gap: bool,
    /// The number of the first of `messages`.
    #[serde(with = "low_byte_first")]
    pub first: u16,
    pub messages: Vec<Message>,
}

/// bincode would spend three bytes on most 16-bit numbers.
mod low_byte_first {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(number: &u16, serializer: S) -> Result<S::Ok, S::Error> {
        number.to_le_bytes().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
        <[u8; 2]>::deserialize(deserializer).map(u16::from_le_bytes)
    }
}

/// Why a packet was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    /// It is damaged, or is not meant for this side. That is as good as lost.
    Noise,
    OtherVersion(u8),
    /// It is as the other side sent it, but makes no sense.
    Malformed,
}

/// Who sends a batch to whom. It goes into the checksum without being sent, so a side takes neither
/// its own echo nor a packet of an earlier link for news.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Route {
    pub from: Identity,
    pub to: Identity,
}

impl Greeting {
    pub fn to_packet(&self) -> Vec<u8> {
        seal(&[], [MAGIC, &[VERSION], &encode(self)].concat())
    }

    pub fn from_packet(packet: &[u8]) -> Result<Self, Unreadable> {
        match unseal(&[], packet)?.strip_prefix(MAGIC) {
            Some([VERSION, body @ ..]) => decode(body),
            Some([version, ..]) => Err(Unreadable::OtherVersion(*version)),
            _ => Err(Unreadable::Noise),
        }
    }
}

impl Batch {
    pub fn to_packet(&self, route: Route) -> Vec<u8> {
        seal(&encode(&route), encode(self))
    }

    pub fn from_packet(packet: &[u8], route: Route) -> Result<Self, Unreadable> {
        decode(unseal(&encode(&route), packet)?)
    }
}

impl Message {
    pub fn size_in_bytes(&self) -> usize {
        encode(self).len()
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard())
        .expect("plain values always encode")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    let config = bincode::config::standard().with_limit::<DECODING_LIMIT_BYTES>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        _ => Err(Unreadable::Malformed),
    }
}

fn seal(salt: &[u8], mut content: Vec<u8>) -> Vec<u8> {
    content.extend(checksum(salt, &content));
    content
}

fn unseal<'a>(salt: &[u8], packet: &'a [u8]) -> Result<&'a [u8], Unreadable> {
    if packet.len() > MOST_PACKET_BYTES {
        return Err(Unreadable::Noise);
    }
    match packet.split_last_chunk() {
        Some((content, sum)) if *sum == checksum(salt, content) => Ok(content),
        _ => Err(Unreadable::Noise),
    }
}

fn checksum(salt: &[u8], content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(salt);
    hasher.update(content);
    hasher.finalize().to_le_bytes()
}
