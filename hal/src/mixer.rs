//! All of the machine's sound devices together, as a host hears them.
//!
//! Hosts pass [`Event`]s from a [`Pc`] to a [`Mixer`], and so need not know which devices there are.

use crate::Pc;
#[cfg(feature = "cards")]
use crate::cards::{CardSynth, SlotEvent};
use crate::signal::Stereo;
use crate::speaker::{Clocks, PortWrite, Synth, Volume};

/// Sound is converted between mono and stereo this many samples at a time, on the stack.
const BLOCK: usize = 128;
/// Near full volume the rare peaks that would pass this are turned down, and not clipped.
const CEILING: f32 = 0.99;
/// After such a peak the gain comes back by this much a sample: by a tenth in 50 ms at 48 kHz.
const RECOVERY: f32 = 1.0 / 24_000.0;

/// Something that a program has done to a sound device.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Speaker(PortWrite),
    #[cfg(feature = "cards")]
    Card(SlotEvent),
}

/// The events of the frame that `pc` has just run, timed from the start of the first frame.
pub fn events(pc: &Pc) -> impl Iterator<Item = (Clocks, Event)> {
    let events = pc.speaker.writes().iter().map(|&(time, write)| (time, Event::Speaker(write)));
    #[cfg(feature = "cards")]
    let events =
        events.chain(pc.card.events().iter().map(|&(time, event)| (time, Event::Card(event))));
    events
}

/// Events that put the devices in their present state, for a mixer that has missed some frames.
pub fn restatement(pc: &Pc) -> impl Iterator<Item = Event> {
    let tone = pc.speaker.sounding();
    let switch = PortWrite::Port61 { gate: tone.is_some(), speaker: tone.is_some() };
    let events = tone.map(PortWrite::Count).into_iter().chain([switch]).map(Event::Speaker);
    #[cfg(feature = "cards")]
    let events = events.chain(pc.card.restatement().map(Event::Card));
    events
}

/// Turns events into samples. The speaker's synthesiser keeps the time for all.
#[derive(Clone, Debug)]
pub struct Mixer {
    speaker: Synth,
    #[cfg(feature = "cards")]
    card: CardSynth,
    /// What keeps peaks under the [`CEILING`]. It is 1 nearly always.
    limiter_gain: f32,
}

impl Mixer {
    /// A silent mixer that makes `rate_hz` samples a second, and at least 8,000.
    pub fn new(rate_hz: u32) -> Self {
        let speaker = Synth::new(rate_hz);
        Self {
            #[cfg(feature = "cards")]
            card: CardSynth::new(speaker.rate_hz()),
            speaker,
            limiter_gain: 1.0,
        }
    }

    /// Continues on a sound device of the host's that has just opened. The time and the state of
    /// the ports are kept.
    pub fn resume(&mut self, rate_hz: u32) {
        self.speaker.set_rate(rate_hz);
        #[cfg(feature = "cards")]
        self.card.resume(self.speaker.rate_hz());
    }

    /// The time of the next sample.
    pub fn now(&self) -> Clocks {
        self.speaker.now()
    }

    pub fn volume(&self) -> Volume {
        self.speaker.volume
    }

    pub fn set_volume(&mut self, volume: Volume) {
        self.speaker.volume = volume;
    }

    /// Queues an event. The events for one device act in the order given, and never in the past.
    pub fn queue(&mut self, time: Clocks, event: Event) {
        match event {
            Event::Speaker(write) => self.speaker.write(time, write),
            #[cfg(feature = "cards")]
            Event::Card(event) => self.card.queue(time, event),
        }
    }

    /// Whether another event can be queued without allocating.
    pub fn has_room(&self) -> bool {
        #[cfg(feature = "cards")]
        if !self.card.has_room() {
            return false;
        }
        self.speaker.has_room()
    }

    /// Carries out every queued event now, without sounding the notes between them.
    pub fn skip_pending(&mut self) {
        self.speaker.skip_pending();
        #[cfg(feature = "cards")]
        self.card.skip_pending();
    }

    /// Whether there is nothing to hear and nothing queued.
    pub fn is_idle(&self) -> bool {
        #[cfg(feature = "cards")]
        if !self.card.is_idle() {
            return false;
        }
        self.speaker.is_idle()
    }

    /// Fills `samples` with what comes next, as the mean of both sides.
    pub fn render(&mut self, samples: &mut [f32]) {
        for samples in samples.chunks_mut(BLOCK) {
            let frames = &mut [[0.0; 2]; BLOCK][..samples.len()];
            self.render_stereo(frames);
            for (sample, [left, right]) in samples.iter_mut().zip(frames) {
                *sample = left.midpoint(*right);
            }
        }
    }

    /// Fills `frames` with what comes next. Silence is exactly zero.
    pub fn render_stereo(&mut self, frames: &mut [Stereo]) {
        for frames in frames.chunks_mut(BLOCK) {
            #[cfg(feature = "cards")]
            let start = self.now();
            let samples = &mut [0.0; BLOCK][..frames.len()];
            self.speaker.render(samples);
            for (frame, &mut sample) in frames.iter_mut().zip(samples) {
                *frame = [sample; 2];
            }
            #[cfg(feature = "cards")]
            self.card.add_to(frames, start, self.speaker.volume);
            self.limit(frames);
        }
    }

    /// Turns the gain down at once for a peak above the [`CEILING`], and back up slowly.
    fn limit(&mut self, frames: &mut [Stereo]) {
        for frame in frames {
            self.limiter_gain = (self.limiter_gain + RECOVERY).min(1.0);
            let peak = frame[0].abs().max(frame[1].abs());
            if peak * self.limiter_gain > CEILING {
                self.limiter_gain = CEILING / peak;
            }
            *frame = frame.map(|side| side * self.limiter_gain);
        }
    }
}
