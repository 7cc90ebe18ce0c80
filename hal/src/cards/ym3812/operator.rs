//! One of the YM3812's 18 operators: an oscillator and its envelope.
//!
//! What follows from the registers is worked out when they change, and not for every sample. The
//! tables are the chip's own. A note's pitch is a ten-bit number, *F*, within an octave, the
//! *block*. *Key scaling* makes high notes quieter or quicker.

use super::envelope::{Envelope, Rate, Rates, Tick};
use super::register;
use super::wave::Waveform;

// The bits of register 20h.
const TREMOLO: u8 = 0x80;
const VIBRATO: u8 = 0x40;
const HOLD: u8 = 0x20;
const SCALES_RATE: u8 = 0x10;
const TOTAL_LEVEL_BITS: u8 = 0x3F;
/// The two bits above the total level choose how much the level falls with pitch.
const LEVEL_SCALING_SHIFT: u8 = 6;
/// A step of the total level, or of [`KEY_SCALE_BY_F`], in the envelope's units of 0.188 dB.
const LEVEL_STEP: u16 = 4;

/// Twice the ratio of the operator's frequency to the note's, for each value of the multiplier.
const DOUBLED_MULTIPLIERS: [u32; 16] = [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30];
/// How much quieter high notes are in the highest octave, by the top four bits of F.
const KEY_SCALE_BY_F: [u16; 16] = [0, 32, 40, 45, 48, 51, 53, 55, 56, 58, 59, 60, 61, 62, 63, 64];
/// Each octave lower takes this much less off the level, in the envelope's units: 6 dB.
const KEY_SCALE_PER_OCTAVE: u16 = 32;
const BLOCKS: u8 = 8;
const F_BITS: u16 = 10;
/// The vibrato's reach is F divided by this.
const VIBRATO_DIVISOR: i32 = 128;
/// The vibrato's eight steps, in halves of its reach.
const VIBRATO_SHAPE: [i32; 8] = [0, 1, 2, 1, 0, -1, -2, -1];
/// The phase counter has this many bits below those that choose a point of the wave.
const PHASE_FRACTION_BITS: u32 = 9;

/// What a channel is playing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Note {
    /// The frequency within the octave, in ten bits.
    pub f: u16,
    /// The octave, from 0 to 7.
    pub block: u8,
    pub key: bool,
}

/// What the whole chip has in common, and operators depend on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shared {
    pub note_select: bool,
    pub deep_vibrato: bool,
    pub vibrato_step: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Operator {
    /// The registers 20h, 40h, 60h and 80h.
    character: u8,
    level: u8,
    attack_decay: u8,
    sustain_release: u8,
    waveform: Waveform,
    note: Note,
    /// It belongs to a channel that rhythm mode has taken over.
    pub is_drum: bool,
    /// Its drum's key in register BDh, which works beside the channel's own.
    pub drum_key: bool,

    /// Whether either key is down.
    key: bool,
    rates: Rates,
    /// What the total level and the key scaling take off.
    fixed_attenuation: u16,
    phase_step: u32,

    envelope: Envelope,
    phase: u32,
    /// How far below full strength the present sample is.
    attenuation: u16,
    is_muted: bool,
    output: i32,
    output_before: i32,
}

impl Operator {
    /// Writes one of its registers. `kind` is the number less the operator's offset, such as 20h.
    pub fn write(&mut self, kind: u8, value: u8, shared: Shared) {
        match kind {
            register::CHARACTER => self.character = value,
            register::LEVEL => self.level = value,
            register::ATTACK_DECAY => self.attack_decay = value,
            register::SUSTAIN_RELEASE => self.sustain_release = value,
            _ => self.waveform = Waveform::from_register(value),
        }
        self.refresh(shared);
    }

    pub fn set_note(&mut self, note: Note, shared: Shared) {
        self.note = note;
        self.refresh(shared);
    }

    /// Works out again all that follows from the registers.
    pub fn refresh(&mut self, shared: Shared) {
        self.key = self.note.key || self.drum_key;
        self.rates = self.envelope_rates(shared);
        let total_level = u16::from(self.level & TOTAL_LEVEL_BITS) * LEVEL_STEP;
        self.fixed_attenuation = total_level + self.key_scaled_attenuation();
        // The step is F x 2^block / 2, times the multiplier. The chip rounds down at both halvings.
        let frequency = (self.f_with_vibrato(shared) << self.note.block) / 2;
        self.phase_step = frequency * DOUBLED_MULTIPLIERS[usize::from(low(self.character))] / 2;
    }

    /// Makes one sample, with `modulation` added to the phase, and returns it.
    #[inline(always)]
    pub fn run(&mut self, tick: Tick, modulation: i32) -> i32 {
        let phase = self.advance(tick);
        self.sound(tick, phase.wrapping_add_signed(modulation));
        self.output
    }

    /// The first half of [`run`](Self::run): moves the envelope and the phase on, and returns the
    /// phase that this sample has.
    #[inline(always)]
    pub fn advance(&mut self, tick: Tick) -> u32 {
        self.attenuation = self.envelope.attenuation() + self.fixed_attenuation;
        if self.character & TREMOLO != 0 {
            self.attenuation += tick.tremolo;
        }
        let phase = self.phase >> PHASE_FRACTION_BITS;
        if self.envelope.is_starting(self.key) {
            self.phase = 0;
        }
        self.phase = self.phase.wrapping_add(self.phase_step);
        self.is_muted = self.envelope.is_muted(self.key);
        self.envelope.advance(self.key, &self.rates, tick);
        phase
    }

    /// The second half of [`run`](Self::run): makes the output for `phase`.
    #[inline(always)]
    pub fn sound(&mut self, tick: Tick, phase: u32) {
        self.output_before = self.output;
        self.output = tick.waves.output(self.waveform, phase, self.attenuation);
    }

    /// Their sum, which is what a modulator feeds back to itself.
    pub fn last_two_outputs(&self) -> i32 {
        self.output + self.output_before
    }

    /// What the mixer gets. A muted operator still modulates, but is not heard.
    pub fn audible(&self) -> i32 {
        if self.is_muted { 0 } else { self.output }
    }

    /// Whether it is muted, and stays so until the next write.
    pub fn is_silent(&self) -> bool {
        self.audible() == 0 && self.envelope.is_muted(self.key)
    }

    /// High notes have faster envelopes, by a little or by a lot.
    fn envelope_rates(&self, shared: Shared) -> Rates {
        // One of F's top two bits says whether the note is in the upper half of its octave.
        let deciding_bit = if shared.note_select { F_BITS - 2 } else { F_BITS - 1 };
        let half_octaves = 2 * self.note.block + (self.note.f >> deciding_bit & 1) as u8;
        let boost = if self.character & SCALES_RATE != 0 { half_octaves } else { half_octaves / 4 };
        let release = Rate::new(low(self.sustain_release), boost);
        Rates {
            attack: Rate::new(high(self.attack_decay), boost),
            decay: Rate::new(low(self.attack_decay), boost),
            sustain: if self.character & HOLD != 0 { Rate::STILL } else { release },
            release,
            sustain_level: high(self.sustain_release),
        }
    }

    /// What the note's pitch takes off the level, in the envelope's units.
    fn key_scaled_attenuation(&self) -> u16 {
        let top_bits_of_f = (usize::from(self.note.f) * KEY_SCALE_BY_F.len()) >> F_BITS;
        let octaves_down = u16::from(BLOCKS - self.note.block);
        let full = (KEY_SCALE_BY_F[top_bits_of_f] * LEVEL_STEP)
            .saturating_sub(KEY_SCALE_PER_OCTAVE * octaves_down);
        // The chip's order is none, a half, a quarter and all.
        match self.level >> LEVEL_SCALING_SHIFT {
            0 => 0,
            1 => full / 2,
            2 => full / 4,
            _ => full,
        }
    }

    /// F, which the vibrato may carry past its ten bits.
    fn f_with_vibrato(&self, shared: Shared) -> u32 {
        let f = i32::from(self.note.f);
        if self.character & VIBRATO == 0 {
            return f as u32;
        }
        let deep_bend = f / VIBRATO_DIVISOR * VIBRATO_SHAPE[shared.vibrato_step] / 2;
        let bend = if shared.deep_vibrato { deep_bend } else { deep_bend / 2 };
        (f + bend) as u32
    }
}

/// The high four bits of a register.
fn high(register: u8) -> u8 {
    register >> 4
}

/// The low four bits of a register.
fn low(register: u8) -> u8 {
    register & 0x0F
}
