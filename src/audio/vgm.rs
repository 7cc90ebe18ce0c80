//! Records the FM chip's writes as a VGM (Video Game Music) 1.51 file, which other players can
//! play. The offsets and commands below are that format's.

use retrace_hal::Pc;
use retrace_hal::cards::CardWrite;
use retrace_hal::clock::Frames;

const SIGNATURE: &[u8; 4] = b"Vgm ";
const VERSION: u32 = 0x151;
const CHIP_CLOCK_HZ: u32 = 3_579_545;
/// The format counts time in samples at this rate.
const RATE_HZ: u32 = 44_100;

// The header's fields, each of 32 bits. An offset counts from its own field.
const HEADER_BYTES: usize = 0x80;
const END_OFFSET: usize = 0x04;
const VERSION_FIELD: usize = 0x08;
const LENGTH_FIELD: usize = 0x18;
const DATA_OFFSET: usize = 0x34;
const CLOCK_FIELD: usize = 0x50;

/// A write to a YM3812. The register and the value follow.
const WRITE_COMMAND: u8 = 0x5A;
/// A 16-bit number of samples follows.
const WAIT_COMMAND: u8 = 0x61;
const END_COMMAND: u8 = 0x66;

#[derive(Default)]
pub struct Vgm {
    commands: Vec<u8>,
    frames: Frames,
}

impl Vgm {
    /// Adds the frame that `pc` has just run. Every frame gets one wait, since the AdPlug player
    /// ends a piece too soon when waits are uneven.
    pub fn record(&mut self, pc: &Pc) {
        for write in pc.card.writes() {
            if let CardWrite::Fm { register, value } = write {
                self.commands.extend([WRITE_COMMAND, register, value]);
            }
        }
        let start = self.frames.ticks(RATE_HZ);
        self.frames.0 += 1;
        let wait = (self.frames.ticks(RATE_HZ) - start) as u16;
        self.commands.push(WAIT_COMMAND);
        self.commands.extend(wait.to_le_bytes());
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let mut file = vec![0; HEADER_BYTES];
        file.extend(self.commands);
        file.push(END_COMMAND);
        file[..SIGNATURE.len()].copy_from_slice(SIGNATURE);
        let fields = [
            (END_OFFSET, (file.len() - END_OFFSET) as u32),
            (VERSION_FIELD, VERSION),
            (LENGTH_FIELD, self.frames.ticks(RATE_HZ) as u32),
            (DATA_OFFSET, (HEADER_BYTES - DATA_OFFSET) as u32),
            (CLOCK_FIELD, CHIP_CLOCK_HZ),
        ];
        for (at, value) in fields {
            file[at..][..size_of::<u32>()].copy_from_slice(&value.to_le_bytes());
        }
        file
    }
}
