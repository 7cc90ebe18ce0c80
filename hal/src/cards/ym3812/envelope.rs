//! The YM3812's envelope generator.
//!
//! An envelope is an attenuation, from 0 (loud) to 511 (silent), in units of 0.188 dB. A rate has
//! four steps to an *octave*, and each octave moves the envelope twice as fast. Slow rates move it
//! by one unit on some samples. The four fastest octaves move it further, on nearly all.
//!
//! The thresholds and tables are the chip's own, as the emulator Nuked-OPL2-Lite shows them. A
//! *strength*, from 0 to 3, is how far a rate moves an envelope in one particular sample.

use super::wave::Tables;

const SILENT: u16 = 511;
/// From here on an envelope counts as over.
const MUTED_FROM: u16 = 504;
/// A step of the sustain level is 3 dB.
const SUSTAIN_STEP: u16 = 16;
/// The lowest sustain level, 15, stands for 31 steps.
const LOWEST_SUSTAIN_LEVEL: u8 = 15;
const LOWEST_SUSTAIN_STEPS: u16 = 31;
/// An attack covers 1 / 2^(this - strength) of the way that is left: from an eighth to a half.
const ATTACK_DIVISOR_BITS: u8 = 4;

const STEPS_PER_OCTAVE: u8 = 4;
const FIRST_FAST_OCTAVE: u8 = 12;
const FASTEST_OCTAVE: u8 = 15;
const RATES: usize = 64;
const GREATEST_STRENGTH: u8 = 3;
/// For each step within a fast octave: the counts, modulo 4, on which the envelope moves further.
const FAST_EXTRAS: [[u8; 4]; 4] = [[0, 0, 0, 0], [1, 0, 0, 0], [1, 0, 1, 0], [1, 1, 1, 0]];
/// A count that ends in this many zeros moves no slow rate. It stands for any more, too.
const MOST_ZEROS: usize = 13;

/// How hard each rate moves an envelope in one sample, from 0 (not at all) to 3.
type Strengths = [u8; RATES];

/// The strengths for each kind of sample, by the clock's parity, the count's trailing zeros and
/// the count modulo 4. The *count* rises with every second sample.
static STRENGTHS: [[[Strengths; 4]; MOST_ZEROS + 1]; 2] = tabulate_strengths();

/// What every operator needs to know of the present sample.
#[derive(Clone, Copy)]
pub struct Tick {
    strengths: &'static Strengths,
    pub waves: &'static Tables,
    /// What the tremolo takes off the level, in the envelope's units.
    pub tremolo: u16,
}

impl Tick {
    /// The tick for sample number `clock`.
    pub fn at(clock: u64, tremolo: u16) -> Self {
        let count = (clock / 2).saturating_sub(1);
        let zeros = (count.trailing_zeros() as usize).min(MOST_ZEROS);
        Self {
            strengths: &STRENGTHS[(clock % 2) as usize][zeros][(count % 4) as usize],
            waves: Tables::get(),
            tremolo,
        }
    }
}

/// A speed for one stage of an envelope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate(u8);

impl Rate {
    pub const STILL: Self = Self(0);

    /// A register's four bits, sped up by so many steps for the note's pitch.
    pub fn new(setting: u8, boost: u8) -> Self {
        if setting == 0 {
            return Self::STILL;
        }
        let steps = setting * STEPS_PER_OCTAVE + boost;
        let octave = (steps / STEPS_PER_OCTAVE).min(FASTEST_OCTAVE);
        Self(octave * STEPS_PER_OCTAVE + steps % STEPS_PER_OCTAVE)
    }

    fn is_instant(self) -> bool {
        self.0 / STEPS_PER_OCTAVE == FASTEST_OCTAVE
    }

    fn strength(self, tick: Tick) -> u8 {
        // The remainder changes nothing, but it lets the compiler drop the bounds check.
        tick.strengths[usize::from(self.0) % RATES]
    }
}

/// An operator's settings for its envelope.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rates {
    pub attack: Rate,
    pub decay: Rate,
    pub sustain: Rate,
    pub release: Rate,
    /// Where the decay ends, from 0 (loud) to 15.
    pub sustain_level: u8,
}

impl Rates {
    fn sustain_steps(&self) -> u16 {
        match self.sustain_level {
            LOWEST_SUSTAIN_LEVEL => LOWEST_SUSTAIN_STEPS,
            level => level.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Attack,
    Decay,
    Sustain,
    Release,
}

#[derive(Clone, Debug)]
pub struct Envelope {
    stage: Stage,
    attenuation: u16,
}

impl Default for Envelope {
    fn default() -> Self {
        Self { stage: Stage::Release, attenuation: SILENT }
    }
}

impl Envelope {
    pub fn attenuation(&self) -> u16 {
        self.attenuation
    }

    /// Whether a new note begins with this sample.
    pub fn is_starting(&self, key: bool) -> bool {
        key && self.stage == Stage::Release
    }

    /// Whether the note has died away, and no new one is beginning.
    pub fn is_muted(&self, key: bool) -> bool {
        self.attenuation >= MUTED_FROM && self.stage != Stage::Attack && !self.is_starting(key)
    }

    /// Moves on by one sample.
    #[inline(always)]
    pub fn advance(&mut self, key: bool, rates: &Rates, tick: Tick) {
        match self.stage {
            Stage::Release if key => {
                // A note begins from wherever the last one had got to.
                self.stage = Stage::Attack;
                if rates.attack.is_instant() {
                    self.attenuation = 0;
                }
            }
            Stage::Attack if self.attenuation == 0 => self.stage = Stage::Decay,
            Stage::Attack if key && !rates.attack.is_instant() => {
                self.rise(rates.attack.strength(tick));
            }
            Stage::Attack => {}
            // The chip tests for equality, so a level that is moved above a decay never stops it.
            Stage::Decay if self.attenuation / SUSTAIN_STEP == rates.sustain_steps() => {
                self.stage = Stage::Sustain;
                // A strength of 0 takes no step, but still turns a muted envelope silent.
                self.fall(0);
            }
            Stage::Decay => self.fall(rates.decay.strength(tick)),
            Stage::Sustain => self.fall(rates.sustain.strength(tick)),
            Stage::Release => self.fall(rates.release.strength(tick)),
        }
        if !key {
            self.stage = Stage::Release;
        }
    }

    /// An attack covers a share of the remaining way, so it starts fast and ends gently.
    fn rise(&mut self, strength: u8) {
        if strength > 0 {
            self.attenuation -= (self.attenuation >> (ATTACK_DIVISOR_BITS - strength)) + 1;
        }
    }

    fn fall(&mut self, strength: u8) {
        /// The units that each strength adds.
        const STEPS: [u16; 4] = [0, 1, 2, 4];
        if self.attenuation >= MUTED_FROM {
            self.attenuation = SILENT;
        } else {
            self.attenuation += STEPS[usize::from(strength) % STEPS.len()];
        }
    }
}

/// A constant function cannot use `for`, so one counter runs through every cell of the table.
const fn tabulate_strengths() -> [[[Strengths; 4]; MOST_ZEROS + 1]; 2] {
    let mut table = [[[[0; RATES]; 4]; MOST_ZEROS + 1]; 2];
    let mut cell = 0;
    while cell < 2 * (MOST_ZEROS + 1) * 4 * RATES {
        let rate = cell % RATES;
        let quarter = cell / RATES % 4;
        let zeros = cell / RATES / 4 % (MOST_ZEROS + 1);
        let parity = cell / RATES / 4 / (MOST_ZEROS + 1);
        table[parity][zeros][quarter][rate] =
            strength(rate as u8, parity == 1, zeros as u8, quarter);
        cell += 1;
    }
    table
}

/// How far `rate` moves an envelope in one sample. `zeros` is the number of trailing zeros in the
/// count (see [`STRENGTHS`]), and `quarter` is the count modulo 4.
const fn strength(rate: u8, is_odd_sample: bool, zeros: u8, quarter: usize) -> u8 {
    let octave = rate / STEPS_PER_OCTAVE;
    let step = rate % STEPS_PER_OCTAVE;
    if octave >= FIRST_FAST_OCTAVE {
        return match octave - FIRST_FAST_OCTAVE + FAST_EXTRAS[step as usize][quarter] {
            0 if is_odd_sample => 1,
            strength if strength > GREATEST_STRENGTH => GREATEST_STRENGTH,
            strength => strength,
        };
    }
    if octave == 0 || !is_odd_sample {
        return 0;
    }
    // Counts with one more trailing zero come half as often. An octave has its own such counts,
    // and the two bits of the step add those that are half and a quarter as common.
    match (octave + zeros + 1).checked_sub(FIRST_FAST_OCTAVE) {
        Some(0) => 1,
        Some(1) => step / 2,
        Some(2) => step % 2,
        _ => 0,
    }
}
