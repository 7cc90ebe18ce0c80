//! Plays the speaker on a sound card whose clock is not the game's.
//!
//! The game sends port writes, not samples, and the timer runs on the sound card's side. So there
//! is no buffer to run dry and no resampling to bend the pitch. Drift only shifts the moment at
//! which a write acts, and that is corrected by a few microseconds every frame.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::{Clocks, PortWrite, Synth, Volume};
use crate::Pc;
use crate::clock::Frames;

/// The longest that a frame may wait for its turn: one period of the sound card, and some jitter.
const MOST_LEAD: Clocks = Clocks::from_millis(14);
/// A game that has sent nothing for this long has stalled, and its note must not hang.
const PATIENCE: Clocks = Clocks::from_millis(150);
const QUEUE_ROOM: usize = 1024;

#[derive(Clone, Copy, Debug)]
enum Message {
    Frame(Clocks, Volume),
    Write(Clocks, PortWrite),
}

/// The game's end of a [`Follower`].
#[derive(Debug)]
pub struct Feed {
    queue: SyncSender<Message>,
    /// The follower has seen every write, and so knows the state of the ports.
    in_step: bool,
}

impl Feed {
    /// Passes on the frame that `pc` has just run. Never blocks.
    pub fn send(&mut self, pc: &Pc) {
        let start = Clocks::in_frames(Frames(pc.frames().0.saturating_sub(1)));
        let was_in_step = std::mem::replace(&mut self.in_step, true);
        self.post(Message::Frame(start, pc.speaker.volume));
        if !was_in_step {
            let tone = pc.speaker.sounding();
            let port = PortWrite::Port61 { gate: tone.is_some(), speaker: tone.is_some() };
            for write in tone.map(PortWrite::Count).into_iter().chain([port]) {
                self.post(Message::Write(start, write));
            }
        }
        for &(time, write) in pc.speaker.writes() {
            self.post(Message::Write(time, write));
        }
    }

    fn post(&mut self, message: Message) {
        self.in_step &= self.queue.try_send(message).is_ok();
    }
}

/// The sound card's end: an endless source of samples.
#[derive(Debug)]
pub struct Follower {
    queue: Receiver<Message>,
    synth: Synth,
    /// The synthesiser's time less the game's.
    offset: i64,
    heard_at: Clocks,
}

impl Follower {
    /// Both ends, for a sound card that takes `rate_hz` samples a second.
    pub fn new(rate_hz: u32) -> (Feed, Self) {
        let (sender, queue) = sync_channel(QUEUE_ROOM);
        let follower = Self { queue, synth: Synth::new(rate_hz), offset: 0, heard_at: Clocks(0) };
        (Feed { queue: sender, in_step: false }, follower)
    }

    /// Fills `samples` with what comes next.
    pub fn render(&mut self, samples: &mut [f32]) {
        let now = self.synth.now();
        while let Ok(message) = self.queue.try_recv() {
            match message {
                Message::Frame(start, volume) => {
                    let prompt = now.0 as i64 - start.0 as i64;
                    let most_lead = if self.synth.is_idle() { 0 } else { MOST_LEAD.0 as i64 };
                    self.offset = self.offset.clamp(prompt, prompt + most_lead);
                    self.synth.volume = volume;
                    self.heard_at = now;
                }
                Message::Write(time, write) => {
                    self.synth.write(Clocks(time.0.saturating_add_signed(self.offset)), write);
                }
            }
        }
        if now.0 - self.heard_at.0 > PATIENCE.0 {
            self.synth.volume = Volume::MUTE;
        }
        self.synth.render(samples);
    }
}
