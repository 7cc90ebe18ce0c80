//! From port writes to samples.
//!
//! Each edge of the square wave is placed at its exact time as a band-limited impulse, so nothing
//! folds back from above the Nyquist rate. The impulses are summed into steps, and then pass the
//! filters of a small speaker: third-order Butterworth, high-pass at 120 Hz and low-pass at 4.3 kHz.

use std::collections::VecDeque;

use super::timer::Channel;
use super::{Clocks, PortWrite, TIMER_HZ};
use crate::signal::{Impulses, Section, warped};

const LOWEST_RATE_HZ: u32 = 8000;
/// Room for the writes that wait their turn, so that queuing them allocates nothing.
const PENDING_ROOM: usize = 1024;
/// The filters' corners are those of DOSBox Staging's PC speaker.
const HIGH_PASS_HZ: f64 = 120.0;
const LOW_PASS_HZ: f64 = 4300.0;
/// The second-order half of a third-order Butterworth filter has a Q of 1.
const DAMPING: f64 = 1.0;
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

    /// The share of the full amplitude. Squaring makes the steps sound about even.
    pub(crate) fn share(self) -> f32 {
        (f32::from(self.0) / 100.0).powi(2)
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(50)
    }
}

/// The speaker's two filters. Each is a section of the first order and one of the second.
fn speaker_filters(rate_hz: f64) -> [Section; 4] {
    let high = warped(HIGH_PASS_HZ, rate_hz);
    [
        // A high-pass would have the weights 1 and -1. Without the -1 it also keeps a running sum,
        // which turns the impulses into steps.
        Section::first_order(high, [1.0, 0.0, 0.0]),
        Section::second_order(high, DAMPING, [1.0, -2.0, 1.0]),
        Section::low_pass(LOW_PASS_HZ, rate_hz),
        Section::steep_low_pass(LOW_PASS_HZ, rate_hz, DAMPING),
    ]
}

/// The timer, the speaker's cone and a microphone.
#[derive(Clone, Debug)]
pub struct Synth {
    /// The loudness, which a sounding note glides to.
    pub volume: Volume,
    rate_hz: u64,
    pending: VecDeque<(Clocks, PortWrite)>,
    channel: Channel,
    /// Where the cone is being driven, from -1 to 1.
    drive: f32,
    impulses: Impulses,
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
            pending: VecDeque::with_capacity(PENDING_ROOM),
            channel: Channel::default(),
            drive: 0.0,
            impulses: Impulses::new(),
            filters: speaker_filters(rate_hz.into()),
            gain: 0.0,
            sample: 0,
            quiet_from: 0,
        }
    }

    #[cfg(feature = "cards")]
    pub fn rate_hz(&self) -> u32 {
        self.rate_hz as u32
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
        self.impulses.clear();
        self.filters = speaker_filters(rate_hz as f64);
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
        let target = self.volume.share() * FULL_GAIN;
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
        self.impulses.add(step, delay);
    }

    /// The present sample, before the volume is applied.
    fn filter(&mut self) -> f32 {
        if self.sample >= self.quiet_from {
            return 0.0;
        }
        let mut signal = f64::from(self.impulses.take());
        for section in &mut self.filters {
            signal = section.run(signal);
        }
        // What is left of the ringing must not leak into the next note.
        if self.sample + 1 == self.quiet_from {
            self.filters.iter_mut().for_each(Section::clear);
        }
        signal as f32
    }
}
