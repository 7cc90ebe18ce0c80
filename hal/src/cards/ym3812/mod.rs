//! The Yamaha YM3812 (OPL2), the FM chip of the AdLib and the Sound Blaster.
//!
//! It has nine channels. Each has two *operators*, which are sine oscillators with an envelope.
//! The first, the *modulator*, bends the phase of the second, the *carrier*, which is heard. In
//! rhythm mode the last three channels are five drums instead.
//!
//! | Register | Bits, from the highest |
//! |---|---|
//! | 01h | bit 5 allows writes to E0h |
//! | 08h | bit 6 is note select, which chooses the bit of F that scales the envelopes' rates |
//! | 20h + operator | tremolo, vibrato, hold, key scaling of rate, multiplier (4) |
//! | 40h + operator | key scaling of level (2), total level (6) |
//! | 60h + operator | attack (4), decay (4) |
//! | 80h + operator | sustain level (4), release (4) |
//! | A0h + channel | the low 8 bits of F |
//! | B0h + channel | unused (2), key, block (3), the high 2 bits of F |
//! | BDh | deep tremolo, deep vibrato, rhythm, then the keys of the five drums |
//! | C0h + channel | unused (4), feedback (3), additive |
//! | E0h + operator | waveform (2) |
//!
//! *F* is a ten-bit frequency number, the *block* is the octave, and the *key* starts and ends a
//! note. The pitch is F x 49,716 / 2^(20 - block) Hz. The chip's two timers, speech mode and test
//! bits are left out. The rest follows the emulator Nuked-OPL2-Lite, sample for sample.

mod channel;
mod envelope;
mod frequency;
mod operator;
mod rhythm;
mod wave;

use channel::Channel;
use envelope::Tick;
pub use frequency::Frequency;
use operator::Shared;
use rhythm::Rhythm;

/// The chip's 3,579,545 Hz clock, divided by 72.
pub const RATE_HZ: u32 = 49_716;
/// The number of channels.
pub const CHANNELS: usize = 9;
/// What is added to an operator's register for each channel's modulator.
pub const MODULATOR_OFFSETS: [u8; CHANNELS] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
/// A carrier's registers are this far after its modulator's.
pub const CARRIER_DISTANCE: u8 = 3;

/// The first register of each kind. The table at the top of the module gives their bits.
#[allow(missing_docs)]
pub mod register {
    pub const TEST: u8 = 0x01;
    pub const NOTE_SELECT: u8 = 0x08;
    pub const CHARACTER: u8 = 0x20;
    pub const LEVEL: u8 = 0x40;
    pub const ATTACK_DECAY: u8 = 0x60;
    pub const SUSTAIN_RELEASE: u8 = 0x80;
    pub const FREQUENCY: u8 = 0xA0;
    pub const KEY_BLOCK: u8 = 0xB0;
    pub const RHYTHM: u8 = 0xBD;
    pub const CONNECTION: u8 = 0xC0;
    pub const WAVEFORM: u8 = 0xE0;
}

/// The high bits of a register's number give its kind, and the low bits its operator or channel.
const OPERATOR_BITS: u8 = 0x1F;
const CHANNEL_BITS: u8 = 0x0F;
// Single bits of the registers 01h, 08h and BDh.
const WAVEFORMS_ALLOWED: u8 = 0x20;
const NOTE_SELECT: u8 = 0x40;
const DEEP_TREMOLO: u8 = 0x80;
const DEEP_VIBRATO: u8 = 0x40;

/// The tremolo is a triangle of 210 steps of 64 samples, which is 3.7 Hz.
const TREMOLO_STEP_SAMPLES: u64 = 64;
const TREMOLO_STEPS: u64 = 210;
const DEEP_TREMOLO_DIVISOR: u64 = 4;
const SHALLOW_TREMOLO_DIVISOR: u64 = 16;
/// The vibrato has 8 steps of 1,024 samples, which is 6.1 Hz.
const VIBRATO_STEP_SAMPLES: u64 = 1024;
const VIBRATO_STEPS: u64 = 8;

/// The chip works through its operators one by one, and the modulators of so many channels have
/// had their turn before a write to A0h or B0h reaches them.
const EARLY_CHANNELS: usize = 3;
/// The digital-to-analogue converter is floating-point, and keeps this many bits besides the sign.
const MANTISSA_BITS: u32 = 9;

/// The chip.
#[derive(Clone, Debug, Default)]
pub struct Ym3812 {
    channels: [Channel; CHANNELS],
    rhythm: Rhythm,
    shared: Shared,
    waveforms_allowed: bool,
    deep_tremolo: bool,
    /// What the tremolo takes off the level in the next sample.
    tremolo: u16,
    /// Samples made so far.
    clock: u64,
    /// The converter is one sample behind the mixer.
    mixed: i32,
    /// A channel's pitch or key has changed, and its modulator has yet to follow.
    has_late_write: bool,
}

impl Ym3812 {
    /// A chip that has just been switched on.
    pub fn new() -> Self {
        // The tables are computed now, and not on an audio thread with the first sample.
        wave::Tables::get();
        Self::default()
    }

    /// Writes a register. Key-off and key-on must have a sample between them to strike a new note.
    pub fn write(&mut self, register: u8, value: u8) {
        match register {
            register::TEST => self.waveforms_allowed = value & WAVEFORMS_ALLOWED != 0,
            register::NOTE_SELECT => {
                self.shared.note_select = value & NOTE_SELECT != 0;
                self.refresh_all();
            }
            register::RHYTHM => {
                self.deep_tremolo = value & DEEP_TREMOLO != 0;
                self.shared.deep_vibrato = value & DEEP_VIBRATO != 0;
                self.rhythm.write(value, &mut self.channels);
                self.refresh_all();
            }
            register::WAVEFORM.. if !self.waveforms_allowed => {}
            register::CHARACTER..register::FREQUENCY | register::WAVEFORM.. => {
                self.write_operator(register, value);
            }
            register::FREQUENCY.. => self.write_channel(register, value),
            _ => {}
        }
    }

    /// Makes the next sample. There are [`RATE_HZ`] of them a second.
    pub fn sample(&mut self) -> i16 {
        let output = convert(self.mixed);
        let tick = Tick::at(self.clock, self.tremolo);
        // Channels count from 0. The last three may be drums, so `rhythm` runs them in either mode.
        let [melodic @ .., channel_6, channel_7, channel_8] = &mut self.channels;
        self.mixed = self.rhythm.run([channel_6, channel_7, channel_8], tick);
        for channel in melodic {
            channel.run(tick);
            self.mixed += channel.melodic_mix(channel.carrier.audible());
        }
        self.finish_sample();
        output
    }

    /// Whether every note has died away, so that all samples are 0 until the next write.
    pub fn is_silent(&self) -> bool {
        self.mixed == 0 && self.channels.iter().all(Channel::is_silent)
    }

    fn write_operator(&mut self, register: u8, value: u8) {
        let kind = register & !OPERATOR_BITS;
        let offset = register & OPERATOR_BITS;
        for (channel, modulator_offset) in self.channels.iter_mut().zip(MODULATOR_OFFSETS) {
            if offset == modulator_offset {
                channel.modulator.write(kind, value, self.shared);
            } else if offset == modulator_offset + CARRIER_DISTANCE {
                channel.carrier.write(kind, value, self.shared);
            }
        }
    }

    fn write_channel(&mut self, register: u8, value: u8) {
        let number = usize::from(register & CHANNEL_BITS);
        let Some(channel) = self.channels.get_mut(number) else { return };
        channel.write(register & !CHANNEL_BITS, value);
        channel.carrier.set_note(channel.note, self.shared);
        if number < EARLY_CHANNELS {
            self.has_late_write = true;
        } else {
            channel.modulator.set_note(channel.note, self.shared);
        }
    }

    /// Moves the clock on, with the two slow oscillators that it drives.
    fn finish_sample(&mut self) {
        if std::mem::take(&mut self.has_late_write) {
            for channel in &mut self.channels[..EARLY_CHANNELS] {
                channel.modulator.set_note(channel.note, self.shared);
            }
        }
        self.clock += 1;

        let step = self.clock / TREMOLO_STEP_SAMPLES % TREMOLO_STEPS;
        // The triangle rises for half of its steps, and falls for the rest.
        let height = step.min(TREMOLO_STEPS - step);
        self.tremolo = if self.deep_tremolo {
            height / DEEP_TREMOLO_DIVISOR
        } else {
            height / SHALLOW_TREMOLO_DIVISOR
        } as u16;

        if self.clock.is_multiple_of(VIBRATO_STEP_SAMPLES) {
            self.shared.vibrato_step = (self.clock / VIBRATO_STEP_SAMPLES % VIBRATO_STEPS) as usize;
            self.refresh_all();
        }
    }

    fn refresh_all(&mut self) {
        for channel in &mut self.channels {
            channel.modulator.refresh(self.shared);
            channel.carrier.refresh(self.shared);
        }
    }
}

/// What the converter makes of the mix: the louder the sample, the more low bits are lost.
fn convert(mixed: i32) -> i16 {
    let sample = mixed.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    // The chip takes a negative sample's size by inverting its bits.
    let magnitude = if sample < 0 { !sample } else { sample };
    let lost_bits = (i16::BITS - magnitude.leading_zeros()).saturating_sub(MANTISSA_BITS);
    sample >> lost_bits << lost_bits
}
