//! From port writes to samples.
//!
//! Each edge of the square wave is placed at its exact time as a band-limited impulse, so nothing
//! folds back from above the Nyquist rate. The impulses are summed into steps, and then pass the
//! filters of a small speaker: third-order Butterworth, high-pass at 120 Hz and low-pass at 4.3 kHz.

use std::collections::VecDeque;
use std::f64::consts::PI;

use super::timer::Channel;
use super::{Clocks, PortWrite, TIMER_HZ};

/// The samples that one impulse is spread over.
const TAPS: usize = 32;
/// The impulse is tabled for this many delays within a sample, and interpolated between them.
const PHASES: usize = 64;
const LOWEST_RATE_HZ: u32 = 8000;
/// Room for the writes that wait their turn, so that queuing them allocates nothing.
const PENDING_ROOM: usize = 1024;
/// The kernel's cut-off, as a share of the sample rate.
const CUT_OFF: f64 = 0.36;
const HIGH_PASS_HZ: f64 = 120.0;
const LOW_PASS_HZ: f64 = 4300.0;
/// A filter's corner stays below this share of the sample rate, however low that is.
const HIGHEST_CORNER: f64 = 0.45;
/// The filters' ringing is below any 16-bit sample this long after the last edge.
const RING_SECONDS: f64 = 0.06;
/// A change of volume is spread over this long, so that it does not click.
const GLIDE_SECONDS: f32 = 0.01;
/// Full volume leaves room for the filters' overshoot on low notes.
const FULL_GAIN: f32 = 0.45;

/// A loudness from 0 to 100. The default is a gentle 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Volume(u8);

impl Volume {
    /// No sound.
    pub const MUTE: Self = Self(0);

    /// This loudness, or the greatest if it is above 100.
    pub fn from_percent(percent: u8) -> Self {
        Self(percent.min(100))
    }

    /// The loudness, from 0 to 100.
    pub fn percent(self) -> u8 {
        self.0
    }

    fn gain(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2) * FULL_GAIN
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(50)
    }
}

/// A filter section in transposed direct form II.
#[derive(Clone, Debug)]
struct Section {
    /// The weights of this input and the two before it.
    forward: [f64; 3],
    /// The weights of the last two outputs.
    back: [f64; 2],
    state: [f64; 2],
}

impl Section {
    /// The speaker's two filters, by the bilinear transform. Each is a section of the first order
    /// and one of the second.
    fn speaker(rate_hz: f64) -> [Self; 4] {
        let warped = |hertz: f64| (PI * hertz.min(HIGHEST_CORNER * rate_hz) / rate_hz).tan();
        let high = warped(HIGH_PASS_HZ);
        let low = warped(LOW_PASS_HZ);
        [
            // This lacks its zero at DC, which makes it the running sum that turns impulses into steps.
            Self::first_order(high, [1.0, 0.0, 0.0]),
            Self::second_order(high, [1.0, -2.0, 1.0]),
            Self::first_order(low, [low, low, 0.0]),
            Self::second_order(low, [1.0, 2.0, 1.0].map(|weight| weight * low * low)),
        ]
    }

    /// `corner` is the warped corner frequency.
    fn first_order(corner: f64, forward: [f64; 3]) -> Self {
        Self {
            forward: forward.map(|weight| weight / (1.0 + corner)),
            back: [(corner - 1.0) / (1.0 + corner), 0.0],
            state: [0.0; 2],
        }
    }

    /// Its Q is 1, as a Butterworth filter of the third order needs.
    fn second_order(corner: f64, forward: [f64; 3]) -> Self {
        let squared = corner * corner;
        let scale = 1.0 / (1.0 + corner + squared);
        Self {
            forward: forward.map(|weight| weight * scale),
            back: [2.0 * (squared - 1.0) * scale, (1.0 - corner + squared) * scale],
            state: [0.0; 2],
        }
    }

    fn run(&mut self, input: f64) -> f64 {
        let output = self.forward[0] * input + self.state[0];
        self.state[0] = self.forward[1] * input - self.back[0] * output + self.state[1];
        self.state[1] = self.forward[2] * input - self.back[1] * output;
        output
    }
}

/// A Blackman-windowed sinc that sums to one, `delay` of a sample late.
fn impulse(delay: f64) -> [f32; TAPS] {
    let taps: [f64; TAPS] = std::array::from_fn(|tap| {
        let x = tap as f64 - (TAPS / 2 - 1) as f64 - delay;
        let turn = 2.0 * PI * x / TAPS as f64;
        let window = 0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos();
        let angle = 2.0 * PI * CUT_OFF * x;
        let sinc = if angle == 0.0 { 1.0 } else { angle.sin() / angle };
        window * sinc
    });
    let sum: f64 = taps.iter().sum();
    taps.map(|tap| (tap / sum) as f32)
}

/// The timer, the speaker's cone and a microphone.
#[derive(Clone, Debug)]
pub struct Synth {
    /// The loudness, which a sounding note glides to.
    pub volume: Volume,
    rate_hz: u64,
    /// An impulse for each phase, and one for a whole sample's delay.
    kernel: Vec<[f32; TAPS]>,
    pending: VecDeque<(Clocks, PortWrite)>,
    channel: Channel,
    /// Where the cone is being driven, from -1 to 1.
    drive: f32,
    /// Impulses still to come out, as a ring indexed by sample number.
    impulses: [f32; TAPS],
    filters: [Section; 4],
    gain: f32,
    /// The number of the next sample.
    sample: u64,
    /// The sample from which nothing is left of the latest edge.
    quiet_from: u64,
}

impl Synth {
    /// A silent synthesiser that makes `rate_hz` samples a second, and at least 8,000.
    pub fn new(rate_hz: u32) -> Self {
        let rate_hz = rate_hz.max(LOWEST_RATE_HZ);
        Self {
            volume: Volume::default(),
            rate_hz: rate_hz.into(),
            kernel: (0..=PHASES).map(|phase| impulse(phase as f64 / PHASES as f64)).collect(),
            pending: VecDeque::with_capacity(PENDING_ROOM),
            channel: Channel::default(),
            drive: 0.0,
            impulses: [0.0; TAPS],
            filters: Section::speaker(rate_hz.into()),
            gain: 0.0,
            sample: 0,
            quiet_from: 0,
        }
    }

    /// Changes the sample rate, and keeps the time and the state of the timer.
    pub fn set_rate(&mut self, rate_hz: u32) {
        let rate_hz = u64::from(rate_hz.max(LOWEST_RATE_HZ));
        if rate_hz == self.rate_hz {
            return;
        }
        // Rounding up keeps the clock from running backwards.
        self.sample = (self.sample * rate_hz).div_ceil(self.rate_hz);
        self.rate_hz = rate_hz;
        self.quiet_from = self.sample;
        self.impulses = [0.0; TAPS];
        self.filters = Section::speaker(rate_hz as f64);
    }

    /// The time of the next sample.
    pub fn now(&self) -> Clocks {
        Clocks((self.sample * u64::from(TIMER_HZ)).div_ceil(self.rate_hz))
    }

    /// Queues a write. Writes act in the order given, and never in the past.
    pub fn write(&mut self, time: Clocks, write: PortWrite) {
        let earliest = self.pending.back().map_or(self.now(), |&(last, _)| last);
        self.pending.push_back((time.max(earliest), write));
    }

    /// Whether another write can be queued without allocating.
    pub fn has_room(&self) -> bool {
        self.pending.len() < PENDING_ROOM
    }

    /// Carries out every queued write now, without sounding the notes between them.
    pub fn skip_pending(&mut self) {
        let now = self.now();
        for (_, write) in self.pending.drain(..) {
            self.channel.write(now, write);
        }
        self.drive = self.channel.drive();
    }

    /// Whether there is nothing to hear and nothing queued.
    pub fn is_idle(&self) -> bool {
        self.sample >= self.quiet_from
            && self.pending.is_empty()
            && self.channel.next_edge().is_none()
    }

    /// Fills `samples` with what comes next, from -1 to 1. Silence is exactly zero and costs nothing.
    pub fn render(&mut self, samples: &mut [f32]) {
        if self.is_idle() {
            samples.fill(0.0);
            self.sample += samples.len() as u64;
            return;
        }
        let target = self.volume.gain();
        let glide = FULL_GAIN / (GLIDE_SECONDS * self.rate_hz as f32);
        for sample in samples {
            // In silence the volume can jump, so that a note starts at its full loudness.
            if self.sample >= self.quiet_from {
                self.gain = target;
            }
            self.gain += (target - self.gain).clamp(-glide, glide);
            self.run_timer();
            *sample = self.filter() * self.gain;
            self.sample += 1;
        }
    }

    /// Carries out the writes and edges that fall within the present sample.
    fn run_timer(&mut self) {
        // Times are compared in clocks times samples a second, which is exact.
        let start = self.sample * u64::from(TIMER_HZ);
        let end = start + u64::from(TIMER_HZ);
        while let Some((time, write)) = self.next_change()
            && time.0 * self.rate_hz < end
        {
            match write {
                Some(write) => {
                    self.pending.pop_front();
                    self.channel.write(time, write);
                }
                None => self.channel.flip(time),
            }
            let delay = (time.0 * self.rate_hz).saturating_sub(start) as f32 / TIMER_HZ as f32;
            self.move_cone(delay);
        }
    }

    /// When the timer next changes, and the write that does it. With none it is an edge of the
    /// wave, which goes first when both fall at once.
    fn next_change(&self) -> Option<(Clocks, Option<PortWrite>)> {
        let edge = self.channel.next_edge();
        match self.pending.front() {
            Some(&(time, write)) if edge.is_none_or(|edge| time < edge) => {
                Some((time, Some(write)))
            }
            _ => Some((edge?, None)),
        }
    }

    /// Adds an impulse for any change of drive, `delay` of a sample after the present one.
    fn move_cone(&mut self, delay: f32) {
        let step = self.channel.drive() - self.drive;
        if step == 0.0 {
            return;
        }
        self.drive += step;
        self.quiet_from = self.sample + (RING_SECONDS * self.rate_hz as f64) as u64;
        let position = delay * PHASES as f32;
        let phase = (position as usize).min(PHASES - 1);
        let between = position - phase as f32;
        let earlier = &self.kernel[phase];
        let later = &self.kernel[phase + 1];
        for tap in 0..TAPS {
            let weight = earlier[tap] + (later[tap] - earlier[tap]) * between;
            self.impulses[(self.sample as usize + tap) % TAPS] += step * weight;
        }
    }

    /// The present sample, before the volume is applied.
    fn filter(&mut self) -> f32 {
        if self.sample >= self.quiet_from {
            return 0.0;
        }
        let impulse = std::mem::take(&mut self.impulses[self.sample as usize % TAPS]);
        let mut signal = f64::from(impulse);
        for section in &mut self.filters {
            signal = section.run(signal);
        }
        // What is left of the ringing must not leak into the next note.
        if self.sample + 1 == self.quiet_from {
            for section in &mut self.filters {
                section.state = [0.0; 2];
            }
        }
        signal as f32
    }
}
