//! From a slot's timed events to samples at the host's rate.
//!
//! A *frame* here is one sample for each loudspeaker. `Clocks` are ticks of the PC's timer.

use std::collections::VecDeque;

use super::board::Board;
use super::resample::Resampler;
use super::write::{Card, SlotEvent};
use super::{ultrasound, ym3812};
use crate::signal::{Section, Stereo};
use crate::speaker::{Clocks, TIMER_HZ, Volume};

/// Room for the events that wait their turn, so that queuing them allocates nothing.
const PENDING_ROOM: usize = 2048;
/// Three of the FM chip's waveforms are never negative. This filter takes their offset away.
const HIGH_PASS_HZ: f64 = 10.0;
/// The filters have settled this long after the chips fall silent.
const RING_SECONDS: f32 = 0.2;
/// A change of card or of volume is spread over this long, so that it does not click.
const GLIDE_SECONDS: f32 = 0.008;
/// Music lies far below a chip's full scale. This brings it up to the speaker's loudness.
const FULL_GAIN: f32 = 3.5;

/// Plays whichever card is in the slot.
#[derive(Clone, Debug)]
pub struct CardSynth {
    rate_hz: u32,
    pending: VecDeque<(Clocks, SlotEvent)>,
    board: Board,
    fm_resampler: Resampler,
    ultrasound_resampler: Resampler,
    high_passes: [Section; 2],
    /// From 0 to 1. It glides to the volume, or to 0 before the card is changed.
    loudness: f32,
    /// Samples left until the filters have settled, if the chips stay silent. At 0 none are made.
    ringing: u32,
}

impl CardSynth {
    /// An empty slot, for a host that takes `rate_hz` frames a second.
    pub fn new(rate_hz: u32) -> Self {
        let high_pass = Section::high_pass(HIGH_PASS_HZ, rate_hz.into());
        Self {
            rate_hz,
            pending: VecDeque::with_capacity(PENDING_ROOM),
            board: Board::new(),
            fm_resampler: Resampler::new(ym3812::RATE_HZ, rate_hz),
            ultrasound_resampler: Resampler::new(ultrasound::RATE_HZ, rate_hz),
            high_passes: [high_pass.clone(), high_pass],
            loudness: 0.0,
            ringing: 0,
        }
    }

    /// Continues on a sound device of the host's that has just opened. Sounding notes fade in.
    pub fn resume(&mut self, rate_hz: u32) {
        self.loudness = 0.0;
        if rate_hz != self.rate_hz {
            let old = std::mem::replace(self, Self::new(rate_hz));
            self.pending = old.pending;
            self.board = old.board;
            self.ringing = old.ringing;
        }
    }

    /// Queues an event. Events act in the order given.
    pub fn queue(&mut self, time: Clocks, event: SlotEvent) {
        self.pending.push_back((time, event));
    }

    /// Whether another event can be queued without allocating.
    pub fn has_room(&self) -> bool {
        self.pending.len() < PENDING_ROOM
    }

    /// Carries out every queued event now, without sounding the notes between them.
    pub fn skip_pending(&mut self) {
        while let Some((_, event)) = self.pending.pop_front() {
            self.carry_out(event);
        }
    }

    /// Whether there is nothing to hear and nothing queued.
    pub fn is_idle(&self) -> bool {
        self.ringing == 0 && self.pending.is_empty()
    }

    /// Adds what comes next to `frames`, of which the first is at `start`. Silence costs nothing.
    pub fn add_to(&mut self, frames: &mut [Stereo], start: Clocks, volume: Volume) {
        let glide = 1.0 / (GLIDE_SECONDS * self.rate_hz as f32);
        let clocks_per_frame = f64::from(TIMER_HZ) / f64::from(self.rate_hz);
        for (index, frame) in frames.iter_mut().enumerate() {
            if self.is_idle() {
                return;
            }
            let now = Clocks(start.0 + (index as f64 * clocks_per_frame) as u64);
            // In silence the loudness can jump, so that a note starts at its full strength.
            if self.ringing == 0 {
                self.loudness = volume.share();
            }
            let is_fading_out = self.carry_out_due(now, volume);
            if self.ringing == 0 {
                continue;
            }
            let target = if is_fading_out { 0.0 } else { volume.share() };
            // The loudness moves towards its target by at most `glide` a sample.
            self.loudness += (target - self.loudness).clamp(-glide, glide);
            let sound = self.next_frame().map(|side| side * self.loudness * FULL_GAIN);
            frame[0] += sound[0];
            frame[1] += sound[1];
            self.count_down_ringing();
        }
    }

    /// Carries out the events up to `now`. Returns whether a change of card is held back, with all
    /// that follows it, until the old card has faded out.
    fn carry_out_due(&mut self, now: Clocks, volume: Volume) -> bool {
        while let Some(&(time, event)) = self.pending.front()
            && time <= now
        {
            if matches!(event, SlotEvent::Install(_)) {
                if self.ringing > 0 && self.loudness > 0.0 {
                    return true;
                }
                self.loudness = volume.share();
            }
            self.pending.pop_front();
            self.carry_out(event);
        }
        false
    }

    fn carry_out(&mut self, event: SlotEvent) {
        match event {
            SlotEvent::Install(card) => {
                self.board.install(card);
                self.fall_silent();
            }
            SlotEvent::Write(write) => {
                self.board.write(write);
                self.ringing = self.ring_samples();
            }
        }
    }

    fn next_frame(&mut self) -> Stereo {
        let resampler = match self.board.card() {
            Some(Card::UltraSound) => &mut self.ultrasound_resampler,
            _ => &mut self.fm_resampler,
        };
        let frame = resampler.next(|| self.board.frame());
        std::array::from_fn(|side| self.high_passes[side].run(frame[side].into()) as f32)
    }

    /// Asks the chips now and then whether they are silent, and rests when they have stayed so.
    fn count_down_ringing(&mut self) {
        /// Asking for every sample would cost as much as making it.
        const ASKING_INTERVAL: u32 = 64;
        self.ringing -= 1;
        if self.ringing.is_multiple_of(ASKING_INTERVAL) && !self.board.is_silent() {
            self.ringing = self.ring_samples();
        }
        if self.ringing == 0 {
            self.fall_silent();
        }
    }

    fn ring_samples(&self) -> u32 {
        (RING_SECONDS * self.rate_hz as f32) as u32
    }

    /// What is left in the filters must not leak into the next sound.
    fn fall_silent(&mut self) {
        self.ringing = 0;
        self.fm_resampler.clear();
        self.ultrasound_resampler.clear();
        self.high_passes.iter_mut().for_each(Section::clear);
    }
}
