//! The YM3812's last three channels, which rhythm mode turns into five drums.
//!
//! | Channel | Modulator | Carrier |
//! |---|---|---|
//! | 6 | The bass drum is both, connected as usual | |
//! | 7 | Hi-hat | Snare drum |
//! | 8 | Tom | Cymbal |
//!
//! The hi-hat, snare and cymbal play no wave. They jump between a few fixed phases, as a noise
//! generator and some bits of the hi-hat's and the cymbal's own phases decide.
//!
//! Those phases and bit numbers are the chip's own, as the emulator Nuked-OPL2-Lite shows them.

use super::channel::Channel;
use super::envelope::Tick;

const FIRST_CHANNEL: usize = 6;

/// The bits of register BDh.
const RHYTHM_MODE: u8 = 0x20;
const BASS_DRUM: u8 = 0x10;
const SNARE: u8 = 0x08;
const TOM: u8 = 0x04;
const CYMBAL: u8 = 0x02;
const HI_HAT: u8 = 0x01;
/// The keys of each channel's modulator and carrier.
const DRUM_KEYS: [[u8; 2]; 3] = [[BASS_DRUM, BASS_DRUM], [HI_HAT, SNARE], [TOM, CYMBAL]];
/// Drums are mixed in twice.
const DRUM_GAIN: i32 = 2;

/// Phases, of the 1,024 in a wave.
const NEGATIVE_HALF: u32 = 512;
const PEAK: u32 = 256;
const HI_HAT_HIGH: u32 = 208;
const HI_HAT_LOW: u32 = 52;

/// The noise is a shift register, which moves one bit for each of the 18 operators. It takes in
/// its lowest bit XORed with the one at the tap.
const NOISE_BITS: u32 = 23;
const NOISE_TAP: u32 = 14;
/// So many bits can be shifted at once, since none that comes in has reached the tap yet.
const NOISE_STRIDE: u32 = NOISE_BITS - NOISE_TAP;
const OPERATORS: u32 = 18;
/// How many operators have run, and shifted the noise, when these two read it.
const HI_HAT_TURN: u32 = 13;
const SNARE_TURN: u32 = 16;

#[derive(Clone, Debug)]
pub struct Rhythm {
    is_on: bool,
    noise: u32,
    /// The cymbal's own phase when it last ran. The hi-hat runs first, and so sees an old one.
    cymbal_phase: u32,
}

impl Default for Rhythm {
    fn default() -> Self {
        Self { is_on: false, noise: 1, cymbal_phase: 0 }
    }
}

impl Rhythm {
    /// Writes register BDh.
    pub fn write(&mut self, value: u8, channels: &mut [Channel]) {
        self.is_on = value & RHYTHM_MODE != 0;
        for (channel, keys) in channels[FIRST_CHANNEL..].iter_mut().zip(DRUM_KEYS) {
            let operators = [&mut channel.modulator, &mut channel.carrier];
            for (operator, key) in operators.into_iter().zip(keys) {
                operator.is_drum = self.is_on;
                operator.drum_key = self.is_on && value & key != 0;
            }
        }
    }

    /// Runs the three `channels` for one sample, in either mode, and returns their mix.
    #[inline(always)]
    pub fn run(&mut self, channels: [&mut Channel; 3], tick: Tick) -> i32 {
        // These carriers run after the chip has mixed, so they are heard a sample late.
        let carriers = channels.each_ref().map(|channel| channel.carrier.audible());
        let mut mix = 0;
        if self.is_on {
            let [bass_drum, hi_hat_and_snare, tom_and_cymbal] = channels;
            bass_drum.run(tick);
            self.run_small_drums(hi_hat_and_snare, tom_and_cymbal, tick);
            let hi_hat = hi_hat_and_snare.modulator.audible();
            let tom = tom_and_cymbal.modulator.audible();
            mix = DRUM_GAIN * (hi_hat + tom + carriers.iter().sum::<i32>());
        } else {
            for (channel, carrier) in channels.into_iter().zip(carriers) {
                channel.run(tick);
                mix += channel.melodic_mix(carrier);
            }
        }
        self.shift_noise();
        mix
    }

    /// Runs every drum but the bass drum, in the chip's order.
    fn run_small_drums(&mut self, channel_7: &mut Channel, channel_8: &mut Channel, tick: Tick) {
        let Channel { modulator: hi_hat, carrier: snare, .. } = channel_7;
        let Channel { modulator: tom, carrier: cymbal, .. } = channel_8;

        let hi_hat_phase = hi_hat.advance(tick);
        let is_negative = clang(hi_hat_phase, self.cymbal_phase);
        let is_high = is_negative != bit(self.noise, HI_HAT_TURN);
        hi_hat.sound(tick, half(is_negative) + if is_high { HI_HAT_HIGH } else { HI_HAT_LOW });

        tom.run(tick, 0);

        // The snare's tone is a square wave an octave above the hi-hat's pitch.
        snare.advance(tick);
        // Bit 8 of a ten-bit phase goes round twice in each wave.
        let is_negative = bit(hi_hat_phase, 8);
        let is_high = is_negative != bit(self.noise, SNARE_TURN);
        snare.sound(tick, half(is_negative) + if is_high { PEAK } else { 0 });

        self.cymbal_phase = cymbal.advance(tick);
        cymbal.sound(tick, half(clang(hi_hat_phase, self.cymbal_phase)) + PEAK);
    }

    /// Moves the noise on by one whole sample: 18 bits, in two strides of nine.
    fn shift_noise(&mut self) {
        for _ in 0..OPERATORS / NOISE_STRIDE {
            let incoming = (self.noise ^ (self.noise >> NOISE_TAP)) % (1 << NOISE_STRIDE);
            self.noise = (self.noise >> NOISE_STRIDE) | (incoming << NOISE_TAP);
        }
    }
}

/// A metallic square wave, made by setting high harmonics of two unrelated pitches against each other.
fn clang(hi_hat: u32, cymbal: u32) -> bool {
    bit(hi_hat, 2) != bit(hi_hat, 7)
        || bit(hi_hat, 3) != bit(cymbal, 5)
        || bit(cymbal, 3) != bit(cymbal, 5)
}

/// The phase at which one half of the wave begins.
fn half(is_negative: bool) -> u32 {
    if is_negative { NEGATIVE_HALF } else { 0 }
}

fn bit(value: u32, number: u32) -> bool {
    (value >> number) & 1 == 1
}
