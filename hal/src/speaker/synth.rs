//! From port writes to samples.
//!
//! Each edge of the square wave is placed at its exact time as a band-limited impulse, so nothing
//! folds back from above the Nyquist rate. The impulses are summed into steps, and then pass the
//! filters of a small speaker: third-order Butterworth, high-pass at 120 Hz and low-pass at 4.3 kHz.

use std::collections::VecDeque;
use std::f64::consts::PI;

use super::timer::Channel;
use super::{Clocks, PortWrite, TIMER_HZ};

const TAPS: usize = 32;
const PHASES: usize = 64;
/// The kernel's cut-off, as a share of the sample rate.
const CUT_OFF: f64 = 0.36;
const HIGH_PASS_HZ: f64 = 120.0;
const LOW_PASS_HZ: f64 = 4300.0;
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
    feed: [f64; 3],
    back: [f64; 2],
    state: [f64; 2],
}

impl Section {
    fn run(&mut self, input: f64) -> f64 {
        let output = self.feed[0] * input + self.state[0];
        self.state[0] = self.feed[1] * input - self.back[0] * output + self.state[1];
        self.state[1] = self.feed[2] * input - self.back[1] * output;
        output
    }

    /// Both filters, by the bilinear transform. The high-pass lacks one zero at DC, because the
    /// running sum that turns impulses into steps would cancel it.
    fn speaker(rate_hz: f64) -> [Self; 4] {
        let warped = |hertz: f64| (PI * hertz.min(0.45 * rate_hz) / rate_hz).tan();
        let first = |k: f64, feed: [f64; 3]| Self {
            feed: feed.map(|weight| weight / (1.0 + k)),
            back: [(k - 1.0) / (1.0 + k), 0.0],
            state: [0.0; 2],
        };
        let second = |k: f64, feed: [f64; 3]| {
            let scale = 1.0 / (1.0 + k + k * k);
            let back = [2.0 * (k * k - 1.0) * scale, (1.0 - k + k * k) * scale];
            Self { feed: feed.map(|weight| weight * scale), back, state: [0.0; 2] }
        };
        let (high, low) = (warped(HIGH_PASS_HZ), warped(LOW_PASS_HZ));
        [
            first(high, [1.0, 0.0, 0.0]),
            second(high, [1.0, -2.0, 1.0]),
            first(low, [low, low, 0.0]),
            second(low, [1.0, 2.0, 1.0].map(|weight| weight * low * low)),
        ]
    }
}

/// A Blackman-windowed sinc that sums to one, `delay` of a sample late.
fn impulse(delay: f64) -> [f32; TAPS] {
    let taps: [f64; TAPS] = std::array::from_fn(|tap| {
        let x = tap as f64 - (TAPS / 2 - 1) as f64 - delay;
        let turn = 2.0 * PI * x / TAPS as f64;
        let window = 0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos();
        let angle = 2.0 * PI * CUT_OFF * x;
        window * if angle == 0.0 { 1.0 } else { angle.sin() / angle }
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
    kernel: Vec<[f32; TAPS]>,
    pending: VecDeque<(Clocks, PortWrite)>,
    channel: Channel,
    drive: f32,
    /// Impulses still to come out, as a ring indexed by sample number.
    impulses: [f32; TAPS],
    filters: [Section; 4],
    gain: f32,
    sample: u64,
    /// The sample from which nothing is left of the latest edge.
    quiet_from: u64,
}

impl Synth {
    /// A silent synthesiser that makes `rate_hz` samples a second, and at least 8,000.
    pub fn new(rate_hz: u32) -> Self {
        let rate_hz = rate_hz.max(8000);
        Self {
            volume: Volume::default(),
            rate_hz: rate_hz.into(),
            kernel: (0..=PHASES).map(|phase| impulse(phase as f64 / PHASES as f64)).collect(),
            pending: VecDeque::with_capacity(256),
            channel: Channel::default(),
            drive: 0.0,
            impulses: [0.0; TAPS],
            filters: Section::speaker(rate_hz.into()),
            gain: 0.0,
            sample: 0,
            quiet_from: 0,
        }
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
        let (target, glide) =
            (self.volume.gain(), FULL_GAIN / (GLIDE_SECONDS * self.rate_hz as f32));
        for sample in samples {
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
        loop {
            let (edge, write) = (self.channel.next_edge(), self.pending.front().copied());
            let next = [edge, write.map(|(time, _)| time)].into_iter().flatten().min();
            let Some(time) =
                next.filter(|time| time.0 * self.rate_hz < start + u64::from(TIMER_HZ))
            else {
                return;
            };
            match write {
                Some((_, write)) if edge != Some(time) => {
                    self.pending.pop_front();
                    self.channel.write(time, write);
                }
                _ => self.channel.flip(time),
            }
            let delay = (time.0 * self.rate_hz).saturating_sub(start) as f32 / TIMER_HZ as f32;
            self.move_cone(delay);
        }
    }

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
        for (tap, (early, late)) in
            self.kernel[phase].iter().zip(&self.kernel[phase + 1]).enumerate()
        {
            self.impulses[(self.sample as usize + tap) % TAPS] +=
                step * (early + (late - early) * between);
        }
    }

    fn filter(&mut self) -> f32 {
        if self.sample >= self.quiet_from {
            return 0.0;
        }
        let impulse = std::mem::take(&mut self.impulses[self.sample as usize % TAPS]);
        let output =
            self.filters.iter_mut().fold(impulse.into(), |signal, section| section.run(signal));
        if self.sample + 1 == self.quiet_from {
            self.filters.iter_mut().for_each(|section| section.state = [0.0; 2]);
        }
        output as f32
    }
}
