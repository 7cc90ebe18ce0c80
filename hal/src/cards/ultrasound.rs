//! The Gravis UltraSound's GF1: 14 voices that each play a sample, in stereo. It has no FM.
//!
//! | Register | Sets |
//! |---|---|
//! | 00h, 02h to 05h, 0Ah, 0Bh | What a voice plays, how it loops, and whether it runs |
//! | 01h | Its speed, in 1,024ths of a point for each frame of output |
//! | 09h | Its volume, as an exponent (4 bits) and a mantissa (8) |
//! | 06h to 08h, 0Dh | A ramp, which moves the volume by itself |
//! | 0Ch | Its place between the loudspeakers |
//!
//! A voice that starts or stops at any volume but a very low one clicks, so ramp it up and down.
//! The card's memory is the program's own: a voice is given a `'static` sample, not an address.
//!
//! A *sample* here is a whole recorded sound, and a *point* is one of its values. A *frame* is one
//! value of output for each loudspeaker. The chip's figures are DOSBox Staging's and st3play's.

/// The number of voices. With more, the real chip's rate would fall.
pub const VOICES: usize = 14;
/// Frames of output a second: 617,400 divided by the number of voices.
pub const RATE_HZ: u32 = 44_100;

/// A position has nine bits of fraction. A [`Speed`] has ten, and its lowest is unused.
const FRACTION_BITS: u32 = 9;
/// The speed of one point for each frame.
const SPEED_OF_ONE: f64 = 1024.0;
const MANTISSA_BITS: u16 = 8;
/// A volume is (256 + mantissa) x 2^exponent, out of this.
const FULL_GAIN: f32 = (1 << 24) as f32;
/// 256 steps double the gain, which is 6.02 dB.
const STEPS_PER_DECIBEL: f32 = 256.0 / 6.02;
const RAMP_STEP_BITS: u8 = 0x3F;
/// The frames from one step of a ramp to the next, by the top two bits of its rate.
const RAMP_INTERVALS: [u32; 4] = [1, 8, 64, 512];

/// Register 01h: how fast a voice moves through its sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speed(pub u16);

impl Speed {
    /// The speed that is nearest to playing so many of a sample's points a second.
    pub fn nearest(sample_rate_hz: f64) -> Self {
        // The chip ignores the lowest bit, so this rounds to an even number.
        let steps_of_two = SPEED_OF_ONE * sample_rate_hz / f64::from(RATE_HZ) / 2.0;
        Self((steps_of_two.round() as u16).saturating_mul(2))
    }
}

/// The top twelve bits of register 09h. 256 steps are 6.02 dB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Loudness(pub u16);

impl Loudness {
    /// The lowest, at which a voice is not heard.
    pub const SILENT: Self = Self(0);
    /// The highest, at which a sample is played as it is.
    pub const FULL: Self = Self(0xFFF);

    /// The loudness that is so many decibels below [`FULL`](Self::FULL).
    pub fn below_full(decibels: f32) -> Self {
        let steps = (decibels * STEPS_PER_DECIBEL).round() as u16;
        Self(Self::FULL.0.saturating_sub(steps))
    }

    /// What a sample is multiplied by.
    pub fn gain(self) -> f32 {
        let bits = self.min(Self::FULL).0;
        let exponent = bits >> MANTISSA_BITS;
        let mantissa = bits % (1 << MANTISSA_BITS);
        let with_leading_one = u32::from((1 << MANTISSA_BITS) + mantissa);
        (with_leading_one << exponent) as f32 / FULL_GAIN
    }
}

/// Register 06h. The low six bits are the step, and the top two have it taken every 1, 8, 64 or
/// 512 frames. 3Fh crosses the whole range in 1.5 ms, and 81h falls by 16 dB a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RampRate(pub u8);

impl RampRate {
    /// A smooth rate that moves the volume by about so many decibels a second.
    pub fn nearest(decibels_per_second: f32) -> Self {
        /// The smallest step that rounding to a whole number changes little: by an eighth at most.
        const FINE_ENOUGH: f32 = 4.0;
        let steps_per_frame = decibels_per_second * STEPS_PER_DECIBEL / RATE_HZ as f32;
        let step_for = |interval: u32| steps_per_frame * interval as f32;
        // The shortest interval is the smoothest, so take the first whose step is large enough.
        let choice = RAMP_INTERVALS.iter().position(|&interval| step_for(interval) >= FINE_ENOUGH);
        let choice = choice.unwrap_or(RAMP_INTERVALS.len() - 1);
        let step = (step_for(RAMP_INTERVALS[choice]).round() as u8).min(RAMP_STEP_BITS);
        Self((choice as u8) << RAMP_STEP_BITS.count_ones() | step)
    }

    fn step(self) -> u16 {
        (self.0 & RAMP_STEP_BITS).into()
    }

    fn interval(self) -> u32 {
        RAMP_INTERVALS[usize::from(self.0 >> RAMP_STEP_BITS.count_ones())]
    }
}

/// Register 0Ch, from 0 (left) to 15 (right). No value is quite in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pan(pub u8);

impl Pan {
    /// As near the middle as can be.
    pub const CENTRE: Self = Self(7);
    /// The right loudspeaker alone.
    pub const RIGHT: Self = Self(15);

    /// The gains for left and right, whose power always adds up to one.
    fn gains(self) -> [f32; 2] {
        let rightness = f32::from(self.0.min(Self::RIGHT.0)) / f32::from(Self::RIGHT.0);
        [(1.0 - rightness).sqrt(), rightness.sqrt()]
    }
}

/// What a voice does at the end of its sample. A loop runs from the given point to the last, which
/// is only there to be interpolated towards: for a smooth loop, repeat the loop's first point there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repeat {
    /// It stops.
    #[default]
    Never,
    /// It goes back to this point.
    From(u32),
    /// It turns round, and turns again at this point.
    BothWaysFrom(u32),
}

/// A write to one voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VoiceWrite {
    /// Plays a sample from its start.
    Play(&'static [i16], Repeat),
    /// Stops at once.
    Stop,
    /// Sets the pitch.
    Speed(Speed),
    /// Sets the volume, and ends any ramp.
    Volume(Loudness),
    /// Moves the volume from where it is to a target, and leaves it there. As in the chip, the
    /// target's lowest four bits are lost.
    Ramp(Loudness, RampRate),
    /// Sets the place between the loudspeakers.
    Pan(Pan),
}

#[derive(Clone, Copy, Debug)]
struct Voice {
    /// Empty while the voice is stopped.
    sample: &'static [i16],
    repeat: Repeat,
    /// In 512ths of a point.
    position: i64,
    is_backwards: bool,
    speed: Speed,
    loudness: Loudness,
    /// Where the ramp is going. It is over when the loudness is there.
    target: Loudness,
    ramp_rate: RampRate,
    pan_gains: [f32; 2],
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            sample: &[],
            repeat: Repeat::Never,
            position: 0,
            is_backwards: false,
            speed: Speed(0),
            loudness: Loudness::SILENT,
            target: Loudness::SILENT,
            ramp_rate: RampRate(0),
            pan_gains: Pan::CENTRE.gains(),
        }
    }
}

impl Voice {
    fn write(&mut self, write: VoiceWrite) {
        /// The registers for a ramp's ends hold the top eight of a volume's twelve bits.
        const TARGET_BITS: u16 = 0xFF0;
        match write {
            VoiceWrite::Play(sample, repeat) => {
                self.sample = sample;
                self.repeat = repeat;
                self.position = 0;
                self.is_backwards = false;
            }
            VoiceWrite::Stop => self.sample = &[],
            VoiceWrite::Speed(speed) => self.speed = speed,
            VoiceWrite::Volume(loudness) => {
                self.loudness = loudness.min(Loudness::FULL);
                self.target = self.loudness;
            }
            VoiceWrite::Ramp(target, rate) => {
                self.target = Loudness(target.min(Loudness::FULL).0 & TARGET_BITS);
                self.ramp_rate = rate;
            }
            VoiceWrite::Pan(pan) => self.pan_gains = pan.gains(),
        }
    }

    /// Whether nothing can be heard of it until the next write.
    fn is_silent(&self) -> bool {
        self.sample.is_empty() || self.loudness.max(self.target) == Loudness::SILENT
    }

    /// The sample at the present position, on a straight line between its two nearest points.
    fn interpolate(&self) -> f32 {
        let index = (self.position >> FRACTION_BITS) as usize;
        let point = |index: usize| self.sample.get(index).copied().map_or(0.0, f32::from);
        let fraction = (self.position % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
        point(index) + (point(index + 1) - point(index)) * fraction
    }

    /// Moves on by one frame. What overshoots an end is kept, or the pitch would be wrong.
    fn advance(&mut self) {
        // A speed is in 1,024ths of a point, and a position in 512ths.
        let step = i64::from(self.speed.0 / 2);
        self.position += if self.is_backwards { -step } else { step };
        let end = (self.sample.len() as i64 - 1) << FRACTION_BITS;
        let start = match self.repeat {
            Repeat::Never => end,
            Repeat::From(point) | Repeat::BothWaysFrom(point) => i64::from(point) << FRACTION_BITS,
        };
        let overshoot = if self.is_backwards { start - self.position } else { self.position - end };
        if overshoot < 0 {
            return;
        }
        // There is no loop to go round, so the voice stops.
        if start >= end {
            self.sample = &[];
            return;
        }
        if matches!(self.repeat, Repeat::BothWaysFrom(_)) {
            self.is_backwards = !self.is_backwards;
        }
        let overshoot = overshoot % (end - start);
        self.position = if self.is_backwards { end - overshoot } else { start + overshoot };
    }

    /// Moves the loudness one step towards its target, if a step is due in this frame.
    fn ramp(&mut self, frame: u32) {
        if self.loudness == self.target || !frame.is_multiple_of(self.ramp_rate.interval()) {
            return;
        }
        let step = self.ramp_rate.step();
        let reach = self.loudness.0.saturating_sub(step)..=self.loudness.0 + step;
        self.loudness = Loudness(self.target.0.clamp(*reach.start(), *reach.end()));
    }
}

/// The chip. The default has just been switched on.
#[derive(Clone, Debug, Default)]
pub struct Gf1 {
    voices: [Voice; VOICES],
    /// Frames made so far, which time the ramps.
    frame: u32,
}

impl Gf1 {
    /// Writes to a voice. A write to one that does not exist is lost.
    pub fn write(&mut self, voice: u8, write: VoiceWrite) {
        if let Some(voice) = self.voices.get_mut(usize::from(voice)) {
            voice.write(write);
        }
    }

    /// Makes the next frame, left and right. There are [`RATE_HZ`] of them a second.
    pub fn frame(&mut self) -> [i16; 2] {
        let mut mix = [0.0; 2];
        for voice in &mut self.voices {
            if !voice.is_silent() {
                let level = voice.interpolate() * voice.loudness.gain();
                for (side, gain) in mix.iter_mut().zip(voice.pan_gains) {
                    *side += level * gain;
                }
                voice.advance();
            }
            voice.ramp(self.frame);
        }
        self.frame = self.frame.wrapping_add(1);
        // The cast clamps to 16 bits, as the chip does.
        mix.map(|side: f32| side as i16)
    }

    /// Whether all frames are 0 until the next write.
    pub fn is_silent(&self) -> bool {
        self.voices.iter().all(Voice::is_silent)
    }
}
