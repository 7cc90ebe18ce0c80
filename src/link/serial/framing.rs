//! Marks off frames in a stream of bytes that a line may damage.
//!
//! A frame is its content and a CRC-32, with some bytes escaped, between two boundary bytes.

use crate::ui::switchboard::MAX_PACKET;

const BOUNDARY: u8 = 0xC0;
const ESCAPE: u8 = 0xDB;
/// An escaped byte follows `ESCAPE` with this bit flipped, which makes it an ordinary one.
const DISGUISE: u8 = 0x20;

const XON: u8 = 0x11;
const XOFF: u8 = 0x13;
/// A modem that is carried over Telnet takes this as the start of a command.
const TELNET_COMMAND: u8 = 0xFF;

const CHECKSUM_BYTES: usize = 4;
/// A packet, and the byte that says that it is one.
pub const MAX_CONTENT: usize = 1 + MAX_PACKET;

/// Whether a modem could act on the byte. `+++` interrupts a call. Once the carrier is lost,
/// data is read as commands: a return would carry one out, and `A/` would repeat the last.
/// With no return in it, no packet can pass for the modem's `NO CARRIER` either.
pub fn stirs_a_modem(byte: u8) -> bool {
    // Modems may take the top bit for parity, and ignore it.
    let seven_bits = byte & 0x7F;
    byte == TELNET_COMMAND || matches!(seven_bits, b'+' | b'\r' | b'/' | XON | XOFF)
}

pub fn frame(content: &[u8]) -> Vec<u8> {
    let checksum = crc32fast::hash(content).to_le_bytes();
    // The first boundary parts the frame from any noise before it.
    let mut framed = vec![BOUNDARY];
    for &byte in content.iter().chain(&checksum) {
        if byte == BOUNDARY || byte == ESCAPE || stirs_a_modem(byte) {
            framed.extend([ESCAPE, byte ^ DISGUISE]);
        } else {
            framed.push(byte);
        }
    }
    framed.push(BOUNDARY);
    framed
}

#[derive(Default)]
pub struct Deframer {
    gathered: Vec<u8>,
    follows_escape: bool,
    is_too_long: bool,
}

impl Deframer {
    /// Gives a frame's content if this byte ends one that is undamaged.
    pub fn hear(&mut self, byte: u8) -> Option<Vec<u8>> {
        match byte {
            BOUNDARY => return std::mem::take(self).content(),
            ESCAPE => self.follows_escape = true,
            _ if self.gathered.len() == MAX_CONTENT + CHECKSUM_BYTES => self.is_too_long = true,
            _ if self.follows_escape => {
                self.gathered.push(byte ^ DISGUISE);
                self.follows_escape = false;
            }
            _ => self.gathered.push(byte),
        }
        None
    }

    fn content(self) -> Option<Vec<u8>> {
        let (content, checksum) = self.gathered.split_last_chunk::<CHECKSUM_BYTES>()?;
        if self.is_too_long || crc32fast::hash(content).to_le_bytes() != *checksum {
            return None;
        }
        Some(content.to_vec())
    }
}
