//! The Sound Blaster 2.0's digital sound processor (DSP): one channel of unsigned 8-bit samples.
//!
//! The converter holds each sample until the next, and a second-order low-pass filter at 4.8 kHz
//! follows it. Those steps and that filter make the card's gritty, dull sound. The card's other
//! half is a [YM3812](super::ym3812).
//!
//! | Command | Does |
//! |---|---|
//! | 40h | Sets the time constant T. The rate is 1,000,000 / (256 - T) Hz. |
//! | 14h | Plays a block once |
//! | 48h, 1Ch | Plays a block again and again |
//! | D0h | Stops |
//!
//! A block is `'static` because the card reads it by DMA, long after the command.

use super::ym3812::RATE_HZ;
use crate::signal::{Impulses, Section};

/// The sample at which the converter is at rest.
pub const SILENCE: u8 = 0x80;
const MICROSECONDS_PER_SECOND: u32 = 1_000_000;
/// DOSBox Staging's figure for this model of the card.
const LOW_PASS_HZ: f64 = 4800.0;
/// One over the filter's Q. This value gives the flattest pass band.
const BUTTERWORTH_DAMPING: f64 = std::f64::consts::SQRT_2;
/// This channel's full scale as a share of the FM chip's, which takes several loud voices to reach.
const LEVEL: f32 = 0.5;

/// Sets the sample rate: the time from one sample to the next is (256 - this) microseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeConstant(pub u8);

impl TimeConstant {
    /// The rate that this really gives. The constant for "11,025 Hz", 165, gives 10,989.
    pub fn hertz(self) -> f64 {
        f64::from(MICROSECONDS_PER_SECOND) / f64::from(self.microseconds())
    }

    fn microseconds(self) -> u32 {
        u32::from(u8::MAX - self.0) + 1
    }
}

/// A command to the DSP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DspCommand {
    /// 40h.
    SetTimeConstant(TimeConstant),
    /// 14h. It takes the place of any block that is playing.
    PlayOnce(&'static [u8]),
    /// 48h and 1Ch.
    PlayRepeatedly(&'static [u8]),
    /// D0h.
    Stop,
    /// The channel's level from 0 to 255, which is the default. This is the mixer that later
    /// models added, since scaling 8-bit samples in software would leave only noise.
    SetLevel(u8),
}

/// The DSP, sampled at the FM chip's rate so that the two can be added.
#[derive(Clone, Debug)]
pub(super) struct Dsp {
    time_constant: TimeConstant,
    level: u8,
    block: &'static [u8],
    repeats: bool,
    /// The index of the block's next sample.
    next: usize,
    /// When the converter next changes, in millionths of an output sample from the present one.
    due: u32,
    /// What the converter holds, from -1 to 1.
    held: f32,
    steps: Impulses,
    /// The sum of the steps that have come out.
    output: f64,
    low_pass: Section,
}

impl Dsp {
    pub fn new() -> Self {
        Self {
            time_constant: TimeConstant::default(),
            level: u8::MAX,
            block: &[],
            repeats: false,
            next: 0,
            due: 0,
            held: 0.0,
            steps: Impulses::new(),
            output: 0.0,
            low_pass: Section::steep_low_pass(LOW_PASS_HZ, RATE_HZ.into(), BUTTERWORTH_DAMPING),
        }
    }

    /// Returns to the state of a card that has just been switched on, without allocating.
    pub fn reset(&mut self) {
        self.time_constant = TimeConstant::default();
        self.level = u8::MAX;
        self.play(&[], false);
        self.held = 0.0;
        self.steps.clear();
        self.output = 0.0;
        self.low_pass.clear();
    }

    pub fn command(&mut self, command: DspCommand) {
        match command {
            DspCommand::SetTimeConstant(constant) => self.time_constant = constant,
            DspCommand::PlayOnce(block) => self.play(block, false),
            DspCommand::PlayRepeatedly(block) => self.play(block, true),
            DspCommand::Stop => self.play(&[], false),
            DspCommand::SetLevel(level) => self.level = level,
        }
    }

    /// Whether the converter is at rest. The filter may still ring for a moment.
    pub fn is_silent(&self) -> bool {
        self.next == self.block.len() && self.held == 0.0
    }

    /// The next sample, from -1 to 1.
    pub fn sample(&mut self) -> f32 {
        // Each change of the converter goes in at its exact time, as a band-limited step.
        while self.due < MICROSECONDS_PER_SECOND {
            let wanted = self.fetch();
            if wanted != self.held {
                let delay = self.due as f32 / MICROSECONDS_PER_SECOND as f32;
                self.steps.add(wanted - self.held, delay);
                self.held = wanted;
            }
            // Microseconds times output samples a second gives millionths of an output sample.
            self.due += self.time_constant.microseconds() * RATE_HZ;
        }
        self.due -= MICROSECONDS_PER_SECOND;
        self.output += f64::from(self.steps.take());
        self.low_pass.run(self.output) as f32
    }

    fn play(&mut self, block: &'static [u8], repeats: bool) {
        self.block = block;
        self.repeats = repeats;
        self.next = 0;
    }

    /// The block's next sample, or silence after its end.
    fn fetch(&mut self) -> f32 {
        let Some(&sample) = self.block.get(self.next) else { return 0.0 };
        self.next += 1;
        if self.repeats && self.next == self.block.len() {
            self.next = 0;
        }
        let swing = (f32::from(sample) - f32::from(SILENCE)) / f32::from(SILENCE);
        swing * LEVEL * f32::from(self.level) / f32::from(u8::MAX)
    }
}
