//! Plays the machine's sound on a real sound card, whose clock is not the game's.
//!
//! The game sends port writes, not samples, and the timer runs on the sound card's side. So there
//! is no buffer to run dry and no resampling to bend the pitch. Drift only shifts the moment at
//! which a write acts, and that is corrected by a few microseconds every frame.
//!
//! A frame's *lead* is how long it waits, once it has arrived, for its turn to be played.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::{Clocks, Volume};
use crate::Pc;
use crate::clock::Frames;
use crate::mixer::{self, Event, Mixer};

/// The longest usual lead: one period of the sound card, and some jitter.
const USUAL_LEAD: Clocks = Clocks::from_millis(26);
/// For this long after a sound card has opened, any lead is allowed, so that the frames which
/// waited for it are all played at their full length.
const SETTLING_TIME: Clocks = Clocks::from_millis(250);
/// A longer lead is then shortened by this much a frame. It is 1% of a frame, and goes unheard.
const CATCH_UP: Clocks = Clocks(170);
/// A game that has sent nothing for this long has stalled, and its note must not hang.
const PATIENCE: Clocks = Clocks::from_millis(150);
/// Messages that can wait. If more are sent, they are dropped and the ports' state is sent anew.
const QUEUE_ROOM: usize = 4096;

#[derive(Clone, Copy, Debug)]
enum Message {
    /// A frame starts at this time, and is this loud.
    Frame(Clocks, Volume),
    Event(Clocks, Event),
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
        self.send_at(pc, pc.speaker.volume);
    }

    /// Like [`send`](Self::send), at a volume of the host's choosing.
    pub fn send_at(&mut self, pc: &Pc, volume: Volume) {
        let start = Clocks::in_frames(Frames(pc.frames().0.saturating_sub(1)));
        // `post` clears the flag again if the queue is full.
        let was_in_step = std::mem::replace(&mut self.in_step, true);
        self.post(Message::Frame(start, volume));
        if !was_in_step {
            for event in mixer::restatement(pc) {
                self.post(Message::Event(start, event));
            }
        }
        for (time, event) in mixer::events(pc) {
            self.post(Message::Event(time, event));
        }
    }

    /// Whether the frame that `pc` has just run holds a tone or a write. If not, it adds no sound.
    pub fn has_news(pc: &Pc) -> bool {
        pc.speaker.sounding().is_some() || mixer::events(pc).next().is_some()
    }

    /// Leaves out the frame that `pc` has just run, for a follower that is not being played.
    pub fn skip(&mut self, pc: &Pc) {
        if mixer::events(pc).next().is_some() {
            self.in_step = false;
        }
    }

    fn post(&mut self, message: Message) {
        if self.queue.try_send(message).is_err() {
            self.in_step = false;
        }
    }
}

/// The sound card's end: an endless source of samples. It never allocates or waits.
#[derive(Debug)]
pub struct Follower {
    queue: Receiver<Message>,
    mixer: Mixer,
    /// The mixer's time less the game's.
    offset: i64,
    /// When the latest frame arrived.
    heard_at: Clocks,
    /// The longest lead that is allowed now.
    longest_lead: Clocks,
    /// When the [`SETTLING_TIME`] ends.
    settled_at: Clocks,
}

impl Follower {
    /// Both ends, for a sound card that takes `rate_hz` samples a second.
    pub fn new(rate_hz: u32) -> (Feed, Self) {
        let (sender, queue) = sync_channel(QUEUE_ROOM);
        let follower = Self {
            queue,
            mixer: Mixer::new(rate_hz),
            offset: 0,
            heard_at: Clocks(0),
            longest_lead: USUAL_LEAD,
            settled_at: Clocks(0),
        };
        (Feed { queue: sender, in_step: false }, follower)
    }

    /// Goes on with a sound card that has just opened, and takes `rate_hz` samples a second. The
    /// frames that were sent meanwhile are played whole.
    pub fn resume(&mut self, rate_hz: u32) {
        self.mixer.resume(rate_hz);
        self.settled_at = Clocks(self.mixer.now().0 + SETTLING_TIME.0);
    }

    /// Carries out the writes that are waiting without playing them, when they are too old to hear.
    pub fn skip_backlog(&mut self) {
        // The mute lasts until the next frame arrives, which is then played at once.
        self.mixer.set_volume(Volume::MUTE);
        self.mixer.skip_pending();
        while let Ok(message) = self.queue.try_recv() {
            if let Message::Event(_, event) = message {
                self.mixer.queue(Clocks(0), event);
                self.mixer.skip_pending();
            }
        }
    }

    /// Whether all that has arrived has died away, or is muted.
    pub fn is_silent(&self) -> bool {
        self.mixer.is_idle() || self.mixer.volume() == Volume::MUTE
    }

    /// Fills `samples` with what comes next.
    pub fn render(&mut self, samples: &mut [f32]) {
        self.read_queue();
        self.mixer.render(samples);
    }

    /// Like [`render`](Self::render), with a left and a right side.
    pub fn render_stereo(&mut self, frames: &mut [[f32; 2]]) {
        self.read_queue();
        self.mixer.render_stereo(frames);
    }

    fn read_queue(&mut self) {
        while self.mixer.has_room()
            && let Ok(message) = self.queue.try_recv()
        {
            match message {
                Message::Frame(start, volume) => {
                    self.place_frame(start);
                    self.mixer.set_volume(volume);
                    self.heard_at = self.mixer.now();
                }
                Message::Event(time, event) => {
                    self.mixer.queue(Clocks(time.0.saturating_add_signed(self.offset)), event);
                }
            }
        }
        if self.mixer.now().0 - self.heard_at.0 > PATIENCE.0 {
            self.mixer.set_volume(Volume::MUTE);
        }
    }

    /// Moves `offset` as little as it can, so that the frame which starts at `start` by the game's
    /// clock is played neither in the past nor too far ahead.
    fn place_frame(&mut self, start: Clocks) {
        let now = self.mixer.now();
        let offset_for_no_lead = now.0 as i64 - start.0 as i64;
        let mut lead = Clocks((self.offset - offset_for_no_lead).max(0) as u64);
        if self.is_silent() {
            // Nobody can hear time being skipped in silence.
            lead = Clocks(0);
            self.longest_lead = USUAL_LEAD;
        } else if now < self.settled_at {
            self.longest_lead = self.longest_lead.max(lead);
        } else {
            self.longest_lead = USUAL_LEAD.max(Clocks(self.longest_lead.0 - CATCH_UP.0));
        }
        self.offset = offset_for_no_lead + lead.min(self.longest_lead).0 as i64;
    }
}
